//! Choosing where to turn, by the cheapest means that works: a line, a sidestep or a search. All in cells.

use yanwu_sdk::glam::Vec2;

use super::grid::Grid;
use super::line::first_closed;
use super::scale::{cell_of, centre};

/// An obstacle is small if the line is blocked for no more than this.
const SMALL: f32 = 6.0;
const WIDEST_SIDESTEP: u8 = 3;

/// The points between `from` and `to`, which must be in open cells.
pub fn turns(grid: &Grid, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
    let (start, goal) = (cell_of(from).as_uvec2(), cell_of(to).as_uvec2());
    if !grid.is_reachable(start, goal) {
        return None;
    }

    if is_clear(grid, from, to) {
        return Some(Vec::new());
    }
    if let Some(turn) = sidestep(grid, from, to) {
        return Some(vec![turn]);
    }

    let path = grid.shortest(start, goal)?;
    let corners = path.corners().iter().map(|corner| centre(corner.as_ivec2()));
    Some(smooth(grid, from, &corners.chain([to]).collect::<Vec<_>>()))
}

pub fn is_clear(grid: &Grid, from: Vec2, to: Vec2) -> bool {
    first_closed(from, to, |cell| grid.is_open(cell)).is_none()
}

/// One point beside a small obstacle, from which both ends are in sight.
fn sidestep(grid: &Grid, from: Vec2, to: Vec2) -> Option<Vec2> {
    let near_side = centre(first_closed(from, to, |cell| grid.is_open(cell))?);
    let far_side = centre(first_closed(to, from, |cell| grid.is_open(cell))?);
    if near_side.distance(far_side) > SMALL {
        return None;
    }

    let across = (to - from).try_normalize()?.perp();
    (1..=WIDEST_SIDESTEP)
        .flat_map(|cells| [across * f32::from(cells), -across * f32::from(cells)])
        .map(|aside| centre(cell_of(near_side.midpoint(far_side) + aside)))
        .find(|&turn| is_clear(grid, turn, to) && is_clear(grid, from, turn))
}

/// Of all but the last of `points`, keeps those that cannot be passed by in a straight line.
fn smooth(grid: &Grid, from: Vec2, points: &[Vec2]) -> Vec<Vec2> {
    let mut turns = Vec::new();

    for leg in points.windows(2) {
        if !is_clear(grid, turns.last().copied().unwrap_or(from), leg[1]) {
            turns.push(leg[0]);
        }
    }
    turns
}
