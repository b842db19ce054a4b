//! Chat away from the tables. Nobody gets a line from someone whom they block.

use serde::{Deserialize, Serialize};

use crate::{AccountId, Contact, RoomId};

/// Who hears a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Channel {
    /// Everyone who is signed in.
    Lobby,
    /// Those who browse it.
    Room(RoomId),
    /// With this other account. It is stored, and waits for someone who is offline.
    Private(AccountId),
}

/// A room's channel is open only to a connection that is browsing that room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChatRequest {
    /// Answered by [`ChatEvent::Said`]. The text must pass [`clean_chat`](crate::clean_chat). An account may say
    /// eight lines at once, and then one a second.
    Say(Channel, String),
    /// The lobby's history comes unasked on signing in, and a room's on first browsing it.
    History(Channel),
    /// The account has read all that this other has said to it.
    MarkRead(AccountId),
}

/// What a lobby connection hears of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ChatEvent {
    /// New lines, the account's own among them.
    Said(Channel, Vec<Line>),
    /// The last hundred, oldest first.
    History(Channel, Vec<Line>),
    /// The fifty latest private ones, newest first. It comes on signing in, and after each change.
    Conversations(Vec<Conversation>),
}

/// One thing said in the lobby, in a room or in private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The speaker.
    pub from: Contact,
    /// As [`clean_chat`](crate::clean_chat) left it.
    pub text: String,
    /// In Unix seconds.
    pub at: i64,
}

/// A private chat. [`ChatRequest::History`] fetches its lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conversation {
    /// The other account.
    pub with: Contact,
    /// Their lines since the last [`ChatRequest::MarkRead`], counted up to 100.
    pub unread: u32,
}
