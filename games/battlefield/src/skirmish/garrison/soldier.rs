//! One soldier: his place, his senses and his nerve.

use yanwu_ai::Machine;
use yanwu_ai::steering::Agent;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::map::bearing;

use super::Situation;
use super::duty::Duty;
use super::temper::TEMPER;
use crate::field::{FIELD, Post};
use crate::movement::shift;
use crate::skirmish::combat;
use crate::wire::{Action, Mood, TICK_SECONDS, Unit, UnitId};

/// Spreads any number of points evenly round a centre.
const GOLDEN_ANGLE: f32 = 2.4;
const EYES: Vec3 = Vec3::new(0.0, 1.6, 0.0);

#[derive(Clone)]
pub struct Soldier {
    pub unit: Unit,
    pub(super) number: u16,
    pub(super) duty: Machine<Duty>,
    pub(super) velocity: Vec2,
    /// Where the trouble was, and for how many seconds more he minds it.
    pub(super) alarm: Option<(Vec2, f32)>,
    /// How many comrades he has seen fall.
    pub(super) losses: u16,
    /// What his speed is multiplied by.
    pub(super) haste: f32,
}

impl Soldier {
    pub(super) fn new(number: u16) -> Self {
        let unit = Unit::new(UnitId::Soldier(number), Vec2::ZERO, Vec2::Y);
        let duty = Machine::new(Duty::Patrol);
        let mut soldier =
            Self { unit, number, duty, velocity: Vec2::ZERO, alarm: None, losses: 0, haste: 1.0 };

        soldier.unit.position = soldier.station(0);
        soldier.unit.facing = bearing(soldier.post().spawn.facing);
        soldier
    }

    /// Does one tick of his duty. Returns whether his blow lands now.
    pub(super) fn act(&mut self, situation: &Situation) -> bool {
        let (lands, before) = (combat::advance(&mut self.unit), self.unit.position);
        if !self.unit.is_standing() {
            return false;
        }

        self.alarm = self.alarm.map(|(at, left)| (at, left - TICK_SECONDS)).filter(|&(_, left)| left > 0.0);
        self.decide(situation);
        if self.unit.action == Action::Ready {
            self.march(situation);
        }

        self.velocity = (self.unit.position - before) / TICK_SECONDS;
        self.unit.mood = match (self.duty.state(), self.alarm) {
            (Duty::Flee, _) => Mood::Fleeing,
            (_, Some(_)) => Mood::Alerted,
            _ => Mood::Calm,
        };
        lands
    }

    /// A comrade has fallen here.
    pub(super) fn witness(&mut self, at: Vec2) {
        if self.unit.is_standing() && self.notices(at) {
            self.losses += 1;
            self.alert(at);
        }
    }

    pub(super) fn alert(&mut self, at: Vec2) {
        self.alarm = Some((at, TEMPER.vigil));
    }

    /// Whether he hears or sees someone who stands here.
    pub(super) fn notices(&self, at: Vec2) -> bool {
        let eyesight = if self.alarm.is_some() { TEMPER.alerted } else { TEMPER.at_ease };
        let Unit { position, facing, .. } = self.unit;

        let is_in_view = Agent { position, velocity: facing }.sees(at, eyesight.range, eyesight.degrees);
        (is_in_view || position.distance(at) < TEMPER.hearing)
            && FIELD.can_see(FIELD.ground(position) + EYES, FIELD.ground(at) + EYES)
    }

    pub(super) fn post(&self) -> &'static Post {
        FIELD.post_of(self.number).0
    }

    /// Where he should be at this tick: at his own place beside his band's post, or its patrol's waypoint.
    /// The patrol keeps to the clock, so a band that has been scattered comes together again.
    pub(super) fn station(&self, tick: u32) -> Vec2 {
        let (Post { spawn, .. }, place) = FIELD.post_of(self.number);
        let leg = (tick as f32 * TICK_SECONDS / TEMPER.leg) as usize;

        let route = spawn.route.as_ref().map(|name| &FIELD.outline().routes[name]);
        let offset = Vec2::from_angle(f32::from(place) * GOLDEN_ANGLE) * 1.5 * f32::from(place).sqrt();
        shift(route.map_or(spawn.at, |route| route[leg % route.len()]), offset)
    }

    pub(super) fn health(&self) -> f32 {
        f32::from(self.unit.health) / f32::from(self.unit.id.stats().health)
    }
}
