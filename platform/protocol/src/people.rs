//! Friends, blocks and reports.

use serde::{Deserialize, Serialize};

use crate::{AccountId, Contact, Place};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PeopleRequest {
    /// Asks for up to twenty accounts whose names start like this, in any case or width.
    Find(String),
    /// Asks to be friends, or agrees to.
    Befriend(AccountId),
    /// Ends a friendship, or withdraws or declines a request for one.
    Unfriend(AccountId),
    /// Also ends any friendship. Neither can then write to, invite or be matched with the other.
    Block(AccountId),
    Unblock(AccountId),
    /// For the operator to read. The note may be empty, or as long as a chat line.
    Report {
        account: AccountId,
        complaint: Complaint,
        note: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PeopleEvent {
    /// It comes on signing in, and after each change.
    Circle(Circle),
    /// Where these friends are. After each circle comes one that names all of them.
    Presence(Vec<(AccountId, Presence)>),
    /// With what was searched for.
    Found(String, Vec<Contact>),
    Reported(AccountId),
}

/// The people whom an account has to do with, each list in the order of their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    pub friends: Vec<Contact>,
    /// Those who have asked to be its friends.
    pub asking: Vec<Contact>,
    /// Those whom it has asked.
    pub asked: Vec<Contact>,
    pub blocked: Vec<Contact>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Offline,
    InLobby,
    At(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Complaint {
    Abuse,
    Cheating,
    Spam,
    Name,
    Other,
}
