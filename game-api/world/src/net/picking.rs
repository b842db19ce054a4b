//! Fills one packet with chunks, from the nearest outwards, until its budget is spent.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use yanwu_sdk::glam::Vec2;

use super::chunks::{Cell, Chunks};
use super::packet::{Contents, CrowdRecord, OVERHEAD, PHASES, crowd_record, phase};
use super::{Budget, Tick};

pub struct Picker<'a> {
    chunks: &'a Chunks,
    budget: Budget,
    /// In the area's steps.
    from: Vec2,
    /// The cells that are yet to be sent, by distance: see [`Self::enqueue`].
    frontier: BinaryHeap<Reverse<u64>>,
}

impl<'a> Picker<'a> {
    /// Picks from the grids that have these roots.
    pub fn new(chunks: &'a Chunks, budget: Budget, from: Vec2, roots: impl Iterator<Item = usize>) -> Self {
        let mut picker = Self { chunks, budget, from, frontier: BinaryHeap::with_capacity(64) };
        roots.for_each(|root| picker.enqueue(root));
        picker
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

        while let Some((index, chunk)) = self.pop_nearest_chunk() {
            count += chunk.units.len();
            is_near &= count <= self.budget.near && spent[1] + chunk.bytes() <= room / 2;

            for (spent, due) in spent.iter_mut().zip(chunk.bytes_by_phase) {
                *spent += if is_near { chunk.bytes() } else { due };
            }
            if count > self.budget.tracked || spent.iter().any(|&spent| spent > room) {
                return self.enqueue(index);
            }

            let tier = if is_near { &self.chunks.all } else { &self.chunks.due };
            let (count, records) = tier.run(&chunk.units);
            contents.add(count, records);
        }
    }

    fn pop_nearest_chunk(&mut self) -> Option<(usize, &'a Cell)> {
        loop {
            let index = index_of(self.frontier.pop()?);
            let cell = &self.chunks.cells[index];

            match cell.halves {
                Some(halves) => halves.into_iter().for_each(|half| self.enqueue(half)),
                None => return Some((index, cell)),
            }
        }
    }

    /// Describes what is left in at most `most` cells, favouring those that loom largest.
    fn summarise(&self, most: usize) -> Vec<CrowdRecord> {
        let cells = &self.chunks.cells;
        let loom = |index: usize| {
            let cell = &cells[index];
            ((cell.units.len() as f32 / (1.0 + cell.distance_squared(self.from)).sqrt()).to_bits(), index)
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

    /// Floats that are not negative sort as their bits do, so distance and index make one cheap key.
    fn enqueue(&mut self, index: usize) {
        let distance = self.chunks.cells[index].distance_squared(self.from);
        self.frontier.push(Reverse((u64::from(distance.to_bits()) << 32) | index as u64));
    }

    fn cells(&self) -> impl Iterator<Item = &'a Cell> {
        self.frontier.iter().map(|&key| &self.chunks.cells[index_of(key)])
    }
}

fn index_of(Reverse(key): Reverse<u64>) -> usize {
    key as u32 as usize
}
