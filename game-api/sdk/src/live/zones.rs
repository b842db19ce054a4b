//! What passes between the zones of a world, and what is said in them.

use serde::{Deserialize, Serialize};

use crate::Account;

/// Where [`Host::transfer`](super::Host::transfer) takes a member.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    /// The zone's name. It may be the one that they are in, to change copy.
    pub zone: String,
    /// Prefers the copy where the first of these who is in that zone sits.
    pub beside: Vec<Account>,
    /// Comes with [`Event::Arrived`](super::Event::Arrived).
    #[serde(with = "serde_bytes")]
    pub note: Vec<u8>,
}

impl Passage {
    /// The longest note.
    pub const MOST_NOTE_BYTES: usize = 64 << 10;
    /// The most accounts in [`Passage::beside`].
    pub const MOST_BESIDE: usize = 64;
}

/// A line for the chat of a zone's windows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// The key of one of the manifest's channels, which gives the line its colour.
    pub channel: String,
    /// The name to show. It may be empty.
    pub speaker: String,
    /// Whose words they are. Those who block that account do not get the line.
    pub account: Option<Account>,
    /// What was said.
    pub words: String,
}

impl ChatLine {
    /// The most that its three texts may come to.
    pub const MOST_BYTES: usize = 4 << 10;
}
