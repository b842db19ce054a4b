//! What `map.toml` says: all that concerns the whole map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_sdk::{Colour, palette};

use super::chunk::south;
use super::fault::{Fault, Source};
use super::{Backdrop, Bridge, Chunk, Cliff, Files, Footprint, River, Sky, checks};

/// All of a map but its chunks.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outline {
    format: u32,
    /// The id of the game whose models, effects and sounds it names.
    pub game: String,
    /// The north-west point of the heightmap.
    pub origin: Vec2,
    /// How many points the heightmap has, eastwards and southwards.
    pub points: UVec2,
    /// The distance between neighbouring points.
    pub spacing: f32,
    /// The heights that 0 and 65,535 stand for.
    pub heights: [f32; 2],
    /// The steepest slope that can be walked, in degrees.
    pub steepest: f32,
    /// How steep and high ground is coloured.
    #[serde(default)]
    pub peaks: Peaks,
    /// What fills the land up to one level.
    pub water: Option<Water>,
    /// The light, and the air.
    #[serde(default)]
    pub sky: Sky,
    /// What stands beyond it. With none, the game chooses.
    pub backdrop: Option<Backdrop>,
    /// The kinds of ground.
    pub surfaces: Vec<Surface>,
    /// Surface objects that cut the land down to the water.
    #[serde(default)]
    pub rivers: Vec<River>,
    /// Surface objects that raise the land, and that nobody crosses.
    #[serde(default)]
    pub cliffs: Vec<Cliff>,
    /// Surface objects that carry walkers.
    #[serde(default)]
    pub bridges: Vec<Bridge>,
    /// Ground where something happens.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
    /// Where units start.
    #[serde(default)]
    pub spawns: Vec<Spawn>,
    /// The waypoints of each patrol, by its name.
    #[serde(default)]
    pub routes: BTreeMap<String, Vec<Vec2>>,
    /// The kinds of object, by the names of their models. A name with an extension is a file in `models/`.
    #[serde(default)]
    pub kinds: BTreeMap<String, Kind>,
}

/// A colour, written as `"#RRGGBB"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Paint(pub Colour);

/// How steep and high ground is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Peaks {
    /// What steep slopes turn to.
    pub rock: Paint,
    /// What high ground turns to.
    pub top: Paint,
    /// The heights over which it does so.
    pub between: [f32; 2],
}

/// The sea, and every lake and river.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Water {
    /// Its height.
    pub level: f32,
    /// How far a wader sinks.
    pub wading: f32,
    /// Nobody enters water deeper than this.
    pub deepest: f32,
    /// Its colours at the shore and in the deep.
    pub colours: [Paint; 2],
    /// The surface that ground turns to at the water's edge.
    pub shore: Option<String>,
}

/// A kind of ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Surface {
    /// What the game and other surfaces call it.
    pub name: String,
    /// What stands for it in a chunk.
    pub mark: char,
    /// It is mottled in these.
    pub colours: [Paint; 2],
    /// The surface that borders it, wherever it meets one that is listed before it.
    pub edge: Option<String>,
}

/// What all objects with one model have in common.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Kind {
    /// How far from its footprints it darkens the ground, and how much, from 0 to 1.
    pub shade: [f32; 2],
    /// The ground that it takes up, in its model's own X and Z. Most kinds have one.
    pub footprints: Vec<Footprint>,
    /// From the units of the map's own model to metres. It does not apply to the footprints.
    pub scale: Option<f32>,
    /// The clip that such a model repeats.
    pub clip: Option<String>,
}

/// A parallelogram on the ground, which runs a script or leads to another map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trigger {
    /// No two triggers of a map have the same.
    pub name: String,
    /// One corner.
    pub corner: Vec2,
    /// The two sides that start there.
    pub sides: [Vec2; 2],
    /// The script that it runs.
    pub script: Option<String>,
    /// Where it leads.
    pub leads_to: Option<Exit>,
}

/// A place in another map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Exit {
    /// The name of that map's folder.
    pub map: String,
    /// The kind of spawn to arrive at.
    pub spawn: String,
}

/// Where a unit starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Spawn {
    /// What starts here. The game gives it its meaning.
    pub kind: String,
    /// Where.
    pub at: Vec2,
    /// In degrees clockwise from north.
    #[serde(default = "south")]
    pub facing: f32,
    /// The route that it patrols.
    pub route: Option<String>,
    /// The script that it runs.
    pub script: Option<String>,
}

impl Outline {
    /// The version of the format that is written, and the newest that is read.
    pub const FORMAT: u32 = 1;
    /// Its file's name.
    pub const FILE: &str = "map.toml";

