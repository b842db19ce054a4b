//! Fills one packet with exactly the units that are in range, where they are few enough. It sorts nothing.

use yanwu_sdk::glam::Vec4;

use super::chunks::{Cell, Chunks};
use super::crowds::summarise;
use super::interest::Outlook;
use super::packet::{Contents, CrowdRecord};
use super::{Budget, Tick};

/// It is quicker to look at each of this many units than to divide their cell. Their fours must fit in 64 bits.
const SCANNED: usize = 60;
/// Crowds are seldom made of more.
const CELLS: usize = 48;

pub struct Ranger<'a> {
    pub chunks: &'a Chunks,
    pub budget: Budget,
    pub outlook: Outlook,
    pub tick: Tick,
}

impl Ranger<'_> {
    /// Adds from the grids that have these roots. Returns false, and adds nothing, if it does not all fit.
    pub fn fill(&self, roots: &[usize], contents: &mut Contents) -> bool {
        let (count, length, room) =
            (contents.count, contents.records.len(), contents.room(self.budget.bytes));

        let mut in_range = 0;
        let are_few =
            roots.iter().all(|&root| self.gather(&self.chunks.cells[root], &mut in_range, contents));
        let Some(room) = room.checked_sub(contents.records.len() - length).filter(|_| are_few) else {
            contents.count = count;
            contents.records.truncate(length);
            return false;
        };

        if self.outlook.has_crowds_on(self.tick) {
            contents.crowds =
                Some(self.crowds(roots, self.budget.crowds.min(room / size_of::<CrowdRecord>())));
        }
        true
    }

    /// Returns false as soon as there are too many.
    fn gather(&self, cell: &Cell, in_range: &mut usize, contents: &mut Contents) -> bool {
        let Outlook { from, near, far, .. } = self.outlook;
        if cell.distance_squared(from) > far {
            return true;
        }
        if let Some(halves) = cell.halves.filter(|_| cell.units.len() > SCANNED) {
            return halves.into_iter().all(|half| self.gather(&self.chunks.cells[half], in_range, contents));
        }

        // A bit for each unit, since a branch for each would be guessed wrong too often.
        let (mut tracked, mut wanted) = (0_u64, 0_u64);
        for four in self.chunks.fours[cell.units.start / 4..cell.units.end.div_ceil(4)].iter().rev() {
            let (east, south) = (four.x - from.x, four.y - from.y);
            let distances = east * east + south * south;

            tracked = tracked << 4 | u64::from(distances.cmple(Vec4::splat(far)).bitmask());
            wanted = wanted << 4 | u64::from(distances.cmple(Vec4::splat(near)).bitmask() | four.due);
        }

        // The first and last fours may hold units of other cells.
        let (before, own) = (cell.units.start % 4, (1 << cell.units.len()) - 1);
        let tracked = tracked >> before & own;
        let mut sent = wanted >> before & tracked;

        while sent != 0 {
            contents.add(self.chunks.all.one(cell.units.start + sent.trailing_zeros() as usize));
            sent &= sent - 1;
        }
        *in_range += tracked.count_ones() as usize;
        *in_range <= self.budget.tracked
    }

    fn crowds(&self, roots: &[usize], most: usize) -> Vec<CrowdRecord> {
        if most == 0 {
            return Vec::new();
        }
        let Outlook { from, far, .. } = self.outlook;
        let (mut unseen, mut beyond, mut remnants) =
            (Vec::with_capacity(CELLS), Vec::with_capacity(CELLS), Vec::with_capacity(CELLS / 4));
        unseen.extend_from_slice(roots);

        while let Some(cell) = unseen.pop().map(|index| &self.chunks.cells[index]) {
            match cell.halves {
                _ if cell.distance_squared(from) > far => beyond.push(cell),
                Some(halves) => unseen.extend(halves),
                None => remnants.extend(self.remnant(cell)),
            }
        }

        beyond.extend(&remnants);
        summarise(self.chunks, beyond, from, most)
    }

    /// The part of a chunk that is out of range. Only its side, its box and its number of units mean anything.
    fn remnant(&self, chunk: &Cell) -> Option<Cell> {
        let points = self.chunks.spots[chunk.units.clone()].iter().map(|spot| spot.point);
        let mut remnant = Cell::empty(chunk.side, 0..0);

        for point in points.filter(|point| point.distance_squared(self.outlook.from) > self.outlook.far) {
            remnant.widen(point, point);
            remnant.units.end += 1;
        }
        (!remnant.units.is_empty()).then_some(remnant)
    }
}
