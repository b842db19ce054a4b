//! Other players, who have no interface.

use tokio::time::timeout;
use yanwu_client::{Lobby, LobbyState, Table, TableState};
use yanwu_protocol::{
    AccountId, Credentials, LobbyRequest, MatchRequest, Password, PeopleRequest, TableId, TableOptions,
    TableRequest,
};
use yanwu_sdk::Seat;

use crate::testing::{Driver, PATIENCE, Server};

pub struct Other(pub Lobby);

impl Other {
    pub async fn new(server: &Server, name: &str) -> Self {
        Self(server.register(name).await)
    }

    /// The lobby's own account on a second connection, which stands in for its game window.
    pub async fn twin(server: &Server, lobby: &Driver) -> Self {
        Self(server.sign_in(Credentials::Token(lobby.state().me.token.clone())).await.unwrap())
    }

    pub async fn friend(server: &Server, name: &str, lobby: &mut Driver) -> Self {
        let mut friend = Self::new(server, name).await;
        let account = friend.account();

        lobby.app.online().unwrap().send(PeopleRequest::Befriend(account));
        friend.until(|state| !state.circle.asking.is_empty()).await;
        friend.send(PeopleRequest::Befriend(lobby.state().me.account));
        lobby.until("a friend", |lobby| lobby.state().presence.contains_key(&account)).await;
        friend
    }

    pub fn state(&self) -> &LobbyState {
        self.0.state()
    }

    pub fn account(&self) -> AccountId {
        self.state().me.account
    }

    /// In the first game's first room.
    pub fn table(&self, number: u16) -> TableId {
        TableId { room: self.state().games[0].rooms[0].id, number }
    }

    pub fn send(&self, request: impl Into<LobbyRequest>) {
        self.0.send(request);
    }

    pub async fn until(&mut self, has_come: impl Fn(&LobbyState) -> bool) {
        let waiting = async {
            while !has_come(self.0.state()) {
                self.0.next().await.unwrap();
            }
        };
        timeout(PATIENCE, waiting).await.expect("another player waited in vain");
    }

    /// Waits for an invitation, and answers it.
    pub async fn answer(&mut self, accepts: bool) {
        self.until(|state| !state.invitations.is_empty()).await;
        let invitation = *self.state().invitations.keys().next().unwrap();

        self.send(MatchRequest::Answer { invitation, accepts });
        self.until(|state| !state.invitations.contains_key(&invitation)).await;
    }

    pub async fn go(&mut self, request: LobbyRequest) -> Table {
        let pass = timeout(PATIENCE, self.0.get_pass(request)).await.unwrap().unwrap();
        Table::attach(&self.state().server, &pass.ticket).await.unwrap()
    }

    pub async fn sit(&mut self, number: u16, seat: u16) -> Table {
        self.go(LobbyRequest::Sit { table: self.table(number), seat: Seat(seat), password: None }).await
    }

    pub async fn open(&mut self, number: u16, password: Option<&str>, options: TableOptions) -> Table {
        let password = password.map(|password| Password(password.to_owned()));
        self.go(LobbyRequest::Open { table: self.table(number), seat: Seat(0), password, options }).await
    }

    /// Starts a game for two, and moves first in it.
    pub async fn play(&mut self, rival: &mut Self, number: u16) -> [Table; 2] {
        let mut seats = [self.sit(number, 0).await, rival.sit(number, 1).await];

        seats.iter().for_each(|seat| seat.send(TableRequest::Ready(true)));
        for seat in &mut seats {
            at_table(seat, TableState::is_running).await;
        }
        seats
    }

    /// Wins a game that the rival runs away from, and leaves its table.
    pub async fn rout(&mut self, rival: &mut Self) {
        let [mut own, fleeing] = self.play(rival, 1).await;

        fleeing.send(TableRequest::Leave);
        at_table(&mut own, |state| state.outcome.is_some()).await;
        own.send(TableRequest::Leave);
        at_table(&mut own, |state| state.removed.is_some()).await;
    }
}

pub async fn at_table(table: &mut Table, has_come: impl Fn(&TableState) -> bool) {
    let waiting = async {
        while !has_come(table.state()) {
            table.next().await.unwrap();
        }
    };
    timeout(PATIENCE, waiting).await.expect("another player waited in vain at a table");
}
