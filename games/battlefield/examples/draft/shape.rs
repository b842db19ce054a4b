//! The pieces of ground that a plan speaks of.

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;

/// All that lies within `radius` of a point, a line or a polygon.
#[derive(Clone, Deserialize)]
pub struct Shape {
    #[serde(flatten)]
    pub core: Core,
    #[serde(default)]
    pub radius: f32,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Core {
    At(Vec2),
    Along(Vec<Vec2>),
    Within(Vec<Vec2>),
}

impl Shape {
    pub fn points(&self) -> &[Vec2] {
        match &self.core {
            Core::At(at) => std::slice::from_ref(at),
            Core::Along(points) | Core::Within(points) => points,
        }
    }

    /// How far a point is from the edge; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.to_core(point) - self.radius
    }

    pub fn to_core(&self, point: Vec2) -> f32 {
        let to_leg = |[from, to]: [Vec2; 2]| {
            let share = (point - from).dot(to - from) / from.distance_squared(to);
            point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
        };
        let legs = self.points().array_windows().copied();

        match &self.core {
            Core::At(at) => point.distance(*at),
            Core::Along(_) => least(legs.map(to_leg)),
            Core::Within(corners) => {
                let sides = legs.chain([[corners[corners.len() - 1], corners[0]]]);
                let passes_east = |&[from, to]: &[Vec2; 2]| {
                    (from.y > point.y) != (to.y > point.y)
                        && point.x < from.lerp(to, (point.y - from.y) / (to.y - from.y)).x
                };
                let is_inside = sides.clone().filter(passes_east).count() % 2 == 1;
                least(sides.map(to_leg)) * if is_inside { -1.0 } else { 1.0 }
            }
        }
    }

    /// The north-west and south-east corners of a box that holds it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let points = self.points().iter().copied();
        let (first, last) = (points.clone().fold(Vec2::MAX, Vec2::min), points.fold(Vec2::MIN, Vec2::max));
        (first - self.radius, last + self.radius)
    }

    /// The same after half a turn about the origin.
    pub fn twin(&self) -> Self {
        let points = self.points().iter().map(|&at| -at).collect();
        let core = match self.core {
            Core::At(at) => Core::At(-at),
            Core::Along(_) => Core::Along(points),
            Core::Within(_) => Core::Within(points),
        };
        Self { core, radius: self.radius }
    }
}

/// How far a point is from the nearest of some shapes.
pub fn to_nearest<'a>(shapes: impl IntoIterator<Item = &'a Shape>, point: Vec2) -> f32 {
    least(shapes.into_iter().map(|shape| shape.distance(point)))
}

pub fn least(distances: impl Iterator<Item = f32>) -> f32 {
    distances.fold(f32::INFINITY, f32::min)
}
