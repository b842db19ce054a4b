//! Fills one packet with chunks, from the nearest outwards, until its budget is spent.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use yanwu_sdk::glam::Vec2;

use super::chunks::Chunks;
use super::crowds::summarise;
use super::interest::Outlook;
use super::packet::{Contents, CrowdRecord, PHASES, phase};
use super::{Budget, Tick};

pub struct Picker<'a> {
    chunks: &'a Chunks,
    budget: Budget,
    outlook: Outlook,
    /// The cells that are yet to be sent.
    frontier: BinaryHeap<Key>,
}

impl<'a> Picker<'a> {
    /// Picks from the grids that have these roots.
    pub fn new(chunks: &'a Chunks, budget: Budget, outlook: Outlook, roots: &[usize]) -> Self {
        let mut frontier = BinaryHeap::with_capacity(64);
        frontier.extend(roots.iter().map(|&root| key_of(chunks, root, outlook.from)));
        Self { chunks, budget, outlook, frontier }
    }

    /// Adds to what the viewer alone is told.
    pub fn fill(mut self, tick: Tick, contents: &mut Contents) {
        let room = contents.room(self.budget.bytes);
        let crowds = self.budget.crowds.min(room / 4 / size_of::<CrowdRecord>());
        self.add_units(room, crowds * size_of::<CrowdRecord>(), contents);

        if self.outlook.has_crowds_on(tick) {
            let left = self.frontier.iter().map(|&key| &self.chunks.cells[index_of(key)]);
            contents.crowds = Some(summarise(self.chunks, left.collect(), self.outlook.from, crowds));
        }
    }

    fn add_units(&mut self, room: usize, crowd_bytes: usize, contents: &mut Contents) {
        // Every phase must fit, not only this tick's, or the rim would move from tick to tick.
        let mut spent = [0; PHASES];
        spent[phase(self.outlook.crowd_turn)] = crowd_bytes;
        let (mut count, mut near_bytes, mut is_near) = (0, 0, true);

        while let Some(key) = self.pop_nearest_chunk() {
            let chunk = &self.chunks.cells[index_of(key)];
            count += chunk.units.len();
            near_bytes += chunk.bytes();
            is_near &=
                distance_of(key) <= self.outlook.near && count <= self.budget.near && near_bytes <= room / 2;

            for (spent, due) in spent.iter_mut().zip(chunk.bytes_by_phase) {
                *spent += if is_near { chunk.bytes() } else { due };
            }
            if count > self.budget.tracked || spent.iter().any(|&spent| spent > room) {
                return self.frontier.push(key);
            }

            let tier = if is_near { &self.chunks.all } else { &self.chunks.due };
            contents.add(tier.run(&chunk.units));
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
