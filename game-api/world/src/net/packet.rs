//! What one viewer is told of the units on one tick, and its bytes.
//!
//! The bytes are the codec's for a [`Layout`]. Records stand alone, so any runs of them join into its list.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use yanwu_sdk::codec;
use yanwu_sdk::glam::{U16Vec2, Vec2};

use super::{Blend, Tick};

/// A far unit is sent on one tick in this many.
pub(super) const PHASES: usize = 4;
/// The most that a packet takes besides its records.
const OVERHEAD: usize = 18;

/// The side, the count in two bytes, and the high bytes of two corners.
pub(super) type CrowdRecord = [u8; 7];
/// Whether it is complete, the crowds, and each unit's id and position with its state.
type Layout<S> = (bool, Option<Vec<CrowdRecord>>, Vec<([u8; 6], S)>);

/// The square of ground within which units are. A position is sent as a 65,535th of its side, which is
/// 4 cm for 2,560 m. One outside is sent as the nearest inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    corner: Vec2,
    step: f32,
}

/// A unit as viewers know it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit<S> {
    /// No two units have the same. Leave one unused for a second before giving it to another.
    pub id: u16,
    /// On the ground.
    pub position: Vec2,
    /// Whatever else the game tells. Every byte counts.
    pub state: S,
}

/// Units of one side that are too far off to be told of singly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crowd {
    /// Whose they are.
    pub side: u8,
    /// How many there are.
    pub count: u16,
    /// The lowest corner of a box that holds them all.
    pub min: Vec2,
    /// The highest.
    pub max: Vec2,
}

/// Encoded units, to put in an unreliable update. It needs no other packet to be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packet<S> {
    tick: Tick,
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    bytes: Arc<[u8]>,
    state: PhantomData<fn() -> S>,
}

/// What a [`Packet`] holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sight<S> {
    /// When it was so.
    pub tick: Tick,
    /// The near units and a quarter of the far ones, in order of id.
    pub units: Vec<Unit<S>>,
    /// Whether `units` is all that the viewer may see.
    pub is_complete: bool,
    /// The rest, on every eighth tick.
    pub crowds: Option<Vec<Crowd>>,
}

impl Area {
    /// The least square that covers the box between two corners.
    pub const fn covering(min: Vec2, max: Vec2) -> Self {
        Self { corner: min, step: (max.x - min.x).max(max.y - min.y).max(1.0) / u16::MAX as f32 }
    }

    /// The cast saturates, and makes NaN nought.
    pub(super) fn quantise(self, position: Vec2) -> U16Vec2 {
        ((position - self.corner) / self.step + 0.5).as_u16vec2()
    }

    pub(super) fn in_steps(self, length: f32) -> f32 {
        length / self.step
    }

    fn place(self, point: U16Vec2) -> Vec2 {
        self.corner + point.as_vec2() * self.step
    }
}

impl<S: Blend> Blend for Unit<S> {
    fn blend(&self, other: &Self, share: f32) -> Self {
        let position = self.position.blend(&other.position, share);
        Self { id: self.id, position, state: self.state.blend(&other.state, share) }
    }

    fn leaps_to(&self, later: &Self) -> bool {
        self.state.leaps_to(&later.state)
    }
}

impl<S> Packet<S> {
    /// The tick that it tells of.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub(super) fn join(tick: Tick, contents: &Contents, buffer: &mut Vec<u8>) -> Self {
        buffer.clear();
        codec::append(&(contents.is_complete, &contents.crowds, contents.count), buffer);
        buffer.extend_from_slice(&contents.records);

        Self { tick, bytes: buffer[..].into(), state: PhantomData }
    }
}

impl<S: DeserializeOwned> Packet<S> {
    /// Reads it, given the area that it was made with. Bytes that make no sense give nothing.
    pub fn open(&self, area: Area) -> Option<Sight<S>> {
        let (is_complete, crowds, records): Layout<S> = codec::decode(&self.bytes).ok()?;

        let unit = |(head, state): ([u8; 6], S)| {
            let [id, x, y] = [0, 2, 4].map(|at| u16::from_le_bytes([head[at], head[at + 1]]));
            Unit { id, position: area.place(U16Vec2::new(x, y)), state }
        };
        let mut units: Vec<_> = records.into_iter().map(unit).collect();
        units.sort_by_key(|unit| unit.id);
        units.dedup_by_key(|unit| unit.id);

        let crowd = |[side, low, high, west, north, east, south]: CrowdRecord| Crowd {
            side,
            count: u16::from_le_bytes([low, high]),
            min: area.place(U16Vec2::new(west.into(), north.into()) * 256),
            max: area.place(U16Vec2::new(east.into(), south.into()) * 256 + 255),
        };
        let crowds = crowds.map(|crowds| crowds.into_iter().map(crowd).collect());

        Some(Sight { tick: self.tick, units, is_complete, crowds })
    }
}

/// A packet in the making.
#[derive(Default)]
pub(super) struct Contents {
    pub is_complete: bool,
    pub crowds: Option<Vec<CrowdRecord>>,
    pub count: usize,
    pub records: Vec<u8>,
}

impl Contents {
    pub fn add(&mut self, (count, records): (usize, &[u8])) {
        self.count += count;
        self.records.extend_from_slice(records);
    }

    pub fn clear(&mut self) {
        (self.is_complete, self.crowds, self.count) = (false, None, 0);
        self.records.clear();
    }

    /// The bytes that are left of a packet of this size.
    pub fn room(&self, size: usize) -> usize {
        size.saturating_sub(OVERHEAD + self.records.len())
    }
}

fn write_shared<S: Serializer>(bytes: &Arc<[u8]>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
    serde_bytes::deserialize::<Vec<u8>, D>(deserializer).map(Arc::from)
}

pub(super) fn append_record<S: Serialize>(id: u16, point: U16Vec2, state: &S, records: &mut Vec<u8>) {
    records
        .extend_from_slice([id.to_le_bytes(), point.x.to_le_bytes(), point.y.to_le_bytes()].as_flattened());
    codec::append(state, records);
}

pub(super) fn crowd_record(side: u8, count: usize, min: U16Vec2, max: U16Vec2) -> CrowdRecord {
    let [low, high] = u16::try_from(count).unwrap_or(u16::MAX).to_le_bytes();
    let [west, north, east, south] = [min.x, min.y, max.x, max.y].map(|edge| edge.to_be_bytes()[0]);
    [side, low, high, west, north, east, south]
}

pub(super) fn phase(number: impl Into<u32>) -> usize {
    number.into() as usize % PHASES
}

/// The phase of the ticks on which a far unit is sent. Where it is plays no part, so no crossing of cells or tiers
/// can make it miss a turn. Ids that follow on spread evenly, and so does every second one, as when sides alternate.
pub(super) fn turn(id: u16) -> usize {
    phase(id.wrapping_add(id / PHASES as u16))
}
