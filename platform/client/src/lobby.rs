//! A signed-in connection, and what it knows.

use std::collections::{BTreeMap, HashMap};

use yanwu_protocol::{
    Career, ClientMessage, Credentials, GameListing, LobbyEvent, LobbyRequest, Pass, Place, RoomId,
    RoomListing, ServerMessage, TableId, TableListing, Transport, Welcome, ZoneListing,
};

use crate::connection::Connection;
use crate::dialling::reach;
use crate::{Endpoint, Error, Sender, Table};

const MAX_GAMES: usize = 1000;

#[derive(Debug)]
pub struct Lobby {
    connection: Connection,
    state: LobbyState,
}

/// All that a lobby connection has been told.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LobbyState {
    /// The server, with the fingerprint to pin for next time.
    pub server: Endpoint,
    pub me: Welcome,
    pub games: Vec<GameListing>,
    pub crowds: HashMap<RoomId, u32>,
    /// The tables of the room that was last listed.
    pub tables: BTreeMap<TableId, TableListing>,
    pub place: Option<Place>,
    /// The last that was asked for.
    pub career: Option<Career>,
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
        let state = LobbyState {
            server,
            me,
            games,
            crowds: HashMap::new(),
            tables: BTreeMap::new(),
            place: None,
            career: None,
        };
        Ok(Self { connection, state })
    }

    pub fn state(&self) -> &LobbyState {
        &self.state
    }

    pub fn sender(&self) -> &Sender {
        &self.connection.sender
    }

    pub fn send(&self, request: LobbyRequest) {
        self.sender().send(ClientMessage::Lobby(request));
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
    pub async fn get_pass(&mut self, request: LobbyRequest) -> Result<Pass, Error> {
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

impl LobbyState {
    pub fn apply(&mut self, event: &LobbyEvent) {
        match event {
            LobbyEvent::Tables(listings) => {
                let room = |id: &TableId| id.room;
                if self.tables.keys().next().map(room) != listings.first().map(|listing| room(&listing.id)) {
                    self.tables.clear();
                }
                self.tables.extend(listings.iter().map(|listing| (listing.id, listing.clone())));
            }
            LobbyEvent::TableClosed(id) => {
                self.tables.remove(id);
            }
            LobbyEvent::Crowds(crowds) => self.crowds.extend(crowds.iter().copied()),
            LobbyEvent::Placed(place) => self.place = Some(*place),
            LobbyEvent::Unplaced(_) => self.place = None,
            LobbyEvent::Career(career) => self.career = Some(career.clone()),
            LobbyEvent::Pass(_) | LobbyEvent::CareerChanged | LobbyEvent::Replay(_) => {}
        }
    }

    pub fn game(&self, id: &str) -> Option<&GameListing> {
        self.games.iter().find(|game| game.manifest.id == id)
    }

    /// A zone, and the game whose world it is in.
    pub fn zone(&self, id: RoomId) -> Option<(&GameListing, &ZoneListing)> {
        self.games.iter().find_map(|game| Some((game, game.zones.iter().find(|zone| zone.id == id)?)))
    }

    /// A room, and the game that is played there.
    pub fn room(&self, id: RoomId) -> Option<(&GameListing, &RoomListing)> {
        self.games.iter().find_map(|game| Some((game, game.rooms.iter().find(|room| room.id == id)?)))
    }
}
