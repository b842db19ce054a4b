//! A finished game, ready to be stored.

use std::time::Duration;

use yanwu_protocol::{AccountId, TableId};
use yanwu_sdk::{Member, Seat, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub game: String,
    pub table: TableId,
    pub length: Duration,
    pub reason: Text,
    /// Everyone who had a seat at any time during the game.
    pub players: Vec<Participant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    pub member: Member,
    pub seat: Seat,
    /// The computer has none.
    pub account: Option<AccountId>,
    pub standing: Standing,
    pub score: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Lost,
    Drew,
    /// Left before the end.
    Escaped,
}
