//! Walks the general to a place or to where a quest leads, across borders, and uses what is there.

use std::time::Duration;

use yanwu_sdk::glam::Vec2;

use super::desk::Act;
use super::fixtures::{Fixture, Role};
use super::outlook::Outlook;
use super::windows::{Bag, Dialogue, Window};
use crate::hero::Hero;
use crate::lore::{FoeKey, ItemKey, LORE, Objective, QuestKey, Spot};
use crate::view::controls::Command;
use crate::view::pilot::{Errand, Pilot};
use crate::wire::{Kind, Prize, Unit, UnitId};

/// He keeps this near a ward, and stops this near a place.
const CLOSE: f32 = 3.5;
/// He sets on a foe of the quest, or picks up its loot, from this far.
const HUNTING: f32 = 18.0;
/// He sets on any foe who comes this near a ward.
const GUARDING: f32 = 14.0;
/// Shares of a fixture's reach: he walks to within the first, unless he starts within the second.
const APPROACH: (f32, f32) = (0.6, 0.9);
/// A gunner stands this far behind his cannon, give or take the second. Each shot is the player's to fire.
const BREECH: (f32, f32) = (2.4, 0.7);
/// How long he waits for the table to say what came of using something.
const ANSWERING: Duration = Duration::from_millis(700);

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Place(Spot),
    Quest(QuestKey),
}

pub struct Journey {
    pub goal: Goal,
    /// The quest's step when he set out. The journey ends with it.
    step: Option<u8>,
    has_walked: bool,

    waits_until: Duration,
}

/// What comes of one frame.
pub struct Turn {
    pub act: Option<Act>,
    pub is_last: bool,
}

impl Turn {
    const ON: Self = Self { act: None, is_last: false };
    const END: Self = Self { act: None, is_last: true };

    fn last(act: Act) -> Self {
        Self { act: Some(act), is_last: true }
    }
}

impl Journey {
    pub fn to(goal: Goal, hero: Option<&Hero>) -> Self {
        let step =
            if let (Goal::Quest(quest), Some(hero)) = (&goal, hero) { step_of(quest, hero) } else { None };
        Self { goal, step, has_walked: false, waits_until: Duration::ZERO }
    }

    pub fn place(&self) -> Option<Spot> {
        if let Goal::Place(spot) = self.goal { Some(spot) } else { None }
    }

    pub fn follow(&mut self, outlook: Outlook, pilot: &mut Pilot) -> Turn {
        pilot.errand = None;

        match (self.goal.clone(), &outlook.dossier.hero) {
            _ if outlook.present.now < self.waits_until => Turn::ON,
            (Goal::Place(spot), _) => self.make_for(spot, outlook, pilot),
            (Goal::Quest(quest), Some(hero)) if step_of(&quest, hero) == self.step => {
                self.pursue(&quest, hero, outlook, pilot)
            }
            (Goal::Quest(_), _) => Turn::END,
        }
    }

    fn make_for(&mut self, spot: Spot, outlook: Outlook, pilot: &mut Pilot) -> Turn {
        match outlook.fixtures.at(spot.at) {
            _ if spot.zone != outlook.here().zone => self.walk(spot, 0.0, outlook, pilot),
            Some(fixture) if fixture.role.is_usable() => self.approach(fixture, outlook, pilot),
            _ => {
                pilot.obey(Command::GoTo(spot.at), outlook.present);
                Turn::END
            }
        }
    }

    fn pursue(&mut self, quest: &QuestKey, hero: &Hero, outlook: Outlook, pilot: &mut Pilot) -> Turn {
        let (here, objective) = (outlook.here(), hero.objective(quest));
        let need = objective.and_then(|objective| need_of(objective, hero)).map(|(_, need)| need);

        if let Some(at) = ward_of(quest, outlook) {
            return self.guard(at, outlook, pilot);
        }
        let is_needed = |role: &Role| matches!(role, Role::Find(_, Prize::Loot(item)) if Some(item) == need);
        if let Some(loot) =
            outlook.fixtures.nearest(here.at, is_needed).filter(|loot| loot.at.distance(here.at) < HUNTING)
        {
            return self.approach(loot, outlook, pilot);
        }
        let Some(spot) = hero.goal(quest, here) else { return Turn::last(opening_bag(objective, hero)) };
        let fixture =
            outlook.fixtures.at(spot.at).filter(|_| spot.zone == here.zone && needs_using(objective));

        match fixture.map(|fixture| (fixture, &fixture.role)) {
            Some((_, &Role::Node { resource: wanted, .. })) => {
                let is_alike =
                    |role: &Role| matches!(role, Role::Node { resource, .. } if *resource == wanted);
                let node = outlook.fixtures.nearest(here.at, is_alike);
                node.map_or(Turn::last(Act::Complain("refused-all-gathered")), |node| {
                    self.approach(node, outlook, pilot)
                })
            }
            Some((fixture, _)) => self.approach(fixture, outlook, pilot),
            None if let Some(foe) = quarry(objective, need, outlook).filter(|_| spot.zone == here.zone) => {
                pilot.obey(Command::Select(foe), outlook.present);
                Turn::END
            }
            None => self.walk(spot, CLOSE, outlook, pilot),
        }
    }

