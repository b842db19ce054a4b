//! Games, rooms and tables, as a lobby lists them.

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Manifest, Member, Seat};

use crate::{AccountId, Person, SideId, TableOptions, as_json};

/// A room. It stays the same across restarts, for as long as the room keeps its game and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomId(pub i64);

/// A table, numbered from 1 in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId {
    pub room: RoomId,
    pub number: u16,
}

/// A game that the server has loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameListing {
    #[serde(with = "as_json")]
    pub manifest: Manifest,
    pub rooms: Vec<RoomListing>,
    /// Those of its world, if it has one. Everyone enters at the first.
    pub zones: Vec<ZoneListing>,
}

/// A zone is a room whose tables are its copies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZoneListing {
    pub id: RoomId,
    /// As in the manifest.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomListing {
    pub id: RoomId,
    /// The operator's name for it. A game's default room has none.
    pub name: Option<String>,
    pub tables: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableListing {
    pub id: TableId,
    /// A large table lists none.
    pub seats: Vec<Option<Sitter>>,
    /// One for each side, or if there are none, for the whole table.
    pub tallies: Vec<Tally>,
    pub spectators: u16,
    /// Whether a game is under way.
    pub playing: bool,
    /// Whether sitting or watching takes a password.
    pub locked: bool,
    #[serde(with = "as_json")]
    pub options: TableOptions,
    pub pause: Option<Pause>,
    /// The person who has sat longest. A large table has none, and nor does a tournament's.
    pub owner: Option<Member>,
}

/// How full a side is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub seated: u16,
    pub seats: u16,
}

/// Why a game's clocks have stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pause {
    /// The server cannot store moves, and so shows none.
    Storage,
    /// The server has restarted, and is giving the players time to come back.
    Resuming,
}

/// Someone in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    pub member: Member,
    /// The computer has none.
    pub account: Option<AccountId>,
    pub person: Person,
    /// In this game, if they have one.
    pub rating: Option<i32>,
    pub ready: bool,
    /// Whether the seat is being kept for a player with no window connected.
    pub away: bool,
    /// Whether the computer is playing for them.
    pub autopilot: bool,
    pub score: Option<i32>,
}

impl TableListing {
    /// Whether it has too many seats to list.
    pub fn is_large(&self) -> bool {
        self.seats.is_empty()
    }

    /// Those who are listed.
    pub fn sitters(&self) -> impl Iterator<Item = &Sitter> {
        self.seats.iter().flatten()
    }

    /// How many have a seat, listed or not.
    pub fn seated(&self) -> usize {
        self.tallies.iter().map(|tally| usize::from(tally.seated)).sum()
    }

    pub fn sides(&self) -> impl Iterator<Item = (SideId, Tally)> {
        (0..=u8::MAX).map(SideId).zip(self.tallies.iter().copied())
    }

    /// The listed seats of one side.
    pub fn seats_of(&self, side: SideId) -> impl Iterator<Item = (Seat, Option<&Sitter>)> {
        let seats = (0..=u16::MAX).map(Seat).zip(self.seats.iter().map(Option::as_ref));
        seats.skip(side.index()).step_by(self.tallies.len().max(1))
    }
}

impl Tally {
    pub fn free(self) -> u16 {
        self.seats.saturating_sub(self.seated)
    }
}
