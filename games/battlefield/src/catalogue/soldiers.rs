//! `data/soldiers.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use yanwu_ai::fuzzy::Rules;
use yanwu_ai::steering::Flocking;
use yanwu_sdk::glam::Vec2;

use super::{Physique, Ticks, require};

const LARGEST_SQUAD: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Soldiers {
    pub soldier: Physique,
    pub captain: Physique,
    pub at_ease: Eyesight,
    pub alerted: Eyesight,
    pub hearing: f32,
    pub leash: Leash,
    pub vigil: Ticks,
    pub flight: Ticks,
    pub leg: Ticks,
    pub stroll: f32,
    pub losses: BTreeMap<Difficulty, u16>,
    pub flocking: Flocking,
    pub squad: Squad,
    pub urges: Rules<Fact, Urge>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eyesight {
    pub range: f32,
    pub degrees: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leash {
    pub guard: f32,
    pub follow: f32,
    pub hold: f32,
    pub charge: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub places: Vec<Vec2>,
    pub charge_range: f32,
    pub charge: Ticks,
    pub recruiting: Ticks,
    pub general_falling: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum People {
    Ming,
    Qing,
    Hill,
    Dutch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    Health,
    Odds,
    Morale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Urge {
    Attack,
    Gather,
    Flee,
}

impl Soldiers {
    pub(super) fn check(&self) -> Result<(), String> {
        self.soldier.check().map_err(|cause| format!("soldier: {cause}"))?;
        self.captain.check().map_err(|cause| format!("captain: {cause}"))?;

        require(
            self.losses.values().filter(|&&losses| losses > 0).count() == 3,
            "each difficulty needs its losses",
        )?;
        require(self.leg > Ticks(0), "a patrol's leg takes no time")?;
        require(
            self.squad.places.len() <= LARGEST_SQUAD,
            format_args!("a squad has at most {LARGEST_SQUAD} places"),
        )?;
        require(
            self.squad.places.iter().all(|place| place.length() < 10.0),
            "a squad's place is over 10 m off",
        )
    }
}

impl People {
    pub const ALL: [Self; 4] = [Self::Ming, Self::Qing, Self::Hill, Self::Dutch];
}
