//! `items.toml` and `recipes.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ItemKey;
use crate::catalogue::{Attributes, Piece, Rarity, Tier};

/// How many of each item.
pub type Counts = BTreeMap<ItemKey, u16>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// Which icon it has, and in what colour.
    pub form: String,
    pub tint: u32,
    pub rarity: Rarity,
    /// What a merchant asks for it.
    pub price: u32,
    pub wear: Option<Wear>,
    /// The share of health and qi that eating it gives back.
    #[serde(default)]
    pub restores: f32,
    pub boon: Option<Boon>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wear {
    pub place: Place,
    /// The least level that can wear it.
    pub level: u8,
    /// How it looks to others.
    #[serde(default)]
    pub tier: Tier,
    pub attributes: Attributes,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub seconds: u16,
    pub attributes: Attributes,
}

/// Where a piece of equipment is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Weapon,
    Armour,
    Helmet,
    Charm,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub craft: Craft,
    pub needs: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Craft {
    Forge,
    Cook,
    Brew,
}

impl Item {
    const STACK: u16 = 99;

    /// How many fit in one slot of a bag.
    pub fn stack(&self) -> u16 {
        if self.wear.is_some() { 1 } else { Self::STACK }
    }

    pub fn is_edible(&self) -> bool {
        self.restores > 0.0 || self.boon.is_some()
    }

    /// What a merchant gives for it.
    pub fn resale(&self) -> u32 {
        self.price.div_ceil(4)
    }
}

impl Place {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Armour, Self::Helmet, Self::Charm];

    /// A charm is not seen.
    pub fn piece(self) -> Option<Piece> {
        Piece::ALL.get(self as usize).copied()
    }
}

impl Craft {
    pub const ALL: [Self; 3] = [Self::Forge, Self::Cook, Self::Brew];

    /// The kind of site at which it is done.
    pub fn station(self) -> &'static str {
        ["forge", "stove", "vat"][self as usize]
    }
}
