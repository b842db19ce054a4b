//! The size, the length and the difficulty of a match.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use yanwu_sdk::live::Strength;

use crate::wire::MOST_TANKS;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Bots make up this many. More players than that get a tank each.
    #[serde(deserialize_with = "number")]
    pub tanks: u8,
    #[serde(deserialize_with = "number")]
    pub score: u8,
    #[serde(deserialize_with = "number")]
    pub seconds: u16,
    /// How well the bots that fill in play.
    #[serde(with = "Named")]
    pub bots: Strength,
}

#[derive(Deserialize)]
#[serde(remote = "Strength", rename_all = "lowercase")]
enum Named {
    Easy,
    Normal,
    Hard,
}

impl Default for Settings {
    fn default() -> Self {
        Self { tanks: 6, score: 10, seconds: 300, bots: Strength::Normal }
    }
}

impl Settings {
    pub fn check(self) -> Result<Self, String> {
        let within = |name: &str, value: u16, range: RangeInclusive<u16>| match range.contains(&value) {
            true => Ok(self),
            false => Err(format!("{name} must be from {} to {}", range.start(), range.end())),
        };

        within("tanks", self.tanks.into(), 2..=MOST_TANKS.into())?;
        within("score", self.score.into(), 1..=100)?;
        within("seconds", self.seconds, 5..=3600)
    }
}

/// An operator writes a number, and a table's option arrives as text.
fn number<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + std::str::FromStr<Err: std::fmt::Display>,
{
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a small whole number")]
    enum Written<T> {
        Number(T),
        Text(String),
    }

    match Written::deserialize(deserializer)? {
        Written::Number(number) => Ok(number),
        Written::Text(text) => text.parse().map_err(D::Error::custom),
    }
}
