//! What everyone is told on each tick of the tanks, and of the arena's moving parts.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Member;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_world::net::{Blend, Unit};

use super::{Pickup, Slot, packing};
use crate::arena::raised;
use crate::body::turn_between;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Looks {
    /// A bot that fills in has none.
    pub driver: Option<Member>,
    #[serde(with = "packing::number")]
    pub height: f32,
    #[serde(with = "packing::number")]
    pub heading: f32,
    /// Where the gun points, from the tank.
    #[serde(with = "packing::point")]
    pub aim: Vec3,
    #[serde(with = "packing::velocity")]
    pub velocity: Vec3,
    pub health: u8,
    pub score: u8,
    pub life: u8,
    /// Ticks until a wreck respawns, or until a new tank can be hurt.
    pub countdown: u8,
    /// With the ticks that it has left.
    pub power: Option<(Pickup, u16)>,
}

/// A crate, a gate or the ferry. Its unit's id is its object's index.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    #[serde(with = "packing::number")]
    pub height: f32,
    #[serde(with = "packing::rotation")]
    pub rotation: Quat,
    #[serde(with = "packing::velocity")]
    pub velocity: Vec3,
}

/// A tank, as a view or a bot knows it.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub slot: Slot,
    pub position: Vec3,
    pub looks: Looks,
}

impl Looks {
    pub fn is_wrecked(&self) -> bool {
        self.health == 0
    }

    pub fn is_protected(&self) -> bool {
        !self.is_wrecked() && self.countdown > 0
    }

    pub fn pickup(&self) -> Option<Pickup> {
        self.power.map(|(pickup, _)| pickup)
    }
}

impl From<Unit<Looks>> for Seen {
    fn from(Unit { id, position, state: looks }: Unit<Looks>) -> Self {
        Self { slot: Slot(id as u8), position: raised(position, looks.height), looks }
    }
}

impl Blend for Looks {
    fn blend(&self, other: &Self, share: f32) -> Self {
        Self {
            height: self.height.blend(&other.height, share),
            heading: self.heading + turn_between(self.heading, other.heading) * share,
            ..*self
        }
    }

    fn leaps_to(&self, later: &Self) -> bool {
        self.life != later.life
    }
}

impl Blend for Pose {
    fn blend(&self, other: &Self, share: f32) -> Self {
        let rotation = self.rotation.blend(&other.rotation, share);
        Self { height: self.height.blend(&other.height, share), rotation, ..*self }
    }
}
