//! The numbers and rules in `data/soldiers.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use yanwu_ai::fuzzy::Rules;
use yanwu_ai::steering::Flocking;

pub static TEMPER: LazyLock<Temper> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/soldiers.toml")).expect("data/soldiers.toml is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temper {
    pub at_ease: Eyesight,
    pub alerted: Eyesight,
    pub hearing: f32,
    pub leash: f32,
    pub vigil: f32,
    pub flight: f32,
    pub leg: f32,
    pub stroll: f32,
    pub losses: BTreeMap<Difficulty, u16>,
    pub flocking: Flocking,
    pub urges: Rules<Fact, Urge>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eyesight {
    pub range: f32,
    pub degrees: f32,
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
