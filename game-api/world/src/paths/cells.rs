//! A rectangle of values, one for each cell.

use std::ops::{Index, IndexMut};

use yanwu_sdk::glam::IVec2;

/// The cells from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub const EMPTY: Self = Self { min: IVec2::ZERO, max: IVec2::NEG_ONE };

    pub fn of_size(size: IVec2) -> Self {
        Self { min: IVec2::ZERO, max: size - 1 }
    }

    pub fn around(cell: IVec2, cells: i32) -> Self {
        Self { min: cell, max: cell }.grown(cells)
    }

    pub fn grown(self, cells: i32) -> Self {
        Self { min: self.min - cells, max: self.max + cells }
    }

    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    #[inline]
    pub fn contains(self, cell: IVec2) -> bool {
        cell.cmpge(self.min).all() && cell.cmple(self.max).all()
    }

    /// Row by row.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = IVec2> {
        let Self { min, max } = self;
        (min.y..max.y + 1).flat_map(move |y| (min.x..max.x + 1).map(move |x| IVec2::new(x, y)))
    }
}

/// Indexing is for cells that are known to be inside, and `get` for the rest.
#[derive(Clone, PartialEq, Eq)]
pub struct Cells<T> {
    area: Area,
    width: i32,
    values: Vec<T>,
}

impl<T: Clone> Cells<T> {
    pub fn filled(area: Area, value: T) -> Self {
        let size = (area.max - area.min + 1).max(IVec2::ZERO);
        Self { area, width: size.x, values: vec![value; size.element_product() as usize] }
    }
}

impl<T> Cells<T> {
    pub fn area(&self) -> Area {
        self.area
    }

    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<&T> {
        self.area.contains(cell).then(|| &self[cell])
    }

    #[inline]
    fn offset(&self, cell: IVec2) -> usize {
        ((cell.y - self.area.min.y) * self.width + cell.x - self.area.min.x) as usize
    }
}

impl<T> Index<IVec2> for Cells<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: IVec2) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<IVec2> for Cells<T> {
    #[inline]
    fn index_mut(&mut self, cell: IVec2) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
