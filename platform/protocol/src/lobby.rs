//! What passes on a lobby connection.

use std::fmt;

use serde::{Deserialize, Serialize};
use yanwu_sdk::Seat;
use yanwu_sdk::live::Strength;

use crate::{
    AccountId, AccountRequest, Career, ChatEvent, ChatRequest, Departure, Fingerprint, GameId, Leaderboard,
    MatchEvent, MatchRequest, PackedReplay, Password, PeopleEvent, PeopleRequest, Person, Purse, Refusal,
    RoomId, Secret, ShopRequest, SideId, TableId, TableListing, TableOptions, TablePage, TableQuery, Tag,
    TournamentEvent, TournamentRequest, as_json,
};

/// An account is at one table at a time. Going to another leaves the last, unless it is playing there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyRequest {
    /// Asks for a page of one room's tables, and then for its changes and the room's chat. `None` stops them.
    Browse(Option<TableQuery>),
    /// Takes a seat. The first to sit at a table locks it by giving a password.
    Sit {
        /// An empty one gets the default options.
        table: TableId,
        /// From 0. It must be free.
        seat: Seat,
        /// Needed if the table is locked. An empty one counts as none.
        password: Option<Password>,
    },
    /// Likewise, in any free seat of a side.
    Join {
        /// An empty one gets the default options.
        table: TableId,
        /// In a game with no sides, 0.
        side: SideId,
        /// As for [`Self::Sit`].
        password: Option<Password>,
    },
    /// Goes to a table as a spectator, if its options allow that. Answered by [`LobbyEvent::Pass`].
    Watch {
        /// It need not have a game under way. For a zone, use [`Self::WatchZone`].
        table: TableId,
        /// Needed if the table is locked.
        password: Option<Password>,
    },
    /// Is the first to sit at a table, and sets its options. Number 0 stands for the room's first empty table.
    Open {
        /// Nobody may be sitting there.
        table: TableId,
        /// From 0, and below [`TableOptions::seats`].
        seat: Seat,
        /// Locks the table. An empty one counts as none.
        password: Option<Password>,
        /// They must pass [`TableOptions::check`], and the game must accept them. They travel as JSON.
        #[serde(with = "as_json")]
        options: TableOptions,
    },
    /// Sits ready at an empty table of the game with this id, with the computer in the seats it needs.
    PlayComputer(String, Strength),
    /// Asks for another pass to the account's table.
    Return,
    /// Gives up the account's seat, or stops watching.
    Leave,
    /// Asks for anyone's profile, with a page of their games, counted from 0 at the newest.
    Career {
        /// The account, which may be the reader's own.
        of: AccountId,
        /// Each has twenty games.
        page: u32,
    },
    /// Asks for a finished table game. Answered by [`LobbyEvent::Replay`].
    Replay(GameId),
    /// Plays in the world of the game with this id. Someone who does already gets another pass.
    EnterWorld(String),
    /// Watches the fullest copy of a zone.
    WatchZone {
        /// The id in its manifest.
        game: String,
        /// Its [name](crate::ZoneListing::name).
        zone: String,
    },
    /// Goes to where a friend is: to a seat, on their side if it has room, or to watch.
    Visit {
        /// They must be at a table, or in a zone.
        friend: AccountId,
        /// Whether to play, rather than watch.
        seated: bool,
        /// Needed if their table is locked.
        password: Option<Password>,
    },
    /// Asks for the games under way that are most worth watching.
    Featured,
    /// Asks for a page of a game's rated players. Answered by [`LobbyEvent::Leaderboard`].
    Leaderboard {
        /// The id in its manifest.
        game: String,
        /// From 0. A page past the end is empty.
        page: u32,
    },
    /// Answered by [`LobbyEvent::Renamed`], [`LobbyEvent::PasswordChanged`] or, for a deletion, a goodbye.
    Account(AccountRequest),
    /// Answered by [`LobbyEvent::People`].
    People(PeopleRequest),
    /// Answered by [`LobbyEvent::Chat`].
    Chat(ChatRequest),
    /// Its news comes as [`LobbyEvent::Match`]. Passes that come unasked go to this connection from now on.
    Match(MatchRequest),
    /// Answered by [`LobbyEvent::Purse`].
    Shop(ShopRequest),
    /// Its news comes as [`LobbyEvent::Tournament`]. Passes that come unasked go to this connection from now on.
    Tournament(TournamentRequest),
    /// Asks for the next part of a library that a game's [`Seal`](crate::Seal) lists.
    Download {
        /// The library's hash.
        sha256: Fingerprint,
        /// How many bytes of it the client has.
        offset: u32,
    },
}

