//! An account's generals.

use serde::{Deserialize, Serialize};

use super::Hero;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    /// The first is the one who was last played, and who goes into battles.
    pub heroes: Vec<Hero>,
    /// Whether the first is in the world, so that after a crash his player goes straight back to him.
    pub is_playing: bool,
}

impl Roll {
    pub const MOST: usize = 3;

    pub fn check(&self) -> Result<(), String> {
        self.heroes.iter().try_for_each(Hero::check)
    }
}
