//! Quick match, parties and invitations.

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::Strength;

use crate::{AccountId, Contact, TableId};

/// The most friends who can queue together.
pub const PARTY_SIZE: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchRequest {
    /// Looks for a game with this id, for the account and any party that it leads. Asking again changes nothing.
    Queue(String),
    /// Stops the search, for the whole party. So does sitting down anywhere.
    Unqueue,
    /// Ends a search that offers bots, and starts the game with the computer in the seats that it needs.
    TakeBots(Strength),
    Invite(AccountId, Occasion),
    /// The guest accepts or declines. Its host can decline too, which withdraws it.
    Answer {
        invitation: InvitationId,
        accepts: bool,
    },
    LeaveParty,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchEvent {
    /// It comes each second of a search, and is `None` when that ends.
    Search(Option<Search>),
    /// Its leader first. It is empty once the account is in none.
    Party(Vec<Contact>),
    /// Its host and its guest are both told.
    Invited(Invitation),
    Replied(InvitationId, Reply),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub game: String,
    /// The account's, or its party's mean.
    pub rating: i32,
    /// How far from that an opponent may be by now. With none, anyone will do.
    pub range: Option<i32>,
    pub seconds: u32,
    /// How many others are looking for this game.
    pub others: u32,
    pub offers_bots: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct InvitationId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub id: InvitationId,
    pub host: Contact,
    pub guest: Contact,
    pub occasion: Occasion,
    /// Those of the table that it leads to. A party has the defaults.
    #[serde(with = "crate::as_json")]
    pub options: crate::TableOptions,
    /// Until it expires.
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    /// A seat at the table where the host sits, with no need of its password.
    Table(TableId),
    /// A new table of the game with this id, for the two of them.
    Game(String),
    /// To queue together. Only for a friend.
    Party,
}

/// How an invitation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Accepted,
    Declined,
    Expired,
    Withdrawn,
}
