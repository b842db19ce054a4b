//! What a bot is given for one decision.

use serde::{Deserialize, Serialize};

use crate::Random;

/// How well the computer should play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    /// A beginner can win.
    Easy,
    /// A fair game for a casual player.
    #[default]
    Normal,
    /// As well as it can.
    Hard,
}

impl Strength {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its value for the option [`GameOption::BOTS`](crate::GameOption::BOTS).
    pub const fn choice(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The [`Thinking::budget`] that goes with it.
    pub const fn budget(self) -> u32 {
        match self {
            Self::Easy => 500,
            Self::Normal => 10_000,
            Self::Hard => 300_000,
        }
    }
}

/// What a bot may spend on one decision.
#[derive(Debug)]
#[non_exhaustive]
pub struct Thinking {
    /// For breaking ties.
    pub random: Random,
    /// About how many positions a search may look at.
    pub budget: u32,
}

impl Thinking {
    /// The same seed and budget give the same decision.
    pub fn new(seed: u64, budget: u32) -> Self {
        Self { random: Random::seeded(seed), budget }
    }

    /// The greatest strength that the budget pays for.
    pub fn strength(&self) -> Strength {
        Strength::ALL.into_iter().rfind(|strength| strength.budget() <= self.budget).unwrap_or(Strength::Easy)
    }
}
