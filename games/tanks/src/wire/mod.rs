//! What the game and its views tell each other.

pub mod packing;
mod units;

use serde::{Deserialize, Serialize};
pub use units::{Looks, Pose, Seen};
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::net::{Area, Inputs, Packet, Receipt, Tick};
use yanwu_world::scene::ActorId;

use crate::body::Body;
use crate::shell::Shell;

pub const TICKS_PER_SECOND: u8 = 30;
/// In seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const MOST_TANKS: u8 = 8;
/// Nothing is further than this from the arena's middle.
const REACH: f32 = 100.0;
pub const AREA: Area = Area::covering(Vec2::splat(-REACH), Vec2::splat(REACH));

/// Which of a match's tanks, and so which livery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(pub u8);

pub type Request = Inputs<Controls>;

/// What a driver does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// Along X and Z, and up to 1 long.
    pub drive: Vec2,
    /// Where shells should land.
    pub aim: Vec3,
    pub is_firing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Update {
    /// Reliable, and shown when a view's clock reaches the tick.
    News(Tick, Vec<News>),
    /// Unreliable. It needs no other update to be understood.
    State(State),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// A spectator has none.
    pub own: Option<Own>,
    pub tanks: Packet<Looks>,
    pub parts: Packet<Pose>,
    pub shells: Vec<Shell>,
    pub progress: Progress,
}

/// What only its driver is told of a tank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Own {
    pub slot: Slot,
    pub receipt: Receipt,
    pub body: Body,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub seconds_left: u16,
    /// The score that wins.
    pub target: u8,
    /// Whether the match is decided, and only the last smoke is clearing.
    pub is_over: bool,
    /// For each of the arena's pickups, whether it is there.
    pub stocked: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Fired(Slot),
    Burst { at: Vec3, is_thunder: bool },
    Hurt { tank: Slot, by: Slot, damage: u8 },
    Wrecked { tank: Slot, by: Option<Slot>, has_sunk: bool },
    Spawned(Vec3),
    Took(Slot, Pickup),
    GateMoved(Vec3),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pickup {
    Repair,
    /// Three shells a shot.
    Volley,
    /// A wider, harder blast.
    Thunder,
    /// More speed.
    Rockets,
}

impl Slot {
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn actor(self) -> ActorId {
        ActorId(self.0.into())
    }
}

impl Controls {
    /// Nonsense counts as doing nothing.
    pub fn checked(self) -> Self {
        let is_sound = self.drive.length() <= 1.001 && self.aim.length() <= REACH;
        if is_sound { self } else { Self::default() }
    }
}

impl Pickup {
    pub const ALL: [Self; 4] = [Self::Repair, Self::Volley, Self::Thunder, Self::Rockets];

    /// As the arena's markers and the texts' keys have it.
    pub fn name(self) -> &'static str {
        ["repair", "volley", "thunder", "rockets"][self as usize]
    }
}
