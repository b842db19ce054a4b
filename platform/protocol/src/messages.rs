//! Every frame after the handshake.

use serde::{Deserialize, Serialize};

use crate::{
    AccountId, Contact, Credentials, GameListing, LobbyEvent, LobbyRequest, Person, Refusal, Secret,
    TableEvent, TableRequest, Tag,
};

/// What a client sends after the greeting. One of the wrong kind for its connection closes that connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// Sent when either side has been silent for a heartbeat. Answered by [`ServerMessage::Pong`] only after signing
    /// in or attaching.
    Ping,
    /// Opens a lobby connection. Answered by [`ServerMessage::SignedIn`].
    SignIn(Credentials),
    /// Opens a table connection with a ticket. Answered by [`TableEvent::Attached`].
    Attach(Secret),
    /// Revokes the token that this connection signed in with, and closes it.
    SignOut,
    /// Only after signing in.
    Lobby(LobbyRequest),
    /// Only after attaching.
    Table(TableRequest),
    /// Only before signing in.
    Ask(Question),
    /// A [`Self::Ping`] that has no answer, for a client that is hearing from the server anyway.
    Alive,
    /// A [`Self::Lobby`] whose refusal names it, as a [`LobbyEvent::Refused`].
    Tagged(Tag, LobbyRequest),
}

/// What a server sends after the greeting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ServerMessage {
    /// The answer to [`ClientMessage::Ping`].
    Pong,
    /// A request that had no [`Tag`] changed nothing.
    Refused(Refusal),
    /// The last frame of a connection that the server closes.
    Goodbye(Refusal),
    /// One game that can be played here. All of them come before [`ServerMessage::SignedIn`].
    Game(Box<GameListing>),
    /// The connection is now a lobby connection.
    SignedIn(Welcome),
    /// Only on a lobby connection.
    Lobby(LobbyEvent),
    /// Only on a table connection.
    Table(TableEvent),
    /// The answer to [`Question::Survey`].
    Survey(Survey),
    /// The answer to [`Question::Name`], unless that is refused. The name is not reserved.
    NameIsFree,
    /// The last frame of a connection that the operator closes or refuses.
    Expelled(crate::Expulsion),
    /// The answer to [`Question::Policy`].
    Policy(crate::Policy),
    /// The nodes of a cluster, after signing in or attaching, and whenever they change. A lone server sends none.
    Nodes(Vec<Location>),
    /// The last frame of a connection that should be made again there, with the same token or ticket.
    Redirect(Location),
}

/// Where one node of a cluster is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// Its host and port.
    pub address: String,
    /// Of its certificate.
    pub fingerprint: crate::Fingerprint,
    /// Whether lobbies sign in there. Any node takes a ticket.
    pub is_entry: bool,
}

/// What anyone may ask a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// What is this server, and how busy? Answered by [`ServerMessage::Survey`].
    Survey,
    /// Could an account be registered under this name?
    Name(String),
    /// Who may register, and are there guests? Answered by [`ServerMessage::Policy`].
    Policy,
}

/// What a list of servers shows of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The operator's name for it.
    pub name: Option<String>,
    /// The accounts that are signed in.
    pub players: u32,
    /// How many games it offers.
    pub games: u32,
    /// The addresses of other servers that its operator lists.
    pub others: Vec<String>,
}

/// Who a lobby connection has signed in as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    /// It stays the same when a guest registers.
    pub account: AccountId,
    /// How others see it, until [`LobbyEvent::Renamed`].
    pub person: Person,
    /// Signs in again as this account, until it has gone unused for too long.
    pub token: Secret,
}

impl Welcome {
    /// The account as others see it, without its token.
    pub fn contact(&self) -> Contact {
        Contact { account: self.account, person: self.person.clone() }
    }
}
