//! What each tile of a tileset stands for.

use std::collections::{BTreeMap, HashMap};

use tiled::{Color, Tileset, WangColor, WangSet};
use yanwu_world::map::{Obstacle, Specimen};

use super::meaning::{Glossary, Ground, Label, Meaning, Rgb, slug};
use super::swatches::Swatches;
use crate::import::report::Report;

/// The places in a Wang id of each quarter's corner, and then of its two edges.
const WANG_PLACES: [[usize; 3]; 4] = [[7, 0, 6], [1, 0, 2], [5, 4, 6], [3, 4, 2]];

/// A Wang colour, after its set and its number there.
type Terrain<'a> = (&'a WangSet, u8, &'a WangColor);

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// North-west, north-east, south-west and south-east.
    pub quarters: [Quarter; 4],
    pub model: Option<&'a Specimen>,
}

#[derive(Clone, Copy)]
pub struct Quarter {
    /// What the tile says in words, which comes before what its layer says.
    pub stated: Meaning,
    /// What it looks like, which comes after.
    pub seen: Option<Ground>,
}

pub struct Legend<'a> {
    glossary: &'a Glossary<'a>,
    swatches: Swatches,
    /// By tileset and id.
    entries: HashMap<(usize, u32), Entry<'a>>,
    /// What the designer calls the ground of each colour.
    pub names: BTreeMap<Rgb, String>,
}

impl<'a> Legend<'a> {
    pub fn new(glossary: &'a Glossary<'a>) -> Self {
        Self { glossary, swatches: Swatches::default(), entries: HashMap::new(), names: BTreeMap::new() }
    }

    pub fn look_up(&mut self, tile: tiled::LayerTile, report: &mut Report) -> Entry<'a> {
        let key = (tile.tileset_index(), tile.id());
        if let Some(&entry) = self.entries.get(&key) {
            return entry;
        }

        let entry = self.work_out(tile.get_tileset(), tile.id(), report);
        self.entries.insert(key, entry);
        entry
    }

    fn work_out(&mut self, tileset: &Tileset, id: u32, report: &mut Report) -> Entry<'a> {
        let label = label_of(tileset, id);
        label.report_unknown(report);

        let shapes = tileset.get_tile(id).and_then(|tile| Some(tile.collision.as_ref()?.object_data().len()));
        let collides = Meaning { ground: None, obstacle: (shapes > Some(0)).then_some(Obstacle::High) };
        let own = self.glossary.meaning([&label]);

        // A wall of tiles is an obstacle, though the game may have a model of that name.
        let stated = label.text("model").map(slug);
        let names = stated.iter().chain(label.names.iter().filter(|_| own == Meaning::default()));
        let model = names.into_iter().find_map(|name| self.glossary.model(name));

        let quarters = WANG_PLACES.map(|places| {
            let terrain = terrain_at(tileset, id, places);
            let labels = terrain.map(labels_of);
            let stated = own.or(self.glossary.meaning(labels.iter().flatten())).or(collides);

            let colour = self.colour(tileset, id, terrain, report).filter(|_| stated.ground.is_none());
            let namer = labels.as_ref().map_or(&label, |[of_terrain, _]| of_terrain);
            Quarter { stated, seen: colour.map(|colour| self.named(colour, namer)) }
        });
        Entry { quarters, model }
    }

    /// A Wang colour is only a tint for Tiled's brush, so its tiles' picture comes first.
    fn colour(
        &mut self,
        tileset: &Tileset,
        id: u32,
        terrain: Option<Terrain>,
        report: &mut Report,
    ) -> Option<Rgb> {
        let Some((set, number, terrain)) = terrain else { return self.swatches.colour(tileset, id, report) };
        let Color { red, green, blue, .. } = terrain.color;

        let pictured = purest_tile(set, number).and_then(|id| self.swatches.colour(tileset, id, report));
        pictured.or(Some([red, green, blue]))
    }

    fn named(&mut self, colour: Rgb, label: &Label) -> Ground {
        if let Some(name) = label.text("surface").map(slug).or(label.names.first().cloned()) {
            self.names.entry(colour).or_insert(name);
        }
        Ground::Coloured(colour)
    }
}

/// A tile's class, and the name of its picture if it has its own.
pub fn label_of(tileset: &Tileset, id: u32) -> Label {
    let Some(tile) = tileset.get_tile(id) else { return Label::default() };

    let stem = tile.image.as_ref().and_then(|image| image.source.file_stem());
    let stem = stem.unwrap_or_default().to_string_lossy().into_owned();
    Label::new([&tile.user_type, &stem], &tile.properties)
}

/// A Wang colour's, and its set's. The name of a set such as "Grass and water" does not tell its colours apart.
fn labels_of((set, _, terrain): Terrain) -> [Label; 2] {
    let own = Label::new([&terrain.user_type, &terrain.name], &terrain.properties);
    let is_named_by_set = own.names.is_empty() || set.wang_colors.len() == 1;

    [own, Label::new([&set.user_type, &set.name].into_iter().filter(|_| is_named_by_set), &set.properties)]
}

/// The first Wang colour that a tile has at any of these places.
fn terrain_at(tileset: &Tileset, id: u32, places: [usize; 3]) -> Option<Terrain<'_>> {
    tileset.wang_sets.iter().find_map(|set| {
        let numbers = set.wang_tiles.get(&id)?.wang_id.0;
        let number = places.into_iter().map(|place| numbers[place]).find(|&number| number > 0)?;

        Some((set, number, set.wang_colors.get(usize::from(number) - 1)?))
    })
}

/// The tile that has the most of one Wang colour.
fn purest_tile(set: &WangSet, number: u8) -> Option<u32> {
    let others = |id: &u32| set.wang_tiles[id].wang_id.0.iter().filter(|&&own| own != number).count();
    set.wang_tiles.keys().copied().min_by_key(|id| (others(id), *id))
}
