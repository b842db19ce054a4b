//! The start of the campaign as two bots play it side by side, for seeds that name real quests, items and people.

use std::collections::BTreeMap;

use yanwu_battlefield::bot::Wayfarer;
use yanwu_battlefield::catalogue::Element;
use yanwu_battlefield::hero::Name;
use yanwu_battlefield::realm::{Heard, Realm};
use yanwu_battlefield::wire::{Request, Update};
use yanwu_sdk::Account;
use yanwu_sdk::live::Record;

pub const PLAYERS: [(Account, &str); 2] = [(Account(1), "Ann"), (Account(2), "Bo")];
const TICKS: u32 = 6000;

#[derive(Default)]
pub struct Playthrough {
    /// The first player's.
    pub requests: Vec<Request>,
    pub updates: Vec<Update>,
    /// All that was stored by the end.
    pub records: BTreeMap<String, Record>,
}

impl Playthrough {
    pub fn run() -> Self {
        let (mut realm, mut story) = (Realm::new(0), Self::default());
        let mut bots = PLAYERS.map(|(account, name)| {
            realm.enter(account);
            (account, Wayfarer::new(Name::parse(name).unwrap(), Element::Fire, 0))
        });

        for _ in 0..TICKS {
            for (account, bot) in &mut bots {
                story.answer(&mut realm, *account, bot);
            }
            realm.tick();
        }

        PLAYERS.into_iter().for_each(|(account, _)| realm.leave(account));
        Self { records: realm.records().clone(), ..story }
    }

    fn answer(&mut self, realm: &mut Realm, account: Account, bot: &mut Wayfarer) {
        for heard in realm.take(account) {
            let Heard::Update(update) = heard else { continue };
            let requests = if let Update::Campaign(news) = &update { bot.answer(news) } else { Vec::new() };
            requests.iter().for_each(|request| realm.send(account, request.clone()));

            if account == PLAYERS[0].0 {
                self.requests.extend(requests);
                self.updates.push(update);
            }
        }
    }
}
