//! A signed-in connection.

use std::time::Duration;

use yanwu_protocol::{
    ClientMessage, Credentials, Fingerprint, LobbyEvent, LobbyRequest, Pass, Refusal, ServerMessage, Tag,
    Transport,
};

use crate::connection::Connection;
use crate::dialling::reach;
use crate::itinerary::{Told, following};
use crate::{Endpoint, Error, LobbyState, Sender, Table};

const MAX_GAMES: usize = 1000;
/// At the rate that a server keeps up for good.
const BETWEEN_REQUESTS: Duration = Duration::from_millis(200);

/// A signed-in connection. It pings by itself, and dropping it closes it. Keep calling [`Self::next`], since only so
/// many events can wait.
#[derive(Debug)]
pub struct Lobby {
    connection: Connection,
    state: LobbyState,
}

impl Lobby {
    /// Connects over TCP, and waits for the games and the welcome. A failed sign-in is an [`Error::Dismissed`].
    pub async fn sign_in(server: &Endpoint, credentials: Credentials) -> Result<Self, Error> {
        following(server.clone(), |server| Self::reach(server, credentials.clone())).await
    }

    pub(crate) fn told(&self) -> Told {
        self.connection.told.clone()
    }

    /// At this node and no other.
    pub(crate) async fn reach(server: Endpoint, credentials: Credentials) -> Result<Self, Error> {
        let (link, fingerprint) = reach(&server, Transport::Tcp).await?;
        let mut connection = Connection::open(link).await?;
        connection.sender.send(ClientMessage::SignIn(credentials));

        let mut games = Vec::new();
        let me = loop {
            match connection.receive().await? {
                ServerMessage::Game(game) if games.len() < MAX_GAMES => games.push(*game),
                ServerMessage::SignedIn(welcome) => break welcome,
                _ => return Err(Error::Malformed),
            }
        };

        let server = Endpoint { address: server.address, fingerprint: Some(fingerprint) };
        Ok(Self { connection, state: LobbyState::new(server, me, games) })
    }

    /// What it has been told, up to the last event that was read.
    pub fn state(&self) -> &LobbyState {
        &self.state
    }

    /// Clone it to send from another task or thread.
    pub fn sender(&self) -> &Sender {
        &self.connection.sender
    }

    /// Queues a request, like [`Sender::send`]. Any answer or refusal comes from [`Self::next`].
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

    /// Sends a request to sit, watch or return, and waits for its answer. Other requests' refusals are skipped meanwhile.
    pub async fn get_pass(&mut self, request: impl Into<LobbyRequest>) -> Result<Pass, Error> {
        let tag = self.sender().ask(request);

        loop {
            if let LobbyEvent::Pass(pass) = self.next_awaiting(tag).await? {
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

    /// Fetches a library of this size that a game's seal lists, and tells `progress` how much it has. The caller
    /// must check the bytes against the seal.
    pub async fn download(
        &mut self,
        sha256: Fingerprint,
        size: u32,
        mut progress: impl FnMut(u32),
    ) -> Result<Vec<u8>, Error> {
        let mut library = Vec::new();

        while library.len() < size as usize {
            match self.part(sha256, library.len() as u32).await {
                Ok(part) if part.is_empty() => break,
                Ok(part) => library.extend(part),
                Err(Error::Refused(Refusal::TooFast)) => tokio::time::sleep(BETWEEN_REQUESTS).await,
                Err(error) => return Err(error),
            }
            progress(size.min(library.len() as u32));
        }
        Ok(library)
    }

    async fn part(&mut self, sha256: Fingerprint, offset: u32) -> Result<Vec<u8>, Error> {
        let tag = self.sender().ask(LobbyRequest::Download { sha256, offset });

        loop {
            if let LobbyEvent::Part(part) = self.next_awaiting(tag).await? {
                return Ok(part);
            }
        }
    }

    /// The next event. Of refusals, only that of the awaited request is an error.
    async fn next_awaiting(&mut self, awaited: Tag) -> Result<LobbyEvent, Error> {
        loop {
            match self.next().await {
                Ok(LobbyEvent::Refused(tag, refusal)) if tag == awaited => {
                    return Err(Error::Refused(refusal));
                }
                Err(Error::Refused(_)) => {}
                other => return other,
            }
        }
    }

    async fn go(&mut self, request: LobbyRequest) -> Result<(Pass, Table), Error> {
        let pass = self.get_pass(request).await?;
        let server = self.state.server.following(&pass)?;

        let table = Table::attach_over(&server, &pass.ticket, pass.transport).await?;
        Ok((pass, table))
    }
}
