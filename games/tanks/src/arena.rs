//! The level in `data/arena`, and the markers in it that the game understands.

use std::sync::LazyLock;

use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_world::scene::{Object, Scene};

use crate::wire::Pickup;

pub const FILES: &[(&str, &[u8])] = &[
    ("arena.glb", include_bytes!("../data/arena/arena.glb")),
    ("ferry.lua", include_bytes!("../data/arena/ferry.lua")),
    ("gate.lua", include_bytes!("../data/arena/gate.lua")),
];

pub static ARENA: LazyLock<Arena> = LazyLock::new(|| Arena::load().expect("data/arena is valid"));

pub struct Arena {
    pub scene: Scene,
    /// Where tanks can be.
    pub yard: Plot,
    /// Its height is the water's.
    pub pond: Plot,
    /// Each with the heading that a tank starts on.
    pub spawns: Vec<(Vec3, f32)>,
    pub pickups: Vec<(Pickup, Vec3)>,
}

/// A level rectangle along the axes, marked by a scaled cube.
#[derive(Clone, Copy)]
pub struct Plot {
    pub centre: Vec3,
    pub half: Vec2,
}

impl Arena {
    fn load() -> Result<Self, String> {
        let scene = Scene::load(FILES).map_err(|error| error.to_string())?;
        let named = |name| scene.objects().iter().filter(move |object| object.name.starts_with(name));

        let plot = |name| {
            let marker = scene.find(name).ok_or(format!("there is no {name}"))?;
            Ok::<_, String>(Plot { centre: marker.placement.position, half: marker.scale.xz() })
        };
        let spawn = |marker: &Object| {
            (marker.placement.position, heading_of((marker.placement.rotation * Vec3::Z).xz()))
        };
        let pickup = |marker: &Object| {
            let name = marker.extra("pickup").and_then(|value| value.as_text());
            let kind = Pickup::ALL.into_iter().find(|kind| Some(kind.name()) == name);
            Ok((kind.ok_or(format!("{} names no known pickup", marker.name))?, marker.placement.position))
        };

        Ok(Self {
            yard: plot("Yard")?,
            pond: plot("Pond")?,
            spawns: named("Spawn").map(spawn).collect(),
            pickups: named("Pickup").map(pickup).collect::<Result<_, String>>()?,
            scene,
        })
    }

    pub fn is_under_water(&self, point: Vec3) -> bool {
        point.y < self.pond.centre.y
    }
}

impl Plot {
    /// How far outside it a point is; negative inside.
    pub fn distance(self, point: Vec2) -> f32 {
        let beyond = (point - self.centre.xz()).abs() - self.half;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
    }
}

/// The turn about the upright that takes +Z to this direction on the ground.
pub fn heading_of(direction: Vec2) -> f32 {
    direction.x.atan2(direction.y)
}

pub fn direction_of(heading: f32) -> Vec2 {
    heading.sin_cos().into()
}

/// A point or a direction on the ground, at this height.
pub fn raised(ground: Vec2, height: f32) -> Vec3 {
    Vec3::new(ground.x, height, ground.y)
}
