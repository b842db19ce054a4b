//! One tick's units, sorted into a grid and encoded once.
//!
//! The grid's cells halve until each holds only a few units, so a crush and an empty map cost alike. In
//! Z-order, every cell's units are one run of records.

use std::ops::Range;
use std::sync::OnceLock;

use serde::Serialize;
use yanwu_sdk::glam::{U16Vec2, Vec2, Vec4};

use super::packet::{PHASES, append_record, phase, turn};
use super::{Area, Audience, Entry, Tick};

/// A cell with no more units than this is a chunk, and is sent whole or not at all.
const CHUNK: usize = 8;

pub struct Chunks {
    /// Each side and audience has a grid of its own, so that a hidden unit shapes no cell of the others.
    pub grids: Vec<Grid>,
    pub cells: Vec<Cell>,
    /// In order.
    pub spots: Vec<Spot>,
    pub fours: Vec<Four>,
    /// Every unit's record, and then only those whose turn it is.
    pub all: Records,
    pub due: Records,
    /// Each id, with its place in the order.
    places: OnceLock<Vec<(u16, usize)>>,
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub id: u16,
    /// In the area's steps.
    pub point: Vec2,
}

/// Four spots that follow on, which can be measured at once.
#[derive(Clone, Copy, Default)]
pub struct Four {
    pub x: Vec4,
    pub y: Vec4,
    /// A bit for each that is sent on this tick even if it is far.
    pub due: u32,
}

pub struct Grid {
    pub side: u8,
    pub audience: Audience,
    pub root: usize,
}

pub struct Cell {
    pub side: u8,
    pub units: Range<usize>,
    /// The box round its units.
    pub min: Vec2,
    pub max: Vec2,
    /// A chunk has none.
    pub halves: Option<[usize; 2]>,
    /// The size of the records that are due in each phase.
    pub bytes_by_phase: [usize; PHASES],
}

pub struct Records {
    bytes: Vec<u8>,
    /// How many records and bytes come before each place in the order.
    before: Vec<(usize, usize)>,
}

/// Sorts by grid, and then in Z-order.
struct Key {
    /// The audience, the side, the Z-order and the id, from the high bits down.
    bits: u64,
    entry: usize,
}

impl Chunks {
    pub fn new<S: Serialize>(area: Area, tick: Tick, entries: &[Entry<S>]) -> Self {
        let mut keys: Vec<_> =
            entries.iter().enumerate().map(|(at, entry)| Key::new(area, entry, at)).collect();
        keys.sort_unstable_by_key(|key| key.bits);

        let (mut spots, mut all, mut due) = (Vec::new(), Records::default(), Records::default());
        let mut fours = vec![Four::default(); keys.len().div_ceil(4)];
        for (place, unit) in keys.iter().map(|key| &entries[key.entry].unit).enumerate() {
            let (point, is_due) = (area.quantise(unit.position), turn(unit.id) == phase(tick.0));
            spots.push(Spot { id: unit.id, point: point.as_vec2() });

            let (four, lane) = (&mut fours[place / 4], place % 4);
            (four.x[lane], four.y[lane]) = point.as_vec2().into();
            four.due |= u32::from(is_due) << lane;

            append_record(unit.id, point, &unit.state, &mut all.bytes);
            all.close(1);

            if is_due {
                due.bytes.extend_from_slice(all.one(place).1);
            }
            due.close(is_due.into());
        }

        let mut chunks =
            Self { grids: Vec::new(), cells: Vec::new(), spots, fours, all, due, places: OnceLock::new() };
        let mut start = 0;
        for members in keys.chunk_by(|first, second| first.grid() == second.grid()) {
            let Entry { side, audience, .. } = entries[members[0].entry];
            let root = chunks.divide(side, members, start);

            chunks.grids.push(Grid { side, audience, root });
            start += members.len();
        }
        chunks
    }

    pub fn hasten(&mut self, is_urgent: impl Fn(u16) -> bool) {
        for (place, spot) in self.spots.iter().enumerate() {
            self.fours[place / 4].due |= u32::from(is_urgent(spot.id)) << (place % 4);
        }
    }

