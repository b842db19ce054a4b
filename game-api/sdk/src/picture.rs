//! Flat pictures made of filled shapes.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Colour;

/// Shapes painted in order on a sheet, with the origin at the top left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture(pub Vec<(Shape, Colour)>);

/// An area to fill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// The area within these corners.
    Polygon(Vec<Vec2>),
    /// A centre and a radius.
    Disc(Vec2, f32),
}

impl Picture {
    /// The width and height of the sheet for a game's card in the lobby.
    pub const SIZE: Vec2 = Vec2::new(200.0, 100.0);

    /// Paints a polygon.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = impl Into<Vec2>>, colour: Colour) {
        self.0.push((Shape::Polygon(corners.into_iter().map(Into::into).collect()), colour));
    }

    /// Paints a rectangle from its top left corner and its size.
    pub fn rectangle(&mut self, corner: impl Into<Vec2>, size: impl Into<Vec2>, colour: Colour) {
        let (corner, size) = (corner.into(), size.into());
        self.polygon([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|unit| corner + unit * size), colour);
    }

    /// Paints a disc.
    pub fn disc(&mut self, centre: impl Into<Vec2>, radius: f32, colour: Colour) {
        self.0.push((Shape::Disc(centre.into(), radius), colour));
    }

    /// Paints an ellipse with these two radii, turned clockwise by `tilt` radians.
    pub fn oval(&mut self, centre: impl Into<Vec2>, radii: impl Into<Vec2>, tilt: f32, colour: Colour) {
        const CORNERS: u8 = 32;
        let (centre, radii, tilt) = (centre.into(), radii.into(), Vec2::from_angle(tilt));

        let round = (0..CORNERS).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(CORNERS)));
        self.polygon(round.map(|unit| centre + tilt.rotate(unit * radii)), colour);
    }

    /// Paints a line through these points, with round ends. The colour should be opaque, as its parts overlap.
    pub fn stroke(&mut self, points: impl IntoIterator<Item = impl Into<Vec2>>, width: f32, colour: Colour) {
        let mut last: Option<Vec2> = None;

        for to in points.into_iter().map(Into::into) {
            if let Some(from) = last.replace(to) {
                let side = (to - from).normalize_or_zero().perp() * width / 2.0;
                self.polygon([from + side, to + side, to - side, from - side], colour);
            }
            self.disc(to, width / 2.0, colour);
        }
    }
}
