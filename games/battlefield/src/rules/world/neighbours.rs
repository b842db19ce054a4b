//! Finds who is near a place without looking at everyone.

use yanwu_sdk::glam::{UVec2, Vec2};

use crate::wire::{Ring, UnitId};

const CELL: f32 = 8.0;
/// Units are sorted once a tick, and may have moved this far since.
const DRIFT: f32 = 2.5;

pub struct Neighbours {
    /// The north-west one, of the square that holds the field.
    corner: Vec2,
    columns: u32,
    /// In order of cell, so that each stretch of a row is one run.
    units: Vec<(u32, UnitId)>,
}

impl Neighbours {
    pub fn new(Ring { centre, radius }: Ring) -> Self {
        Self { corner: centre - radius, columns: (2.0 * radius / CELL) as u32 + 1, units: Vec::new() }
    }

    pub fn sort(&mut self, units: impl Iterator<Item = (UnitId, Vec2)>) {
        let numbered = units.map(|(id, at)| (self.cell(at).dot(UVec2::new(1, self.columns)), id));
        self.units = numbered.collect();
        self.units.sort_unstable();
    }

    /// Everyone within the radius, and some beyond it.
    pub fn round(&self, at: Vec2, radius: f32) -> impl Iterator<Item = UnitId> {
        let (first, last) = (self.cell(at - radius - DRIFT), self.cell(at + radius + DRIFT));

        (first.y..=last.y).flat_map(move |row| {
            let start = self.units.partition_point(|&(cell, _)| cell < row * self.columns + first.x);
            let run =
                self.units[start..].iter().take_while(move |&&(cell, _)| cell <= row * self.columns + last.x);
            run.map(|&(_, id)| id)
        })
    }

    fn cell(&self, at: Vec2) -> UVec2 {
        ((at - self.corner) / CELL).as_uvec2().min(UVec2::splat(self.columns - 1))
    }
}
