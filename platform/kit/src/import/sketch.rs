//! A whole map in memory, before it is cut into chunks.

use std::collections::{BTreeMap, HashMap};

use yanwu_sdk::glam::UVec2;
use yanwu_world::map::{self, Chunk, Object, Obstacle, Outline};

/// Land this many metres above the water is dry, and is not drawn as shore.
pub const FREEBOARD: f32 = 0.5;

/// Its grids run row by row from the north-west. An empty one is left out of the files.
pub struct Sketch {
    pub outline: Outline,
    pub heights: Vec<u16>,
    pub surface: Vec<u8>,
    pub obstacles: Vec<Obstacle>,
    /// Each chunk's objects, in named groups.
    pub objects: HashMap<UVec2, BTreeMap<String, Vec<Object>>>,
    /// Lua, by its name.
    pub scripts: BTreeMap<String, String>,
    /// This many of the spawns, from the first, are the designer's. The rest are the game's starters.
    pub own_spawns: usize,
}

impl Sketch {
    pub fn new(outline: Outline, heights: Vec<u16>) -> Self {
        Self {
            outline,
            heights,
            surface: Vec::new(),
            obstacles: Vec::new(),
            objects: HashMap::new(),
            scripts: BTreeMap::new(),
            own_spawns: 0,
        }
    }

    /// The map's files, by their names.
    pub fn files(&self) -> BTreeMap<String, String> {
        let mut files = map::write(&self.outline, |index| {
            let mut chunk = Chunk::default();
            chunk.heights = self.cut(&self.heights, index);
            chunk.surface = self.cut(&self.surface, index);
            chunk.obstacles = self.cut(&self.obstacles, index);
            chunk.objects = self.objects.get(&index).cloned().unwrap_or_default();
            chunk
        });

        files.extend(self.scripts.iter().map(|(name, text)| (format!("scripts/{name}.lua"), text.clone())));
        files
    }

    fn cut<T: Copy>(&self, layer: &[T], chunk: UVec2) -> Vec<T> {
        let at = |point: UVec2| layer.get((point.y * self.outline.points.x + point.x) as usize).copied();
        points_in(&self.outline, chunk).map_while(at).collect()
    }
}

/// A chunk's points, in the order of its layers.
pub fn points_in(outline: &Outline, chunk: UVec2) -> impl Iterator<Item = UVec2> + use<> {
    grid(chunk * Chunk::SIDE, ((chunk + 1) * Chunk::SIDE).min(outline.points))
}

/// Row by row, stopping short of `end`.
pub fn grid(first: UVec2, end: UVec2) -> impl Iterator<Item = UVec2> {
    (first.y..end.y).flat_map(move |row| (first.x..end.x).map(move |column| UVec2::new(column, row)))
}
