//! How a tank drives and reloads. The server and a view's prediction both run it.

use std::f32::consts::{PI, TAU};

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::net::Blend;
use yanwu_world::scene::{Actor, Moved};

use crate::arena::{direction_of, heading_of, raised};
use crate::tuning::TUNING;
use crate::wire::{Controls, TICK};

/// All of a tank that its driver's view predicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The middle of its underside.
    pub position: Vec3,
    pub heading: f32,
    speed: f32,
    fall: f32,
    /// The velocity that blasts have given it.
    pub shove: Vec2,
    pub has_rockets: bool,
    pub is_wrecked: bool,
    /// Ticks until it can fire.
    pub reload: u8,
    /// How many times it has fired, wrapping.
    pub shots: u8,
    /// How many times it has spawned, wrapping.
    pub life: u8,
}

impl Body {
    pub fn respawned(&self, (position, heading): (Vec3, f32)) -> Self {
        Self { position, heading, shots: self.shots, life: self.life.wrapping_add(1), ..Self::default() }
    }

    pub fn actor(position: Vec3) -> Actor {
        let mut actor = Actor::new(TUNING.tank.radius, TUNING.tank.height).at(position);
        actor.mass = TUNING.tank.mass;
        actor
    }

    /// One tick under any controls at all. `slide` tries a move in the arena.
    pub fn stepped(&self, controls: &Controls, slide: impl FnOnce(&Actor, Vec3) -> Moved) -> Self {
        let controls = controls.checked();
        let mut body = self.driven(controls.drive, slide);

        body.reload = body.reload.saturating_sub(1);
        if controls.is_firing && body.reload == 0 {
            (body.reload, body.shots) = (TUNING.gun.reload, body.shots.wrapping_add(1));
        }
        body
    }

    /// One tick of movement alone. The hull turns towards `drive`, and gains speed as it comes into line.
    pub fn driven(mut self, drive: Vec2, slide: impl FnOnce(&Actor, Vec3) -> Moved) -> Self {
        let tank = &TUNING.tank;
        let boost = if self.has_rockets { TUNING.pickups.rocket_speed } else { 1.0 };

        if drive != Vec2::ZERO {
            let turn = turn_between(self.heading, heading_of(drive));
            self.heading =
                turn_between(0.0, self.heading + turn.clamp(-tank.turning * TICK, tank.turning * TICK));
        }
        let wanted = drive.dot(direction_of(self.heading)).max(0.0) * tank.speed * boost;
        let most = tank.acceleration * boost * TICK;
        self.speed += (wanted - self.speed).clamp(-most, most);
        self.fall += TUNING.gravity * TICK;

        let velocity = raised(direction_of(self.heading) * self.speed + self.shove, -self.fall);
        let moved = slide(&Self::actor(self.position), velocity * TICK);

        self.position = moved.position;
        self.shove = self.shove.move_towards(Vec2::ZERO, (self.shove.length() + 1.0) * tank.grip * TICK);
        if moved.ground.is_some() {
            self.fall = 0.0;
        }
        self
    }
}

impl Blend for Body {
    fn blend(&self, other: &Self, share: f32) -> Self {
        let heading = self.heading + turn_between(self.heading, other.heading) * share;
        Self { position: self.position.blend(&other.position, share), heading, ..*self }
    }

    fn leaps_to(&self, later: &Self) -> bool {
        self.life != later.life
    }
}

/// The shorter way round from one angle to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}