    /// Reads and checks a folder's `map.toml`.
    pub fn read(files: &dyn Files) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }

        // A later format may have keys that are unknown here, and that is not the thing to report.
        let source = Source::read(files, Self::FILE)?;
        source.blame(&[&"format"], checks::format(source.parse::<Version>()?.format))?;

        let outline = source.parse()?;
        checks::outline(&outline, &source)?;
        Ok(outline)
    }

    /// How many chunks there are, eastwards and southwards.
    pub fn chunks(&self) -> UVec2 {
        (self.points - 1) / Chunk::SIDE + 1
    }

    /// The south-east point of the heightmap.
    pub fn end(&self) -> Vec2 {
        self.place(self.points - 1)
    }

    /// How far from X = Z = 0 the ground that is played on reaches: the backdrop's radius, or else the
    /// furthest corner.
    pub fn radius(&self) -> f32 {
        let given = self.backdrop.as_ref().and_then(|backdrop| backdrop.radius);
        given.unwrap_or_else(|| self.origin.abs().max(self.end().abs()).length())
    }

    /// The chunk that holds a place, or that is nearest to it.
    pub fn chunk_at(&self, at: Vec2) -> UVec2 {
        self.in_points(at).as_uvec2() / Chunk::SIDE
    }

    /// The places of a chunk's points, in the order of its layers.
    pub fn places_in(&self, chunk: UVec2) -> impl Iterator<Item = Vec2> {
        let first = chunk * Chunk::SIDE;
        super::grid(first, first + self.chunk_points(chunk) - 1).map(|point| self.place(point))
    }

    /// The number that stands for a height in a chunk.
    pub fn level_of(&self, height: f32) -> u16 {
        let [low, high] = self.heights;
        ((height - low) / (high - low) * f32::from(u16::MAX)).round() as u16
    }

    /// The height that such a number stands for.
    pub fn height_of(&self, level: u16) -> f32 {
        let [low, high] = self.heights;
        low + (high - low) * (f32::from(level) / f32::from(u16::MAX))
    }

    /// Chunks on the east and south edges may be smaller than the rest.
    pub(super) fn chunk_points(&self, chunk: UVec2) -> UVec2 {
        (self.points - chunk * Chunk::SIDE).min(UVec2::splat(Chunk::SIDE))
    }

    /// The north-west and south-east corners of the ground that a chunk covers.
    pub(super) fn chunk_bounds(&self, chunk: UVec2) -> (Vec2, Vec2) {
        (self.place(chunk * Chunk::SIDE), self.place((chunk + 1) * Chunk::SIDE))
    }

    pub(super) fn place(&self, point: UVec2) -> Vec2 {
        self.origin + point.as_vec2() * self.spacing
    }

    /// A place that is off the map, or is no number, is taken to be at its edge.
    pub(super) fn in_points(&self, at: Vec2) -> Vec2 {
        let points = (at - self.origin) / self.spacing;
        Vec2::select(points.cmpgt(Vec2::ZERO), points, Vec2::ZERO).min((self.points - 1).as_vec2())
    }

    pub(super) fn surface_named(&self, name: &str) -> Option<u8> {
        self.surfaces.iter().position(|surface| surface.name == name).map(|index| index as u8)
    }
}

impl Water {
    /// Blue, a metre deep where wading ends, and with no shore.
    pub fn new(level: f32) -> Self {
        let colours = [palette::SHALLOWS, palette::AZURITE].map(Paint);
        Self { level, wading: 0.4, deepest: 1.0, colours, shore: None }
    }
}

impl Surface {
    /// One with no edge.
    pub fn new(name: &str, mark: char, colours: [Colour; 2]) -> Self {
        Self { name: name.to_owned(), mark, colours: colours.map(Paint), edge: None }
    }
}

impl Trigger {
    /// It has yet to be given a script, or somewhere to lead.
    pub fn new(name: &str, corner: Vec2, sides: [Vec2; 2]) -> Self {
        Self { name: name.to_owned(), corner, sides, script: None, leads_to: None }
    }
}

impl Exit {
    /// To a kind of spawn in a map.
    pub fn new(map: &str, spawn: &str) -> Self {
        Self { map: map.to_owned(), spawn: spawn.to_owned() }
    }
}

impl Spawn {
    /// One that faces south, with no route and no script.
    pub fn new(kind: &str, at: Vec2) -> Self {
        Self { kind: kind.to_owned(), at, facing: south(), route: None, script: None }
    }
}

impl Default for Peaks {
    fn default() -> Self {
        Self { rock: Paint(palette::ROCK), top: Paint(palette::ROCK), between: [1e4, 2e4] }
    }
}

impl TryFrom<String> for Paint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());

        rgb.map(|rgb| Self(Colour::hex(rgb))).ok_or("a colour is written as \"#RRGGBB\"")
    }
}

impl From<Paint> for String {
    fn from(Paint(Colour([red, green, blue, _])): Paint) -> Self {
        format!("#{red:02X}{green:02X}{blue:02X}")
    }
}
