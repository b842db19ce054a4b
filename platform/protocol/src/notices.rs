//! What a server's operator tells players, and does to them.

use serde::{Deserialize, Serialize};

/// Word from the operator, on a lobby connection and a table connection alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notice {
    /// For everyone who is connected just then.
    Announcement(String),
    /// The account cannot chat. It comes as the mute begins, on connecting, and with each line that is refused.
    Muted(Sanction),
    /// The operator has lifted a mute. One that runs out ends without a word.
    Unmuted,
}

/// Why the operator has closed a connection. A client should not connect again unless its user asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Expulsion {
    /// With the reason, which may be empty. The account has lost its place at any table, and can sign in again.
    #[error("the operator has disconnected the account")]
    Kicked(String),
    /// Its password, tokens and tickets are refused until the ban ends.
    #[error("the operator has banned the account")]
    Banned(Sanction),
}

/// A mute or a ban.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sanction {
    /// In the operator's words. It may be empty.
    pub reason: String,
    /// In Unix seconds. With none, it lasts until it is lifted.
    pub until: Option<i64>,
}
