//! One wayfarer's way through the story, from a new general.

use std::collections::BTreeSet;
use std::time::Duration;

use yanwu_sdk::Account;

use super::{Heard, Realm};
use crate::bot::Wayfarer;
use crate::catalogue::Element;
use crate::hero::Name;
use crate::lore::{LORE, QuestKey};
use crate::wire::{Deed, FieldId, News, Notice, Refusal, Update};

/// It gives up on a quest that has taken this long.
const PATIENCE: Duration = Duration::from_secs(20 * 60);
const PLAYER: Account = Account(1);

/// All of it comes from what the player was told.
#[derive(Debug, Default)]
pub struct Playthrough {
    /// Each with the time of play at which it was done, and the general's level then.
    pub quests: Vec<(QuestKey, Duration, u8)>,
    /// Those in which a step of a quest was done.
    pub zones: BTreeSet<FieldId>,
    pub falls: u32,
    pub scenes_lost: u32,
    /// What it was doing when it gave up, or what a table logged.
    pub trouble: Option<String>,
    refusal: Option<Refusal>,
}

impl Playthrough {
    /// Plays until so many quests are done, or all.
    pub fn run(element: Element, seed: u64, quests: usize) -> Self {
        Self::run_in(Realm::new(seed), element, seed, quests)
    }

    pub(crate) fn run_in(mut realm: Realm, element: Element, seed: u64, quests: usize) -> Self {
        let name = Name::parse("Wayfarer").expect("it is a name");
        let (mut bot, mut story) = (Wayfarer::new(name, element, seed), Self::default());
        realm.enter(PLAYER);

        while story.quests.len() < quests.min(LORE.quests.len()) && story.trouble.is_none() {
            for heard in realm.take(PLAYER) {
                let Heard::Update(update) = heard else { continue };
                story.note(&update, &bot, realm.now());

                if let Update::Campaign(news) = update {
                    bot.answer(&news).into_iter().for_each(|request| realm.send(PLAYER, request));
                }
            }
            realm.tick();

            let is_stuck =
                realm.now() > story.quests.last().map_or(Duration::ZERO, |&(_, at, _)| at) + PATIENCE;
            let plight = || {
                let (quests, spot) = (
                    bot.knows.hero.as_ref().map(|hero| &hero.quests),
                    bot.knows.moment.map(|now| now.spot()),
                );
                format!("stuck on {quests:?} at {spot:?}, and last refused with {:?}", story.refusal)
            };
            story.trouble = realm.errors.pop().or(is_stuck.then(plight));
        }
        story
    }

    fn note(&mut self, update: &Update, bot: &Wayfarer, now: Duration) {
        let (Some(hero), Some(moment)) = (&bot.knows.hero, bot.knows.moment) else { return };

        match update {
            Update::Campaign(News::Notice(Notice::QuestDone(quest))) => {
                self.quests.push((quest.clone(), now, hero.level))
            }
            Update::Campaign(News::Notice(Notice::QuestAdvanced(_))) => self.zones.extend([moment.zone]),
            Update::Campaign(News::Notice(Notice::QuestFailed(_))) => self.scenes_lost += 1,
            Update::Campaign(News::Refused(refusal)) => self.refusal = Some(*refusal),
            Update::Deeds { deeds, .. } => {
                let is_his_fall =
                    |deed: &Deed| matches!(*deed, Deed::Felled { target, .. } if target == moment.own.id);
                self.falls += u32::from(deeds.iter().any(is_his_fall));
            }
            _ => {}
        }
    }
}
