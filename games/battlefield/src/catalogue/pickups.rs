//! `data/pickups.toml`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::numbers::amount;
use super::{Piece, Ticks, require};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickups {
    pub every: [Ticks; 2],
    #[serde(deserialize_with = "amount")]
    pub reach: f32,
    pub weights: BTreeMap<Spoil, u8>,
    pub gives: Gives,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gives {
    #[serde(deserialize_with = "amount")]
    pub restores: f32,
    pub bombs: u8,
    pub most_bombs: u8,
}

/// A kind of pickup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spoil {
    Weapon,
    Armour,
    Helmet,
    Supplies,
    Munitions,
    Scroll,
}

impl Pickups {
    pub(super) fn check(&self) -> Result<(), String> {
        require(
            Ticks(0) < self.every[0] && self.every[0] <= self.every[1],
            "every must be a short time and a longer",
        )?;
        require(self.weights.values().any(|&weight| weight > 0), "no pickup has any weight")
    }
}

impl Spoil {
    pub const ALL: [Self; 6] =
        [Self::Weapon, Self::Armour, Self::Helmet, Self::Supplies, Self::Munitions, Self::Scroll];

    pub fn piece(self) -> Option<Piece> {
        Piece::ALL.get(self as usize).copied()
    }
}
