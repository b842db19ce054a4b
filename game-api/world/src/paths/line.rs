//! Straight lines across cells.

use yanwu_sdk::glam::{IVec2, Vec2};

/// A line that passes this near a corner, in cells, touches all four cells there.
const GRAZE: f64 = 1e-3;

/// The first closed cell that the line touches. Its ends are in cells, and must be on or near the grid.
///
/// This is Bresenham's walk with two changes. The error term starts from where the line really begins in its
/// cell, and the walk takes one axis at a time, so that it cannot slip between cells that meet at a corner.
pub fn first_closed(from: Vec2, to: Vec2, is_open: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    let (mut cell, last) = (from.floor().as_ivec2(), to.floor().as_ivec2());
    let step = (last - cell).signum();
    let span = (to.as_dvec2() - from.as_dvec2()).abs();
    let graze = GRAZE * span.max_element();

    // Negative while the line meets the next column before the next row.
    let to_edges = ((cell + step.max(IVec2::ZERO)).as_dvec2() - from.as_dvec2()).abs();
    let mut error = to_edges.perp_dot(span);

    while is_open(cell) {
        if cell == last {
            return None;
        }

        let goes_across = cell.y == last.y || (cell.x != last.x && error < 0.0);
        let (across, along) = (cell.with_x(cell.x + step.x), cell.with_y(cell.y + step.y));
        let (next, skipped) = if goes_across { (across, along) } else { (along, across) };

        if error.abs() <= graze && cell.cmpne(last).all() && !is_open(skipped) {
            return Some(skipped);
        }
        error += if goes_across { span.y } else { -span.x };
        cell = next;
    }
    Some(cell)
}
