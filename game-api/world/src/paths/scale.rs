//! Between metres and cells.

use yanwu_sdk::glam::{IVec2, Vec2};

use super::cells::Area;

/// How many cells a point in a closed cell may be moved, on each axis.
pub const SNAP: i32 = 2;

/// In cells: beyond any grid, and far from overflowing.
pub const OUTSIDE: f32 = 65_536.0;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub origin: Vec2,
    pub cell: f32,
}

impl Scale {
    /// Nothing, for NaN.
    pub fn to_cells(self, metres: Vec2) -> Option<Vec2> {
        let cells = (metres - self.origin) / self.cell;
        (!cells.is_nan()).then(|| cells.clamp(Vec2::splat(-OUTSIDE), Vec2::splat(OUTSIDE)))
    }

    pub fn to_metres(self, cells: Vec2) -> Vec2 {
        self.origin + cells * self.cell
    }

    /// The point itself if its cell is open, or else the centre of the nearest open cell within `SNAP`.
    pub fn snap(self, metres: Vec2, is_open: impl Fn(IVec2) -> bool) -> Option<Footing> {
        let point = self.to_cells(metres)?;
        if is_open(cell_of(point)) {
            return Some(Footing { point, metres, is_moved: false });
        }

        let near = Area::around(cell_of(point), SNAP).cells().filter(|&cell| is_open(cell)).map(centre);
        let point =
            near.min_by(|one, other| one.distance_squared(point).total_cmp(&other.distance_squared(point)))?;
        Some(Footing { point, metres: self.to_metres(point), is_moved: true })
    }
}

/// A point in an open cell.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    /// In cells.
    pub point: Vec2,
    pub metres: Vec2,
    pub is_moved: bool,
}

impl Footing {
    pub fn cell(self) -> IVec2 {
        cell_of(self.point)
    }
}

pub fn cell_of(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

pub fn centre(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}
