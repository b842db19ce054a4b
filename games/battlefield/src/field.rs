//! The valley of `maps/valley`, and what its spawns mean. The server and the view each open their own.

use std::ops::Deref;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Map, Spawn};
use yanwu_world::paths::Paths;

use crate::movement::BODY_RADIUS;

static VALLEY: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/valley");
/// Fine enough to find every gap that a body fits through with a little to spare.
const PATH_CELL: f32 = 0.5;

pub static FIELD: LazyLock<Field> =
    LazyLock::new(|| Field::new(Map::open(VALLEY.clone()).expect("maps/valley/map.toml is valid")));

pub static PATHS: LazyLock<Paths> =
    LazyLock::new(|| FIELD.paths(BODY_RADIUS, PATH_CELL).expect("the valley is small enough"));

pub struct Field {
    pub map: Map,
    pub camp: Vec2,
    pub posts: Vec<Post>,
    /// Where Ming soldiers keep watch in the camp.
    pub sentries: Vec<Spawn>,
}

pub struct Post {
    pub spawn: Spawn,
    pub people: People,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum People {
    Ming,
    Qing,
    Hill,
    Dutch,
}

impl Field {
    fn new(map: Map) -> Self {
        let spawns = || map.outline().spawns.iter().cloned();
        let post = |spawn: Spawn| {
            let people = match spawn.kind.as_str() {
                "qing" => People::Qing,
                "hill" => People::Hill,
                "dutch" => People::Dutch,
                _ => return None,
            };
            Some(Post { spawn, people })
        };

        Self {
            camp: spawns().find(|spawn| spawn.kind == "camp").expect("the valley has a camp").at,
            posts: spawns().filter_map(post).collect(),
            sentries: spawns().filter(|spawn| spawn.kind == "sentry").collect(),
            map,
        }
    }

    /// A soldier's post, and how many were dealt to it before him. The first post has a lone sentry.
    pub fn post_of(&self, soldier: u16) -> (&Post, u16) {
        let others = self.posts.len() as u16 - 1;
        let (post, place) = soldier.checked_sub(1).map_or((0, 0), |rest| (1 + rest % others, rest / others));

        (&self.posts[usize::from(post)], place)
    }

    pub fn water_level(&self) -> f32 {
        self.outline().water.as_ref().map_or(f32::MIN, |water| water.level)
    }
}

impl Deref for Field {
    type Target = Map;

    fn deref(&self) -> &Map {
        &self.map
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_valley_has_no_fault() {
        FIELD.check().unwrap();
    }

    #[test]
    fn every_spawn_and_waypoint_is_on_open_dry_land_that_can_be_reached_from_the_camp() {
        let spawns = FIELD.outline().spawns.iter().map(|spawn| &spawn.at);

        for &at in spawns.chain(FIELD.outline().routes.values().flatten()) {
            assert!(FIELD.has_room(at, 0.5) && FIELD.ground(at).y > FIELD.water_level(), "{at}");
            assert!(PATHS.is_reachable(FIELD.camp, at), "{at}");
        }
    }

    #[test]
    fn every_people_has_soldiers_in_a_small_skirmish() {
        for people in [People::Qing, People::Hill, People::Dutch] {
            assert!((0..7).any(|soldier| FIELD.post_of(soldier).0.people == people));
        }
    }

    #[test]
    fn the_river_is_crossed_only_by_its_bridges() {
        for at in FIELD.outline().rivers[0].course() {
            let is_bridged = FIELD.outline().bridges.iter().any(|bridge| bridge.deck(at).is_some());

            assert_eq!(FIELD.has_room(at, 0.0), is_bridged, "{at}");
        }
    }

    #[test]
    fn a_bridge_has_no_step_from_bank_to_bank() {
        for bridge in &FIELD.outline().bridges {
            let height = |step: i16| FIELD.ground(bridge.from.lerp(bridge.to, f32::from(step) / 150.0)).y;

            assert!((-25..175).all(|step| (height(step + 1) - height(step)).abs() < 0.08));
        }
    }
}
