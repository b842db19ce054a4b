//! Chat away from the tables. Nobody gets a line from someone whom they block.

use serde::{Deserialize, Serialize};

use crate::{AccountId, Contact, RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Channel {
    /// Everyone who is signed in.
    Lobby,
    /// Those who browse it.
    Room(RoomId),
    /// With this other account. It is stored, and waits for someone who is offline.
    Private(AccountId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChatRequest {
    Say(Channel, String),
    /// The lobby's history comes unasked on signing in, and a room's on first browsing it.
    History(Channel),
    /// The account has read all that this other has said to it.
    MarkRead(AccountId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChatEvent {
    /// New lines, the account's own among them.
    Said(Channel, Vec<Line>),
    /// The last hundred, oldest first.
    History(Channel, Vec<Line>),
    /// The fifty latest private ones, newest first. It comes on signing in, and after each change.
    Conversations(Vec<Conversation>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub from: Contact,
    pub text: String,
    /// In Unix seconds.
    pub at: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conversation {
    pub with: Contact,
    pub unread: u32,
}
