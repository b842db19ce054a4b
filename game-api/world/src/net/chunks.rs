//! One tick's units, sorted into a grid and encoded once.
//!
//! The grid's cells halve until each holds only a few units, so a crush and an empty map cost alike. In
//! Z-order, every cell's units are one run of records.

use std::ops::Range;

use serde::Serialize;
use yanwu_sdk::glam::{U16Vec2, Vec2};

use super::packet::{PHASES, phase, unit_record};
use super::{Area, Audience, Entry, Tick};

/// A cell with no more units than this is a chunk, and is sent whole or not at all.
const CHUNK: usize = 8;

pub struct Chunks {
    /// Each side and audience has a grid of its own, so that a hidden unit shapes no cell of the others.
    pub grids: Vec<Grid>,
    pub cells: Vec<Cell>,
    /// Every unit's record, and then only those whose turn it is.
    pub all: Records,
    pub due: Records,
    /// Each id, with its place in the order.
    places: Vec<(u16, usize)>,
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
    pub min: U16Vec2,
    pub max: U16Vec2,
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

struct Sorted {
    grid: (Audience, u8),
    order: u32,
    id: u16,
    point: U16Vec2,
    record: Vec<u8>,
}

impl Chunks {
    pub fn new<S: Serialize>(area: Area, tick: Tick, entries: impl Iterator<Item = Entry<S>>) -> Self {
        let encode = |Entry { unit, side, audience }: Entry<S>| {
            let point = area.quantise(unit.position);
            let record = unit_record(unit.id, point, &unit.state);
            Sorted { grid: (audience, side), order: z_order(point), id: unit.id, point, record }
        };
        let mut units: Vec<_> = entries.map(encode).collect();
        units.sort_unstable_by_key(|unit| (unit.grid, unit.order, unit.id));

        let mut places: Vec<_> = units.iter().map(|unit| unit.id).zip(0..).collect();
        places.sort_unstable();

        let all = Records::of(&units, |_| true);
        let due = Records::of(&units, |unit| phase(unit.id) == phase(tick.0));
        let mut chunks = Self { grids: Vec::new(), cells: Vec::new(), all, due, places };

        let mut start = 0;
        for members in units.chunk_by(|first, second| first.grid == second.grid) {
            let ((audience, side), root) = (members[0].grid, chunks.divide(members, start));
            chunks.grids.push(Grid { side, audience, root });
            start += members.len();
        }
        chunks
    }

    pub fn record_of(&self, id: u16) -> Option<&[u8]> {
        let (_, place) = self.places[self.places.binary_search_by_key(&id, |(id, _)| *id).ok()?];
        Some(self.all.run(&(place..place + 1)).1)
    }

    /// Adds the cell that holds `units`, which begin at `start` in the order, and all the cells within it.
    fn divide(&mut self, units: &[Sorted], start: usize) -> usize {
        let halves = (units.len() > CHUNK).then(|| {
            let (low, high) = units.split_at(dividing_line(units));
            [self.divide(low, start), self.divide(high, start + low.len())]
        });

        let (mut min, mut max, mut bytes_by_phase) = (U16Vec2::MAX, U16Vec2::MIN, [0; PHASES]);
        for unit in units {
            (min, max) = (min.min(unit.point), max.max(unit.point));
            bytes_by_phase[phase(unit.id)] += unit.record.len();
        }

        let (side, units) = (units[0].grid.1, start..start + units.len());
        self.cells.push(Cell { side, units, min, max, halves, bytes_by_phase });
        self.cells.len() - 1
    }
}

impl Cell {
    pub fn distance_squared(&self, from: Vec2) -> f32 {
        from.distance_squared(from.max(self.min.as_vec2()).min(self.max.as_vec2()))
    }

    pub fn bytes(&self) -> usize {
        self.bytes_by_phase.iter().sum()
    }
}

impl Records {
    fn of(units: &[Sorted], is_wanted: impl Fn(&Sorted) -> bool) -> Self {
        let (mut bytes, mut before, mut count) = (Vec::new(), vec![(0, 0)], 0);

        for unit in units {
            if is_wanted(unit) {
                bytes.extend_from_slice(&unit.record);
                count += 1;
            }
            before.push((count, bytes.len()));
        }
        Self { bytes, before }
    }

    /// How many records these units have here, and their bytes.
    pub fn run(&self, units: &Range<usize>) -> (usize, &[u8]) {
        let ((first, start), (last, end)) = (self.before[units.start], self.before[units.end]);
        (last - first, &self.bytes[start..end])
    }
}

/// Where the coarsest grid line parts two or more units. A heap on one spot is cut in the middle.
fn dividing_line(units: &[Sorted]) -> usize {
    match (units[0].order ^ units[units.len() - 1].order).checked_ilog2() {
        Some(bit) => units.partition_point(|unit| unit.order & (1 << bit) == 0),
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
