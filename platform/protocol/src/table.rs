//! What passes on a table connection.

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::{self, Strength};
use yanwu_sdk::{Member, Seat};

use crate::{
    Contact, GameId, Gift, PackedReplay, Person, Purse, ShopRequest, SideId, Sitter, Summary, TableListing,
    Ware,
};

/// The most members that one [`TableRequest::Names`] is answered for.
pub const NAMES_PER_REQUEST: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableRequest {
    /// A game, or a rematch, starts when enough players are ready.
    Ready(bool),
    /// Moves to a free seat of another side, between games.
    ChangeSide(SideId),
    /// The owner puts the computer in an empty seat, on the side with the fewest players.
    AddComputer(Strength),
    /// The owner frees another's seat, between games. A person may then come back only by invitation.
    Remove(Member),
    /// Has the computer play for this seat until the table game ends, or takes the seat back.
    Autopilot(bool),
    Replay(GameId),
    Chat(String),
    /// A chat line for the players of this seat's side alone.
    SideChat(String),
    /// Asks who these players are, since a large table's listing does not say.
    Names(Vec<Member>),
    /// A request for the game itself.
    Game(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Stands up, which forfeits a game under way, or stops watching.
    Leave,
    /// A player's line on one of a zone's channels. The game decides who hears it.
    Say {
        channel: String,
        text: String,
    },
    /// Answers each [`TableEvent::Moved`]. Until then, requests for the game are dropped.
    Followed,
    Shop(ShopRequest),
    /// A player offers the game one of its props. Answered by [`TableEvent::Spent`], or a refusal.
    UseProp(String),
    /// Anyone throws a gift at another who has a seat. Likewise.
    Throw(Gift, Member),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableEvent {
    /// The ticket was good. The table's recent chat and its listing follow.
    Attached(Member),
    Listing(TableListing),
    /// This member's own seat at a large table, before the first listing and whenever it changes.
    Seated(Seat, Sitter),
    /// The answer to [`TableRequest::Names`], without those who have had no seat in this game.
    Names(Vec<(Member, Person)>),
    /// Whether this connection acts for the seat. The newest one does; the others only see.
    Control(bool),
    /// A game has started, and needs a new view.
    Started(GameId),
    /// An update from the game itself.
    Update(#[serde(with = "serde_bytes")] Vec<u8>),
    /// A game has ended, and its result is stored.
    Finished(Summary),
    /// Who is watching, or the first fifty of them.
    Spectators(Vec<Person>),
    Replay(PackedReplay),
    Chat(ChatLine),
    /// This member is no longer at the table.
    Removed(Departure),
    /// The connection is now at another zone, as this member. Its listing follows, and the view lives on.
    Moved(Member),
    /// A line that a zone's game has added to the chat.
    Relayed(live::ChatLine),
    Purse(Purse),
    /// One of these has left this member's bag.
    Spent(Ware),
    Thrown(Throw),
    /// Whether the game is waiting for this member to act.
    Turn(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    pub from: Contact,
    pub text: String,
    /// Whether a spectator said it during a game with secrets, in which case the players get it afterwards.
    pub is_aside: bool,
    /// The side that it was said to, unless it was said to all.
    pub side: Option<SideId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub gift: Gift,
    pub from: (Member, Person),
    pub at: (Member, Person),
}

/// Why someone is no longer at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    /// They chose to go.
    Left,
    /// They stayed away past the grace period.
    TimedOut,
    /// The game failed, and its table was closed.
    GameFailed,
    /// They were watching an empty table, and whoever sat there first allows no spectators.
    Excluded,
    /// The table's owner removed them.
    Removed,
}
