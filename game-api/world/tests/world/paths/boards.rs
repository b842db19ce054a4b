//! Maps to test on, drawn or random, and plain Dijkstra to judge by.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yanwu_sdk::glam::{IVec2, UVec2, Vec2};
use yanwu_world::paths::{Grid, Paths};

pub const ORIGIN: Vec2 = Vec2::new(-7.0, 3.0);
pub const CELL: f32 = 0.5;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1661), failure_persistence: None, ..Default::default() }
}

/// `#` is closed, and anything else open.
#[derive(Clone, Debug)]
pub struct Board(Vec<Vec<u8>>);

impl Board {
    pub fn drawn(picture: &str) -> Self {
        Self(picture.split_whitespace().map(Vec::from).collect())
    }

    /// From empty to broken into islands, with blocks and walls over a speckle.
    pub fn random(largest: UVec2) -> impl Strategy<Value = Self> {
        let speckle = prop_oneof![Just(0.0), 0.0..0.05, 0.0..0.4];

        (1..=largest.x, 1..=largest.y, speckle).prop_flat_map(|(width, height, speckle)| {
            let cell =
                prop::bool::weighted(speckle).prop_map(|is_closed| if is_closed { b'#' } else { b'.' });
            let rows = prop::collection::vec(prop::collection::vec(cell, width as usize), height as usize);

            (rows, prop::collection::vec(patch(), 0..8)).prop_map(|(rows, patches)| {
                let mut board = Self(rows);
                patches.into_iter().for_each(|patch| _ = board.paint(patch, b'#'));
                board
            })
        })
    }

    /// Returns the corners of what it painted.
    pub fn paint(&mut self, (place, size): (Vec2, UVec2), mark: u8) -> (UVec2, UVec2) {
        let min = self.cell_at(place);
        let max = (min + size).min(self.size() - 1);

        for row in &mut self.0[min.y as usize..=max.y as usize] {
            row[min.x as usize..=max.x as usize].fill(mark);
        }
        (min, max)
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.0[0].len() as u32, self.0.len() as u32)
    }

    pub fn is_open(&self, cell: IVec2) -> bool {
        self.0.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).is_some_and(|&mark| mark != b'#')
    }

    pub fn is_open_at(&self, metres: Vec2) -> bool {
        self.is_open(cell_of(metres))
    }

    pub fn cell_at(&self, place: Vec2) -> UVec2 {
        (place * self.size().as_vec2()).as_uvec2()
    }

    pub fn metres_at(&self, place: Vec2) -> Vec2 {
        ORIGIN + place * self.size().as_vec2() * CELL
    }

    /// The centre of the cell with this letter, in metres.
    pub fn find(&self, letter: char) -> Vec2 {
        let index = self.0.concat().iter().position(|&mark| mark == letter as u8).unwrap() as u32;
        ORIGIN + (UVec2::new(index % self.size().x, index / self.size().x).as_vec2() + 0.5) * CELL
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.size(), |cell| self.is_open(cell.as_ivec2())).unwrap()
    }

    pub fn paths(&self) -> Paths {
        Paths::new(ORIGIN, CELL, self.size(), |at| self.is_open_at(at)).unwrap()
    }

    pub fn can_step(&self, cell: IVec2, step: IVec2) -> bool {
        [IVec2::ZERO, step, step.with_x(0), step.with_y(0)].iter().all(|&offset| self.is_open(cell + offset))
    }

    /// The length of the shortest path to each cell that has one.
    pub fn dijkstra(&self, start: IVec2) -> HashMap<IVec2, f64> {
        let mut lengths = HashMap::new();
        // Floats that are not negative sort as their bits do.
        let mut queue = BinaryHeap::from([(Reverse(0), start.to_array())]);

        while let Some((Reverse(bits), cell)) = queue.pop() {
            let (length, cell) = (f64::from_bits(bits), IVec2::from(cell));
            if !self.is_open(cell) || lengths.contains_key(&cell) {
                continue;
            }
            lengths.insert(cell, length);

            let steps = (0..9).map(|index| IVec2::new(index % 3, index / 3) - 1);
            for step in steps.filter(|&step| self.can_step(cell, step)) {
                queue
                    .push((Reverse((length + step.as_dvec2().length()).to_bits()), (cell + step).to_array()));
            }
        }
        lengths
    }
}

pub fn cell_of(metres: Vec2) -> IVec2 {
    ((metres - ORIGIN) / CELL).floor().as_ivec2()
}

/// A point on any board, as a share of its size.
pub fn place() -> impl Strategy<Value = Vec2> {
    (0.0..0.999_f32, 0.0..0.999_f32).prop_map(Vec2::from)
}

/// A block or a wall: its corner, and how many more cells it covers.
pub fn patch() -> impl Strategy<Value = (Vec2, UVec2)> {
    let size = prop_oneof![(0..6_u32, 0..6_u32), (0..40_u32, 0..1_u32), (0..1_u32, 0..40_u32)];
    (place(), size.prop_map(UVec2::from))
}

/// Every point stood on, in steps of 0.3 m, until there is no heading.
pub fn walk(from: Vec2, mut heading: impl FnMut(Vec2) -> Option<Vec2>) -> Vec<Vec2> {
    let mut trail = vec![from];
    let mut at = from;

    while let Some(heading) = heading(at) {
        assert!(heading.is_normalized() && trail.len() < 5000, "lost at {at}, heading {heading}");
        at += heading * 0.3;
        trail.push(at);
    }
    trail
}
