//! Finds what is near a place without looking at everything.

use yanwu_sdk::glam::{UVec2, Vec2};

use crate::wire::Ring;

const CELL: f32 = 8.0;

pub struct Neighbours<T> {
    /// The north-west one, of the square that holds the field.
    corner: Vec2,
    columns: u32,
    /// In order of cell, so that each stretch of a row is one run.
    things: Vec<(u32, Vec2, T)>,
    /// Where each row begins, and where the last ends.
    rows: Vec<usize>,
}

impl<T: Copy> Neighbours<T> {
    pub fn new(Ring { centre, radius }: Ring, things: impl IntoIterator<Item = (Vec2, T)>) -> Self {
        let columns = (2.0 * radius / CELL) as u32 + 1;
        let grid = Self { corner: centre - radius, columns, things: Vec::new(), rows: Vec::new() };

        let numbered =
            things.into_iter().map(|(at, thing)| (grid.cell(at).dot(UVec2::new(1, columns)), at, thing));
        let mut things: Vec<_> = numbered.collect();
        things.sort_by_key(|&(cell, ..)| cell);

        let rows =
            (0..=columns).map(|row| things.partition_point(|&(cell, ..)| cell < row * columns)).collect();
        Self { things, rows, ..grid }
    }

    /// All that is within the radius, each with its place.
    pub fn round(&self, at: Vec2, radius: f32) -> impl Iterator<Item = (Vec2, T)> {
        let (first, last) = (self.cell(at - radius), self.cell(at + radius));

        let in_square = (first.y..last.y + 1).flat_map(move |row| {
            let things = &self.things[self.rows[row as usize]..self.rows[row as usize + 1]];
            let start = things.partition_point(|&(cell, ..)| cell < row * self.columns + first.x);
            things[start..].iter().take_while(move |&&(cell, ..)| cell <= row * self.columns + last.x)
        });
        let in_circle = in_square.filter(move |(_, place, _)| place.distance_squared(at) <= radius * radius);
        in_circle.map(|&(_, place, thing)| (place, thing))
    }

    /// The middle of the cell that a place is in, and that cell's number.
    pub fn square_of(&self, at: Vec2) -> (Vec2, u32) {
        let cell = self.cell(at);
        (self.corner + (cell.as_vec2() + 0.5) * CELL, cell.y * self.columns + cell.x)
    }

    fn cell(&self, at: Vec2) -> UVec2 {
        ((at - self.corner) / CELL).as_uvec2().min(UVec2::splat(self.columns - 1))
    }
}
