//! A computer player of the campaign, who does its quests one at a time, from the lowest level up. Tests and
//! benchmarks use it. It is told what a player is told, and sends what a player's window sends.

mod questing;
mod upkeep;

use yanwu_sdk::Random;
use yanwu_sdk::live::Strength;

use super::Outlook;
use super::knowledge::{Knowledge, Moment};
use crate::catalogue::Element;
use crate::hero::{Hero, Name};
use crate::lore::{FoeKey, LORE, Spot};
use crate::wire::{Action, Ask, GateAsk, Kind, Mood, News, Request, Step, Tag, Unit};

/// Like a hand on a mouse, it asks for one thing in this many ticks.
const DELIBERATION: u32 = 10;
/// It turns on an alerted foe who is this near.
const THREAT: f32 = 9.0;

pub struct Wayfarer {
    pub knows: Knowledge,
    name: Name,
    element: Element,
    random: Random,
    /// The ticks since it last asked for anything, and since it last ate.
    since_ask: u32,
    since_meal: u32,
}

/// All that one thought draws on.
struct Thought<'a> {
    knows: &'a Knowledge,
    hero: &'a Hero,
    now: Moment,
    outlook: Outlook<'a>,
}

enum Choice {
    Step(Step),
    Ask(Ask),
    Fight(Unit),
}

impl Wayfarer {
    pub fn new(name: Name, element: Element, seed: u64) -> Self {
        Self {
            knows: Knowledge::default(),
            name,
            element,
            random: Random::seeded(seed),
            since_ask: 0,
            since_meal: 0,
        }
    }

    /// Takes some news, and answers it as a player might.
    pub fn answer(&mut self, news: &News) -> Vec<Request> {
        self.knows.hear(news);

        match news {
            News::Roll(_) => vec![self.enter()],
            News::Snapshot(_) => self.think().unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// At the gate: it takes its general, whom it makes if need be.
    pub fn enter(&self) -> Request {
        let (name, element) = (self.name.clone(), self.element);
        let has_him = self.knows.roll.iter().flatten().any(|hero| hero.name == name);

        Request::Campaign(Ask::Gate(if has_him {
            GateAsk::Enter(name)
        } else {
            GateAsk::Create { name, element }
        }))
    }

    fn think(&mut self) -> Option<Vec<Request>> {
        let (knows, now) = (&self.knows, self.knows.moment.filter(|now| now.own.body.is_standing())?);
        let (field, own, units) = (now.zone.get(), &now.own, &Vec::from_iter(knows.units().copied()));
        let outlook = Outlook {
            field,
            tick: now.tick.0,
            banners: &[],
            pickups: &[],
            own,
            rings: &[],
            units,
            strength: Strength::Normal,
        };
        let thought = Thought { knows, hero: knows.hero.as_ref()?, now, outlook };
        (self.since_ask, self.since_meal) = (self.since_ask + 1, self.since_meal + 1);

        let meal = thought.meal().filter(|_| self.since_meal > LORE.tuning.times.eating.0.into());
        if meal.is_some() {
            self.since_meal = 0;
        }

        let choice =
            (thought.threat().map(Choice::Fight)).or_else(|| thought.upkeep()).or_else(|| thought.quest());
        let action = match choice {
            Some(Choice::Step(step)) => Some(now.request(step)),
            Some(Choice::Fight(foe)) => {
                thought.outlook.engage(&foe, &mut self.random).map(|step| now.request(step))
            }
            Some(Choice::Ask(ask)) if self.since_ask >= DELIBERATION => {
                self.since_ask = 0;
                Some(Request::Campaign(ask))
            }
            _ => None,
        };
        Some(action.into_iter().chain(meal.map(Request::Campaign)).collect())
    }
}

impl Thought<'_> {
    fn threat(&self) -> Option<Unit> {
        let is_threat = |foe: &&Unit| foe.mood == Mood::Alerted || matches!(foe.action, Action::Casting(..));
        let is_mobile = |foe: &&Unit| self.key_of(foe).is_some_and(|key| key.speed > 0.0);

        let near = self
            .outlook
            .foes()
            .filter(|foe| self.outlook.distance(foe) < THREAT)
            .filter(is_threat)
            .filter(is_mobile);
        // A boss's men first.
        near.min_by_key(|foe| (matches!(foe.kind, Kind::Creature(_)), self.outlook.distance(foe) as u32))
            .copied()
    }

    fn key_of(&self, unit: &Unit) -> Option<&FoeKey> {
        if let Some(Tag::Foe(key)) = self.knows.tags.get(&unit.id) { Some(key) } else { None }
    }

    /// Walks to within this reach of a place, with something to spare, and there asks.
    fn go_and_ask(&self, place: Spot, reach: f32, ask: Ask) -> Choice {
        self.now.towards(place, reach * 0.7).map_or(Choice::Ask(ask), Choice::Step)
    }
}
