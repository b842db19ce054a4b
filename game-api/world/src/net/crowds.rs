//! Describes the units that a viewer is not told of singly.

use std::collections::BinaryHeap;

use yanwu_sdk::glam::Vec2;

use super::chunks::{Cell, Chunks};
use super::packet::{CrowdRecord, PHASES, crowd_record};

/// Crowds are sent on one tick in this many. Their boxes are too coarse to change much sooner.
pub const CROWD_TURNS: u32 = 2 * PHASES as u32;

/// Makes at most `most` crowds of these cells, favouring those that loom largest.
pub fn summarise<'a>(
    chunks: &'a Chunks,
    mut cells: Vec<&'a Cell>,
    from: Vec2,
    most: usize,
) -> Vec<CrowdRecord> {
    // Floats that are not negative sort as their bits do.
    let loom = |cell: &Cell| (cell.units.len() as f32 / (1.0 + cell.distance_squared(from)).sqrt()).to_bits();
    let most = most.min(chunks.spots.len());
    let mut left = Vec::with_capacity(cells.len().max(most));
    left.extend(cells.iter().map(|cell| loom(cell)).zip(0_u32..));
    let mut left = BinaryHeap::from(left);
    let mut crowds = Vec::with_capacity(most);

    while crowds.len() < most
        && let Some((_, index)) = left.pop()
    {
        let cell = cells[index as usize];
        let Some(halves) = cell.halves.filter(|_| crowds.len() + left.len() + 2 <= most) else {
            crowds.push(crowd_record(
                cell.side,
                cell.units.len(),
                cell.min.as_u16vec2(),
                cell.max.as_u16vec2(),
            ));
            continue;
        };

        for half in halves.map(|half| &chunks.cells[half]) {
            left.push((loom(half), cells.len() as u32));
            cells.push(half);
        }
    }
    crowds
}
