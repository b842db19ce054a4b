//! Real views at the real campaign, worked only through what their windows show.

mod dealing;
mod screen;
mod travelling;

use screen::Screen;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::live::Record;
use yanwu_sdk::view::{Button, Input, Pick, Ray};
use yanwu_sdk::{Account, Random};

use crate::campaign::records::{self, Key};
use crate::catalogue::{Element, TICKS_PER_SECOND};
use crate::hero::{Hero, Name, Roll};
use crate::lore::{Site, Spot};
use crate::realm::Realm;
use crate::wire::FieldId;

const GAN: usize = 0;
const LIN: usize = 1;
const TICKS_A_FRAME: u32 = 2;

/// A player is their place among the screens.
struct Play {
    realm: Realm,
    screens: Vec<Screen>,
}

fn account(player: usize) -> Account {
    Account(player as u64 + 1)
}

fn site(kind: &str) -> Spot {
    Site(FieldId::Xiamen, kind.to_owned()).spot()
}

/// A general at a site of Xiamen, who has these items besides a new one's.
fn hero(name: &str, kind: &str, items: &[(&str, u16)]) -> Hero {
    let random = &mut Random::seeded(name.bytes().map(u64::from).sum());
    let mut hero = Hero { spot: site(kind), ..Hero::new(Name::parse(name).unwrap(), Element::Metal, random) };

    hero.bag.add_new(&items.iter().map(|&(item, count)| (item.into(), count)).collect(), random).unwrap();
    hero
}

impl Play {
    fn new() -> Self {
        Self { realm: Realm::new(1), screens: Vec::new() }
    }

    /// With a general, the player goes straight to him. Otherwise they come to the gate.
    fn join(mut self, language: &str, hero: Option<Hero>) -> Self {
        let account = account(self.screens.len());

        if let Some(hero) = hero {
            let (key, roll) = (Key::Roll(account).text(), Roll { heroes: vec![hero], is_playing: true });
            self.realm
                .records()
                .insert(key.clone(), Record { key, version: 1, value: Some(records::encode(&roll)) });
        }
        self.screens.push(Screen::new(language));
        self.realm.enter(account);
        self.wait(5);
        self
    }

    fn wait(&mut self, frames: u32) {
        for tick in 1..=frames * TICKS_A_FRAME {
            self.realm.tick();

            for (player, screen) in self.screens.iter_mut().enumerate() {
                screen.now = self.realm.now();
                screen.requests.drain(..).for_each(|request| self.realm.send(account(player), request));
                self.realm.take(account(player)).into_iter().for_each(|heard| screen.hear(heard));
                if tick.is_multiple_of(TICKS_A_FRAME) {
                    screen.draw();
                }
            }
        }
        assert_eq!(self.realm.errors, [""; 0]);
    }

    #[track_caller]
    fn until(&mut self, seconds: u32, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..seconds * u32::from(TICKS_PER_SECOND) / TICKS_A_FRAME {
            if is_done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("it did not happen in {seconds} s: {:?}", Vec::from_iter(self.screens.iter().map(shown)));
    }

    fn sees(&self, player: usize, words: &str) -> bool {
        shown(&self.screens[player]).iter().any(|said| said.contains(words))
    }

    /// Waits for something that can be clicked, and clicks it: the last that says just these words, or else the
    /// first that begins with them.
    #[track_caller]
    fn click(&mut self, player: usize, words: &str) {
        let find = |play: &Self| {
            let texts = play.screens[player].texts();
            let mut clicks = texts.iter().filter(|(said, click)| click.is_some() && said.starts_with(words));
            clicks.clone().rfind(|(said, _)| said == words).or(clicks.next())?.1.clone()
        };
        self.until(60, |play| find(play).is_some());
        self.input(player, find(self).unwrap());
    }

    /// Clicks on a point of the scene, where there is the node with this key.
    fn click_at(&mut self, player: usize, at: Vec3, key: Option<u32>) {
        let origin = self.screens[player].camera.eye;
        let ray = Ray { origin, direction: (at - origin).normalize(), pick: Some(Pick { key, at }) };
        self.input(player, Input::ButtonDown(Button::Left, ray));
    }

    fn tap(&mut self, player: usize, control: &str) {
        self.screens[player].input(Input::Control { id: control.to_owned(), is_down: true });
        self.input(player, Input::Control { id: control.to_owned(), is_down: false });
    }

    fn type_in(&mut self, player: usize, text: &str) {
        let (id, _) = self.screens[player].field().unwrap();
        self.input(player, Input::Typed { id, text: text.to_owned() });
    }

    fn input(&mut self, player: usize, input: Input) {
        self.screens[player].input(input);
        self.wait(2);
    }

    fn hero(&self, player: usize) -> &Hero {
        self.screens[player].knows.hero.as_ref().unwrap()
    }

    fn has(&self, player: usize, item: &str) -> u16 {
        self.hero(player).bag.count(&item.into())
    }

    fn spot(&self, player: usize) -> Spot {
        self.screens[player].knows.moment.unwrap().spot()
    }
}

fn shown(screen: &Screen) -> Vec<String> {
    screen.texts().into_iter().map(|(said, _)| said).collect()
}

#[test]
fn a_new_player_enlists_and_finishes_the_first_quest_by_clicks_alone_and_later_deletes_the_general() {
    let mut play = Play::new().join("en", None);
    play.type_in(GAN, "G");
    play.click(GAN, "Enlist");
    assert!(play.sees(GAN, "A name is 2 to 12"));

    play.click(GAN, "Twin Tides");
    play.type_in(GAN, "甘辉");
    play.click(GAN, "Enlist");
    play.until(1, |play| play.sees(GAN, "See Zheng Chenggong"));
    assert_eq!((play.hero(GAN).name.as_str(), play.hero(GAN).element), ("甘辉", Element::Water));

    for answer in ["Accept", "Go on", "Finish the quest"] {
        play.click(GAN, "Click to go");
        play.click(GAN, answer);
    }
    assert!(play.sees(GAN, "You have reached level 2"));

    play.tap(GAN, "bag");
    ["Bamboo Hat", "Wear"].iter().for_each(|words| play.click(GAN, words));
    assert_eq!((play.hero(GAN).worn.len(), play.has(GAN, "bamboo-hat")), (1, 0));

    play.tap(GAN, "character");
    ["Change general", "Delete"].iter().for_each(|words| play.click(GAN, words));
    assert!(play.sees(GAN, "Twin Tides · Lv 2") && play.sees(GAN, "It cannot be undone"));
    play.click(GAN, "Delete for ever");
    assert!(play.sees(GAN, "Enlist") && !play.sees(GAN, "甘辉"));
}

#[test]
fn the_journal_abandons_a_quest_only_after_asking_and_shows_only_the_pages_that_were_earned() {
    let mut veteran = hero("Gan", "start", &[]);
    veteran.done = ["the-muster", "scholars-supper"].map(Into::into).into();
    veteran.quests.insert("men-of-straw".into(), Default::default());
    let mut play = Play::new().join("en", Some(veteran));

    play.tap(GAN, "journal");
    play.click(GAN, "Abandon");
    assert_eq!(play.hero(GAN).quests.len(), 1);
    play.click(GAN, "Abandon it");
    assert_eq!(play.hero(GAN).quests.len(), 0);

    play.click(GAN, "History");
    let locked = shown(&play.screens[GAN]).into_iter().filter(|said| said == "Not yet unlocked");
    assert!(play.sees(GAN, "born in 1624") && locked.count() == 7);

    play.input(GAN, Input::KeyDown("Escape".to_owned()));
    assert!(!play.sees(GAN, "History"));
}
