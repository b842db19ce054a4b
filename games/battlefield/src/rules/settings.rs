//! What an operator or a table chooses.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;
use yanwu_sdk::live::Strength;

use crate::catalogue::{Difficulty, Generals};
use crate::wire::FieldId;

pub const A_SIDE: u16 = 5;
pub const GRAND_PLACES: u16 = 10_000;

#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub field: FieldId,
    pub bots: Bots,
    pub difficulty: Difficulty,
    /// Bots make up this many generals in a grand battle.
    pub grand_generals: u16,
    /// Whether each bot draws its general at random. If not, an army's bots take the five in turn.
    pub random_generals: bool,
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

impl Default for Settings {
    fn default() -> Self {
        Self {
            field: FieldId::Battle,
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
            (_, _) => self.grand_generals / 2,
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
