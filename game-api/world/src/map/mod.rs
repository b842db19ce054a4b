//! Maps: a heightmap under five layers, in text files that are read a chunk at a time.
//!
//! A map is a folder. `map.toml` holds its [`Outline`], and each file in `chunks/` one [`Chunk`].
//! Points on the ground are X (east) and Z (south), in metres. `docs/maps.md` gives the format.

mod belongings;
mod bodies;
mod checks;
mod chunk;
mod collision;
mod easel;
mod fault;
mod files;
mod footprint;
mod landforms;
mod layers;
mod outline;
mod revision;
mod sky;
mod stream;
mod terrain;
mod tile;
mod triggers;
mod writing;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

pub use bodies::{Body, make_room};
pub use chunk::{Chunk, Emitter, Lamp, Object, Obstacle, Sound};
pub use easel::{Answer, Atelier, Draft, Easel, EaselStage, Palette, Remark, Specimen};
pub use fault::Fault;
pub use files::Files;
pub use footprint::Footprint;
pub use landforms::{Bridge, Cliff, River};
pub use outline::{Exit, Kind, Outline, Paint, Peaks, Spawn, Surface, Trigger, Water};
pub use revision::Revision;
pub use sky::{Backdrop, Sky};
pub use stream::{Dresser, Plot, Stream};
use tile::Tile;
pub use triggers::Visits;
pub use writing::write;
use yanwu_sdk::glam::{IVec2, Mat4, Quat, UVec2, Vec2, Vec3};

/// An open map. It reads each chunk when it is first asked about, so opening costs the same at any size.
///
/// Clones share what has been read, and each has its own open gates.
#[derive(Clone)]
pub struct Map {
    shared: Arc<Shared>,
    open_gates: BTreeSet<String>,
}

struct Shared {
    files: Box<dyn Files>,
    outline: Outline,
    slots: Vec<Slot>,
}

#[derive(Default)]
struct Slot {
    chunk: OnceLock<Result<Arc<Chunk>, Fault>>,
    tile: OnceLock<Arc<Tile>>,
}

impl Map {
    /// Reads and checks `map.toml`, and no other file.
    pub fn open(files: impl Files) -> Result<Self, Fault> {
        Outline::read(&files).map(|outline| Self::with_outline(files, outline))
    }

    fn with_outline(files: impl Files, outline: Outline) -> Self {
        let slots = grid(UVec2::ZERO, outline.chunks() - 1).map(|_| Slot::default()).collect();

        let shared = Shared { files: Box::new(files), outline, slots };
        Self { shared: Arc::new(shared), open_gates: BTreeSet::new() }
    }

    /// Reads and checks every chunk, and finds every other file that the map names. A game should do this
    /// before it starts: nobody can enter a faulty chunk.
    pub fn check(&self) -> Result<(), Fault> {
        let outline = self.outline();
        let triggers = outline.triggers.iter().map(|trigger| &trigger.script);
        let mut scripts: BTreeSet<_> =
            triggers.chain(outline.spawns.iter().map(|spawn| &spawn.script)).flatten().collect();

        for index in grid(UVec2::ZERO, outline.chunks() - 1) {
            scripts.extend(self.chunk(index)?.all_objects().flat_map(|object| &object.script));
        }
        scripts.into_iter().try_for_each(|name| self.script(name).map(drop))?;
        self.check_belongings(self.plots().map(|plot| plot.chunk))
    }

    /// What `map.toml` says.
    pub fn outline(&self) -> &Outline {
        &self.shared.outline
    }

    /// Every object. This reads every chunk, and leaves out those that are faulty.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.plots().flat_map(|plot| plot.chunk.all_objects())
    }

    /// The file name and the text of `scripts/NAME.lua`.
    pub fn script(&self, name: &str) -> Result<(String, String), Fault> {
        let file = format!("scripts/{name}.lua");
        checks::name(name).map_err(|cause| Fault::of_file(&file, cause))?;

        let source = fault::Source::read(&*self.shared.files, &file)?;
        Ok((file, source.text))
    }

    /// From an object's model to the world.
    pub fn placing(&self, object: &Object) -> Mat4 {
        let at = Vec3::new(object.at.x, self.land(object.at) + object.lift, object.at.y);
        placing(at, object.facing, object.size)
    }

    fn slot(&self, index: UVec2) -> &Slot {
        &self.shared.slots[(index.y * self.outline().chunks().x + index.x) as usize]
    }

    fn chunk(&self, index: UVec2) -> Result<&Chunk, Fault> {
        let read = || Chunk::read(&*self.shared.files, self.outline(), index).map(Arc::new);
        self.slot(index).chunk.get_or_init(read).as_deref().map_err(Fault::clone)
    }

    fn tile(&self, index: UVec2) -> &Tile {
        self.slot(index).tile.get_or_init(|| Arc::new(Tile::work_out(self, index)))
    }

    /// The chunk of a point of the heightmap, unless it is faulty, and the point's place in its layers.
    /// A point off the map is taken to be at its edge.
    fn point(&self, point: IVec2) -> Option<(&Chunk, usize)> {
        let point = point.clamp(IVec2::ZERO, self.outline().points.as_ivec2() - 1).as_uvec2();
        let (index, within) = (point / Chunk::SIDE, point % Chunk::SIDE);

        let place = within.y * self.outline().chunk_points(index).x + within.x;
        Some((self.chunk(index).ok()?, place as usize))
    }
}

/// The unit vector this many degrees clockwise from north.
pub fn bearing(degrees: f32) -> Vec2 {
    Vec2::from_angle(degrees.to_radians()).rotate(Vec2::NEG_Y)
}

/// A model's +Z is its front.
fn placing(at: Vec3, facing: f32, size: f32) -> Mat4 {
    let turn = Quat::from_rotation_y((180.0 - facing).to_radians());
    Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at)
}

/// Row by row, with both ends.
fn grid(first: UVec2, last: UVec2) -> impl Iterator<Item = UVec2> {
    (first.y..=last.y).flat_map(move |row| (first.x..=last.x).map(move |column| UVec2::new(column, row)))
}
