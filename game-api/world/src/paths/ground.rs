//! Paths in metres, on the ground plane.

use yanwu_sdk::glam::{UVec2, Vec2};

use super::flow::Flow;
use super::grid::{Grid, TooLarge};
use super::plan;
use super::route::Route;
use super::scale::{Footing, Scale, centre};

/// Where walkers can go. A `Vec2` is the world's x and z, in metres.
///
/// A walker is a point, so close the cells that are within a body's radius of a wall. Bodies brush walls all
/// the same, so a point in a closed cell counts as the centre of the nearest open cell, up to two cells away.
///
/// A clone copies the tables, at 11 bytes a cell.
#[derive(Clone, Debug)]
pub struct Paths {
    scale: Scale,
    grid: Grid,
}

impl Paths {
    /// Lays out `size` square cells of `cell` metres from the corner `origin`, and asks `is_open` at the centre
    /// of each. Nothing is open unless `cell` is a positive number.
    pub fn new(
        origin: Vec2,
        cell: f32,
        size: UVec2,
        is_open: impl Fn(Vec2) -> bool,
    ) -> Result<Self, TooLarge> {
        let scale = Scale { origin, cell };
        let size = if cell > 0.0 && cell.is_finite() { size } else { UVec2::ZERO };

        let grid = Grid::new(size, |cell| is_open(scale.to_metres(centre(cell.as_ivec2()))))?;
        Ok(Self { scale, grid })
    }

    /// A way to walk: straight if that is clear, by a sidestep if a small obstacle is in the way, and otherwise
    /// along a shortest path, smoothed. `None` at once if there is no way, or for NaN.
    pub fn route(&self, from: Vec2, to: Vec2) -> Option<Route> {
        let (start, goal) = (self.snap(from)?, self.snap(to)?);
        let turns = plan::turns(&self.grid, start.point, goal.point)?;

        let way_out = (start.is_moved && start.point != goal.point).then_some(start.metres);
        let turns = turns.into_iter().map(|turn| self.scale.to_metres(turn));
        Some(Route::new(from, way_out.into_iter().chain(turns).chain([goal.metres]).collect()))
    }

    /// Whether [`route`](Self::route) would find a way, without searching.
    pub fn is_reachable(&self, from: Vec2, to: Vec2) -> bool {
        let ends = self.snap(from).zip(self.snap(to));
        ends.is_some_and(|(start, goal)| {
            self.grid.is_reachable(start.cell().as_uvec2(), goal.cell().as_uvec2())
        })
    }

    /// Whether the straight line touches only open cells. Its ends are taken as they are, in a wall or not.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let ends = self.scale.to_cells(from).zip(self.scale.to_cells(to));
        ends.is_some_and(|(from, to)| plan::is_clear(&self.grid, from, to))
    }

    /// Asks `is_open` again about each cell that the rectangle touches, as when a gate has opened or closed.
    /// Routes and flows that were made before do not change.
    pub fn repair(&mut self, min: Vec2, max: Vec2, is_open: impl Fn(Vec2) -> bool) {
        let scale = self.scale;
        let Some((one, other)) = scale.to_cells(min).zip(scale.to_cells(max)) else { return };
        let (min, max) = (one.min(other), one.max(other));

        if max.min_element() >= 0.0 {
            let is_open = |cell: UVec2| is_open(scale.to_metres(centre(cell.as_ivec2())));
            self.grid.repair(min.as_uvec2(), max.as_uvec2(), is_open);
        }
    }

    /// The way to `goal` from everywhere within a walk of `reach` metres, for a crowd to share.
    /// Its time and memory grow with the square of `reach`.
    pub fn flow_to(&self, goal: Vec2, reach: f32) -> Flow {
        Flow::new(&self.grid, self.scale, self.snap(goal), reach)
    }

    pub(crate) fn cell(&self) -> f32 {
        self.scale.cell
    }

    fn snap(&self, point: Vec2) -> Option<Footing> {
        self.scale.snap(point, |cell| self.grid.is_open(cell))
    }
}
