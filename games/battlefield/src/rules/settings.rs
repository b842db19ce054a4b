//! What an operator or a table chooses.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use yanwu_sdk::Parcel;
use yanwu_sdk::live::Strength;

use crate::campaign::Stop;
use crate::catalogue::{Difficulty, Generals};
use crate::wire::FieldId;

pub const A_SIDE: u16 = 5;
pub const GRAND_PLACES: u16 = 10_000;

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The host sets this, for a table of the campaign. It is then no battle, and the rest do not apply.
    pub zone: Option<Stop>,
    pub field: FieldId,
    /// The host sets this to one of the operator's maps, which takes the place of the field's own.
    pub map: Option<Parcel>,
    pub generals: Roster,
    pub bots: Bots,
    pub difficulty: Difficulty,
    /// Bots make up this many generals in a grand battle.
    pub grand_generals: u16,
    /// Whether each bot draws its general at random. If not, an army's bots take the five in turn.
    pub random_generals: bool,
    /// Of every general who does not bring his own.
    pub level: u8,
    pub points: u16,
    pub seconds: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bots {
    Easy,
    Normal,
    Hard,
    /// Empty places stay empty. A bot still minds the general of a player who has dropped.
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Roster {
    /// A player who has a general in the campaign brings him, with his level and gear.
    Own,
    Even,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            zone: None,
            field: FieldId::Battle,
            map: None,
            generals: Roster::Own,
            bots: Bots::Normal,
            difficulty: Difficulty::Normal,
            grand_generals: 1000,
            random_generals: false,
            level: 10,
            points: 1000,
            seconds: 600,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), String> {
        if FieldId::ZONES.contains(&self.field) {
            return Err("field must be battle or grand".to_owned());
        }
        within("grand_generals", self.grand_generals, 2..=GRAND_PLACES)?;
        within("level", self.level, Generals::LEVELS)?;
        within("points", self.points, 1..=10_000)?;
        within("seconds", self.seconds, 1..=3600)
    }

    /// How many generals bots make up each army to.
    pub fn army_size(&self) -> u16 {
        match (self.bots, self.field) {
            (Bots::None, _) => 0,
            (_, FieldId::Battle) => A_SIDE,
            _ => self.grand_generals / 2,
        }
    }
}

impl Bots {
    pub fn strength(self) -> Strength {
        match self {
            Self::Easy => Strength::Easy,
            Self::Normal | Self::None => Strength::Normal,
            Self::Hard => Strength::Hard,
        }
    }
}

fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Result<(), String> {
    let complaint = || format!("{key} must be from {} to {}", range.start(), range.end());
    range.contains(&value).then_some(()).ok_or_else(complaint)
}
