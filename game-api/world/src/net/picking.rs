//! Fills one packet with chunks, from the nearest outwards, until its budget is spent.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use yanwu_sdk::glam::Vec2;

use super::chunks::{Cell, Chunks};
use super::packet::{Contents, CrowdRecord, OVERHEAD, PHASES, crowd_record, phase};
use super::{Budget, Tick};

/// Where a packet is picked for, and the squares of its two ranges, in the area's steps.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub from: Vec2,
    pub near: f32,
    pub far: f32,
}

pub struct Picker<'a> {
    chunks: &'a Chunks,
    budget: Budget,
    outlook: Outlook,
    /// The cells that are yet to be sent.
    frontier: BinaryHeap<Key>,
}

impl<'a> Picker<'a> {
    /// Picks from the grids that have these roots.
    pub fn new(
        chunks: &'a Chunks,
        budget: Budget,
        outlook: Outlook,
        roots: impl Iterator<Item = usize>,
    ) -> Self {
        let mut frontier = BinaryHeap::with_capacity(64);
        frontier.extend(roots.map(|root| key_of(chunks, root, outlook.from)));
        Self { chunks, budget, outlook, frontier }
    }

    /// Adds to what the viewer alone is told.
    pub fn fill(mut self, tick: Tick, contents: &mut Contents) {
        let room = self.budget.bytes.saturating_sub(OVERHEAD + contents.records.len());
        let (count, bytes) = self
            .cells()
            .fold((0, 0), |(count, bytes), cell| (count + cell.units.len(), bytes + cell.bytes()));
        contents.records.reserve(bytes.min(room));

        contents.is_complete = count <= self.budget.tracked && bytes <= room;
        if contents.is_complete {
            for (count, records) in self.cells().map(|cell| self.chunks.all.run(&cell.units)) {
                contents.add(count, records);
            }
            return;
        }

        let crowds = self.budget.crowds.min(room / 4 / size_of::<CrowdRecord>());
        self.add_units(room, crowds * size_of::<CrowdRecord>(), contents);
        contents.crowds = (phase(tick.0) == 0).then(|| self.summarise(crowds));
    }

    fn add_units(&mut self, room: usize, crowd_bytes: usize, contents: &mut Contents) {
        // Every phase must fit, not only this tick's, or the rim would move from tick to tick.
        let mut spent = [0; PHASES];
        spent[0] = crowd_bytes;
        let (mut count, mut is_near) = (0, true);

        while let Some(key) = self.pop_nearest_chunk() {
            let chunk = &self.chunks.cells[index_of(key)];
            count += chunk.units.len();
            is_near &= distance_of(key) <= self.outlook.near
                && count <= self.budget.near
                && spent[1] + chunk.bytes() <= room / 2;

            for (spent, due) in spent.iter_mut().zip(chunk.bytes_by_phase) {
                *spent += if is_near { chunk.bytes() } else { due };
            }
            if count > self.budget.tracked || spent.iter().any(|&spent| spent > room) {
                return self.frontier.push(key);
            }

            let tier = if is_near { &self.chunks.all } else { &self.chunks.due };
            let (count, records) = tier.run(&chunk.units);
            contents.add(count, records);
        }
    }

    fn pop_nearest_chunk(&mut self) -> Option<Key> {
        loop {
            let mut nearest =
                self.frontier.peek_mut().filter(|key| distance_of(**key) <= self.outlook.far)?;
            let Some(halves) = self.chunks.cells[index_of(*nearest)].halves else {
                return Some(PeekMut::pop(nearest));
            };

            // The nearer half seldom has far to sink from its parent's place.
            let [first, second] = halves.map(|half| key_of(self.chunks, half, self.outlook.from));
            *nearest = first.max(second);
            drop(nearest);
            self.frontier.push(first.min(second));
        }
    }

    /// Describes what is left in at most `most` cells, favouring those that loom largest.
    fn summarise(&self, most: usize) -> Vec<CrowdRecord> {
        let cells = &self.chunks.cells;
        let loom = |index: usize| {
            let cell = &cells[index];
            (
                (cell.units.len() as f32 / (1.0 + cell.distance_squared(self.outlook.from)).sqrt()).to_bits(),
                index,
            )
        };
        let mut left: BinaryHeap<_> = self.frontier.iter().map(|&key| loom(index_of(key))).collect();
        let mut crowds = Vec::new();

        while crowds.len() < most
            && let Some((_, index)) = left.pop()
        {
            let cell = &cells[index];

            match cell.halves.filter(|_| crowds.len() + left.len() + 2 <= most) {
                Some(halves) => left.extend(halves.map(loom)),
                None => crowds.push(crowd_record(cell.side, cell.units.len(), cell.min, cell.max)),
            }
        }
        crowds
    }

    fn cells(&self) -> impl Iterator<Item = &'a Cell> {
        self.frontier.iter().map(|&key| &self.chunks.cells[index_of(key)])
    }
}

/// A cell's squared distance and its index in one number. Floats that are not negative sort as their bits do.
type Key = Reverse<u64>;

fn key_of(chunks: &Chunks, index: usize, from: Vec2) -> Key {
    Reverse((u64::from(chunks.cells[index].distance_squared(from).to_bits()) << 32) | index as u64)
}

fn distance_of(Reverse(key): Key) -> f32 {
    f32::from_bits((key >> 32) as u32)
}

fn index_of(Reverse(key): Key) -> usize {
    key as u32 as usize
}
