//! Every frame after the handshake.

use std::fmt;

use serde::{Deserialize, Serialize};
use yanwu_sdk::live::{self, Strength};
use yanwu_sdk::{Member, Seat};

use crate::{
    AccountId, Career, Credentials, Fingerprint, GameId, GameListing, PackedReplay, Password, Person,
    Refusal, RoomId, Secret, SideId, Sitter, Summary, TableId, TableListing, TableOptions, as_json,
};

/// The most members that one [`TableRequest::Names`] is answered for.
pub const NAMES_PER_REQUEST: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    Ping,
    /// Opens a lobby connection. Answered by [`ServerMessage::SignedIn`].
    SignIn(Credentials),
    /// Opens a table connection with a ticket. Answered by [`TableEvent::Attached`].
    Attach(Secret),
    /// Revokes the token that this connection signed in with, and closes it.
    SignOut,
    Lobby(LobbyRequest),
    Table(TableRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    Pong,
    /// A request changed nothing.
    Refused(Refusal),
    /// The last frame of a connection that the server closes.
    Goodbye(Refusal),
    /// One game that can be played here. All of them come before [`ServerMessage::SignedIn`].
    Game(GameListing),
    SignedIn(Welcome),
    Lobby(LobbyEvent),
    Table(TableEvent),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub account: AccountId,
    pub person: Person,
    /// Signs in again as this account until it expires.
    pub token: Secret,
}

/// An account is at one table at a time. Going to another leaves the last, unless it is playing there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyRequest {
    /// Asks for one room's tables, and then for their changes. `None` stops them.
    Browse(Option<RoomId>),
    /// Takes a seat. The first to sit at a table locks it by giving a password.
    Sit {
        table: TableId,
        seat: Seat,
        password: Option<Password>,
    },
    /// Likewise, in any free seat of a side.
    Join {
        table: TableId,
        side: SideId,
        password: Option<Password>,
    },
    Watch {
        table: TableId,
        password: Option<Password>,
    },
    /// Is the first to sit at a table, and sets its options.
    Open {
        table: TableId,
        seat: Seat,
        password: Option<Password>,
        #[serde(with = "as_json")]
        options: TableOptions,
    },
    /// Sits ready at an empty table of the game with this id, with the computer in the seats it needs.
    PlayComputer(String, Strength),
    /// Asks for another pass to the account's table.
    Return,
    /// Gives up the account's seat, or stops watching.
    Leave,
    /// Asks for the account's coins and ratings, and a page of its games, counted from 0 at the newest.
    Career {
        page: u32,
    },
    Replay(GameId),
    /// Plays in the world of the game with this id. Someone who does already gets another pass.
    EnterWorld(String),
    /// Watches the fullest copy of a zone.
    WatchZone {
        game: String,
        zone: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyEvent {
    /// Tables of the browsed room that are new to this connection, or have changed.
    Tables(Vec<TableListing>),
    /// A table's listing is gone.
    TableClosed(TableId),
    /// How many people are at the tables of these rooms. A zone counts only its players.
    Crowds(Vec<(RoomId, u32)>),
    /// The account is at a table, or has moved to another zone. All its lobby connections are told.
    Placed(Place),
    /// It no longer is.
    Unplaced(Departure),
    /// The answer to sitting, watching or returning.
    Pass(Pass),
    Career(Career),
    /// A stake was held, or a game settled, so the last career that was sent is out of date.
    CareerChanged,
    Replay(PackedReplay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub table: TableId,
    /// Whether it has a seat, rather than watches.
    pub seated: bool,
}

/// What a game window needs to reach its table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub table: TableId,
    pub ticket: Secret,
    /// Where to connect, if not to the address that the lobby dialled.
    pub address: Option<String>,
    pub fingerprint: Fingerprint,
    /// What to try first: QUIC for a live game, if the server listens for it.
    pub transport: Transport,
}

/// What carries a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transport {
    Tcp,
    /// It has datagrams for unreliable messages, so a lost one holds up no other.
    Quic,
}

impl fmt::Display for Transport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Tcp => "TCP",
            Self::Quic => "QUIC",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableRequest {
    /// A game, or a rematch, starts when enough players are ready.
    Ready(bool),
    /// Moves to a free seat of another side, between games.
    ChangeSide(SideId),
    /// Puts the computer in an empty seat, on the side with the fewest players.
    AddComputer(Strength),
    /// Frees a seat of the computer's, between games.
    RemoveComputer(Member),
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    pub from: Person,
    pub text: String,
    /// Whether a spectator said it during a game with secrets, in which case the players get it afterwards.
    pub is_aside: bool,
    /// The side that it was said to, unless it was said to all.
    pub side: Option<SideId>,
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
}
