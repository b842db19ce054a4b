//! Where Tiled's cells and pixels fall on a grid of points, in each of its orientations.
//!
//! A spot is measured in points, and the point (0, 0) covers the spots from (0, 0) to (1, 1).

use anyhow::{Result, ensure};
use tiled::{Map, Orientation, StaggerAxis, StaggerIndex};
use yanwu_sdk::glam::{IVec2, Vec2};

use crate::import::report::Report;

/// In points. Anything further is far past the limit of a map's size already.
const FURTHEST_SHIFT: f32 = 1e7;

pub struct Layout {
    /// The points that a tile covers. Two by two gives each corner of a Wang tile its own.
    pub span: IVec2,
    /// A tile's size in pixels.
    tile: Vec2,
    /// From one cell to the next, in the pixels that objects are placed by.
    pitch: Vec2,
    /// How far staggered tiles reach into the row or the column before.
    overlap: Vec2,
    /// The axis along which every other line is shifted, and the remainder of those lines.
    stagger: Option<(IVec2, i32)>,
    pub is_isometric: bool,
}

impl Layout {
    pub fn of(map: &Map, report: &mut Report) -> Result<Self> {
        let tile = Vec2::new(map.tile_width as f32, map.tile_height as f32);
        ensure!(tile.min_element() > 0.0, "its tiles have no size; set one in the map's properties");

        let (span, overlap) = (IVec2::splat(2), Vec2::ZERO);
        let square = Self { span, tile, pitch: tile, overlap, stagger: None, is_isometric: false };
        let (layout, treatment) = match map.orientation {
            Orientation::Orthogonal => return Ok(square),
            Orientation::Oblique => (square, "its skew is left out"),
            Orientation::Isometric => (
                Self { pitch: Vec2::splat(tile.y), is_isometric: true, ..square },
                "it is laid flat, with its top corner to the north-west",
            ),
            Orientation::Staggered | Orientation::Hexagonal => {
                (square.staggered(map), "its tiles are laid like bricks")
            }
        };

        report.say(format!("The map is {}: {treatment}.", map.orientation));
        Ok(layout)
    }

    /// The north-west point of a cell.
    pub fn corner(&self, cell: IVec2) -> IVec2 {
        let is_shifted = |&(along, remainder): &(IVec2, i32)| cell.dot(1 - along).rem_euclid(2) == remainder;
        cell * self.span + self.stagger.filter(is_shifted).map_or(IVec2::ZERO, |(along, _)| along)
    }

    /// The spot of a place that an object gives.
    pub fn spot(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.overlap / 2.0) / self.pitch * self.span.as_vec2()
    }

    /// How many points a layer's offset moves it by. An offset is in the pixels of the screen.
    pub fn shift(&self, offset: Vec2) -> Vec2 {
        let share = offset / self.tile;
        let cells = match self.is_isometric {
            true => Vec2::new(share.y + share.x, share.y - share.x),
            false => offset / self.pitch,
        };
        (cells * self.span.as_vec2()).map(|points| points.clamp(-FURTHEST_SHIFT, FURTHEST_SHIFT))
    }

    fn staggered(self, map: &Map) -> Self {
        let along = if map.stagger_axis == StaggerAxis::Y { IVec2::X } else { IVec2::Y };
        let remainder = i32::from(map.stagger_index == StaggerIndex::Odd);

        // Diamonds are hexagons with sides of no length, and their lines lie half a tile apart.
        let (span, side) = match map.orientation {
            Orientation::Hexagonal => (self.span, map.hex_side_length.unwrap_or(0).max(0) as f32),
            _ => (along + 1, 0.0),
        };
        let overlap = (self.tile - side) / 2.0 * (1 - along).as_vec2();
        Self { span, pitch: self.tile - overlap, overlap, stagger: Some((along, remainder)), ..self }
    }
}
