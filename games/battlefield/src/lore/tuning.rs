//! `tuning.toml`, which explains each number.

use serde::Deserialize;

use super::{Counts, Site};
use crate::catalogue::Ticks;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub experience: Vec<u32>,
    pub start: Start,
    pub reach: Reach,
    pub times: Times,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub site: Site,
    pub silver: u32,
    pub items: Counts,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    pub hand: f32,
    pub talk: f32,
    pub explore: f32,
    pub trade: f32,
    pub market: f32,
    pub say: f32,
    pub sharing: f32,
    pub border: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Times {
    pub gathering: Ticks,
    pub regrowth: Ticks,
    pub eating: Ticks,
    pub respawn: Ticks,
    pub finds: Ticks,
    pub fortune: Ticks,
    pub answering: Ticks,
    pub reloading: Ticks,
    pub saving: Ticks,
}