/// What a lobby connection is told, in answer or unasked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum LobbyEvent {
    /// Tables of the browsed page that are new to this connection, or have changed.
    Tables(Vec<TableListing>),
    /// Which tables are on that page, at first and whenever that changes. Those that are new to it follow.
    Page(TablePage),
    /// How many people are at the tables of these rooms. A zone counts only its players.
    Crowds(Vec<(RoomId, u32)>),
    /// The account is at a table, or has moved to another zone. All its lobby connections are told.
    Placed(Place),
    /// It no longer is.
    Unplaced(Departure),
    /// The answer to sitting, watching or returning. One also comes unasked, when a quick match is found, an
    /// invitation to a game is accepted, or a tournament pairs the account.
    Pass(Pass),
    /// The answer to [`LobbyRequest::Career`].
    Career(Career),
    /// Coins, props or results have changed at a table, so the last career and purse are out of date.
    CareerChanged,
    /// The answer to [`LobbyRequest::Replay`].
    Replay(PackedReplay),
    /// The best first.
    Featured(Vec<TableListing>),
    /// The answer to [`LobbyRequest::Leaderboard`].
    Leaderboard(Leaderboard),
    /// A guest has become an account.
    Renamed(Person),
    /// The answer to [`AccountRequest::ChangePassword`]. This connection's token still works.
    PasswordChanged,
    /// Whether the account's table game is waiting for it to act.
    Turn(bool),
    /// News of friends, and the answers to [`LobbyRequest::People`].
    People(PeopleEvent),
    /// Chat away from the tables.
    Chat(ChatEvent),
    /// News of a search, a party or an invitation.
    Match(MatchEvent),
    /// The answer to [`LobbyRequest::Shop`], as the purse is afterwards.
    Purse(Purse),
    /// The list of tournaments, or the standings that this connection follows.
    Tournament(TournamentEvent),
    /// The server has taken a new build of one of its games.
    Game(Box<crate::GameListing>),
    /// The answer to [`LobbyRequest::Download`]. Past the library's end it is empty.
    Part(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Word from the server's operator.
    Notice(crate::Notice),
    /// The server shows this certificate from now on. Pin it in place of the last.
    Renewed(Fingerprint),
    /// The game with this id is no longer offered.
    Withdrawn(String),
    /// The [request with this tag](crate::ClientMessage::Tagged) changed nothing.
    Refused(Tag, Refusal),
}

/// Lets each subject's own request or event be sent as it is.
macro_rules! wraps {
    ($whole:ident: $($variant:ident($part:ty)),*) => {$(
        impl From<$part> for $whole {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

wraps!(LobbyRequest: Account(AccountRequest), People(PeopleRequest), Chat(ChatRequest), Match(MatchRequest));
wraps!(LobbyRequest: Shop(ShopRequest), Tournament(TournamentRequest));
wraps!(LobbyEvent: People(PeopleEvent), Chat(ChatEvent), Match(MatchEvent), Tournament(TournamentEvent));

/// Where an account is. It has at most one place at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// In a world, the copy of the zone that it is in now.
    pub table: TableId,
    /// Whether it has a seat, rather than watches.
    pub seated: bool,
}

/// What a game window needs to reach its table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    /// Where it leads. A pass to a zone follows the account through that world, and may name table 0.
    pub table: TableId,
    /// For [`ClientMessage::Attach`](crate::ClientMessage::Attach). It works again after a drop or a restart, while
    /// the place is kept.
    pub ticket: Secret,
    /// Where to connect, if not to the address that the lobby dialled.
    pub address: Option<String>,
    /// Of the certificate that the table's server must show.
    pub fingerprint: Fingerprint,
    /// What to try first: QUIC for a live game, if the server listens for it.
    pub transport: Transport,
}

/// What carries a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transport {
    /// With TLS 1.3. Unreliable messages go in order with the rest.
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
