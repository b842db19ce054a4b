//! Games, rooms and tables, as a lobby lists them.

use serde::{Deserialize, Serialize};
use yanwu_sdk::{Manifest, Member, Seat};

use crate::{AccountId, Person, SideId, TableOptions, as_json};

/// A room. It stays the same across restarts, for as long as the room keeps its game and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomId(#[serde(with = "crate::large_id")] pub i64);

/// A table, numbered from 1 in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId {
    /// The room or zone that it is in.
    pub room: RoomId,
    /// From 1. Number 0 stands for a table that the server has yet to choose.
    pub number: u16,
}

/// A game that the server has loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameListing {
    /// What the game says of itself, with the id that requests name it by. It travels as JSON.
    #[serde(with = "as_json")]
    pub manifest: Manifest,
    /// Where its tables are.
    pub rooms: Vec<RoomListing>,
    /// Those of its world, if it has one. Everyone enters at the first.
    pub zones: Vec<ZoneListing>,
    /// There is one if the game can be [downloaded](crate::LobbyRequest::Download) from this server.
    pub seal: Option<Seal>,
}

/// A publisher's word for a game's libraries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    /// JSON, with the game's id and versions, and the system, size and hash of each library.
    pub contents: String,
    /// An Ed25519 public key.
    pub publisher: crate::Fingerprint,
    /// Of the line `yanwu-pack 1` followed by the contents.
    #[serde(with = "hex")]
    pub signature: Vec<u8>,
}

/// A zone is a room whose tables are its copies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZoneListing {
    /// It can be browsed like any room's.
    pub id: RoomId,
    /// As in the manifest.
    pub name: String,
}

/// A set of tables for one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomListing {
    /// What a [`TableQuery`](crate::TableQuery) or a [`TableId`] names it by.
    pub id: RoomId,
    /// The operator's name for it. A game's default room has none.
    pub name: Option<String>,
    /// How many it has, numbered from 1.
    pub tables: u16,
}

/// A table as it is now. Each listing replaces the last one whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableListing {
    /// The table that it describes.
    pub id: TableId,
    /// A large table lists none.
    pub seats: Vec<Option<Sitter>>,
    /// One for each side, or if there are none, for the whole table.
    pub tallies: Vec<Tally>,
    /// How many are watching.
    pub spectators: u16,
    /// Whether a game is under way.
    pub playing: bool,
    /// Whether sitting or watching takes a password.
    pub locked: bool,
    /// They go back to the defaults when the last person stands up, and travel as JSON.
    #[serde(with = "as_json")]
    pub options: TableOptions,
    /// While there is one, the game's clocks stand still.
    pub pause: Option<Pause>,
    /// The person who has sat longest. A large table has none, and nor does a tournament's.
    pub owner: Option<Member>,
}

/// How full a side is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The seats that are taken, by people or the computer.
    pub seated: u16,
    /// All of them, taken or free.
    pub seats: u16,
}

/// Why a game's clocks have stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pause {
    /// The server cannot store moves, and so shows none.
    Storage,
    /// The server has restarted, and is giving the players time to come back.
    Resuming,
}

/// Someone in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitter {
    /// What the table and its game call them. Someone who leaves and comes back is a new member.
    pub member: Member,
    /// The computer has none.
    pub account: Option<AccountId>,
    /// How to show them.
    pub person: Person,
    /// In this game, if they have one.
    pub rating: Option<i32>,
    /// Whether they want a game to start. The end of a game clears it, for all but the computer.
    pub ready: bool,
    /// Whether the seat is being kept for a player with no window connected.
    pub away: bool,
    /// Whether the computer is playing for them.
    pub autopilot: bool,
    /// The last that the game set for them. It stays until the next game starts.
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

    /// Each side with its tally, in the manifest's order. A game with no sides has only side 0.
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
    /// How many seats are not taken.
    pub fn free(self) -> u16 {
        self.seats.saturating_sub(self.seated)
    }
}