    /// Fights the player's own target, or else whoever is nearest the ward, or else keeps up with the ward.
    fn guard(&mut self, ward: Vec2, outlook: Outlook, pilot: &mut Pilot) -> Turn {
        let foes = outlook.present.subject().into_iter().flat_map(|me| outlook.present.foes_of(me));
        let threat =
            |foe: &Unit| if pilot.target == Some(foe.id) { 0.0 } else { foe.position.distance(ward) };

        match foes.filter(|foe| threat(foe) < GUARDING).min_by(|a, b| threat(a).total_cmp(&threat(b))) {
            Some(raider) => pilot.obey(Command::Select(raider.id), outlook.present),
            None => return self.walk(Spot { at: ward, ..outlook.here() }, CLOSE, outlook, pilot),
        }
        Turn::ON
    }

    fn walk(&mut self, spot: Spot, nearness: f32, outlook: Outlook, pilot: &mut Pilot) -> Turn {
        let here = outlook.here();

        if spot.zone != here.zone || spot.at.distance(here.at) > nearness {
            pilot.errand = Some(Errand::Walk(spot.approach(here.zone)));
            self.has_walked = true;
        }
        Turn::ON
    }

    fn approach(&mut self, fixture: &Fixture, outlook: Outlook, pilot: &mut Pilot) -> Turn {
        let (here, now) = (outlook.here(), outlook.present.now);
        let (at, nearness) = match fixture.role {
            Role::Cannon(_) if self.has_walked => (fixture.at - fixture.facing * BREECH.0, BREECH.1),
            _ => (fixture.at, fixture.role.reach() * if self.has_walked { APPROACH.0 } else { APPROACH.1 }),
        };
        if at.distance(here.at) > nearness {
            return self.walk(Spot { at, ..here }, nearness, outlook, pilot);
        }

        let quest = if let Goal::Quest(quest) = &self.goal { Some(quest.clone()) } else { None };
        let pause = match fixture.role {
            Role::Node { .. } => LORE.tuning.times.gathering.seconds(),

            Role::Find(..) => 0.0,
            Role::Person(person) => {
                return Turn::last(Act::Show(Window::Dialogue(Dialogue { person, topic: quest })));
            }
            _ => return Turn::last(fixture.role.act()),
        };
        // For a quest, he goes on until he has enough.
        self.waits_until = now + Duration::from_secs_f32(pause) + ANSWERING;
        Turn { act: Some(fixture.role.act()), is_last: quest.is_none() }
    }
}

/// The item that a step lacks, and what to get next on the way to having it.
pub fn need_of<'a>(objective: &'a Objective, hero: &Hero) -> Option<(&'a ItemKey, &'a ItemKey)> {
    let item = match objective {
        Objective::Gather { item, .. } => item,
        Objective::Wear { item } if hero.bag.count(item) == 0 => item,
        Objective::Talk { brings, .. } => hero.bag.lacking(brings)?,
        _ => return None,
    };
    Some((item, hero.next_need(item)))
}

fn step_of(quest: &QuestKey, hero: &Hero) -> Option<u8> {
    hero.quests.get(quest).map(|progress| progress.step)
}

/// Some steps need only that he is there, whoever else stands at the same site.
fn needs_using(objective: Option<&Objective>) -> bool {
    !matches!(objective, Some(Objective::Explore { .. } | Objective::Escort(_) | Objective::Defend(_)))
}

fn ward_of(quest: &QuestKey, outlook: Outlook) -> Option<Vec2> {
    let scene = outlook.dossier.scene.as_ref().filter(|scene| scene.quest == *quest)?;
    let ward = outlook.present.units().find(|unit| unit.kind == Kind::Folk(scene.ward));

    Some(ward.map_or(scene.at, |ward| ward.position))
}

/// The nearest foe who counts towards a step, or who may drop what it needs.
fn quarry(objective: Option<&Objective>, need: Option<&ItemKey>, outlook: Outlook) -> Option<UnitId> {
    let me = outlook.present.subject()?;
    let is_wanted = |key: &FoeKey| match objective {
        Some(Objective::Fight { foe, .. }) => key == foe,
        _ => need.zip(key.find()).is_some_and(|(need, foe)| foe.loot.contains_key(need)),
    };

    let wanted =
        outlook.present.foes_of(me).filter(|foe| outlook.dossier.names.foe(foe.id).is_some_and(is_wanted));
    let nearest = wanted.min_by(|a, b| a.distance_to(me).total_cmp(&b.distance_to(me)))?;
    (nearest.distance_to(me) < HUNTING).then_some(nearest.id)
}

/// With what is to be worn picked out.
fn opening_bag(objective: Option<&Objective>, hero: &Hero) -> Act {
    let Some(Objective::Wear { item }) = objective else { return Act::Complain("refused-unreachable") };
    let stack = hero.bag.stacks().iter().find(|stack| stack.item == *item);

    Act::Show(Window::Bag(Bag { chosen: stack.map(|stack| stack.serial), is_dropping: false }))
}
