//! What one file of `chunks/` says: a square of the heightmap, and all that stands on it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{UVec2, Vec2, Vec3};
use yanwu_sdk::view::{EffectId, Node};

use super::fault::{Fault, Source};
use super::{Files, Footprint, Outline, Paint, bearing, checks, layers, placing};

/// Up to 64 by 64 points of a map. Its layers run row by row from the north-west.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Chunk {
    /// Each point's height, between the two that [`Outline::heights`] gives.
    #[serde(deserialize_with = "layers::later")]
    pub heights: Vec<u16>,
    /// Each point's index into [`Outline::surfaces`].
    #[serde(deserialize_with = "layers::later")]
    pub surface: Vec<u8>,
    /// What fills the square round each point.
    #[serde(deserialize_with = "layers::later")]
    pub obstacles: Vec<Obstacle>,
    /// Its objects, in named groups that belong together.
    pub objects: BTreeMap<String, Vec<Object>>,
    /// Its particle effects.
    pub particles: Vec<Emitter>,
    /// Its sounds.
    pub sounds: Vec<Sound>,
    /// Its lights.
    pub lamps: Vec<Lamp>,
}

/// What something is in the way of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    /// Nothing.
    #[default]
    None,
    /// Walking.
    Low,
    /// Walking, sight and missiles.
    High,
}

/// A model that stands on the land.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Object {
    /// One of [`Outline::kinds`].
    pub kind: String,
    /// Where its model's origin is.
    pub at: Vec2,
    /// Where its model's +Z points, in degrees clockwise from north.
    #[serde(default = "south")]
    pub facing: f32,
    /// How many times its model's size it is.
    #[serde(default = "natural_size")]
    pub size: f32,
    /// How far above the land its origin is.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lift: f32,
    /// An object with a name can be [opened](super::Map::set_gate), as a gate is.
    pub name: Option<String>,
    /// The script that it runs.
    pub script: Option<String>,
}

/// A particle effect that plays for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Emitter {
    /// The game's name for the effect, or with an extension, a file in `effects/`.
    pub effect: String,
    /// Where, with its height.
    pub at: Vec3,
    /// In degrees clockwise from north.
    #[serde(default = "south")]
    pub facing: f32,
    /// How many times its own size it is.
    #[serde(default = "natural_size")]
    pub size: f32,
    /// What its colours are multiplied by.
    pub tint: Option<Paint>,
}

/// A sound that repeats for good.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sound {
    /// The game's name for it, or with an extension, a file in `sounds/`.
    pub sound: String,
    /// Where, with its height.
    pub at: Vec3,
    /// From 0 to 1.
    pub volume: f32,
}

/// A light.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lamp {
    /// Where, with its height.
    pub at: Vec3,
    /// Its colour.
    pub colour: Paint,
    /// How far it shines.
    pub reach: f32,
    /// How brightly.
    pub glow: f32,
}

impl Chunk {
    /// The points along one side.
    pub const SIDE: u32 = 64;

    /// The name of the file in a column and row.
    pub fn file(index: UVec2) -> String {
        format!("chunks/{}_{}.toml", index.x, index.y)
    }

    /// Reads and checks one of a folder's chunks.
    pub fn read(files: &dyn Files, outline: &Outline, index: UVec2) -> Result<Self, Fault> {
        let source = Source::read(files, &Self::file(index))?;
        let mut chunk = source.parse()?;

        layers::read(&mut chunk, &source, outline, outline.chunk_points(index))?;
        checks::chunk(&chunk, &source, outline, index)?;
        Ok(chunk)
    }

    /// The objects of every group.
    pub fn all_objects(&self) -> impl Iterator<Item = &Object> {
        self.objects.values().flatten()
    }
}

impl Object {
    /// One at its model's own size, facing south.
    pub fn new(kind: &str, at: Vec2) -> Self {
        Self { kind: kind.to_owned(), at, facing: south(), size: 1.0, lift: 0.0, name: None, script: None }
    }

    /// One like it, somewhere else.
    pub fn moved_to(&self, at: Vec2) -> Self {
        Self { at, ..self.clone() }
    }

    /// Its kind's footprints, where it stands.
    pub fn footprints(&self, outline: &Outline) -> impl Iterator<Item = Footprint> {
        let own = outline.kinds.get(&self.kind).into_iter().flat_map(|kind| &kind.footprints);
        own.map(|footprint| footprint.placed(self.at, -bearing(self.facing).perp(), self.size))
    }
}

impl Emitter {
    /// One at its own size and in its own colours, facing south.
    pub fn new(effect: &str, at: Vec3) -> Self {
        Self { effect: effect.to_owned(), at, facing: south(), size: natural_size(), tint: None }
    }

    /// Its effect, where it plays.
    pub fn node(&self, effect: EffectId) -> Node {
        let tint = self.tint.map_or(Colour::WHITE, |paint| paint.0);
        Node::effect(effect).tinted(tint).transformed(placing(self.at, self.facing, self.size))
    }
}

impl Sound {
    /// One at a volume from 0 to 1.
    pub fn new(sound: &str, at: Vec3, volume: f32) -> Self {
        Self { sound: sound.to_owned(), at, volume }
    }
}

impl Lamp {
    /// One that shines as far as `reach`, and as brightly as `glow`.
    pub fn new(at: Vec3, colour: Colour, reach: f32, glow: f32) -> Self {
        Self { at, colour: Paint(colour), reach, glow }
    }
}

pub(super) fn south() -> f32 {
    180.0
}

fn natural_size() -> f32 {
    1.0
}

pub(super) fn is_zero(number: &f32) -> bool {
    *number == 0.0
}
