//! The numbers in `data/tuning.toml`, which says what each means.

use std::sync::LazyLock;

use serde::Deserialize;

pub static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| toml::from_str(include_str!("../data/tuning.toml")).expect("data/tuning.toml is valid"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub gravity: f32,
    pub tank: Tank,
    pub gun: Gun,
    pub shell: Blast,
    pub thunder: Blast,
    pub pickups: Pickups,
    pub bots: Bots,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tank {
    pub radius: f32,
    pub height: f32,
    pub mass: f32,
    pub health: u8,
    pub speed: f32,
    pub acceleration: f32,
    pub turning: f32,
    pub grip: f32,
    pub respawn: u8,
    pub protection: u8,
    pub blame: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    pub reload: u8,
    pub range: [f32; 2],
    pub flight: [f32; 2],
    pub backfire: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    pub radius: f32,
    pub damage: f32,
    pub shove: f32,
    pub impulse: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickups {
    pub reach: f32,
    pub restock: u16,
    pub lasts: u16,
    pub repair: u8,
    pub volley_spread: f32,
    pub rocket_speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bots {
    pub distance: f32,
    pub error: [f32; 3],
    pub wariness: [f32; 3],
}
