//! The ground that something blocks.

use yanwu_sdk::glam::Vec2;

/// A box with rounded corners. With no size it is a circle.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub(super) centre: Vec2,
    /// The unit vector along its own X.
    pub(super) axis: Vec2,
    pub(super) half_size: Vec2,
    pub(super) rounding: f32,
    /// How tall the solid part is, for keeping the camera out.
    pub(super) height: f32,
}

impl Footprint {
    /// It stops walkers, but not the camera.
    pub(super) fn circle(centre: Vec2, radius: f32) -> Self {
        Self { centre, axis: Vec2::X, half_size: Vec2::ZERO, rounding: radius, height: 0.0 }
    }

    /// The centre and the radius of a circle that holds it.
    pub fn bounds(&self) -> (Vec2, f32) {
        (self.centre, self.half_size.length() + self.rounding)
    }

    /// How far a point is from the edge, negative inside, and the way out from there.
    pub fn distance(&self, point: Vec2) -> (f32, Vec2) {
        let offset = point - self.centre;
        let offset = Vec2::new(offset.dot(self.axis), self.axis.perp_dot(offset));
        let beyond = offset.abs() - self.half_size;

        let (distance, direction) = match beyond.max(Vec2::ZERO).try_normalize() {
            Some(direction) => (beyond.max(Vec2::ZERO).length(), direction),
            None if beyond.x > beyond.y => (beyond.x, Vec2::X),
            None => (beyond.y, Vec2::Y),
        };
        (distance - self.rounding, self.axis.rotate(direction * offset.signum()))
    }
}
