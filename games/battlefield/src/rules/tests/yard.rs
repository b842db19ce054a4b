//! A plain field with one of each kind of ground, so that tests do not depend on the shipped maps' design.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{self, Chunk, Map, Obstacle, Outline};

use crate::field::{Field, Radii};

/// A high wall runs 10 m north and south of here, and a low fence likewise.
pub const WALL: Vec2 = Vec2::new(20.0, 0.0);
pub const FENCE: Vec2 = Vec2::new(-20.0, 0.0);
/// Each has a radius of 6 m.
pub const REEDS: Vec2 = Vec2::new(0.0, 30.0);
pub const POND: Vec2 = Vec2::new(-40.0, -20.0);
/// East of here the land climbs 4 m in 8.
pub const FOOT_OF_HILL: Vec2 = Vec2::new(40.0, 0.0);

const OUTLINE: &str = r##"
    format = 1
    game = "battlefield"
    origin = [-128, -128]
    points = [256, 256]
    spacing = 1
    heights = [-16, 48]
    steepest = 50
    water = { level = 0, wading = 0.4, deepest = 1, colours = ["#7FC1C0", "#2B76A4"], shore = "grass" }
    surfaces = [
        { name = "grass", mark = ".", colours = ["#6BA67C", "#7DB07C"] },
        { name = "reeds", mark = "v", colours = ["#A9A855", "#BDB862"] },
    ]
    triggers = [{ name = "pass", corner = [-3, 12], sides = [[6, 0], [0, 3]], script = "alarm" }]
    routes = { square = [[0, 0], [8, 0], [8, 8]] }
    spawns = [
        { kind = "camp", at = [0, 60] }, { kind = "camp", at = [0, -60] },
        { kind = "banner", at = [-40, 40] }, { kind = "banner", at = [0, -35] }, { kind = "banner", at = [30, 40] },
        { kind = "cache", at = [10, -20] }, { kind = "cache", at = [-10, -20] },
        { kind = "lair", at = [0, 30] },
        POSTS
    ]
"##;

pub static EMPTY: LazyLock<Field> = LazyLock::new(|| with_posts(""));

pub fn with_posts(posts: &str) -> Field {
    let scripts = [
        ("scripts/alarm.lua", include_str!("../../../maps/fords/scripts/alarm.lua")),
        ("scripts/captain.lua", include_str!("../../../maps/fords/scripts/captain.lua")),
    ];
    let mut files: BTreeMap<_, _> = scripts.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    files.insert("map.toml".to_owned(), OUTLINE.replace("POSTS", posts));

    let outline = Outline::read(&files).unwrap();
    files.extend(map::write(&outline, |index| {
        let (mut chunk, places) = (Chunk::default(), || outline.places_in(index));

        chunk.heights = places().map(|at| outline.level_of(height(at))).collect();
        chunk.surface = places().map(|at| u8::from(at.distance(REEDS) < 6.0)).collect();
        chunk.obstacles = places().map(obstacle).collect();
        chunk
    }));
    Field::new(Map::open(files).unwrap(), Radii { field: 76.0, camp: 10.0, banner: 7.0 })
}

fn height(at: Vec2) -> f32 {
    if at.distance(POND) < 6.0 { -3.0 } else { 1.0 + ((at.x - FOOT_OF_HILL.x) / 2.0).clamp(0.0, 4.0) }
}

fn obstacle(at: Vec2) -> Obstacle {
    match at.y.abs() <= 10.0 {
        true if at.x == WALL.x => Obstacle::High,
        true if at.x == FENCE.x => Obstacle::Low,
        _ => Obstacle::default(),
    }
}
