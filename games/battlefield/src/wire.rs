//! What the skirmish and its views say to each other.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;

use crate::tuning::{Stats, TUNING};

pub const TICKS_PER_SECOND: u8 = 20;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Steps(Vec<Step>),
}

/// One tick of a player's input. It says what they want, and never where they are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Rises with each step, so that a snapshot can say which it includes.
    pub number: u32,
    /// Where to walk. A length of 1 is full speed.
    pub heading: Vec2,
    pub strike: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Update {
    Snapshot(Snapshot),
    /// The blows that landed on one tick.
    Hits {
        tick: u32,
        hits: Vec<Hit>,
    },
}

/// The whole field at one tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: u32,
    pub units: Vec<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UnitId {
    General(Member),
    Soldier(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    /// East and south, on the ground.
    pub position: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub health: u16,
    pub action: Action,
    /// The last of a general's steps that this includes.
    pub last_step: u32,
    pub rank: Rank,
}

/// What decides how a general looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub seat: u8,
    pub victories: u8,
}

/// Each counts the ticks since it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Ready,
    Striking(u16),
    Fallen(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub striker: UnitId,
    pub target: UnitId,
    pub damage: u16,
    pub fatal: bool,
}

impl Snapshot {
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.id == id)
    }
}

impl UnitId {
    pub fn is_general(self) -> bool {
        matches!(self, Self::General(_))
    }

    pub fn stats(self) -> &'static Stats {
        if self.is_general() { &TUNING.general } else { &TUNING.soldier }
    }
}

impl Unit {
    /// At full health.
    pub fn new(id: UnitId, position: Vec2, facing: Vec2) -> Self {
        Self {
            id,
            position,
            facing,
            health: id.stats().health,
            action: Action::Ready,
            last_step: 0,
            rank: Rank::default(),
        }
    }

    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// The nearest standing unit of the other side.
    pub fn nearest_enemy<'a>(&self, units: impl IntoIterator<Item = &'a Self>) -> Option<&'a Self> {
        let enemies = units
            .into_iter()
            .filter(|unit| unit.is_standing() && unit.id.is_general() != self.id.is_general());
        enemies.min_by(|first, second| self.distance_to(first).total_cmp(&self.distance_to(second)))
    }

    pub fn distance_to(&self, other: &Self) -> f32 {
        self.position.distance(other.position)
    }
}
