//! Friends, blocks and reports.

use serde::{Deserialize, Serialize};

use crate::{AccountId, Contact, Place};

/// A change to a friendship or a block is answered by [`PeopleEvent::Circle`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PeopleRequest {
    /// Asks for up to twenty accounts whose names start like this, in any case or width.
    Find(String),
    /// Asks to be friends, or agrees to.
    Befriend(AccountId),
    /// Ends a friendship, or withdraws or declines a request for one.
    Unfriend(AccountId),
    /// Also ends any friendship. Neither can then write to, invite or be matched with the other, except in a tournament.
    Block(AccountId),
    /// Lifts the account's own block. The friendship does not come back.
    Unblock(AccountId),
    /// For the operator to read. The note may be empty, or as long as a chat line.
    Report {
        /// Who is accused. One account may make ten reports in 24 hours.
        account: AccountId,
        /// What they are accused of.
        complaint: Complaint,
        /// What happened, in the reporter's words.
        note: String,
    },
}

/// What a lobby connection hears of other accounts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PeopleEvent {
    /// It comes on signing in, and after each change.
    Circle(Circle),
    /// Where these friends are. After each circle comes one that names all of them.
    Presence(Vec<(AccountId, Presence)>),
    /// With what was searched for.
    Found(String, Vec<Contact>),
    /// The answer to [`PeopleRequest::Report`]: the report on this account is stored.
    Reported(AccountId),
}

/// The people whom an account has to do with, each list in the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    /// At most 200, counting those whom it has asked.
    pub friends: Vec<Contact>,
    /// Those who have asked to be its friends.
    pub asking: Vec<Contact>,
    /// Those whom it has asked.
    pub asked: Vec<Contact>,
    /// Those whom it blocks, at most 500. It is not told who blocks it.
    pub blocked: Vec<Contact>,
}

/// Where a friend is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// They have no lobby connection, though they may still have a place at a table.
    #[default]
    Offline,
    /// Signed in, and at no table.
    InLobby,
    /// Signed in, and at a table. [`LobbyRequest::Visit`](crate::LobbyRequest::Visit) goes there.
    At(Place),
}

/// What a report accuses someone of. `Name` is for the name that they have chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Complaint {
    Abuse,
    Cheating,
    Spam,
    Name,
    Other,
}
