//! What passes on a lobby connection.

use std::fmt;

use serde::{Deserialize, Serialize};
use yanwu_sdk::Seat;
use yanwu_sdk::live::Strength;

use crate::{
    AccountId, AccountRequest, Career, ChatEvent, ChatRequest, Departure, Fingerprint, GameId, Leaderboard,
    MatchEvent, MatchRequest, PackedReplay, Password, PeopleEvent, PeopleRequest, Person, Purse, RoomId,
    Secret, ShopRequest, SideId, TableId, TableListing, TableOptions, TablePage, TableQuery, TournamentEvent,
    TournamentRequest, as_json,
};

/// An account is at one table at a time. Going to another leaves the last, unless it is playing there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyRequest {
    /// Asks for a page of one room's tables, and then for its changes and the room's chat. `None` stops them.
    Browse(Option<TableQuery>),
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
    /// Is the first to sit at a table, and sets its options. Number 0 stands for the room's first empty table.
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
    /// Asks for anyone's profile, with a page of their games, counted from 0 at the newest.
    Career {
        of: AccountId,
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
    /// Goes to where a friend is: to a seat, on their side if it has room, or to watch.
    Visit {
        friend: AccountId,
        seated: bool,
        password: Option<Password>,
    },
    /// Asks for the games under way that are most worth watching.
    Featured,
    Leaderboard {
        game: String,
        page: u32,
    },
    Account(AccountRequest),
    People(PeopleRequest),
    Chat(ChatRequest),
    Match(MatchRequest),
    Shop(ShopRequest),
    Tournament(TournamentRequest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    Career(Career),
    /// Coins, props or results have changed at a table, so the last career and purse are out of date.
    CareerChanged,
    Replay(PackedReplay),
    /// The best first.
    Featured(Vec<TableListing>),
    Leaderboard(Leaderboard),
    /// A guest has become an account.
    Renamed(Person),
    PasswordChanged,
    /// Whether the account's table game is waiting for it to act.
    Turn(bool),
    People(PeopleEvent),
    Chat(ChatEvent),
    Match(MatchEvent),
    Purse(Purse),
    Tournament(TournamentEvent),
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
