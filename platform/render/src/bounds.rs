//! Boxes round things, and the pyramid that a camera sees.

use glam::{Affine3A, Mat4, Vec3A, Vec4};

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: Vec3A,
    pub high: Vec3A,
}

impl Bounds {
    pub const EMPTY: Self = Self { low: Vec3A::INFINITY, high: Vec3A::NEG_INFINITY };

    pub fn around(centre: impl Into<Vec3A>, reach: f32) -> Self {
        let centre = centre.into();
        Self { low: centre - reach, high: centre + reach }
    }

    /// One that is not finite counts as empty.
    pub fn is_empty(self) -> bool {
        !(self.low.is_finite() && self.high.is_finite())
    }

    pub fn centre(self) -> Vec3A {
        self.low.midpoint(self.high)
    }

    pub fn half_size(self) -> Vec3A {
        (self.high - self.low) / 2.0
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// A box round this one once it has been moved.
    pub(crate) fn transformed(self, by: &Affine3A) -> Self {
        let (centre, reach) = (by.transform_point3a(self.centre()), by.matrix3.abs() * self.half_size());
        Self { low: centre - reach, high: centre + reach }
    }

    /// It is 0 inside.
    pub(crate) fn distance(self, point: Vec3A) -> f32 {
        point.max(self.low).min(self.high).distance(point)
    }

    /// How far along a ray it begins and ends, if the ray meets it.
    pub(crate) fn span(self, origin: Vec3A, direction: Vec3A) -> Option<(f32, f32)> {
        let (first, second) = ((self.low - origin) / direction, (self.high - origin) / direction);
        let (enters, leaves) = (first.min(second).max_element().max(0.0), first.max(second).min_element());

        (enters <= leaves && !self.is_empty()).then_some((enters, leaves))
    }
}

/// The four side planes of what a camera sees, facing inwards.
pub struct Frustum([Vec4; 4]);

impl Frustum {
    pub fn new(world_to_clip: Mat4) -> Self {
        let [x, y, w] = [0, 1, 3].map(|index| world_to_clip.row(index));
        Self([w + x, w - x, w + y, w - y])
    }

    pub fn sees(&self, bounds: Bounds) -> bool {
        let (centre, half_size) = (bounds.centre(), bounds.half_size());

        self.0.iter().all(|&plane| {
            let normal = Vec3A::from_vec4(plane);
            normal.dot(centre) + normal.abs().dot(half_size) + plane.w >= 0.0
        })
    }
}
