//! What the skirmish and its views say to each other.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{self, Area, Audience, Blend, Entry, Inputs, Packet, Receipt};

use crate::movement::walk;
use crate::tuning::{Stats, TUNING};

pub const TICKS_PER_SECOND: u8 = 20;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// It holds the valley, and sends positions to 4 mm.
pub const AREA: Area = Area::covering(Vec2::splat(-128.0), Vec2::splat(128.0));

/// In a packet, a soldier's id is his number, and a general's is this plus his seat.
const FIRST_GENERAL: u16 = 0xff00;
/// A facing is sent as one of 256.
const FACING_STEP: f32 = TAU / 256.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Steps(Inputs<Step>),
}

/// One tick of a player's input. It says what they want, and never where they are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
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

/// What one member is told on one tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// A spectator has none.
    pub own: Option<Own>,
    pub units: Packet<State>,
}

/// A player's own general, exactly, for their view to predict from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Own {
    pub receipt: Receipt,
    pub general: Unit,
}

/// What a packet says of a unit besides its id and position: five bytes for a soldier at rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    general: Option<(Member, Rank)>,
    facing: i8,
    health: u16,
    action: Action,
    mood: Mood,
}

/// Generals sort first, in the order in which they came to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    pub mood: Mood,
    pub rank: Rank,
}

/// What can be seen of a soldier's mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Calm,
    Alerted,
    Fleeing,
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
    /// The units that it tells of, which may leave out far ones.
    pub fn open(&self) -> Vec<Unit> {
        self.units.open(AREA).into_iter().flat_map(|sight| sight.units).map(Unit::from).collect()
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
            mood: Mood::Calm,
            rank: Rank::default(),
        }
    }

    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// A general one step later. The server decides with this, and his view predicts with it.
    pub fn after(&self, step: &Step) -> Self {
        let mut next = *self;

        if self.is_standing() {
            next.position = walk(self.position, step.heading, TUNING.general.speed);
        }
        if self.action == Action::Ready {
            next.facing = step.heading.normalize_or(self.facing);
        }
        next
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

    /// The unit as it goes into packets.
    pub fn entry(&self) -> Entry<State> {
        let (id, general) = match self.id {
            UnitId::General(member) => (FIRST_GENERAL + u16::from(self.rank.seat), Some((member, self.rank))),
            UnitId::Soldier(number) => (number, None),
        };
        // Half a turn wraps to its opposite, which is the same way.
        let facing = (self.facing.to_angle() / FACING_STEP).round() as i16 as i8;
        let state = State { general, facing, health: self.health, action: self.action, mood: self.mood };

        let unit = net::Unit { id, position: self.position, state };
        Entry { unit, side: general.is_none().into(), audience: Audience::Everyone }
    }
}

impl From<net::Unit<State>> for Unit {
    fn from(net::Unit { id, position, state }: net::Unit<State>) -> Self {
        let State { general, facing, health, action, mood } = state;
        let (id, rank) = match general {
            Some((member, rank)) => (UnitId::General(member), rank),
            None => (UnitId::Soldier(id), Rank::default()),
        };
        Self {
            id,
            position,
            facing: Vec2::from_angle(f32::from(facing) * FACING_STEP),
            health,
            action,
            mood,
            rank,
        }
    }
}

impl Blend for Unit {
    fn blend(&self, other: &Self, share: f32) -> Self {
        Self { position: self.position.blend(&other.position, share), ..*self }
    }

    /// He has returned at camp.
    fn leaps_to(&self, later: &Self) -> bool {
        !self.is_standing() && later.is_standing()
    }
}

impl Blend for State {
    /// A figure turns smoothly by itself, and nothing else lies between two values.
    fn blend(&self, _: &Self, _: f32) -> Self {
        *self
    }

    /// He has returned at camp, or another has taken his seat.
    fn leaps_to(&self, later: &Self) -> bool {
        let member = |state: &Self| state.general.map(|(member, _)| member);
        (self.health == 0 && later.health > 0) || member(self) != member(later)
    }
}
