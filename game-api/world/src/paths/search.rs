//! A* over jump points.
//!
//! Diagonal jump points are passed through rather than queued, so each node is reached from its parent by a
//! diagonal run and then a straight one. Nodes are kept in a hash map, so memory follows the search, not the map.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};

use yanwu_sdk::glam::IVec2;

use super::direction::{Cost, DIAGONAL, Direction, STRAIGHT, octile};
use super::jumps::Jumps;

/// A coordinate's width in a `Key`.
pub const COORDINATE_BITS: u32 = 13;

/// Enough for most searches to run without growing.
const EXPECTED_NODES: usize = 896;

/// The cells at which a shortest path starts, turns and ends. Both ends must be open cells.
pub fn shortest(jumps: &Jumps, start: IVec2, goal: IVec2) -> Option<Vec<IVec2>> {
    let mut search = Search {
        jumps,
        goal,
        parent: Key::of(start),
        nodes: HashMap::with_capacity_and_hasher(EXPECTED_NODES, BuildHasherDefault::default()),
        queue: BinaryHeap::with_capacity(EXPECTED_NODES / 4),
    };
    search.reach(start, 0, None);

    while let Some(Reverse(queued)) = search.queue.pop() {
        if queued.key() == Key::of(goal) {
            return Some(search.corners(start));
        }
        search.expand(queued.key());
    }
    None
}

struct Search<'a> {
    jumps: &'a Jumps,
    goal: IVec2,
    /// The node being expanded.
    parent: Key,
    nodes: HashMap<Key, Node, BuildHasherDefault<KeyHasher>>,
    queue: BinaryHeap<Reverse<Queued>>,
}

#[derive(Clone, Copy)]
struct Node {
    cost: Cost,
    parent: Key,
    /// The start has none.
    arrival: Option<Direction>,
    is_expanded: bool,
}

impl Search<'_> {
    fn expand(&mut self, key: Key) {
        let Some(node) = self.nodes.get_mut(&key).filter(|node| !node.is_expanded) else { return };
        node.is_expanded = true;
        let (cell, cost, arrival) = (key.cell(), node.cost, node.arrival);
        self.parent = key;

        let Some(arrival) = arrival else {
            Direction::STRAIGHTS.into_iter().for_each(|direction| self.go_straight(cell, cost, direction));
            Direction::DIAGONALS.into_iter().for_each(|direction| self.go_diagonally(cell, cost, direction));
            return;
        };

        self.go_straight(cell, cost, arrival);
        for turn in [-1, 1] {
            let (side, back) = (arrival.turned(2 * turn), arrival.turned(3 * turn));
            let has_wall_ended = self.jumps.can_step(cell, side) && !self.jumps.can_step(cell, back);

            if has_wall_ended {
                self.go_straight(cell, cost, side);
                self.go_diagonally(cell, cost, arrival.turned(turn));
            }
        }
    }

    #[inline]
    fn go_straight(&mut self, from: IVec2, cost: Cost, direction: Direction) {
        let (step, to_goal) = (direction.step(), self.goal - from);
        let goal_steps = to_goal.dot(step);

        let steps =
            if to_goal.perp_dot(step) == 0 && (1..=self.jumps.run(from, direction)).contains(&goal_steps) {
                goal_steps
            } else if self.jumps.has_jump_point(from, direction) {
                self.jumps.run(from, direction)
            } else {
                return;
            };
        self.reach(from + step * steps, cost + steps as Cost * STRAIGHT, Some(direction));
    }

    fn go_diagonally(&mut self, mut cell: IVec2, mut cost: Cost, direction: Direction) {
        loop {
            // The goal's row or column is a place to turn, like a jump point.
            let to_goal_line = ((self.goal - cell) * direction.step()).min_element();
            let run = self.jumps.run(cell, direction);

            let steps = if (1..=run).contains(&to_goal_line) {
                to_goal_line
            } else if self.jumps.has_jump_point(cell, direction) {
                run
            } else {
                return;
            };
            cell += direction.step() * steps;
            cost += steps as Cost * DIAGONAL;

            if cell == self.goal {
                return self.reach(cell, cost, Some(direction));
            }
            self.go_straight(cell, cost, direction.turned(-1));
            self.go_straight(cell, cost, direction.turned(1));
        }
    }

    fn reach(&mut self, cell: IVec2, cost: Cost, arrival: Option<Direction>) {
        let key = Key::of(cell);
        let node = Node { cost, parent: self.parent, arrival, is_expanded: false };

        match self.nodes.entry(key) {
            Entry::Occupied(known) if known.get().cost <= cost => return,
            entry => entry.insert_entry(node),
        };
        self.queue.push(Reverse(Queued::new(cost + octile(self.goal - cell), key)));
    }

    fn corners(&self, start: IVec2) -> Vec<IVec2> {
        let mut corners = vec![self.goal];
        let mut cell = self.goal;

        while cell != start {
            let parent = self.nodes[&Key::of(cell)].parent.cell();
            let span = cell - parent;

            extend(&mut corners, parent + span.signum() * span.abs().min_element());
            extend(&mut corners, parent);
            cell = parent;
        }
        corners.reverse();
        corners
    }
}

/// Adds a corner, or lengthens the last run if it leads there.
fn extend(corners: &mut Vec<IVec2>, next: IVec2) {
    match corners.as_mut_slice() {
        [.., last] if *last == next => {}
        [.., before, last] if (*last - *before).signum() == (next - *last).signum() => *last = next,
        _ => corners.push(next),
    }
}

/// A cell's two coordinates in one word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key(u32);

impl Key {
    const BITS: u32 = 2 * COORDINATE_BITS;

    fn of(cell: IVec2) -> Self {
        Self((cell.y << COORDINATE_BITS | cell.x) as u32)
    }

    fn cell(self) -> IVec2 {
        IVec2::new((self.0 % (1 << COORDINATE_BITS)) as i32, (self.0 >> COORDINATE_BITS) as i32)
    }
}

/// An estimate above a key, so that the queue compares and moves single words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued(u64);

impl Queued {
    fn new(estimate: Cost, key: Key) -> Self {
        Self(estimate << Key::BITS | u64::from(key.0))
    }

    fn key(self) -> Key {
        Key((self.0 % (1 << Key::BITS)) as u32)
    }
}

/// Fibonacci hashing. The standard hasher would take longer than the rest of the search.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, word: u32) {
        self.0 = (self.0 ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
