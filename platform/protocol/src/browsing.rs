//! Filtering and paging a room's tables. The server does both, so a large room costs a lobby only one page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::RoomId;

/// The most tables on one [`TablePage`].
pub const TABLES_PER_PAGE: usize = 24;

/// The page that [`LobbyRequest::Browse`](crate::LobbyRequest::Browse) asks for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableQuery {
    /// A room or a zone, from a [`GameListing`](crate::GameListing).
    pub room: RoomId,
    /// Applied before the tables are split into pages.
    pub filter: TableFilter,
    /// From 0. One past the end gives the last.
    pub page: u16,
}

/// The default lets every table through.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableFilter {
    /// Which tables to keep, by what is happening at them.
    pub show: Show,
    /// Leaves out locked tables.
    pub without_password: bool,
    /// Leaves out tables that play for coins.
    pub without_stake: bool,
    /// Values that the game's own options must have, by key.
    pub choices: BTreeMap<String, String>,
    /// A table's number, or part of a player's name. It may be as long as a name.
    pub search: String,
}

/// What must be happening at a table for it to pass a filter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Show {
    /// Anything, or nothing.
    #[default]
    All,
    /// Someone sits there, and a free seat can be taken.
    Waiting,
    /// A game is under way.
    Playing,
    /// Nobody sits there, though someone may be watching.
    Empty,
}

/// Which tables are on a page. Their listings come in [`LobbyEvent::Tables`](crate::LobbyEvent::Tables).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePage {
    /// The room or zone that is being browsed.
    pub room: RoomId,
    /// From 0. It is the last page if the query asked for a later one.
    pub page: u16,
    /// How many tables pass the filter, on all pages.
    pub matches: u16,
    /// In order.
    pub numbers: Vec<u16>,
}

impl From<RoomId> for TableQuery {
    fn from(room: RoomId) -> Self {
        Self { room, filter: TableFilter::default(), page: 0 }
    }
}

impl TablePage {
    /// At least one.
    pub fn pages(&self) -> u16 {
        self.matches.div_ceil(TABLES_PER_PAGE as u16).max(1)
    }
}
