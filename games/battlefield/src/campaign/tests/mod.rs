//! The campaign, tried through what players send and are told.

mod company;
mod gate;
mod market;
mod story;
mod trading;
mod travel;

use std::collections::BTreeMap;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::{ChatLine, Event, Record};
use yanwu_sdk::{Account, Random};

use super::Stop;
use super::records::{self, Key};
use crate::bot::Knowledge;
use crate::catalogue::Element;
use crate::hero::{Bag, Hero, Lot, Name, Roll};
use crate::lore::{Border, LORE, Site, Spot};
use crate::realm::{Heard, Realm};
use crate::wire::FieldId::{Hills, Tayouan, Xiamen, Yangtze};
use crate::wire::*;

const GAN: Account = Account(1);
const LIN: Account = Account(2);
const SECOND: u32 = 20;

struct Play {
    realm: Realm,
    windows: BTreeMap<Account, Window>,
}

#[derive(Default)]
struct Window {
    knows: Knowledge,
    /// All but snapshots.
    news: Vec<News>,
    deeds: Vec<Deed>,
    chat: Vec<ChatLine>,
}

fn site(zone: FieldId, kind: &str) -> Spot {
    Site(zone, kind.to_owned()).spot()
}

fn name(account: Account) -> Name {
    Name::parse(&format!("General{}", account.0)).unwrap()
}

/// A general at a place, who has these items besides a new one's.
fn hero(account: Account, spot: Spot, items: &[(&str, u16)]) -> Hero {
    let random = &mut Random::seeded(account.0);
    let mut hero = Hero { spot, ..Hero::new(name(account), Element::Metal, random) };

    hero.bag.add_new(&items.iter().map(|&(item, count)| (item.into(), count)).collect(), random).unwrap();
    hero
}

fn fill_bag(mut hero: Hero) -> Hero {
    let free = (Bag::SLOTS - hero.bag.stacks().len()) as u16;
    hero.bag.add_new(&[("bamboo-hat".into(), free)].into(), &mut Random::seeded(99)).unwrap();
    hero
}

impl Play {
    /// Each was playing when the server last stopped. Their accounts count from 1.
    fn with(heroes: impl IntoIterator<Item = Hero>) -> Self {
        Self::in_realm(Realm::new(1), heroes)
    }

    fn in_realm(realm: Realm, heroes: impl IntoIterator<Item = Hero>) -> Self {
        let mut play = Self { realm, windows: BTreeMap::new() };

        for (account, hero) in (1..).map(Account).zip(heroes) {
            play.store(account, records::encode(&Roll { heroes: vec![hero], is_playing: true }));
            play.enter(account);
        }
        play
    }

    /// Two generals at the market, one with ore and one with a weapon.
    fn traders() -> Self {
        let market = site(Xiamen, "market");
        Self::with([hero(GAN, market, &[("iron-ore", 10)]), hero(LIN, market, &[("harbour-iron", 1)])])
    }

    fn store(&mut self, account: Account, value: Vec<u8>) {
        let key = Key::Roll(account).text();
        self.realm.records().insert(key.clone(), Record { key, version: 1, value: Some(value) });
    }

    fn stored(&mut self, account: Account) -> Hero {
        records::roll(&self.realm.records()[&Key::Roll(account).text()]).unwrap().heroes.remove(0)
    }

