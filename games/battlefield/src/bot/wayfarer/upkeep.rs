//! How a wayfarer looks after himself: meals, rest, loot, better gear, and room in his bag.

use super::{Choice, Thought};
use crate::hero::{Bag, Stack};
use crate::lore::{LORE, Spot};
use crate::wire::{Ask, BagAsk, Prize, Step, Thing};

/// Below this share of his health he eats, and below the next he rests before a new fight.
const HUNGRY: f32 = 0.45;
const TIRED: f32 = 0.7;
/// He goes this far out of his way for a find.
const TEMPTING: f32 = 25.0;
/// He keeps this many slots free.
const SPARE_SLOTS: usize = 4;

impl Thought<'_> {
    pub(super) fn meal(&self) -> Option<Ask> {
        let food =
            self.hero.bag.stacks().iter().filter(|stack| stack.item.restores > 0.0 && !self.is_needed(stack));
        let best = food.max_by(|a, b| a.item.restores.total_cmp(&b.item.restores))?;

        (self.outlook.health() < HUNGRY).then_some(Ask::Bag(BagAsk::Eat(best.serial)))
    }

    pub(super) fn upkeep(&self) -> Option<Choice> {
        let is_resting = self.outlook.health() < TIRED && self.knows.scene.is_none() && !self.is_under_fire();

        (self.dress().or_else(|| self.make_room()).map(|ask| Choice::Ask(Ask::Bag(ask))))
            .or_else(|| self.pick_up())
            .or_else(|| is_resting.then(|| Choice::Step(Step::default())))
    }

    /// He judges gear by its price.
    fn dress(&self) -> Option<BagAsk> {
        let is_better = |stack: &&Stack| {
            stack.item.wear.as_ref().is_some_and(|wear| {
                let worn = self.hero.worn.get(&wear.place);
                wear.level <= self.hero.level && worn.is_none_or(|worn| worn.item.price < stack.item.price)
            })
        };
        self.hero.bag.stacks().iter().find(is_better).map(|stack| BagAsk::Wear(stack.serial))
    }

    fn make_room(&self) -> Option<BagAsk> {
        let stacks = self.hero.bag.stacks();
        let spare = stacks.iter().filter(|stack| !self.is_needed(stack));
        let least = spare.min_by_key(|stack| (stack.item.restores > 0.0, stack.item.price))?;

        (stacks.len() + SPARE_SLOTS > Bag::SLOTS).then(|| BagAsk::Discard(least.lot()))
    }

    fn pick_up(&self) -> Option<Choice> {
        let finds = self.knows.finds.iter().filter(|find| !matches!(find.prize, Prize::Beast(_)));
        let find = finds.min_by_key(|find| find.at.distance(self.outlook.position()) as u32)?;
        let is_handy = find.at.distance(self.outlook.position()) < TEMPTING && self.knows.scene.is_none();

        let (place, ask) = (Spot { zone: self.now.zone, at: find.at }, Ask::Use(Thing::Find(find.number)));
        (is_handy && self.outlook.field.paths().is_clear(self.outlook.position(), find.at))
            .then(|| self.go_and_ask(place, LORE.tuning.reach.hand, ask))
    }

    fn is_under_fire(&self) -> bool {
        self.outlook
            .foes()
            .any(|foe| self.key_of(foe).is_some_and(|key| key.is_ship()) && self.outlook.distance(foe) < 50.0)
    }
}
