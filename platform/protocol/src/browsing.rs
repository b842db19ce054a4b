//! Filtering and paging a room's tables. The server does both, so a large room costs a lobby only one page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::RoomId;

pub const TABLES_PER_PAGE: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableQuery {
    pub room: RoomId,
    pub filter: TableFilter,
    /// From 0. One past the end gives the last.
    pub page: u16,
}

/// The default lets every table through.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableFilter {
    pub show: Show,
    pub without_password: bool,
    pub without_stake: bool,
    /// Values that the game's own options must have, by key.
    pub choices: BTreeMap<String, String>,
    /// A table's number, or part of a player's name. It may be as long as a name.
    pub search: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Show {
    #[default]
    All,
    /// Someone sits there, and a free seat can be taken.
    Waiting,
    Playing,
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePage {
    pub room: RoomId,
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
