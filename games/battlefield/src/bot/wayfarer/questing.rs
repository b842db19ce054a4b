//! How a wayfarer takes each kind of step.

use super::{Choice, Thought};
use crate::catalogue::SKILLS;
use crate::hero::Stack;
use crate::lore::{FoeKey, ItemKey, LORE, Node, Objective, QuestKey, Spot};
use crate::wire::{Ask, BagAsk, QuestAsk, Step, Thing, Unit};

/// He makes straight for a foe whom he wants from this far.
const HUNTING: f32 = 40.0;
/// He keeps this near a ward, and fights those who come this near it.
const HEEL: f32 = 4.0;
const WARDING: f32 = 18.0;

impl Thought<'_> {
    pub(super) fn quest(&self) -> Option<Choice> {
        let (hero, talk) = (self.hero, LORE.tuning.reach.talk);
        let Some((quest, objective)) = hero.objectives().next() else {
            let quest = hero.offers().into_iter().min_by_key(|quest| (quest.level, quest.is_main()))?;
            return Some(self.go_and_ask(
                quest.giver.at.spot(),
                talk,
                Ask::Quest(QuestAsk::Accept(quest.clone())),
            ));
        };

        match objective {
            Objective::Fight { foe, .. } if foe.is_ship() => self.bombard(foe),
            Objective::Fight { foe, .. } => self.hunt(|other| other == foe, Spot::of_foe(foe).collect()),
            Objective::Wear { item }
                if let Some(stack) = hero.bag.stacks().iter().find(|stack| stack.item == *item) =>
            {
                Some(Choice::Ask(Ask::Bag(BagAsk::Wear(stack.serial))))
            }
            Objective::Gather { item, .. } | Objective::Wear { item } => self.obtain(item),
            Objective::Explore { site } => self.now.towards(site.spot(), HEEL).map(Choice::Step),
            Objective::Escort(_) | Objective::Defend(_) => self.guard(quest),
            Objective::Talk { person, brings } => match hero.bag.lacking(brings) {
                Some(item) => self.obtain(item),
                None => {
                    Some(self.go_and_ask(person.at.spot(), talk, Ask::Quest(QuestAsk::Report(quest.clone()))))
                }
            },
        }
    }

    /// Whether a quest that he is on asks for it, or for something that is made from it.
    pub(super) fn is_needed(&self, stack: &Stack) -> bool {
        let is_for = |item: &ItemKey| {
            *item == stack.item
                || LORE.recipes.get(item).is_some_and(|recipe| recipe.needs.contains_key(&stack.item))
        };

        self.hero.quests.keys().flat_map(|quest| &quest.steps).any(|step| match step {
            Objective::Gather { item, .. } | Objective::Wear { item } => is_for(item),
            Objective::Talk { brings, .. } => brings.keys().any(is_for),
            _ => false,
        })
    }

    /// With none in sight, he goes to the nearest haunt that he has not seen to be empty.
    fn hunt(&self, is_quarry: impl Fn(&FoeKey) -> bool, haunts: Vec<Spot>) -> Option<Choice> {
        let quarry = || self.outlook.foes().filter(|foe| self.key_of(foe).is_some_and(&is_quarry));
        let nearest = self.outlook.nearest(quarry());

        match nearest {
            Some(foe) if self.outlook.distance(foe) < HUNTING => Some(Choice::Fight(*foe)),
            Some(foe) => {
                self.now.towards(Spot { zone: self.now.zone, at: foe.position }, HEEL).map(Choice::Step)
            }
            None => self.now.towards(self.now.spot().nearest(haunts)?, WARDING).map(Choice::Step),
        }
    }

    fn bombard(&self, ship: &FoeKey) -> Option<Choice> {
        let afloat = |cannon: &Spot| {
            let is_in_range =
                |foe: &Unit| foe.position.distance(cannon.at) < SKILLS.shore_cannon().range - 3.0;
            self.outlook.foes().any(|foe| self.key_of(foe) == Some(ship) && is_in_range(foe))
        };
        let (number, cannon) = (0..).zip(Spot::of_foe(ship)).min_by_key(|(_, cannon)| !afloat(cannon))?;

        Some(self.go_and_ask(cannon, LORE.tuning.reach.hand, Ask::Use(Thing::Cannon(number))))
    }

    fn obtain(&self, item: &ItemKey) -> Option<Choice> {
        let (need, here, reach) = (self.hero.next_need(item), self.now.spot(), &LORE.tuning.reach);
        if let Some(recipe) = LORE.recipes.get(need) {
            let station = here.nearest(Spot::of_station(recipe.craft))?;
            return Some(self.go_and_ask(station, reach.talk, Ask::Bag(BagAsk::Craft(need.clone()))));
        }

        let (sources, yields) = (Spot::of_item(need), &LORE.zones[&here.zone].yields);
        let nodes =
            (0..).zip(Node::all_in(here.zone)).filter(|(_, node)| yields[&node.resource].contains_key(need));
        let node = nodes.min_by_key(|(number, node)| {
            (self.knows.spent.contains(number), node.at.distance(here.at) as u32)
        });
        let seller = LORE.people.iter().find(|(_, person)| sources.contains(&person.at.spot()));

        match (node, seller) {
            _ if self.knows.is_toiling => Some(Choice::Step(Step::default())),
            (Some((number, node)), _) => {
                Some(self.go_and_ask(Spot { at: node.at, ..here }, reach.hand, Ask::Use(Thing::Node(number))))
            }
            (_, Some((from, person))) => {
                let ask = BagAsk::Buy { from: from.clone(), item: need.clone(), count: 1 };
                Some(self.go_and_ask(person.at.spot(), reach.talk, Ask::Bag(ask)))
            }
            _ => self.hunt(|foe| foe.loot.contains_key(need), sources),
        }
    }

    fn guard(&self, quest: &QuestKey) -> Option<Choice> {
        let Some(scene) = &self.knows.scene else {
            return self.now.towards(self.hero.goal(quest, self.now.spot())?, HEEL).map(Choice::Step);
        };
        let raider =
            self.outlook.nearest(self.outlook.foes().filter(|foe| foe.position.distance(scene.at) < WARDING));

        (raider.copied().map(Choice::Fight))
            .or_else(|| self.now.towards(Spot { zone: self.now.zone, at: scene.at }, HEEL).map(Choice::Step))
    }
}
