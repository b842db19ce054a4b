//! One soldier: his place, his senses and his nerve.

use yanwu_ai::Machine;
use yanwu_ai::steering::Agent;
use yanwu_sdk::glam::Vec2;

use super::Situation;
use super::duty::Duty;
use crate::catalogue::SOLDIERS;
use crate::field::Post;
use crate::rules::world::{Fighter, World};
use crate::wire::{Mood, Order, Step, UnitId};

/// Spreads any number of points evenly round a centre.
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Clone)]
pub struct Soldier {
    pub id: UnitId,
    pub posting: Posting,
    pub duty: Machine<Duty>,
    /// Where the trouble was, and the tick until which he minds it.
    pub alarm: Option<(Vec2, u32)>,
    /// How many comrades he has seen fall.
    pub losses: u16,
    /// Which of his unit's lives these thoughts belong to.
    life: u8,
}

/// Each has his own place among the others.
#[derive(Clone, Copy)]
pub enum Posting {
    Guard(&'static Post, usize),
    Squad(UnitId, usize),
}

impl Soldier {
    pub fn new(id: UnitId, posting: Posting) -> Self {
        Self { id, posting, duty: Machine::new(Duty::Patrol), alarm: None, losses: 0, life: 0 }
    }

    pub(super) fn act(&mut self, situation: &Situation) -> Step {
        let (world, life) = (situation.world, situation.world[self.id].body.life);
        if life != self.life {
            *self = Self { life, ..Self::new(self.id, self.posting) };
        }
        if self.alarm.take_if(|(_, until)| world.tick >= *until).is_some() {
            self.losses /= 2;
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
        // A squad on the march is never at ease.
        let is_watchful = self.alarm.is_some() || matches!(self.posting, Posting::Squad(..));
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
        let (Post { spawn, .. }, place) = match self {
            Self::Guard(post, place) => (post, place as f32),
            Self::Squad(general, place) => return world.station(general, place),
        };
        let leg = (world.tick / u32::from(SOLDIERS.leg.0)) as usize;

        let route = spawn.route.as_ref().map(|name| &world.field.outline().routes[name]);
        route.map_or(spawn.at, |route| route[leg % route.len()])
            + Vec2::from_angle(place * GOLDEN_ANGLE) * 1.5 * place.sqrt()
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
