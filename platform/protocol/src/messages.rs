//! Every frame after the handshake.

use serde::{Deserialize, Serialize};

use crate::{
    AccountId, Contact, Credentials, GameListing, LobbyEvent, LobbyRequest, Person, Refusal, Secret,
    TableEvent, TableRequest,
};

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
    /// Only before signing in.
    Ask(Question),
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
    Survey(Survey),
    NameIsFree,
}

/// What anyone may ask a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Survey,
    /// Could an account be registered under this name?
    Name(String),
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub account: AccountId,
    pub person: Person,
    /// Signs in again as this account, until it has gone unused for too long.
    pub token: Secret,
}

impl Welcome {
    pub fn contact(&self) -> Contact {
        Contact { account: self.account, person: self.person.clone() }
    }
}
