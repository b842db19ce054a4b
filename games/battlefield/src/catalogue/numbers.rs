//! Times and amounts, as data files give them.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub const TICKS_PER_SECOND: u8 = 20;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

const LONGEST_SECONDS: f32 = 600.0;
const GREATEST_AMOUNT: f32 = 50_000.0;

/// A length of time. Files give it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f32")]
pub struct Ticks(pub u16);

impl Ticks {
    pub fn seconds(self) -> f32 {
        f32::from(self.0) * TICK_SECONDS
    }

    /// The tick that is this long after another.
    pub fn after(self, tick: u32) -> u32 {
        tick + u32::from(self.0)
    }
}

impl TryFrom<f32> for Ticks {
    type Error = String;

    fn try_from(seconds: f32) -> Result<Self, String> {
        match seconds {
            0.0..=LONGEST_SECONDS => Ok(Self((seconds / TICK_SECONDS).round() as u16)),
            _ => Err(format!("a time must be from 0 to {LONGEST_SECONDS} seconds")),
        }
    }
}

/// Reads a number that is neither negative, nor huge, nor NaN.
pub fn amount<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    match f32::deserialize(deserializer)? {
        amount @ 0.0..=GREATEST_AMOUNT => Ok(amount),
        _ => Err(D::Error::custom(format!("this must be from 0 to {GREATEST_AMOUNT}"))),
    }
}