    pub fn record_of(&self, id: u16) -> Option<&[u8]> {
        let places = self.places.get_or_init(|| {
            let mut places: Vec<_> = self.spots.iter().map(|spot| spot.id).zip(0..).collect();
            places.sort_unstable_by_key(|&(id, _)| id);
            places
        });
        let (_, place) = places[places.binary_search_by_key(&id, |&(id, _)| id).ok()?];
        Some(self.all.one(place).1)
    }

    /// Adds the cell that holds `units`, which begin at `start` in the order, and all the cells within it.
    fn divide(&mut self, side: u8, units: &[Key], start: usize) -> usize {
        let mut cell = Cell::empty(side, start..start + units.len());

        if units.len() > CHUNK {
            let (low, high) = units.split_at(dividing_line(units));
            let halves = [self.divide(side, low, start), self.divide(side, high, start + low.len())];

            cell.halves = Some(halves);
            for half in halves.map(|half| &self.cells[half]) {
                cell.widen(half.min, half.max);
                (0..PHASES).for_each(|phase| cell.bytes_by_phase[phase] += half.bytes_by_phase[phase]);
            }
        } else {
            for place in cell.units.clone() {
                let Spot { id, point } = self.spots[place];
                cell.widen(point, point);
                cell.bytes_by_phase[turn(id)] += self.all.one(place).1.len();
            }
        }

        self.cells.push(cell);
        self.cells.len() - 1
    }
}

impl Cell {
    pub fn empty(side: u8, units: Range<usize>) -> Self {
        Self { side, units, min: Vec2::MAX, max: Vec2::MIN, halves: None, bytes_by_phase: [0; PHASES] }
    }

    pub fn widen(&mut self, min: Vec2, max: Vec2) {
        (self.min, self.max) = (self.min.min(min), self.max.max(max));
    }

    pub fn distance_squared(&self, from: Vec2) -> f32 {
        from.distance_squared(from.max(self.min).min(self.max))
    }

    pub fn bytes(&self) -> usize {
        self.bytes_by_phase.iter().sum()
    }
}

impl Default for Records {
    fn default() -> Self {
        Self { bytes: Vec::new(), before: vec![(0, 0)] }
    }
}

impl Records {
    /// How many records these units have here, and their bytes.
    pub fn run(&self, units: &Range<usize>) -> (usize, &[u8]) {
        let ((first, start), (last, end)) = (self.before[units.start], self.before[units.end]);
        (last - first, &self.bytes[start..end])
    }

    pub fn one(&self, place: usize) -> (usize, &[u8]) {
        self.run(&(place..place + 1))
    }

    /// Ends a place in the order, which was given this many records.
    fn close(&mut self, records: usize) {
        let (count, _) = self.before[self.before.len() - 1];
        self.before.push((count + records, self.bytes.len()));
    }
}

impl Key {
    fn new<S>(area: Area, Entry { unit, side, audience }: &Entry<S>, entry: usize) -> Self {
        let (grid, order) =
            ((*audience as u64) << 8 | u64::from(*side), z_order(area.quantise(unit.position)));
        Self { bits: grid << 48 | u64::from(order) << 16 | u64::from(unit.id), entry }
    }

    fn grid(&self) -> u64 {
        self.bits >> 48
    }

    fn order(&self) -> u32 {
        (self.bits >> 16) as u32
    }
}

/// Where the coarsest grid line parts two or more units. A heap on one spot is cut in the middle.
fn dividing_line(units: &[Key]) -> usize {
    match (units[0].order() ^ units[units.len() - 1].order()).checked_ilog2() {
        Some(bit) => units.partition_point(|unit| unit.order() & (1 << bit) == 0),
        None => units.len() / 2,
    }
}

/// Interleaves the bits of the two coordinates.
fn z_order(point: U16Vec2) -> u32 {
    let spread = |coordinate: u16| {
        let masks = [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
        masks.into_iter().fold(u32::from(coordinate), |bits, (shift, mask)| (bits | (bits << shift)) & mask)
    };
    spread(point.x) | (spread(point.y) << 1)
}
