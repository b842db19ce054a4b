//! The winding line of a river or a road.

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;

use super::Grid;

/// Distances from a course are only measured this far out.
const REACH: f32 = 9.0;

#[derive(Deserialize)]
#[serde(from = "Corners")]
pub struct Course {
    /// Along its middle, from its start.
    pub points: Vec<Vec2>,
    pub half_width: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Corners {
    through: Vec<Vec2>,
    half_width: f32,
}

impl From<Corners> for Course {
    fn from(Corners { through, half_width }: Corners) -> Self {
        Self { points: rounded(&rounded(&through)), half_width }
    }
}

impl Course {
    /// Lowers each distance to that from this course's edge, which is negative within it.
    pub fn measure(&self, distances: &mut Grid) {
        for ends in self.points.windows(2) {
            let (start, along) = (ends[0], ends[1] - ends[0]);

            distances.change_near(start + along / 2.0, self.half_width + REACH, |at, distance| {
                let share = ((at - start).dot(along) / along.length_squared()).clamp(0.0, 1.0);
                distance.min(at.distance(start + along * share) - self.half_width)
            });
        }
    }
}

/// Cuts each corner, and keeps both ends.
fn rounded(points: &[Vec2]) -> Vec<Vec2> {
    let cuts = points.windows(2).flat_map(|ends| [0.25, 0.75].map(|share| ends[0].lerp(ends[1], share)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
