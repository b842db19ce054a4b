//! Quick match, parties and invitations.

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::Strength;

use crate::{AccountId, Contact, TableId};

/// The most friends who can queue together.
pub const PARTY_SIZE: usize = 5;

/// A search, a party or an invitation lasts only while the account has a lobby connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchRequest {
    /// Looks for a game with this id, for the account and any party that it leads. Asking again changes nothing.
    Queue(String),
    /// Stops the search, for the whole party. So does sitting down anywhere.
    Unqueue,
    /// Ends a search, and starts the game with the computer in the seats that it needs.
    TakeBots(Strength),
    /// Invites someone who is signed in, for a minute. An account may have ten open from it, and ten to it.
    Invite(AccountId, Occasion),
    /// The guest accepts or declines. Its host can decline too, which withdraws it.
    Answer {
        /// From [`MatchEvent::Invited`].
        invitation: InvitationId,
        /// If accepting is refused, as when the table is full, the invitation stays open.
        accepts: bool,
    },
    /// Also ends the party's search. If the leader leaves, the next to have joined leads.
    LeaveParty,
}

/// Every lobby connection of the account gets these. A match itself comes as a [`Pass`](crate::Pass).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MatchEvent {
    /// It comes each second of a search, and is `None` when that ends.
    Search(Option<Search>),
    /// Its leader first. It is empty once the account is in none.
    Party(Vec<Contact>),
    /// Its host and its guest are both told.
    Invited(Invitation),
    /// An invitation has ended. Its host and its guest are both told.
    Replied(InvitationId, Reply),
}

/// How a quick match is going.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// The id in its manifest.
    pub game: String,
    /// The account's, or its party's mean.
    pub rating: i32,
    /// How far from that an opponent may be by now. With none, anyone will do.
    pub range: Option<i32>,
    /// Since the search began.
    pub seconds: u32,
    /// How many others are looking for this game.
    pub others: u32,
    /// Whether to offer [`MatchRequest::TakeBots`]: after 15 seconds, if the game needs no other person.
    pub offers_bots: bool,
}

/// An invitation. A server that restarts uses the same numbers again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct InvitationId(pub u64);

/// One that is still open. [`MatchRequest::Answer`] ends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// What the answer and [`MatchEvent::Replied`] name it by.
    pub id: InvitationId,
    /// Who sent it.
    pub host: Contact,
    /// Who is invited.
    pub guest: Contact,
    /// What accepting it leads to.
    pub occasion: Occasion,
    /// Those of the table that it leads to. A party has the defaults.
    #[serde(with = "crate::as_json")]
    pub options: crate::TableOptions,
    /// Until it expires.
    pub seconds: u32,
}

/// What someone is invited to.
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
    /// The guest has taken the seat, or joined the party.
    Accepted,
    /// The guest said no.
    Declined,
    /// Its time ran out, or the guest went offline.
    Expired,
    /// The host took it back, went offline or can no longer offer it, or one of them has blocked the other.
    Withdrawn,
}
