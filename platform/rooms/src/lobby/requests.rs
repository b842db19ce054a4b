//! What a lobby connection can ask for. Each request is checked in full before anything changes.

use std::mem;

use yanwu_protocol::{
    AccountId, Channel, ChatRequest, LobbyEvent, LobbyRequest, Password, Refusal, TableId, TableQuery,
};

use crate::table::{Spot, Wish};
use crate::{ConnectionId, Rooms};

impl Rooms {
    pub(crate) fn lobby_request(
        &mut self,
        connection: ConnectionId,
        request: LobbyRequest,
    ) -> Result<(), Refusal> {
        let account = self.lobby.account_on(connection).ok_or(Refusal::Malformed)?;

        match request {
            LobbyRequest::Browse(query) => self.browse(connection, query),
            LobbyRequest::Featured => {
                let featured = self.lobby.directory.featured(self.context.now);
                self.context.inform([connection], LobbyEvent::Featured(featured));
                Ok(())
            }
            LobbyRequest::Leave => self.leave(account).ok_or(Refusal::NotAtTable),
            LobbyRequest::Chat(ChatRequest::Say(channel, text)) => {
                self.lobby.say(connection, channel, &text, &self.context)
            }
            LobbyRequest::Chat(ChatRequest::History(channel)) => {
                self.lobby.hearer(connection, channel)?;
                self.lobby.send_history(connection, channel, &mut self.context);
                Ok(())
            }
            LobbyRequest::Match(request) => {
                self.lobby.prefer(connection, account);
                self.match_request(account, request)
            }
            LobbyRequest::Tournament(request) => {
                self.lobby.prefer(connection, account);
                self.tournament_request(connection, account, request)
            }
            request => {
                self.travel(account, request)?;
                self.issue_pass(connection, account)
            }
        }
    }

    /// Takes the account where a request for a pass says.
    fn travel(&mut self, account: AccountId, request: LobbyRequest) -> Result<(), Refusal> {
        match request {
            LobbyRequest::Sit { table, seat, password } => {
                self.go(account, table, Wish::new(Spot::Seat(seat), password))
            }
            LobbyRequest::Join { table, side, password } => {
                self.go(account, table, Wish::new(Spot::Side(side), password))
            }
            LobbyRequest::Watch { table, password } => {
                self.go(account, table, Wish::new(Spot::Gallery, password))
            }
            LobbyRequest::Open { mut table, seat, password, options } => {
                if table.number == 0 {
                    table = self.empty_table_in([table.room])?;
                }
                self.go(
                    account,
                    table,
                    Wish { options: Some(options), ..Wish::new(Spot::Seat(seat), password) },
                )
            }
            LobbyRequest::PlayComputer(game, strength) => self.play_computer(&[account], &game, strength),
            LobbyRequest::EnterWorld(game) => {
                let entry = self.worlds.zones_of(&game).next().ok_or(Refusal::NotFound)?;
                self.enter(self.lobby.contact(account), entry, true)
            }
            LobbyRequest::WatchZone { game, zone } => {
                let zone = self.worlds.find(&game, &zone).ok_or(Refusal::NotFound)?;
                self.enter(self.lobby.contact(account), zone, false)
            }
            LobbyRequest::Visit { friend, seated, password } => self.visit(account, friend, seated, password),
            LobbyRequest::Return => Ok(()),
            // The entry service answers the rest, and they do not come this far.
            _ => Err(Refusal::Malformed),
        }
    }

    fn browse(&mut self, connection: ConnectionId, query: Option<TableQuery>) -> Result<(), Refusal> {
        let (lobby, context) = (&mut self.lobby, &mut self.context);
        let query = query.map(|query| lobby.directory.check(query)).transpose()?;

        let session = lobby.sessions.get_mut(&connection).ok_or(Refusal::Malformed)?;
        let last = mem::replace(&mut session.browsing, query.clone());
        last.as_ref().inspect(|last| lobby.directory.stop_browsing(connection, last));

        if let Some(query) = query {
            if last.is_none_or(|last| last.room != query.room) {
                lobby.send_history(connection, Channel::Room(query.room), context);
            }
            lobby.directory.browse(connection, &query, context);
        }
        Ok(())
    }

    fn visit(
        &mut self,
        account: AccountId,
        friend: AccountId,
        seated: bool,
        password: Option<Password>,
    ) -> Result<(), Refusal> {
        if !self.lobby.visitors[&account].friends.contains(&friend) {
            return Err(Refusal::NotFriends);
        }
        let table: TableId = self.lobby.place_of(friend).ok_or(Refusal::Unreachable)?.table;

        if self.worlds.is_zone(table.room) {
            return self.enter_beside(self.lobby.contact(account), table, seated);
        }
        self.go(
            account,
            table,
            Wish::new(if seated { Spot::Beside(friend) } else { Spot::Gallery }, password),
        )
    }
}
