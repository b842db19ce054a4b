//! Following waypoints.

use yanwu_sdk::glam::Vec2;

/// In metres. Just over half a step of 0.3 m, so that such a step cannot straddle it.
pub const REACHED: f32 = 0.16;

/// A walker who has gone past a waypoint, and is within this many metres of it, does not turn back.
const PASSED: f32 = 1.0;

/// One walker's way to a goal, from [`Paths::route`](super::Paths::route).
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    points: Vec<Vec2>,
    /// How many of `points` are behind.
    done: usize,
    /// Where the present leg began.
    behind: Vec2,
    /// Where the walker last was.
    at: Vec2,
}

impl Route {
    pub(super) fn new(from: Vec2, points: Vec<Vec2>) -> Self {
        Self { points, done: 0, behind: from, at: from }
    }

    /// The waypoints that are still ahead. The last is the goal, and the start is not among them.
    pub fn points(&self) -> &[Vec2] {
        &self.points[self.done..]
    }

    /// The metres that are left: from the start, or from where [`heading`](Self::heading) was last asked.
    pub fn length(&self) -> f32 {
        let legs = [&self.at].into_iter().chain(self.points()).zip(self.points());
        legs.fold(0.0, |length, (from, to)| length + from.distance(*to))
    }

    /// The unit vector to walk along from `at`, or `None` on arrival or for NaN.
    ///
    /// A waypoint is dropped when `at` is within 0.16 m of it, or past it and within 1 m.
    pub fn heading(&mut self, at: Vec2) -> Option<Vec2> {
        if !at.is_finite() {
            return None;
        }
        self.at = at;

        loop {
            let next = *self.points().first()?;
            let is_past = (at - next).dot(next - self.behind) > 0.0;
            if at.distance(next) > if is_past { PASSED } else { REACHED } {
                return (next - at).try_normalize();
            }

            self.behind = next;
            self.done += 1;
        }
    }
}
