//! A client at a table. It speaks to games in JSON, through their own libraries.

use serde_json::{Value, json};
use yanwu_client::{Endpoint, Error, Lobby, Table, TableState};
use yanwu_plugins::Plugin;
use yanwu_protocol::{
    Career, LobbyEvent, LobbyRequest, Pass, Refusal, TableEvent, TableId, TableOptions, TableRequest,
    Transport,
};
use yanwu_sdk::Pace;

use super::{Caller, guest, open, plugin, register, sit, soon};

pub struct Seated {
    pub lobby: Lobby,
    pub pass: Pass,
    pub table: Table,
    plugin: std::sync::Arc<Plugin>,
}

impl Seated {
    pub async fn guest(server: &Endpoint, request: LobbyRequest) -> Self {
        Self::from(guest(server).await, request).await
    }

    /// Over TCP, which outlasts a test that blocks its thread.
    pub async fn from(lobby: Lobby, request: LobbyRequest) -> Self {
        Self::arrive(lobby, request, |_| Transport::Tcp).await
    }

    /// A guest who tries the transport that the pass names.
    pub async fn as_window(server: &Endpoint, request: LobbyRequest) -> Self {
        Self::arrive(guest(server).await, request, |pass| pass.transport).await
    }

    async fn arrive(mut lobby: Lobby, request: LobbyRequest, transport: fn(&Pass) -> Transport) -> Self {
        let pass = soon(lobby.get_pass(request)).await.unwrap();
        let server = lobby.state().server.following(&pass).unwrap();
        let table = Table::attach_over(&server, &pass.ticket, transport(&pass)).await.unwrap();
        Self::new(lobby, pass, table)
    }

    pub fn new(lobby: Lobby, pass: Pass, table: Table) -> Self {
        let (state, room) = (lobby.state(), pass.table.room);
        let game = state.room(room).map(|(game, _)| game).or_else(|| Some(state.zone(room)?.0)).unwrap();

        Self { plugin: plugin(&game.manifest.id), lobby, pass, table }
    }

    /// Guests in the first seats, in a game that has started.
    pub async fn playing<const N: usize>(server: &Endpoint, table: TableId) -> [Self; N] {
        let mut players = Vec::new();
        for seat in 0..N {
            players.push(Self::guest(server, sit(table, seat as u16)).await);
        }

        Self::start(players).await
    }

    /// Likewise with new accounts, at a table with these options.
    pub async fn rivals<const N: usize>(
        server: &Endpoint,
        table: TableId,
        options: TableOptions,
    ) -> [Self; N] {
        let requests = [open(table, options)].into_iter().chain((1..N).map(|seat| sit(table, seat as u16)));
        let mut players = Vec::new();

        for (request, seat) in requests.zip(0..) {
            let credentials = register(&format!("{:x} {seat}", table.room.0 as u32), "a password");
            players.push(Self::from(Lobby::sign_in(server, credentials).await.unwrap(), request).await);
        }
        Self::start(players).await
    }

    async fn start<const N: usize>(mut players: Vec<Self>) -> [Self; N] {
        // A live game with no ratings starts with the first, and would refuse the rest.
        let game = players[0].lobby.state().room(players[0].pass.table.room).unwrap().0;
        let needed = if game.manifest.pace == Pace::Turns || game.manifest.has_ratings { N } else { 1 };
        players[..needed].iter().for_each(|player| player.table.send(TableRequest::Ready(true)));

        for player in &mut players {
            while !matches!(soon(player.table.next()).await.unwrap(), TableEvent::Started(_)) {}
        }
        players.try_into().ok().unwrap()
    }

    /// Connects again with the same ticket, as a window does.
    pub async fn reattach(&mut self) {
        self.table = Table::attach(&self.lobby.state().server, &self.pass.ticket).await.unwrap();
    }

    /// Through a lobby connection of its own.
    pub async fn career(&self) -> Career {
        let mut lobby = self.lobby.again().await;

        lobby.send(LobbyRequest::Career { of: lobby.account(), page: 0 });
        lobby.event(|event| if let LobbyEvent::Career(career) = event { Some(career) } else { None }).await
    }

    pub fn ask(&self, request: Value) {
        self.table.send(TableRequest::Game(self.plugin.request_from_json(&request).unwrap()));
    }

    pub fn ask_unreliably(&self, request: Value) {
        self.table.send_unreliably(self.plugin.request_from_json(&request).unwrap());
    }

    /// Asks to place a gomoku stone.
    pub fn place(&self, ply: u32, column: u32, row: u32) {
        self.ask(json!({ "Play": { "ply": ply, "action": { "column": column, "row": row } } }));
    }

    /// Skips to the first of the game's updates that matches.
    pub async fn update(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        soon(async {
            loop {
                if let TableEvent::Update(update) = self.table.next().await.unwrap() {
                    let update = self.plugin.update_to_json(&update).unwrap();
                    if matches(&update) {
                        return update;
                    }
                }
            }
        })
        .await
    }

    /// What `unruly` says of its build, and of how many requests it has had.
    pub async fn report(&mut self) -> Value {
        self.ask(json!("Report"));
        self.update(|update| update.as_str().is_some_and(|words| words.starts_with("build"))).await
    }

    /// The stones on a gomoku board, once it has this many.
    pub async fn stones(&mut self, count: u32) -> Value {
        self.update(|update| update["ply"] == count).await["view"]["moves"].take()
    }

    pub async fn until(&mut self, holds: impl Fn(&TableState) -> bool) {
        soon(async {
            while !holds(self.table.state()) {
                self.table.next().await.unwrap();
            }
        })
        .await;
    }

    /// Skips to the next refusal.
    pub async fn refusal(&mut self) -> Refusal {
        soon(async {
            loop {
                match self.table.next().await {
                    Err(Error::Refused(refusal)) => return refusal,
                    other => drop(other.unwrap()),
                }
            }
        })
        .await
    }

    /// Whether the seat with this number is being kept for someone with no connection.
    pub fn is_away(state: &TableState, seat: usize) -> Option<bool> {
        Some(state.listing.as_ref()?.seats[seat].as_ref()?.away)
    }
}