    fn enter(&mut self, account: Account) {
        self.windows.insert(account, Window::default());
        self.realm.enter(account);
        self.wait(1);
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.realm.tick();

            for (&account, window) in &mut self.windows {
                self.realm.take(account).into_iter().for_each(|heard| window.hear(heard));
            }
        }
        assert!(
            self.realm.errors.iter().all(|error| error.starts_with("the record")),
            "{:?}",
            self.realm.errors
        );
    }

    #[track_caller]
    fn until(&mut self, seconds: u32, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..seconds * SECOND {
            if is_done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it did not happen in {seconds} s");
    }

    fn ask(&mut self, account: Account, ask: Ask) {
        self.realm.send(account, Request::Campaign(ask));
        self.wait(1);
    }

    fn say(&mut self, account: Account, channel: &str, words: &str) {
        self.realm.raise(account, |member| Event::Said {
            member,
            channel: channel.into(),
            words: words.into(),
        });
        self.wait(1);
    }

    /// Sends one step towards a place, and returns whether the general is already there.
    fn step(&mut self, account: Account, goal: Spot) -> bool {
        let Some(now) = self.knows(account).moment else { return false };
        now.towards(goal, 1.5).map(|step| self.realm.send(account, now.request(step))).is_none()
    }

    fn walk(&mut self, account: Account, goal: Spot) {
        self.until(120, |play| play.step(account, goal));
    }

    /// Sends a blow at the nearest foe, or a step towards him.
    fn strike(&mut self, account: Account) {
        let (knows, now) = (self.knows(account), self.knows(account).moment.unwrap());
        let foes = knows.units().filter(|unit| unit.army.is_none() && unit.is_standing());
        let Some(foe) = foes.min_by_key(|foe| foe.position.distance(now.spot().at) as u32) else { return };

        let blow = Intent::Cast(Cast { slot: Slot::BASIC, at: foe.position, target: Some(foe.id) });
        let step = now.towards(Spot { at: foe.position, ..now.spot() }, 2.5);
        self.realm
            .send(account, now.request(step.unwrap_or(Step { heading: Vec2::ZERO, intent: Some(blow) })));
    }

    fn knows(&self, account: Account) -> &Knowledge {
        &self.windows[&account].knows
    }

    fn shown(&self, account: Account) -> &Hero {
        self.knows(account).hero.as_ref().unwrap()
    }

    fn own(&self, account: Account) -> Own {
        self.knows(account).moment.unwrap().own
    }

    fn has(&self, account: Account, item: &str) -> u16 {
        self.shown(account).bag.count(&item.into())
    }

    fn lot(&self, account: Account, item: &str, count: u16) -> Lot {
        let stack = self.shown(account).bag.stacks().iter().find(|stack| stack.item.0 == item).unwrap();
        Lot { serial: stack.serial, count }
    }

    /// Those since this was last asked.
    fn refusals(&mut self, account: Account) -> Vec<Refusal> {
        let news = self
            .windows
            .get_mut(&account)
            .unwrap()
            .news
            .extract_if(.., |news| matches!(news, News::Refused(_)));
        news.filter_map(|news| if let News::Refused(refusal) = news { Some(refusal) } else { None }).collect()
    }

    fn notices(&self, account: Account) -> impl Iterator<Item = &Notice> {
        self.windows[&account]
            .news
            .iter()
            .filter_map(|news| if let News::Notice(notice) = news { Some(notice) } else { None })
    }

    fn join_party(&mut self, leader: Account, account: Account) {
        self.ask(leader, Ask::Party(PartyAsk::Invite(name(account))));
        self.ask(account, Ask::Party(PartyAsk::Answer { accepts: true }));
        self.wait(2 * SECOND);
    }
}

impl Window {
    fn hear(&mut self, heard: Heard) {
        match heard {
            Heard::Update(Update::Campaign(news)) => {
                self.knows.hear(&news);
                self.news.extend(Some(news).filter(|news| !matches!(news, News::Snapshot(_))));
            }
            Heard::Update(Update::Deeds { deeds, .. }) => self.deeds.extend(deeds),
            Heard::Chat(line) => self.chat.push(line),
            Heard::Update(_) | Heard::Moved => {}
        }
    }
}

/// In Xiamen, a few steps from the border of the hills.
fn near_the_border() -> Spot {
    site(Xiamen, "from-hills")
}

fn over_the_border() -> Spot {
    Border::all_of(Xiamen).find(|border| border.to == Hills).unwrap().arrival().unwrap()
}
