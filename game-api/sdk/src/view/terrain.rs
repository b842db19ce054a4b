//! Land from a heightmap, and the water that lies on it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Colour, palette};

/// A grid of heights. The window cuts it into pages, and draws far ones coarsely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terrain {
    /// The X and Z of the first corner.
    pub origin: Vec2,
    /// The distance between neighbouring corners.
    pub spacing: f32,
    /// How many corners a row has.
    pub columns: u32,
    /// Rows along X, one after another along Z.
    pub corners: Vec<Corner>,
    /// Up to eight kinds of ground.
    pub surfaces: Vec<Surface>,
    /// What steep slopes turn to.
    pub cliff: Colour,
    /// What high ground turns to, from the first of these heights to the second.
    pub peak: (Colour, [f32; 2]),
    /// What fills the land up to one level, and runs on past its edges.
    pub water: Option<Water>,
}

impl Terrain {
    /// Dry land with grey cliffs.
    pub fn new(
        origin: Vec2,
        spacing: f32,
        columns: u32,
        corners: Vec<Corner>,
        surfaces: Vec<Surface>,
    ) -> Self {
        let peak = (palette::ROCK, [1e4, 2e4]);
        Self { origin, spacing, columns, corners, surfaces, cliff: palette::ROCK, peak, water: None }
    }
}

/// One point of the heightmap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Corner {
    /// Its Y.
    pub height: f32,
    /// An index into [`Terrain::surfaces`].
    pub surface: u8,
    /// How much it is darkened, as under a tree, from 0 to 255.
    pub shade: u8,
}

/// A kind of ground, mottled in two colours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surface(pub Colour, pub Colour);

/// Still or slowly moving water, with foam at its shores.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Water {
    /// Its Y.
    pub level: f32,
    /// Its colour at the shore.
    pub shallow: Colour,
    /// Its colour from a depth of 2.5.
    pub deep: Colour,
}
