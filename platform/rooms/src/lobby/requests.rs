//! What a lobby connection can ask for. Each request is checked in full before anything changes.

use std::mem;

use yanwu_protocol::{
    AccountId, Channel, ChatRequest, LobbyEvent, LobbyRequest, Password, Refusal, TableId, TableQuery,
};

use crate::cluster::Keeper;
use crate::table::{Spot, Wish};
use crate::ushering::Deed;
use crate::{ConnectionId, HALL, Requester, Rooms};

impl Rooms {
    pub(crate) fn lobby_request(&mut self, from: Requester, request: LobbyRequest) -> Result<(), Refusal> {
        let connection = from.connection;
        let account = self.lobby.account_on(connection).ok_or(Refusal::Malformed)?;

        match request {
            LobbyRequest::Browse(query) => self.browse(connection, query),
            LobbyRequest::Featured => {
                let featured = self.lobby.directory.featured(self.context.now);
                self.context.inform([connection], LobbyEvent::Featured(featured));
                Ok(())
            }
            LobbyRequest::Leave => self.leave(account),
            LobbyRequest::Chat(ChatRequest::Say(channel, text)) => {
                self.lobby.say(connection, channel, &text, &mut self.context)
            }
            LobbyRequest::Chat(ChatRequest::History(channel)) => {
                self.lobby.hearer(connection, channel)?;
                self.lobby.send_history(connection, channel, &mut self.context);
                Ok(())
            }
            request @ (LobbyRequest::Match(_) | LobbyRequest::Tournament(_)) => self.ask_hall(from, request),
            LobbyRequest::PlayComputer(game, strength) => {
                self.play_computer(&[account], (&game, strength), vec![from]).map(drop)
            }
            request => self.order(self.journey(account, request)?, vec![from]).map(drop),
        }
    }

    /// About matching or a tournament.
    pub(crate) fn hall_request(
        &mut self,
        connection: ConnectionId,
        request: LobbyRequest,
    ) -> Result<(), Refusal> {
        let account = self.lobby.account_on(connection).filter(|_| self.keeper(HALL) == Keeper::Here);
        let account = account.ok_or(Refusal::Busy)?;
        self.lobby.prefer(connection, account);

        match request {
            LobbyRequest::Match(request) => self.match_request(account, request),
            LobbyRequest::Tournament(request) => self.tournament_request(connection, account, request),
            _ => Err(Refusal::Malformed),
        }
    }

    /// What takes the account where a request for a pass says.
    fn journey(&self, account: AccountId, request: LobbyRequest) -> Result<Deed, Refusal> {
        let go = |table: TableId, spot, password| match table.number {
            0 => Err(Refusal::NotFound),
            _ => Ok(Deed::Go(account, table, Wish::new(spot, password))),
        };

        match request {
            LobbyRequest::Sit { table, seat, password } => go(table, Spot::Seat(seat), password),
            LobbyRequest::Join { table, side, password } => go(table, Spot::Side(side), password),
            LobbyRequest::Watch { table, password } => go(table, Spot::Gallery, password),
            LobbyRequest::Open { table, seat, password, options } => Ok(Deed::Go(
                account,
                table,
                Wish { options: Some(options), ..Wish::new(Spot::Seat(seat), password) },
            )),
            LobbyRequest::EnterWorld(game) => {
                let entry = self.worlds.zones_of(&game).next().ok_or(Refusal::NotFound)?;
                self.entering(self.lobby.contact(account), entry, true)
            }
            LobbyRequest::WatchZone { game, zone } => {
                let zone = self.worlds.find(&game, &zone).ok_or(Refusal::NotFound)?;
                self.entering(self.lobby.contact(account), zone, false)
            }
            LobbyRequest::Visit { friend, seated, password } => self.visit(account, friend, seated, password),
            LobbyRequest::Return => {
                Ok(Deed::Return(self.lobby.place_of(account).ok_or(Refusal::NotAtTable)?.table))
            }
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
        &self,
        account: AccountId,
        friend: AccountId,
        seated: bool,
        password: Option<Password>,
    ) -> Result<Deed, Refusal> {
        if !self.lobby.visitors[&account].friends.contains(&friend) {
            return Err(Refusal::NotFriends);
        }
        let table: TableId = self.lobby.place_of(friend).ok_or(Refusal::Unreachable)?.table;

        if self.worlds.is_zone(table.room) {
            return self.entering_beside(self.lobby.contact(account), table, seated);
        }
        Ok(Deed::Go(
            account,
            table,
            Wish::new(if seated { Spot::Beside(friend) } else { Spot::Gallery }, password),
        ))
    }
}
