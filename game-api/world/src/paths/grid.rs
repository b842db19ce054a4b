//! Open and closed cells, and the shortest paths between them.

use std::fmt;

use yanwu_sdk::glam::{IVec2, UVec2};

use super::cells::{Area, Cells};
use super::jumps::Jumps;
use super::regions::Regions;
use super::search;

const MAX_SIDE: u32 = 1 << search::COORDINATE_BITS;
const MAX_CELLS: u32 = 1 << 25;

/// A grid may have 8,192 cells a side, and 33,554,432 in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} by {} cells is too large for paths: the limit is {MAX_SIDE} a side and {MAX_CELLS} in all, so use larger cells",
    size.x,
    size.y
)]
pub struct TooLarge {
    size: UVec2,
}

impl TooLarge {
    fn check(size: UVec2) -> Result<(), Self> {
        let fits = size.max_element() <= MAX_SIDE && size.element_product() <= MAX_CELLS;
        if fits { Ok(()) } else { Err(Self { size }) }
    }
}

/// Cells that are open or closed, at 11 bytes each.
///
/// A step goes in one of eight directions. A diagonal one is √2 long, and needs both cells beside it open.
/// Everything outside the grid is closed.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    area: Area,
    /// With a border of closed cells, so that an open cell always has eight neighbours.
    open: Cells<bool>,
    jumps: Jumps,
    regions: Regions,
}

impl Grid {
    /// Asks `is_open` about every cell, and builds the tables.
    pub fn new(size: UVec2, is_open: impl Fn(UVec2) -> bool) -> Result<Self, TooLarge> {
        TooLarge::check(size)?;

        let area = Area::of_size(size.as_ivec2());
        let mut open = Cells::filled(area.grown(1), false);
        area.cells().for_each(|cell| open[cell] = is_open(cell.as_uvec2()));

        Ok(Self { area, jumps: Jumps::new(&open), regions: Regions::new(&open, area), open })
    }

    /// Whether there is a path, without searching for it.
    pub fn is_reachable(&self, from: UVec2, to: UVec2) -> bool {
        self.regions.connect(from.as_ivec2(), to.as_ivec2())
    }

    /// A shortest path, if both cells are open and connected.
    pub fn shortest(&self, from: UVec2, to: UVec2) -> Option<GridPath> {
        if !self.is_reachable(from, to) {
            return None;
        }

        let corners = search::shortest(&self.jumps, from.as_ivec2(), to.as_ivec2())?;
        Some(GridPath { corners: corners.into_iter().map(|corner| corner.as_uvec2()).collect() })
    }

    /// Asks again about the cells from `min` to `max`, both included, and mends the tables where they changed.
    pub fn repair(&mut self, min: UVec2, max: UVec2, is_open: impl Fn(UVec2) -> bool) {
        let [min, max] = [min, max].map(|corner| corner.min(UVec2::splat(MAX_SIDE)).as_ivec2());
        let asked = Area { min, max }.within(self.area).cells();

        let changed: Vec<_> = asked.filter(|&cell| is_open(cell.as_uvec2()) != self.open[cell]).collect();
        if changed.is_empty() {
            return;
        }

        changed.iter().for_each(|&cell| self.open[cell] ^= true);
        self.jumps.repair(&self.open, &changed);
        self.regions.repair(&self.open, &changed);
    }

    pub(super) fn area(&self) -> Area {
        self.area
    }

    pub(super) fn jumps(&self) -> &Jumps {
        &self.jumps
    }

    #[inline]
    pub(super) fn is_open(&self, cell: IVec2) -> bool {
        self.open.get(cell) == Some(&true)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Grid").field("size", &(self.area.max + 1)).finish_non_exhaustive()
    }
}

/// A shortest path across a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridPath {
    corners: Vec<UVec2>,
}

impl GridPath {
    /// The cells at which it starts, turns and ends. Each lies in one of the eight directions from the last.
    pub fn corners(&self) -> &[UVec2] {
        &self.corners
    }

    /// In cells.
    pub fn length(&self) -> f64 {
        let runs = self.corners.windows(2).map(|run| run[0].as_dvec2().distance(run[1].as_dvec2()));
        runs.fold(0.0, |length, run| length + run)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_admit_the_largest_map_in_half_metre_cells() {
        let fits = |width, height| TooLarge::check(UVec2::new(width, height)).is_ok();

        assert!(fits(5120, 3840) && fits(8192, 4096));
        assert!(!fits(8192, 4097) && !fits(8193, 1) && !fits(u32::MAX, u32::MAX));
    }
}
