//! A shell's arc, which is the same for the server, the views and the bots.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use yanwu_world::net::Tick;
use yanwu_world::scene::{Cast, Hit, Simulation};

use crate::arena::raised;
use crate::tuning::{Blast, TUNING};
use crate::wire::{Pickup, Slot, TICK, packing};

/// From a tank's underside to its gun's trunnions.
pub const GUN_HEIGHT: f32 = 1.6;
const RADIUS: f32 = 0.15;
/// A gun reaches this far above or below its tank.
const MOST_RISE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shell {
    pub id: ShellId,
    pub launched: Tick,
    pub flight: Flight,
    pub is_thunder: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShellId {
    pub owner: Slot,
    /// The owner's count of shots.
    pub shot: u8,
    /// Its place in a volley, from -1 to 1.
    pub lane: i8,
}

/// A parabola between two points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    #[serde(with = "packing::point")]
    pub from: Vec3,
    #[serde(with = "packing::point")]
    pub to: Vec3,
}

impl Shell {
    /// All that one shot sends up.
    pub fn salvo(owner: Slot, shot: u8, launched: Tick, flight: Flight, power: Option<Pickup>) -> Vec<Self> {
        let lanes = if power == Some(Pickup::Volley) { -1..=1 } else { 0..=0 };

        let shells = lanes.map(|lane: i8| {
            let spread = Quat::from_rotation_y(f32::from(lane) * TUNING.pickups.volley_spread);
            let flight = Flight { to: flight.from + spread * (flight.to - flight.from), ..flight };

            Self {
                id: ShellId { owner, shot, lane },
                launched,
                flight,
                is_thunder: power == Some(Pickup::Thunder),
            }
        });
        shells.collect()
    }

    /// In seconds.
    pub fn age(&self, moment: f64) -> f32 {
        (moment - self.launched.moment()) as f32 * TICK
    }

    pub fn blast(&self) -> &'static Blast {
        if self.is_thunder { &TUNING.thunder } else { &TUNING.shell }
    }
}

impl Flight {
    /// From a tank to as near `aim` as its gun can reach.
    pub fn aimed(tank: Vec3, aim: Vec3) -> Self {
        let [nearest, furthest] = TUNING.gun.range;
        let offset = aim - tank;

        let reach = offset.xz().normalize_or(Vec2::Y) * offset.xz().length().clamp(nearest, furthest);
        Self {
            from: tank + Vec3::Y * GUN_HEIGHT,
            to: tank + raised(reach, offset.y.clamp(-MOST_RISE, MOST_RISE)),
        }
    }

    pub fn seconds(&self) -> f32 {
        let [least, per_metre] = TUNING.gun.flight;
        least + per_metre * self.from.xz().distance(self.to.xz())
    }

    /// As it sets off.
    pub fn velocity(&self) -> Vec3 {
        (self.to - self.from) / self.seconds() + Vec3::Y * TUNING.gravity * self.seconds() / 2.0
    }

    pub fn at(&self, seconds: f32) -> Vec3 {
        self.from + self.velocity() * seconds - Vec3::Y * TUNING.gravity * seconds * seconds / 2.0
    }

    /// What it meets in the tick that ends this many seconds into it.
    pub fn strike(&self, seconds: f32, owner: Slot, arena: &Simulation) -> Option<Hit> {
        arena
            .cast(Cast::new(self.at(seconds - TICK), self.at(seconds)).radius(RADIUS).ignoring(owner.actor()))
    }
}
