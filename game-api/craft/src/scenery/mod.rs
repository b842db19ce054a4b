//! Buildings, plants and rocks of one landscape, for any game to share. Models stand on the origin and face +Z.

pub mod bamboo;
pub mod banners;
pub mod camp;
pub mod defences;
pub mod facade;
pub mod halls;
pub mod herbs;
pub mod karst;
pub mod lanterns;
pub mod masonry;
pub mod pagoda;
pub mod roof;
pub mod stone;
#[cfg(test)]
mod tests;
pub mod trees;

use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Vec2, Vec3};

use crate::Model;

/// How closely a model will be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// From near by.
    Fine,
    /// From afar.
    Coarse,
}

impl Detail {
    /// Whichever of the two suits it.
    pub fn pick<T>(self, fine: T, coarse: T) -> T {
        if self == Self::Fine { fine } else { coarse }
    }

    /// What is too small to see from afar.
    pub fn trim(self, model: impl FnOnce() -> Model) -> Model {
        if self == Self::Fine { model() } else { Model::default() }
    }
}

/// An upright rectangle that stands on the origin and faces +Z.
pub fn panel(width: f32, height: f32, colour: Colour) -> Model {
    Model::patch(1, 1, colour, |right, up| Vec3::new((right - 0.5) * width, up * height, 0.0))
}

/// A thin bar with open ends, at half the cost of a rod.
pub fn stick(from: impl Into<Vec3>, to: impl Into<Vec3>, radius: f32, colour: Colour) -> Model {
    Model::tube(&[(from.into(), radius), (to.into(), radius)], 4, colour)
}

/// Points from one angle to another on a circle about `centre`, both ends included.
pub fn arc(
    centre: Vec2,
    radius: f32,
    [from, to]: [f32; 2],
    steps: u8,
) -> impl DoubleEndedIterator<Item = Vec2> {
    shares(steps).map(move |share| centre + Vec2::from_angle(from + (to - from) * share) * radius)
}

/// From 0 to 1 in this many steps, both ends included.
pub fn shares(steps: u8) -> impl DoubleEndedIterator<Item = f32> {
    (0..=steps).map(move |step| f32::from(step) / f32::from(steps))
}

/// Corners, as [`Model::extrude`] and [`Model::face`] take them.
pub fn outline(corners: &[(f32, f32)]) -> Vec<Vec2> {
    corners.iter().copied().map(Vec2::from).collect()
}
