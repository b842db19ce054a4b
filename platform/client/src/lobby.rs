//! A signed-in connection.

use yanwu_protocol::{ClientMessage, Credentials, LobbyEvent, LobbyRequest, Pass, ServerMessage, Transport};

use crate::connection::Connection;
use crate::dialling::reach;
use crate::{Endpoint, Error, LobbyState, Sender, Table};

const MAX_GAMES: usize = 1000;

#[derive(Debug)]
pub struct Lobby {
    connection: Connection,
    state: LobbyState,
}

impl Lobby {
    pub async fn sign_in(server: &Endpoint, credentials: Credentials) -> Result<Self, Error> {
        let (link, fingerprint) = reach(server, Transport::Tcp).await?;
        let mut connection = Connection::open(link).await?;
        connection.sender.send(ClientMessage::SignIn(credentials));

        let mut games = Vec::new();
        let me = loop {
            match connection.receive().await? {
                ServerMessage::Game(game) if games.len() < MAX_GAMES => games.push(game),
                ServerMessage::SignedIn(welcome) => break welcome,
                _ => return Err(Error::Malformed),
            }
        };

        let server = Endpoint { address: server.address.clone(), fingerprint: Some(fingerprint) };
        Ok(Self { connection, state: LobbyState::new(server, me, games) })
    }

    pub fn state(&self) -> &LobbyState {
        &self.state
    }

    pub fn sender(&self) -> &Sender {
        &self.connection.sender
    }

    pub fn send(&self, request: impl Into<LobbyRequest>) {
        self.sender().send(ClientMessage::Lobby(request.into()));
    }

    /// The next event, which the state already reflects. It is safe to cancel.
    pub async fn next(&mut self) -> Result<LobbyEvent, Error> {
        let ServerMessage::Lobby(event) = self.connection.receive().await? else {
            return Err(Error::Malformed);
        };

        self.state.apply(&event);
        Ok(event)
    }

    /// Sends a request to sit, watch or return, and waits for its answer.
    pub async fn get_pass(&mut self, request: impl Into<LobbyRequest>) -> Result<Pass, Error> {
        self.send(request);

        loop {
            if let LobbyEvent::Pass(pass) = self.next().await? {
                return Ok(pass);
            }
        }
    }

    /// Plays in a game's world, from its first zone. The pass attaches again after a drop or a restart.
    pub async fn enter_world(&mut self, game: &str) -> Result<(Pass, Table), Error> {
        self.go(LobbyRequest::EnterWorld(game.to_owned())).await
    }

    /// Likewise watches one of its zones.
    pub async fn watch_zone(&mut self, game: &str, zone: &str) -> Result<(Pass, Table), Error> {
        self.go(LobbyRequest::WatchZone { game: game.to_owned(), zone: zone.to_owned() }).await
    }

    async fn go(&mut self, request: LobbyRequest) -> Result<(Pass, Table), Error> {
        let pass = self.get_pass(request).await?;
        let server = self.state.server.following(&pass)?;

        let table = Table::attach_over(&server, &pass.ticket, pass.transport).await?;
        Ok((pass, table))
    }
}
