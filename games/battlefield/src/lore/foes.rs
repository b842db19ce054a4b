//! `foes.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ItemKey;
use crate::catalogue::{Attributes, Creature, People, Physique};
use crate::wire::Kind;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub figure: Figure,
    pub level: u8,
    pub speed: f32,
    pub attributes: Attributes,
    /// The first is its basic attack. With none, a soldier has his people's.
    #[serde(default)]
    pub skills: Vec<String>,
    /// What directs it through its phases.
    pub script: Option<String>,
    pub experience: u32,
    #[serde(default)]
    pub silver: u32,
    /// The chance in a hundred of each, before fortune.
    #[serde(default)]
    pub loot: BTreeMap<ItemKey, u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Soldier(People),
    Captain(People),
    Creature(Creature),
}

impl Foe {
    pub fn kind(&self) -> Kind {
        match self.figure {
            Figure::Soldier(people) => Kind::Soldier(people),
            Figure::Captain(people) => Kind::Captain(people),
            Figure::Creature(creature) => Kind::Creature(creature),
        }
    }

    pub fn physique(&self) -> Physique {
        Physique { speed: self.speed, attributes: self.attributes }
    }

    pub fn is_ship(&self) -> bool {
        self.figure == Figure::Creature(Creature::Warship)
    }
}
