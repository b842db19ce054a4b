//! A general's name.

use std::fmt;
use std::ops::RangeInclusive;

use caseless::Caseless;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::wire::Refusal;

/// Only letters and digits, so that it is one word in chat and nothing can disguise it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const LENGTHS: RangeInclusive<usize> = 2..=12;
    /// These count as letters, but are drawn as nothing.
    const FILLERS: [char; 2] = ['\u{115f}', '\u{1160}'];

    /// From what a player typed.
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let letters: Vec<_> = typed.trim().nfkc().take(Self::LENGTHS.end() + 1).collect();
        let is_plain =
            letters.iter().all(|letter| letter.is_alphanumeric() && !Self::FILLERS.contains(letter));

        let is_sound = is_plain && Self::LENGTHS.contains(&letters.len());
        is_sound.then(|| Self(letters.into_iter().collect())).ok_or(Refusal::BadName)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in case or width.
    pub fn folded(&self) -> String {
        self.0.nfd().default_case_fold().nfkc().collect()
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).map_err(|_| "a name is 2 to 12 letters or digits")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
