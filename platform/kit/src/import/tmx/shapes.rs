//! The ground that one of Tiled's objects covers.

use std::f32::consts::TAU;

use tiled::{Object, ObjectAlignment, ObjectShape};
use yanwu_sdk::glam::Vec2;

use super::layout::Layout;

/// An ellipse is a polygon with this many corners.
const ROUND: usize = 32;
/// In points.
const FURTHEST: f32 = 1e7;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A point, or a tile.
    Point,
    Line,
    Area,
}

pub struct Shape {
    pub form: Form,
    /// Along the line, or round the area or the tile.
    pub spots: Vec<Vec2>,
    /// Round the least box that holds it and is turned as it is.
    pub frame: [Vec2; 4],
}

impl Shape {
    pub fn of(object: &Object, layout: &Layout, layer_offset: Vec2) -> Result<Self, &'static str> {
        let (form, pixels) = outline(object, layout)?;

        let (position, turn) =
            (Vec2::new(object.x, object.y), Vec2::from_angle(object.rotation.to_radians()));
        let spot = |pixel: Vec2| layout.spot(position + turn.rotate(pixel)) + layout.shift(layer_offset);

        let first = pixels.iter().copied().reduce(Vec2::min).unwrap_or_default();
        let last = pixels.iter().copied().reduce(Vec2::max).unwrap_or_default();
        let spots: Vec<_> = pixels.into_iter().map(spot).collect();

        if !spots.iter().all(|spot| spot.abs().cmple(Vec2::splat(FURTHEST)).all()) {
            return Err("off the map");
        }
        Ok(Self { form, spots, frame: corners(first, last).map(spot) })
    }

    pub fn centre(&self) -> Vec2 {
        self.frame[0].midpoint(self.frame[2])
    }
}

/// In pixels from the object's position, before it is turned.
fn outline(object: &Object, layout: &Layout) -> Result<(Form, Vec<Vec2>), &'static str> {
    let listed = |points: &[(f32, f32)]| points.iter().copied().map(Vec2::from).collect();

    Ok(match (&object.shape, object.get_tile()) {
        (ObjectShape::Text { .. }, _) => return Err("a map has no text"),
        (ObjectShape::Polyline { points }, _) => (Form::Line, listed(points)),
        (ObjectShape::Polygon { points }, _) => (Form::Area, listed(points)),

        // An isometric tile stands upright, on its position.
        (&ObjectShape::Rect { width, height }, Some(tile)) if !layout.is_isometric => {
            let size = Vec2::new(width, height);
            let first = -size * anchor(tile.get_tileset().object_alignment);
            (Form::Point, corners(first, first + size).into())
        }
        (&ObjectShape::Rect { width, height } | &ObjectShape::Capsule { width, height }, None)
            if width > 0.0 || height > 0.0 =>
        {
            (Form::Area, corners(Vec2::ZERO, Vec2::new(width, height)).into())
        }
        (&ObjectShape::Ellipse { width, height }, _) if width > 0.0 || height > 0.0 => {
            let round = (0..ROUND).map(|corner| Vec2::from_angle(corner as f32 * TAU / ROUND as f32));
            (Form::Area, round.map(|way| (way + 1.0) * Vec2::new(width, height) / 2.0).collect())
        }
        _ => (Form::Point, vec![Vec2::ZERO]),
    })
}

/// Where a tile's position lies within it, as shares of its size.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    use ObjectAlignment::*;

    let east = match alignment {
        Unspecified | TopLeft | Left | BottomLeft => 0.0,
        Top | Center | Bottom => 0.5,
        TopRight | Right | BottomRight => 1.0,
    };
    let south = match alignment {
        TopLeft | Top | TopRight => 0.0,
        Left | Center | Right => 0.5,
        Unspecified | BottomLeft | Bottom | BottomRight => 1.0,
    };
    Vec2::new(east, south)
}

fn corners(first: Vec2, last: Vec2) -> [Vec2; 4] {
    [first, Vec2::new(last.x, first.y), last, Vec2::new(first.x, last.y)]
}
