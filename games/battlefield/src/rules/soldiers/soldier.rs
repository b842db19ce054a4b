//! One soldier: his place, his senses and his nerve.

use yanwu_ai::Machine;
use yanwu_ai::steering::Agent;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Spawn;

use super::Situation;
use super::duty::Duty;
use crate::GOLDEN_ANGLE;
use crate::catalogue::{SOLDIERS, SkillId};
use crate::rules::world::{Fighter, World};
use crate::wire::{Action, Mood, Order, Step, UnitId};

#[derive(Clone)]
pub struct Soldier {
    pub id: UnitId,
    pub posting: Posting,
    pub duty: Machine<Duty>,
    /// Where the trouble was, and the tick until which he minds it.
    pub alarm: Option<(Vec2, u32)>,
    /// How many comrades he has seen fall.
    pub losses: u16,
    /// Whether a script chooses his skills, and which it has chosen.
    pub is_directed: bool,
    pub prompt: Option<SkillId>,
    /// Which of his unit's lives these thoughts belong to.
    life: u8,
}

/// Each has his own place among the others.
#[derive(Clone, Copy)]
pub enum Posting {
    Guard(&'static Spawn, usize),
    /// He was summoned to the side of a boss, or against a ward.
    Raid(UnitId, usize),
    Squad(UnitId, usize),
}

impl Soldier {
    pub fn new(id: UnitId, posting: Posting) -> Self {
        let duty = Machine::new(Duty::Patrol);
        Self { id, posting, duty, alarm: None, losses: 0, is_directed: false, prompt: None, life: 0 }
    }

    pub(super) fn act(&mut self, situation: &Situation) -> Step {
        let (world, life) = (situation.world, situation.world[self.id].body.life);
        if life != self.life {
            *self = Self { life, is_directed: self.is_directed, ..Self::new(self.id, self.posting) };
        }
        if self.alarm.take_if(|(_, until)| world.tick >= *until).is_some() {
            self.losses /= 2;
        }

        if let Action::Casting(skill, _) = world[self.id].body.action {
            self.prompt.take_if(|prompt| *prompt == skill);
        }

        self.decide(situation);
        self.march(situation)
    }

    pub fn show_mood(&self, world: &mut World) {
        let mood = match (self.duty.state(), self.alarm) {
            (Duty::Flee, _) => Mood::Fleeing,
            (_, Some(_)) => Mood::Alerted,
            _ => Mood::Calm,
        };

        let has_changed = std::mem::replace(&mut world[self.id].mood, mood) != mood;
        if let (true, Mood::Fleeing, Posting::Squad(general, _)) = (has_changed, mood, self.posting) {
            world.note_rout(general);
        }
    }

    pub fn witness(&mut self, fallen: &Fighter, world: &World) {
        let me = &world[self.id];

        if me.is_fighting_fit() && fallen.army == me.army && self.notices(fallen.body.position, world) {
            let is_his_general = matches!(self.posting, Posting::Squad(general, _) if general == fallen.id);
            self.losses += if is_his_general { SOLDIERS.squad.general_falling } else { 1 };
            self.alert(fallen.body.position, world);
        }
    }

    pub fn alert(&mut self, at: Vec2, world: &World) {
        self.alarm = Some((at, SOLDIERS.vigil.after(world.tick)));
    }

    /// Whether he hears or sees someone who stands here.
    pub fn notices(&self, at: Vec2, world: &World) -> bool {
        // Only guards are ever at ease.
        let is_watchful = self.alarm.is_some() || !matches!(self.posting, Posting::Guard(..));
        let (eyesight, body) =
            (if is_watchful { SOLDIERS.alerted } else { SOLDIERS.at_ease }, &world[self.id].body);

        let is_in_view = Agent { position: body.position, velocity: body.facing }.sees(
            at,
            eyesight.range,
            eyesight.degrees,
        );
        (is_in_view || body.position.distance(at) < SOLDIERS.hearing)
            && world.field.has_sight(body.position, at)
    }
}

impl Posting {
    /// Where he should be. A patrol keeps to the clock, so a band that has been scattered comes together again.
    pub fn station(self, world: &World) -> Vec2 {
        let spread =
            |place: usize| Vec2::from_angle(place as f32 * GOLDEN_ANGLE) * 1.5 * (place as f32).sqrt();
        let (spawn, place) = match self {
            Self::Guard(spawn, place) => (spawn, place),
            Self::Raid(unit, place) => return world[unit].body.position + spread(place + 1),
            Self::Squad(general, place) => return world.station(general, place),
        };
        let leg = (world.tick / u32::from(SOLDIERS.leg.0)) as usize;

        let route = spawn.route.as_ref().map(|name| &world.field.outline().routes[name]);
        route.map_or(spawn.at, |route| route[leg % route.len()]) + spread(place)
    }

    /// How far from his station he will fight.
    pub fn leash(self, world: &World) -> f32 {
        let (Self::Squad(general, _), leash) = (self, &SOLDIERS.leash) else { return SOLDIERS.leash.guard };

        match world[general].squad.order {
            Order::Follow => leash.follow,
            Order::Hold => leash.hold,
            Order::Charge => leash.charge,
        }
    }
}
