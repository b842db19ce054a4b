//! `zones.toml` and `people.toml`: who and what stands at each site of a map.

use std::collections::BTreeMap;

use serde::Deserialize;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Spawn;

use super::{Counts, FoeKey, ItemKey, LORE, Spot};
use crate::catalogue::{Folk, Resource};
use crate::field::FieldId;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// By site: who stands at each spawn of that kind.
    pub foes: BTreeMap<String, BTreeMap<FoeKey, u8>>,
    /// What each resource yields, and how often against the others.
    pub yields: BTreeMap<Resource, BTreeMap<ItemKey, u8>>,
    /// What may be met by fortune. A chest holds one of the treasures, chosen by weight.
    pub beast: Option<FoeKey>,
    pub treasure: Counts,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub folk: Folk,
    pub at: Site,
    #[serde(default)]
    pub sells: Vec<ItemKey>,
}

/// A zone, and a kind of spawn on its map.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Site(pub FieldId, pub String);

/// Where something can be gathered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub resource: Resource,
    pub at: Vec2,
}

impl Site {
    /// For a site that has been checked.
    pub fn spawn(&self) -> &'static Spawn {
        self.0.get().sites(&self.1).next().expect("the lore is checked")
    }

    pub fn spot(&self) -> Spot {
        Spot { zone: self.0, at: self.spawn().at }
    }
}

impl Node {
    /// Messages name a node by its place in this list.
    pub fn all_in(zone: FieldId) -> impl Iterator<Item = Self> {
        LORE.zones[&zone].yields.keys().flat_map(move |&resource| {
            zone.get().sites(resource.key()).map(move |spawn| Self { resource, at: spawn.at })
        })
    }
}
