//! The table of JPS+: how far each cell is from the next jump point or wall, in each direction.
//!
//! Going straight, a jump point is the cell just past the end of a wall at one side, since only there can a
//! shortest path need to turn. Going diagonally, it is a cell from which one of those lies straight ahead.

use yanwu_sdk::glam::IVec2;

use super::cells::{Area, Cells};
use super::direction::Direction;

/// Steps to a jump point if positive, and steps that can be taken before a wall if not.
///
/// It saturates at `FAR`, which keeps a cell to eight bytes and stops most repairs from spreading.
type Entry = i8;

const FAR: Entry = Entry::MAX;

#[derive(Clone, PartialEq, Eq)]
pub struct Jumps(Cells<[Entry; 8]>);

impl Jumps {
    /// The outermost cells of `open` must be closed.
    pub fn new(open: &Cells<bool>) -> Self {
        let mut jumps = Self(Cells::filled(open.area(), [0; 8]));

        // Diagonal entries are derived from straight ones.
        for direction in Direction::STRAIGHTS.into_iter().chain(Direction::DIAGONALS) {
            let fill = |cell| jumps.0[cell][direction.index()] = jumps.derive(open, cell, direction);

            if runs_with_rows(direction) {
                open.area().cells().rev().for_each(fill);
            } else {
                open.area().cells().for_each(fill);
            }
        }
        jumps
    }

    /// Brings the table up to date after the cells in `changed` have opened or closed.
    pub fn repair(&mut self, open: &Cells<bool>, changed: &[IVec2]) {
        let beside: Vec<_> = changed.iter().flat_map(|&cell| Area::around(cell, 1).cells()).collect();

        let mut flipped = Vec::new();
        for direction in Direction::STRAIGHTS {
            flipped.extend(self.spread(open, beside.clone(), direction));
        }

        for direction in Direction::DIAGONALS {
            let behind = flipped.iter().map(|&cell| cell - direction.step());
            self.spread(open, behind.chain(beside.iter().copied()).collect(), direction);
        }
    }

    /// Whether one step can be taken, which for a diagonal needs both cells beside it open.
    #[inline]
    pub fn can_step(&self, cell: IVec2, direction: Direction) -> bool {
        self.entry(cell, direction) != 0
    }

    #[inline]
    pub fn has_jump_point(&self, cell: IVec2, direction: Direction) -> bool {
        self.entry(cell, direction) > 0
    }

    /// Steps to the next jump point, or else to the last cell before a wall.
    #[inline]
    pub fn run(&self, cell: IVec2, direction: Direction) -> i32 {
        let mut steps = 0;
        loop {
            let further = self.entry(cell + direction.step() * steps, direction).abs();
            if further < FAR {
                return steps + i32::from(further);
            }
            steps += i32::from(FAR - 1);
        }
    }

    #[inline]
    fn entry(&self, cell: IVec2, direction: Direction) -> Entry {
        self.0[cell][direction.index()]
    }

    /// A cell's entry, given that the entry of the next cell along is right.
    #[inline]
    fn derive(&self, open: &Cells<bool>, cell: IVec2, direction: Direction) -> Entry {
        let next = cell + direction.step();
        if !open[cell] || !open[next] {
            return 0;
        }

        let is_jump_point = if direction.is_diagonal() {
            let parts = [direction.turned(-1), direction.turned(1)];
            if !parts.iter().all(|&part| self.can_step(cell, part)) {
                return 0;
            }
            parts.iter().any(|&part| self.has_jump_point(next, part))
        } else {
            let side = direction.step().perp();
            [side, -side].iter().any(|&side| !open[cell + side] && open[next + side])
        };

        match self.entry(next, direction) {
            _ if is_jump_point => 1,
            onward @ 1.. => onward.saturating_add(1),
            onward => (onward - 1).max(-FAR),
        }
    }

    /// Derives each stale entry again, and those behind it for as long as they change.
    /// Returns the cells that gained or lost a jump point.
    fn spread(&mut self, open: &Cells<bool>, mut stale: Vec<IVec2>, direction: Direction) -> Vec<IVec2> {
        // Farthest along first, so that no entry is written twice.
        stale.sort_unstable_by_key(|cell| (-cell.dot(direction.step()), cell.to_array()));
        stale.dedup();

        let mut flipped = Vec::new();
        for mut cell in stale {
            loop {
                let (old, new) = (self.entry(cell, direction), self.derive(open, cell, direction));
                if old == new {
                    break;
                }
                if (old > 0) != (new > 0) {
                    flipped.push(cell);
                }

                self.0[cell][direction.index()] = new;
                cell -= direction.step();
            }
        }
        flipped
    }
}

/// Whether a step leads to a cell that comes later, row by row.
fn runs_with_rows(direction: Direction) -> bool {
    let step = direction.step();
    (step.y, step.x) > (0, 0)
}
