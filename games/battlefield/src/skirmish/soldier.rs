//! Soldiers: they hold a post, chase a general who comes near, and strike.

use yanwu_sdk::glam::Vec2;

use super::combat;
use crate::field::FIELD;
use crate::movement::{BODY_RADIUS, shift, steer, walk};
use crate::tuning::TUNING;
use crate::wire::{Action, Unit, UnitId};

/// Spreads any number of points evenly round a centre.
const GOLDEN_ANGLE: f32 = 2.4;
/// A soldier who is chasing, or sees a comrade do so, sees this many times as far.
const PURSUIT: f32 = 1.5;
/// Soldiers keep this much further from a general than from each other, so that he can be seen among them.
const RESPECT: f32 = 0.5;

pub struct Soldier {
    pub unit: Unit,
    post: Vec2,
    duty: Duty,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    Guarding,
    Chasing,
    /// Too far from the post. He heeds nobody until he is half-way back.
    Returning,
}

/// Spreads each post's soldiers round it.
pub fn deploy(count: u16) -> Vec<Soldier> {
    let soldier = |number: u16| {
        let (post, place) = FIELD.post_of(number);

        let offset = Vec2::from_angle(f32::from(place) * GOLDEN_ANGLE) * 1.5 * f32::from(place).sqrt();
        let post = shift(post.at + offset, Vec2::ZERO);
        Soldier { unit: Unit::new(UnitId::Soldier(number), post, Vec2::Y), post, duty: Duty::Guarding }
    };
    (0..count).map(soldier).collect()
}

impl Soldier {
    pub fn is_chasing(&self) -> bool {
        self.duty == Duty::Chasing && self.unit.is_standing()
    }

    /// Does one tick of his duty. Returns whether his blow lands now.
    pub fn act(&mut self, generals: &[Unit], chasers: &[Unit]) -> bool {
        let lands = combat::advance(&mut self.unit);
        if self.unit.action != Action::Ready {
            return lands;
        }

        let is_alert = chasers.iter().any(|comrade| self.unit.distance_to(comrade) < TUNING.sight);

        match self.choose_target(generals, is_alert) {
            Some(general) if self.unit.distance_to(general) < TUNING.soldier.reach * 0.85 => {
                combat::begin_strike(&mut self.unit, Some(general));
            }
            Some(general) => self.march(general.position),
            None if self.unit.position.distance(self.post) > BODY_RADIUS => self.march(self.post),
            None => {}
        }
        lands
    }

    fn choose_target<'a>(&mut self, generals: &'a [Unit], is_alert: bool) -> Option<&'a Unit> {
        let from_post = self.unit.position.distance(self.post);
        if from_post > TUNING.leash || (self.duty == Duty::Returning && from_post > TUNING.leash / 2.0) {
            self.duty = Duty::Returning;
            return None;
        }

        let range = if is_alert { TUNING.sight * PURSUIT } else { TUNING.sight };
        let target =
            self.unit.nearest_enemy(generals).filter(|general| self.unit.distance_to(general) < range);

        self.duty = if target.is_some() { Duty::Chasing } else { Duty::Guarding };
        target
    }

    fn march(&mut self, goal: Vec2) {
        let unit = &mut self.unit;
        let heading = steer(unit.position, goal);

        unit.facing = heading.normalize_or(unit.facing);
        unit.position = walk(unit.position, heading, TUNING.soldier.speed);
    }
}

/// Eases soldiers off each other and off generals. Nothing pushes a general, so his view can predict him.
pub fn make_room(soldiers: &mut [Soldier], generals: &[Unit]) {
    let bodies = soldiers.iter().map(|soldier| &soldier.unit).chain(generals);
    let bodies: Vec<Unit> = bodies.copied().filter(Unit::is_standing).collect();

    for (number, Soldier { unit, .. }) in
        soldiers.iter_mut().enumerate().filter(|(_, soldier)| soldier.unit.is_standing())
    {
        // Two on one spot have no direction between them, so each has its own.
        let own_way = Vec2::from_angle(number as f32 * GOLDEN_ANGLE);
        let push = |other: &Unit| {
            let room = 2.0 * BODY_RADIUS + if other.id.is_general() { RESPECT } else { 0.0 };
            let overlap = (room - unit.distance_to(other)).max(0.0);
            (unit.position - other.position).normalize_or(own_way) * overlap / 2.0
        };

        let total: Vec2 = bodies.iter().filter(|other| other.id != unit.id).map(push).sum();
        if total != Vec2::ZERO {
            unit.position = shift(unit.position, total.clamp_length_max(BODY_RADIUS / 2.0));
        }
    }
}
