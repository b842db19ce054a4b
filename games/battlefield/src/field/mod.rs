//! The maps in `maps/`, and what their spawns and surfaces mean. The server and each view open their own.

use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::map::{Map, Spawn};
use yanwu_world::net::Area;
use yanwu_world::paths::{Flow, Paths};

use crate::catalogue::People;
use crate::wire::Army;

pub const BODY_RADIUS: f32 = 0.55;
/// The height of sight lines and missiles.
pub const CHEST: Vec3 = Vec3::new(0.0, 1.3, 0.0);

static FORDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/fords");
static PLAIN: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/plain");

static BATTLE: LazyLock<Field> =
    LazyLock::new(|| Field::open(&FORDS, Radii { field: 76.0, camp: 10.0, banner: 7.0 }));
static GRAND: LazyLock<Field> =
    LazyLock::new(|| Field::open(&PLAIN, Radii { field: 150.0, camp: 26.0, banner: 20.0 }));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldId {
    #[default]
    Battle,
    Grand,
}

pub struct Field {
    pub map: Map,
    pub radii: Radii,
    pub area: Area,
    /// By [`Army`].
    pub camps: [Vec2; 2],
    pub banners: [Vec2; 3],
    /// Where pickups appear.
    pub caches: Vec<Vec2>,
    /// Cover from which a banner can be watched.
    pub lairs: Vec<Vec2>,
    pub posts: Vec<Post>,
    paths: OnceLock<Paths>,
    /// To each camp, and then to each banner.
    flows: [OnceLock<Flow>; 5],
}

/// In metres. Each is a circle, and the field's is round the origin.
#[derive(Clone, Copy)]
pub struct Radii {
    pub field: f32,
    pub camp: f32,
    pub banner: f32,
}

/// Where soldiers who belong to neither army stand guard. One with a script has a captain.
pub struct Post {
    pub spawn: Spawn,
    pub people: People,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Camp(Army),
    Banner(usize),
}

impl FieldId {
    pub fn get(self) -> &'static Field {
        match self {
            Self::Battle => &BATTLE,
            Self::Grand => &GRAND,
        }
    }
}

impl Field {
    fn open(files: &Dir<'static>, radii: Radii) -> Self {
        Self::new(Map::open(files.clone()).expect("a test opens every map"), radii)
    }

    pub fn new(map: Map, radii: Radii) -> Self {
        let outline = map.outline();
        let places =
            |kind| outline.spawns.iter().filter(move |spawn| spawn.kind == kind).map(|spawn| spawn.at);
        let post = |spawn: &Spawn| {
            let people = match spawn.kind.as_str() {
                "hill" => People::Hill,
                "dutch" => People::Dutch,
                _ => return None,
            };
            Some(Post { spawn: spawn.clone(), people })
        };

        Self {
            radii,
            area: Area::covering(outline.origin, outline.end()),
            camps: Vec::from_iter(places("camp")).try_into().expect("a map has two camps"),
            banners: Vec::from_iter(places("banner")).try_into().expect("a map has three banners"),
            caches: places("cache").collect(),
            lairs: places("lair").collect(),
            posts: outline.spawns.iter().filter_map(post).collect(),
            paths: OnceLock::new(),
            flows: Default::default(),
            map,
        }
    }

    pub fn camp(&self, army: Army) -> Vec2 {
        self.camps[army as usize]
    }

    pub fn is_in_camp(&self, army: Army, at: Vec2) -> bool {
        at.distance(self.camp(army)) < self.radii.camp
    }

    pub fn banner_at(&self, at: Vec2) -> Option<usize> {
        self.banners.iter().position(|banner| banner.distance(at) < self.radii.banner)
    }

    pub fn is_cover(&self, at: Vec2) -> bool {
        matches!(self.surface(at).name.as_str(), "reeds" | "woods")
    }

    /// Whether those who stand at two places can see each other.
    pub fn has_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.can_see(self.ground(from) + CHEST, self.ground(to) + CHEST)
    }

    pub fn water_level(&self) -> f32 {
        self.outline().water.as_ref().map_or(f32::MIN, |water| water.level)
    }

    /// Moves a body, sliding along whatever is in the way.
    pub fn shift(&self, from: Vec2, by: Vec2) -> Vec2 {
        self.slide(from, by, BODY_RADIUS)
    }

    /// Made when first needed. Its cells find every gap that a body fits through with a little to spare.
    pub fn paths(&self) -> &Paths {
        let make =
            || self.map.paths(BODY_RADIUS, self.outline().spacing / 2.0).expect("the map is small enough");
        self.paths.get_or_init(make)
    }

    /// The heading along the way to a goal, or straight at one that cannot be reached.
    pub fn steer(&self, from: Vec2, goal: Vec2) -> Vec2 {
        let along_route = self.paths().route(from, goal).and_then(|mut route| route.heading(from));
        along_route.unwrap_or_else(|| (goal - from).normalize_or_zero())
    }

    /// The same, from one flow that a whole army shares.
    pub fn steer_to(&self, from: Vec2, landmark: Landmark) -> Vec2 {
        let (index, goal) = match landmark {
            Landmark::Camp(army) => (army as usize, self.camp(army)),
            Landmark::Banner(banner) => (self.camps.len() + banner, self.banners[banner]),
        };
        let flow = self.flows[index].get_or_init(|| self.paths().flow_to(goal, 3.0 * self.radii.field));
        flow.heading(from).unwrap_or_default()
    }
}

impl Deref for Field {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

#[cfg(test)]
mod tests;
