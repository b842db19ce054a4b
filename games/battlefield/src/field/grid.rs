//! A number for each corner of the map's cells.

use yanwu_sdk::glam::{FloatExt, UVec2, Vec2};

/// Row by row from the north-west.
pub struct Grid(Vec<f32>);

impl Grid {
    /// The map is a square with this many corners a side.
    pub const SIDE: u32 = 193;
    pub const SPACING: f32 = 1.0;
    pub const ORIGIN: Vec2 = Vec2::splat((Self::SIDE - 1) as f32 * Self::SPACING / -2.0);

    pub fn new(value: impl Fn(Vec2) -> f32) -> Self {
        Self(Self::corners().map(value).collect())
    }

    pub fn corners() -> impl Iterator<Item = Vec2> {
        (0..Self::SIDE).flat_map(|row| (0..Self::SIDE).map(move |column| place(UVec2::new(column, row))))
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let cell = cell_at(point);
        let value = |east: u32, south: u32| self.0[index(cell.as_uvec2() + UVec2::new(east, south))];

        let within = cell.fract();
        value(0, 0).lerp(value(1, 0), within.x).lerp(value(0, 1).lerp(value(1, 1), within.x), within.y)
    }

    /// Changes each value in a square that reaches this far from `centre`.
    pub fn change_near(&mut self, centre: Vec2, reach: f32, change: impl Fn(Vec2, f32) -> f32) {
        let (first, last) = (cell_at(centre - reach).as_uvec2(), cell_at(centre + reach).as_uvec2() + 1);

        for row in first.y..=last.y {
            for corner in (first.x..=last.x).map(|column| UVec2::new(column, row)) {
                self.0[index(corner)] = change(place(corner), self.0[index(corner)]);
            }
        }
    }
}

fn place(corner: UVec2) -> Vec2 {
    Grid::ORIGIN + corner.as_vec2() * Grid::SPACING
}

fn index(corner: UVec2) -> usize {
    (corner.y * Grid::SIDE + corner.x) as usize
}

/// A point off the map is taken to be at its edge.
fn cell_at(point: Vec2) -> Vec2 {
    ((point - Grid::ORIGIN) / Grid::SPACING).clamp(Vec2::ZERO, Vec2::splat(Grid::SIDE as f32 - 1.001))
}
