//! A general of the campaign as he is stored, and what may be done to him. The server changes him, and his
//! player's view asks him what it may offer.

mod bag;
mod belongings;
mod journal;
mod name;
mod roll;
mod stall;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use bag::{Bag, Lot, Serial, Stack};
pub use journal::Progress;
pub use name::Name;
pub use roll::Roll;
use serde::{Deserialize, Serialize};
pub use stall::{Stall, Ware};
use yanwu_sdk::Random;

use crate::catalogue::{Attributes, Element, GENERALS, Gear, Generals, SKILLS, SkillId};
use crate::lore::{ItemKey, LORE, Place, QuestKey, Spot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub name: Name,
    pub element: Element,
    pub level: u8,
    /// Towards the next level.
    pub experience: u32,
    pub silver: u32,
    pub bag: Bag,
    pub worn: BTreeMap<Place, Stack>,
    /// The skills that he has been taught. The first is the one that he has ready.
    pub secrets: Vec<String>,
    /// What he has eaten and drunk, with the seconds of play that each boon has left.
    pub boons: BTreeMap<ItemKey, u16>,
    pub quests: BTreeMap<QuestKey, Progress>,
    pub done: BTreeSet<QuestKey>,
    pub spot: Spot,
}

/// What a general brings onto a field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outfit {
    pub level: u8,
    /// How his equipment looks.
    pub gear: Gear,
    /// What his equipment and boons add.
    pub bonus: Attributes,
    pub secret: Option<SkillId>,
}

impl Outfit {
    pub fn bare(level: u8) -> Self {
        Self { level, ..Self::default() }
    }
}

impl Hero {
    pub fn new(name: Name, element: Element, random: &mut Random) -> Self {
        let start = &LORE.tuning.start;
        let mut bag = Bag::default();
        bag.add_new(&start.items, random).expect("the lore is checked");

        Self {
            name,
            element,
            level: *Generals::LEVELS.start(),
            experience: 0,
            silver: start.silver,
            bag,
            worn: BTreeMap::new(),
            secrets: Vec::new(),
            boons: BTreeMap::new(),
            quests: BTreeMap::new(),
            done: BTreeSet::new(),
            spot: start.site.spot(),
        }
    }

    /// The experience that the next level takes. At the last there is none.
    pub fn experience_needed(&self) -> Option<u32> {
        LORE.tuning.experience.get(usize::from(self.level) - 1).copied()
    }

    /// Since he was made.
    pub fn total_experience(&self) -> u32 {
        LORE.tuning.experience.iter().take(usize::from(self.level) - 1).sum::<u32>() + self.experience
    }

    pub fn gain_experience(&mut self, experience: u32) {
        self.experience = self.experience.saturating_add(experience);

        while let Some(needed) = self.experience_needed().filter(|&needed| self.experience >= needed) {
            (self.level, self.experience) = (self.level + 1, self.experience - needed);
        }
        if self.experience_needed().is_none() {
            self.experience = 0;
        }
    }

    pub fn outfit(&self) -> Outfit {
        let worn = || self.worn.values().filter_map(|stack| stack.item.wear.as_ref());
        let boons = self.boons.keys().filter_map(|item| item.boon.as_ref().map(|boon| boon.attributes));

        let mut gear = Gear::default();
        for (piece, tier) in worn().filter_map(|wear| Some((wear.place.piece()?, wear.tier))) {
            gear.0[piece as usize] = tier;
        }
        Outfit {
            level: self.level,
            gear,
            bonus: worn()
                .map(|wear| wear.attributes)
                .chain(boons)
                .fold(Attributes::default(), Attributes::plus),
            secret: self.secrets.first().and_then(|name| SKILLS.named(name)),
        }
    }

    pub fn attributes(&self) -> Attributes {
        GENERALS.physique(self.element, self.level, Gear::default()).attributes.plus(self.outfit().bonus)
    }

    /// In his bag, and on him.
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.bag.stacks().iter().chain(self.worn.values())
    }

    /// Names the first thing in a stored general that this build does not know.
    pub(crate) fn check(&self) -> Result<(), String> {
        let mut items = self.stacks().map(|stack| &stack.item).chain(self.boons.keys());
        let is_lost = |(quest, progress): &(&QuestKey, &Progress)| {
            quest.find().is_none_or(|quest| usize::from(progress.step) >= quest.steps.len())
        };

        if let Some(item) = items.find(|item| item.find().is_none()) {
            return Err(format!("there is no item {item}"));
        }
        if let Some((quest, _)) = self.quests.iter().find(is_lost) {
            return Err(format!("there is no such step of the quest {quest}"));
        }
        if let Some(quest) = self.done.iter().find(|quest| quest.find().is_none()) {
            return Err(format!("there is no quest {quest}"));
        }
        let is_possible = Generals::LEVELS.contains(&self.level) && LORE.zones.contains_key(&self.spot.zone);
        is_possible.then_some(()).ok_or_else(|| format!("{} has an impossible level or zone", self.name))
    }
}
