//! Small maps, written as an author would.

use std::collections::BTreeMap;

use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_world::map::{self, Chunk, Map, Outline};

pub type Texts = BTreeMap<String, String>;

pub fn outline(columns: usize, rows: usize, more: &str) -> String {
    format!(
        r##"format = 1
game = "test"
origin = [0, 0]
points = [{columns}, {rows}]
spacing = 1
heights = [-32.768, 32.767]
steepest = 45
surfaces = [
    {{ name = "grass", mark = ".", colours = ["#5E9C76", "#9DBB6F"] }},
    {{ name = "verge", mark = ",", colours = ["#9DBB6F", "#9DBB6F"] }},
    {{ name = "road", mark = "r", colours = ["#C49A5A", "#E0C892"], edge = "verge" }},
    {{ name = "sand", mark = "s", colours = ["#E0C892", "#E0C892"] }},
]
{more}
"##
    )
}

pub const WATER: &str = r##"water = { level = -1, wading = 0.4, deepest = 1, colours = ["#7FC1C0", "#2F6690"], shore = "sand" }"##;

pub fn texts(outline: String, chunk: &str) -> Texts {
    [("map.toml".into(), outline), ("chunks/0_0.toml".into(), chunk.into())].into()
}

/// Level ground, with obstacles as drawn.
pub fn drawn(picture: &str) -> Map {
    let rows: Vec<_> = picture.split_whitespace().collect();
    open(texts(outline(rows[0].len(), rows.len(), ""), &format!("obstacles = '''\n{picture}'''")))
}

/// A square of 60 m, with a height for each place.
pub fn shaped(more: &str, height: impl Fn(Vec2) -> f32) -> Map {
    open(built(&outline(60, 60, more), |outline, index, chunk| {
        chunk.heights = outline.places_in(index).map(|at| outline.level_of(height(at))).collect();
    }))
}

pub fn built(outline: &str, fill: impl Fn(&Outline, UVec2, &mut Chunk)) -> Texts {
    let outline = Outline::read(&texts(outline.into(), "")).unwrap();

    map::write(&outline, |index| {
        let mut chunk = Chunk::default();
        fill(&outline, index, &mut chunk);
        chunk
    })
}

pub fn open(texts: Texts) -> Map {
    let map = Map::open(texts).unwrap();
    map.check().unwrap();
    map
}
