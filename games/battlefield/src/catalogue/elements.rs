//! The five elements, and their two cycles.

use serde::{Deserialize, Serialize};

/// Each has one general.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    Metal,
    Wood,
    Water,
    Fire,
    Earth,
}

impl Element {
    pub const ALL: [Self; 5] = [Self::Metal, Self::Wood, Self::Water, Self::Fire, Self::Earth];

    pub fn overcomes(self) -> Self {
        match self {
            Self::Wood => Self::Earth,
            Self::Earth => Self::Water,
            Self::Water => Self::Fire,
            Self::Fire => Self::Metal,
            Self::Metal => Self::Wood,
        }
    }

    pub fn feeds(self) -> Self {
        match self {
            Self::Wood => Self::Fire,
            Self::Fire => Self::Earth,
            Self::Earth => Self::Metal,
            Self::Metal => Self::Water,
            Self::Water => Self::Wood,
        }
    }

    /// If one of the two feeds the other, that one.
    pub fn feeder_with(self, other: Self) -> Option<Self> {
        [(self, other), (other, self)]
            .into_iter()
            .find(|&(feeder, fed)| feeder.feeds() == fed)
            .map(|pair| pair.0)
    }

    pub fn name(self) -> &'static str {
        ["metal", "wood", "water", "fire", "earth"][self as usize]
    }
}
