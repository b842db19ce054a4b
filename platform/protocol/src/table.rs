//! What passes on a table connection.

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::{self, Strength};
use yanwu_sdk::{MapId, Member, Seat};

use crate::{
    Contact, Fingerprint, GameId, Gift, MapListing, PackedReplay, Person, Purse, ShopRequest, SideId, Sitter,
    Summary, TableListing, Ware,
};

/// The most members that one [`TableRequest::Names`] is answered for.
pub const NAMES_PER_REQUEST: usize = 256;

/// What a member asks of its table. Only the connection in [control](TableEvent::Control) can play, change the
/// seating or leave.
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
    /// Asks for any finished table game. Answered by [`TableEvent::Replay`].
    Replay(GameId),
    /// A line for the table, which must pass [`clean_chat`](crate::clean_chat). A zone refuses it. A connection may
    /// say eight lines at once, and then one a second.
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
        /// The key of one that the manifest declares.
        channel: String,
        /// It must pass [`clean_chat`](crate::clean_chat).
        text: String,
    },
    /// Answers each [`TableEvent::Moved`]. Until then, requests for the game are dropped.
    Followed,
    /// As in the lobby. Answered by [`TableEvent::Purse`].
    Shop(ShopRequest),
    /// A player offers the game one of its props. Answered by [`TableEvent::Spent`], or a refusal.
    UseProp(String),
    /// Anyone throws a gift at another who has a seat. Likewise.
    Throw(Gift, Member),
    /// Asks about one of the operator's maps for this game. Answered by [`TableEvent::Map`].
    FindMap(MapId),
    /// Answered by [`TableEvent::MapPart`]. Wait for each part before asking for the next.
    FetchMap {
        /// As in the map's listing.
        sha256: Fingerprint,
        /// How many bytes have come so far.
        offset: u32,
    },
}

/// What a table connection is told, in answer or unasked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TableEvent {
    /// The ticket was good. The table's recent chat and its listing follow.
    Attached(Member),
    /// The table as it is now, after attaching and whenever it changes. At a large table, a change to the counts
    /// alone comes at most once a second.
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
    /// The answer to [`TableRequest::Replay`].
    Replay(PackedReplay),
    /// A line that this member may hear, its own included. The recent ones come again on each attaching.
    Chat(TableLine),
    /// This member is no longer at the table.
    Removed(Departure),
    /// The connection is now at another zone, as this member. Its listing follows, and the view lives on.
    Moved(Member),
    /// A line that a zone's game has added to the chat.
    Relayed(live::ChatLine),
    /// The answer to [`TableRequest::Shop`], as the purse is afterwards.
    Purse(Purse),
    /// One of these has left this member's bag.
    Spent(Ware),
    /// Everyone at the table is told, unless they block the thrower.
    Thrown(Throw),
    /// Whether the game is waiting for this member to act.
    Turn(bool),
    /// The answer to [`TableRequest::FindMap`], with the map if the server has it.
    Map(MapId, Option<MapListing>),
    /// The answer to [`TableRequest::FetchMap`].
    MapPart {
        /// As in the request.
        sha256: Fingerprint,
        /// Likewise.
        offset: u32,
        /// Up to 128 KiB of the packed map. There are none past its end, or if the server has no such map.
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Word from the server's operator.
    Notice(crate::Notice),
    /// The server shows this certificate from now on. Expect it when attaching again.
    Renewed(Fingerprint),
}

/// One thing said at a table. Nobody gets a line from someone whom they block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableLine {
    /// The speaker.
    pub from: Contact,
    /// As [`clean_chat`](crate::clean_chat) left it.
    pub text: String,
    /// Whether a spectator said it during a game with secrets, in which case the players get it afterwards.
    pub is_aside: bool,
    /// The side that it was said to, unless it was said to all.
    pub side: Option<SideId>,
}

/// A gift that one member has thrown at another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    /// It has left the thrower's bag, and goes into no other.
    pub gift: Gift,
    /// The thrower, who may be a spectator.
    pub from: (Member, Person),
    /// The target, who has a seat.
    pub at: (Member, Person),
}

/// Why someone is no longer at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
    /// The server has a new build of the game, which their window may be too old to show.
    Outdated,
    /// The operator closed the table. Any game at it is void.
    Closed,
}
