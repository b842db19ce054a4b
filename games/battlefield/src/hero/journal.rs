//! A general's quests: which he may take, how far he has got, and where each leads next.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Random;

use super::Hero;
use crate::lore::{ItemKey, LORE, Objective, PersonKey, QuestKey, Spot};
use crate::wire::Refusal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Counted from 0.
    pub step: u8,
    /// Towards that step's [count](Objective::count).
    pub count: u16,
}

impl Hero {
    /// The quests that he could take now, the main story first.
    pub fn offers(&self) -> Vec<&'static QuestKey> {
        let mut open: Vec<_> = LORE.quests.keys().filter(|quest| self.may_take(quest)).collect();
        open.sort_by_key(|quest| (!quest.is_main(), quest.level));
        open
    }

    pub fn may_take(&self, quest: &QuestKey) -> bool {
        let is_new = !self.done.contains(quest) && !self.quests.contains_key(quest);
        is_new
            && quest.find().is_some_and(|quest| quest.after.iter().all(|earlier| self.done.contains(earlier)))
    }

    pub fn objective(&self, quest: &QuestKey) -> Option<&'static Objective> {
        quest.find()?.steps.get(usize::from(self.quests.get(quest)?.step))
    }

    /// Each quest that he is on, with its present step.
    pub fn objectives(&self) -> impl Iterator<Item = (&QuestKey, &'static Objective)> {
        self.quests.keys().filter_map(|quest| Some((quest, self.objective(quest)?)))
    }

    /// The quests whose present step is to talk to this person.
    pub fn errands_to(&self, whom: &PersonKey) -> impl Iterator<Item = &QuestKey> {
        let is_his = move |objective: &Objective| matches!(objective, Objective::Talk { person, .. } if person == whom);
        self.objectives().filter(move |(_, objective)| is_his(objective)).map(|(quest, _)| quest)
    }

    /// Where a quest leads from a place: to its giver, or to its present step.
    pub fn goal(&self, quest: &QuestKey, from: Spot) -> Option<Spot> {
        let Some(objective) = self.objective(quest) else { return Some(quest.find()?.giver.at.spot()) };

        match objective {
            Objective::Fight { foe, .. } => from.nearest(Spot::of_foe(foe)),
            Objective::Wear { item } if self.bag.count(item) > 0 => None,
            Objective::Gather { item, .. } | Objective::Wear { item } => self.source_of(item, from),
            Objective::Explore { site } => Some(site.spot()),
            Objective::Escort(scene) | Objective::Defend(scene) => Some(scene.site.spot()),
            Objective::Talk { person, brings } => match self.bag.lacking(brings) {
                Some(item) => self.source_of(item, from),
                None => Some(person.at.spot()),
            },
        }
    }

    /// What to get next on the way to having an item: itself, or the first thing that its recipe lacks.
    pub fn next_need<'a>(&self, item: &'a ItemKey) -> &'a ItemKey {
        let lacking = LORE.recipes.get(item).and_then(|recipe| self.bag.lacking(&recipe.needs));

        lacking.map_or(item, |need| self.next_need(need))
    }

    /// Counts one towards each present step that is met.
    pub fn count_towards(&mut self, is_met: impl Fn(&Objective) -> bool) {
        let met = self.objectives().filter(|(_, objective)| is_met(objective));

        for quest in met.map(|(quest, _)| quest.clone()).collect::<Vec<_>>() {
            self.quests.entry(quest).and_modify(|progress| progress.count += 1);
        }
    }

    /// Takes a step that is a talk. The last ends the quest.
    pub fn report(&mut self, quest: &QuestKey, random: &mut Random) -> Result<(), Refusal> {
        let (Some(Objective::Talk { brings, .. }), Some(progress)) =
            (self.objective(quest), self.quests.get_mut(quest))
        else {
            return Err(Refusal::Gone);
        };
        *progress = Progress { step: progress.step + 1, count: 0 };
        self.bag.spend(brings)?;

        if self.objective(quest).is_none() {
            self.quests.remove(quest);
            self.done.insert(quest.clone());

            self.bag.add_new(&quest.reward.items, random)?;
            self.earn(quest.reward.silver)?;
            self.gain_experience(quest.reward.experience);
        }
        Ok(())
    }

    /// Moves on from every step that has been met. Call it after any change.
    pub fn review_quests(&mut self) {
        for quest in self.quests.keys().cloned().collect::<Vec<_>>() {
            while let Some(objective) = self.objective(&quest) {
                let Progress { step, count } = self.quests[&quest];
                let count = match objective {
                    Objective::Gather { item, .. } => self.bag.count(item),
                    Objective::Wear { item } => self.worn.values().any(|stack| stack.item == *item).into(),
                    _ => count,
                };

                if count < objective.count() {
                    self.quests.insert(quest, Progress { step, count });
                    break;
                }
                self.quests.insert(quest.clone(), Progress { step: step + 1, count: 0 });
            }
        }
    }

    fn source_of(&self, item: &ItemKey, from: Spot) -> Option<Spot> {
        let need = self.next_need(item);

        match LORE.recipes.get(need) {
            Some(recipe) => from.nearest(Spot::of_station(recipe.craft)),
            None => from.nearest(Spot::of_item(need)),
        }
    }
}
