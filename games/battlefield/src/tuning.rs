//! The numbers in `data/tuning.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

pub static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| toml::from_str(include_str!("../data/tuning.toml")).expect("data/tuning.toml is valid"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub respawn: u16,
    pub rest: u16,
    pub healing: u16,
    pub engagement: f32,
    pub general: Stats,
    pub soldier: Stats,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub health: u16,
    pub speed: f32,
    /// The least and the most of one blow.
    pub damage: [u16; 2],
    pub reach: f32,
    pub wind_up: u16,
    pub recovery: u16,
}
