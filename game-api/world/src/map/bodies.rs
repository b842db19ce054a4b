//! Keeps units from standing in each other.

use std::collections::HashMap;

use yanwu_sdk::glam::{IVec2, Vec2};

use super::Map;

/// Spreads any number of directions evenly.
const GOLDEN_ANGLE: f32 = 2.4;
const PASSES: usize = 4;
/// A body heeds no more than this many others at once, so that a heap costs no more than a crowd.
const MOST_NEIGHBOURS: usize = 32;

/// A unit, as a circle on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Its centre.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
    /// Whether others give way to it entirely, as they must to a player whose view predicts them.
    pub is_fixed: bool,
}

/// Moves overlapping bodies apart, and never into a wall. A dense heap takes a few calls to loosen.
pub fn make_room(map: &Map, bodies: &mut [Body]) {
    let side = bodies.iter().map(|body| 2.0 * body.radius).fold(0.1, f32::max);
    let square = |at: Vec2| (at / side).floor().as_ivec2();

    for _ in 0..PASSES {
        let mut squares: HashMap<IVec2, Vec<usize>> = HashMap::new();
        for (index, body) in bodies.iter().enumerate() {
            squares.entry(square(body.at)).or_default().push(index);
        }

        let mut has_moved = false;

        for index in (0..bodies.len()).filter(|&index| !bodies[index].is_fixed).collect::<Vec<_>>() {
            let body = bodies[index];
            let round =
                (0..9).map(|place| square(body.at).saturating_add(IVec2::new(place % 3 - 1, place / 3 - 1)));
            let others =
                round.filter_map(|square| squares.get(&square)).flatten().filter(|&&other| other != index);

            let pushes = others.filter_map(|&other| push(index, body, bodies[other]));
            let total: Vec2 = pushes.take(MOST_NEIGHBOURS).sum();
            if total != Vec2::ZERO {
                bodies[index].at = map.slide(body.at, total.clamp_length_max(body.radius / 2.0), body.radius);
                has_moved = true;
            }
        }
        if !has_moved {
            break;
        }
    }
}

fn push(index: usize, body: Body, other: Body) -> Option<Vec2> {
    let overlap = body.radius + other.radius - body.at.distance(other.at);
    // Two on one spot have no direction between them, so each has its own.
    let away = || (body.at - other.at).normalize_or(Vec2::from_angle(index as f32 * GOLDEN_ANGLE));

    (overlap > 1e-3).then(|| away() * overlap * if other.is_fixed { 1.0 } else { 0.6 })
}
