//! What a live game keeps for good.

use serde::{Deserialize, Serialize};

/// One stored value. Every table of a game shares its records, and no other game sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Its name.
    pub key: String,
    /// How often it has been written, deletions included. At 0, it never has.
    pub version: u64,
    /// There is none if it was deleted, or never written.
    #[serde(with = "serde_bytes")]
    pub value: Option<Vec<u8>>,
}

impl Record {
    /// The most records in one [`Event::Listed`](super::Event::Listed). A shorter page is the last.
    pub const PAGE: usize = 256;
    /// The longest key.
    pub const MOST_KEY_BYTES: usize = 200;
    /// The longest value.
    pub const MOST_VALUE_BYTES: usize = 256 << 10;
    /// The most records in one commit.
    pub const MOST_IN_COMMIT: usize = 1024;
    /// The most that one commit's keys and values may come to.
    pub const MOST_COMMIT_BYTES: usize = 16 << 20;

    /// A record that has never been written.
    pub fn unwritten(key: &str) -> Self {
        Self { key: key.to_owned(), version: 0, value: None }
    }

    /// Whether a commit of these is within every limit.
    pub fn fit_in_a_commit(records: &[Self]) -> bool {
        let value_bytes = |record: &Self| record.value.as_ref().map_or(0, Vec::len);
        let fits = |record: &Self| {
            record.key.len() <= Self::MOST_KEY_BYTES && value_bytes(record) <= Self::MOST_VALUE_BYTES
        };
        let bytes: usize = records.iter().map(|record| record.key.len() + value_bytes(record)).sum();

        records.len() <= Self::MOST_IN_COMMIT && bytes <= Self::MOST_COMMIT_BYTES && records.iter().all(fits)
    }
}

/// Why nothing of a commit was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum CommitRefusal {
    /// The record with this key is not at the version given, or is in the commit twice.
    #[error("the record {0:?} has changed since it was read")]
    Stale(String),
    /// Another table holds this key.
    #[error("another table holds the record {0:?}")]
    Claimed(String),
    /// It is past one of [`Record`]'s limits.
    #[error("the commit is too large")]
    TooLarge,
}
