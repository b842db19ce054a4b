//! The maps in `maps/` and an operator's, and what their spawns and surfaces mean. The server and each view open
//! their own.

mod fitness;
mod served;

use std::ops::Deref;
use std::sync::OnceLock;

use fitness::places;
pub use fitness::review;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
pub use served::{Venue, admit};
use yanwu_sdk::MapVersion;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::map::{Map, Spawn};
use yanwu_world::net::Area;
use yanwu_world::paths::{Flow, Paths};

use crate::catalogue::People;
use crate::wire::{Army, Ring};

pub const BODY_RADIUS: f32 = 0.55;
/// The height of sight lines and missiles.
pub const CHEST: Vec3 = Vec3::new(0.0, 1.3, 0.0);

pub const MOST_BANNERS: usize = 3;

const ZONE_CAMP_RADIUS: f32 = 16.0;
/// On a map with no camp, a place for one is sought at this many steps along each side.
const CAMP_SEARCH: u8 = 32;

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");
/// By [`FieldId`].
static FIELDS: [OnceLock<Field>; FieldId::ALL.len()] = [const { OnceLock::new() }; _];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldId {
    #[default]
    Battle,
    Grand,
    Xiamen,
    Hills,
    Yangtze,
    Tayouan,
}

pub struct Field {
    /// On an operator's map, this is only the kind of battle.
    pub id: FieldId,
    /// Only an operator's map has one.
    pub version: Option<MapVersion>,
    pub map: Map,
    pub radii: Radii,
    pub area: Area,
    /// By [`Army`]. There may be only one, which is both armies'.
    pub camps: Vec<Vec2>,
    /// A battle has up to three, and a zone none.
    pub banners: Vec<Vec2>,
    /// Where pickups appear.
    pub caches: Vec<Vec2>,
    /// Cover from which a banner can be watched. In a zone, the remote places of chance encounters.
    pub lairs: Vec<Vec2>,
    pub posts: Vec<Post>,
    paths: OnceLock<Paths>,
    /// To each camp, and then to each banner.
    flows: [OnceLock<Flow>; Army::BOTH.len() + MOST_BANNERS],
}

/// In metres. Each is a circle, and the field's is round the origin. A zone's holds its whole map.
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
    pub const ALL: [Self; 6] =
        [Self::Battle, Self::Grand, Self::Xiamen, Self::Hills, Self::Yangtze, Self::Tayouan];
    /// The campaign's, in the order of its story.
    pub const ZONES: [Self; 4] = [Self::Xiamen, Self::Hills, Self::Yangtze, Self::Tayouan];

    /// The folder of its map, which is what a border leads to.
    pub fn name(self) -> &'static str {
        match self {
            Self::Battle => "fords",
            Self::Grand => "plain",
            Self::Xiamen => "xiamen",
            Self::Hills => "hills",
            Self::Yangtze => "yangtze",
            Self::Tayouan => "tayouan",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|id| id.name() == name)
    }

    pub fn get(self) -> &'static Field {
        FIELDS[self as usize].get_or_init(|| Field::open(self))
    }
}

impl Field {
    fn open(id: FieldId) -> Self {
        let map = MAPS.get_dir(id.name()).and_then(|files| Map::open(files.clone()).ok());
        Self::of_kind(id, map.expect("a test opens every map"))
    }

    fn of_kind(id: FieldId, map: Map) -> Self {
        let field = map.outline().radius();
        let radii = match id {
            FieldId::Battle => Radii { field, camp: 10.0, banner: 7.0 },
            FieldId::Grand => Radii { field, camp: 26.0, banner: 20.0 },
            _ => Radii { field, camp: ZONE_CAMP_RADIUS, banner: 0.0 },
        };
        Self { id, ..Self::new(map, radii) }
    }

    pub fn new(map: Map, radii: Radii) -> Self {
        let outline = map.outline();
        let camps = places(outline, "camp");

        Self {
            id: FieldId::default(),
            version: None,
            radii,
            area: Area::covering(outline.origin, outline.end()),
            camps: if camps.is_empty() { vec![open_middle(&map)] } else { camps },
            banners: places(outline, "banner"),
            caches: places(outline, "cache"),
            lairs: places(outline, "lair"),
            posts: outline.spawns.iter().filter_map(Post::at).collect(),
            paths: OnceLock::new(),
            flows: Default::default(),
            map,
        }
    }

    /// Only for a battle's field.
    pub fn venue(&self) -> Venue {
        Venue::new(self.id, self.version)
    }

    /// The circle that holds all that is played on: the field's, or a smaller one round a map that lies off centre.
    pub fn bounds(&self) -> Ring {
        let (first, last) = (self.outline().origin, self.outline().end());
        let whole = Ring { centre: first.midpoint(last), radius: first.distance(last) / 2.0 };

        let is_tighter = self.radii.field < whole.radius && Vec2::ZERO.clamp(first, last) == Vec2::ZERO;
        if is_tighter { Ring { centre: Vec2::ZERO, radius: self.radii.field } } else { whole }
    }

    /// What the armies face as they muster, and what a spectator sees first: the middle banner, if there is any.
    pub fn heart(&self) -> Vec2 {
        let between_camps = self.camp(Army::Zheng).midpoint(self.camp(Army::Qing));
        self.banners.get(self.banners.len() / 2).copied().unwrap_or(between_camps)
    }

    pub fn camp(&self, army: Army) -> Vec2 {
        self.camps[army as usize % self.camps.len()]
    }

    /// The spawns of one kind, in the map's order.
    pub fn sites(&self, kind: &str) -> impl Iterator<Item = &Spawn> {
        self.outline().spawns.iter().filter(move |spawn| spawn.kind == kind)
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
        self.can_see(self.chest(from), self.chest(to))
    }

    /// What sight lines and missiles pass through. Over deep water, it is a ship's side.
    pub fn chest(&self, at: Vec2) -> Vec3 {
        let chest = self.ground(at) + CHEST;
        chest.with_y(if chest.y < self.water_level() { self.water_level() + CHEST.y } else { chest.y })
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
            Landmark::Banner(banner) => (Army::BOTH.len() + banner, self.banners[banner]),
        };
        let flow = self.flows[index].get_or_init(|| self.paths().flow_to(goal, 3.0 * self.bounds().radius));
        flow.heading(from).unwrap_or_default()
    }
}

impl Post {
    fn at(spawn: &Spawn) -> Option<Self> {
        let people = match spawn.kind.as_str() {
            "hill" => People::Hill,
            "dutch" => People::Dutch,
            _ => return None,
        };
        Some(Self { spawn: spawn.clone(), people })
    }
}

/// The place nearest to a map's middle that has room for a general, or else the middle itself.
fn open_middle(map: &Map) -> Vec2 {
    let (first, last) = (map.outline().origin, map.outline().end());
    let (middle, step) = (first.midpoint(last), (last - first) / f32::from(CAMP_SEARCH));

    let steps = (1..CAMP_SEARCH).flat_map(|x| (1..CAMP_SEARCH).map(move |y| Vec2::new(x.into(), y.into())));
    let mut places: Vec<_> = steps.map(|steps| first + steps * step).collect();
    places.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));

    places.into_iter().find(|&at| map.has_room(at, 2.0 * BODY_RADIUS)).unwrap_or(middle)
}

impl Deref for Field {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

#[cfg(test)]
mod served_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod zone_tests;
