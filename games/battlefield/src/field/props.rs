//! What stands on the field, and the ground that it blocks.

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Pine,
    Rock,
    Tent,
    Wall,
    Gate,
    Pagoda,
    MingBanner,
    QingBanner,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub kind: Kind,
    pub at: Vec2,
    #[serde(default = "natural_size")]
    pub size: f32,
}

fn natural_size() -> f32 {
    1.0
}

/// A box along the axes with rounded corners. With no size it is a circle.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    centre: Vec2,
    half_size: Vec2,
    rounding: f32,
    /// How tall the solid part is, for keeping the camera out.
    pub height: f32,
}

impl Prop {
    pub fn footprints(&self) -> Vec<Footprint> {
        let part = |east: f32, half_size: (f32, f32), rounding: f32, height: f32| Footprint {
            centre: self.at + Vec2::X * east * self.size,
            half_size: Vec2::from(half_size) * self.size,
            rounding: rounding * self.size,
            height: height * self.size,
        };
        let circle = |radius, height| vec![part(0.0, (0.0, 0.0), radius, height)];

        match self.kind {
            Kind::Pine => circle(0.35, 0.0),
            Kind::Rock => circle(1.1, 1.5),
            Kind::Tent => circle(2.5, 3.2),
            Kind::MingBanner | Kind::QingBanner => circle(0.15, 0.0),
            Kind::Pagoda => vec![part(0.0, (0.0, 0.0), 3.6, 18.0)],
            Kind::Wall => vec![part(0.0, (3.9, 0.9), 0.1, 4.2)],
            Kind::Gate => [-5.0, 5.0].map(|east| part(east, (2.4, 1.9), 0.1, 10.0)).into(),
        }
    }
}

impl Footprint {
    /// How far a point is from the edge, negative inside, and the way out from there.
    pub fn distance(&self, point: Vec2) -> (f32, Vec2) {
        let offset = point - self.centre;
        let beyond = offset.abs() - self.half_size;

        let (distance, direction) = match beyond.max(Vec2::ZERO).try_normalize() {
            Some(direction) => (beyond.max(Vec2::ZERO).length(), direction),
            None if beyond.x > beyond.y => (beyond.x, Vec2::X),
            None => (beyond.y, Vec2::Y),
        };
        (distance - self.rounding, direction * offset.signum())
    }
}
