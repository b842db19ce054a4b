//! What a lobby connection can ask for. Each request is checked in full before anything changes.

use yanwu_protocol::{AccountId, Departure, LobbyRequest, Place, Refusal, RoomId, TableId};
use yanwu_sdk::Seat;
use yanwu_sdk::live::Strength;

use super::{Session, list};
use crate::table::{Spot, Table, Wish};
use crate::{ConnectionId, Output, Rooms};

impl Rooms {
    pub(crate) fn lobby_request(
        &mut self,
        connection: ConnectionId,
        request: LobbyRequest,
    ) -> Result<(), Refusal> {
        let session = self.lobby.sessions.get(&connection).ok_or(Refusal::Malformed)?.clone();
        let account = session.account;

        match request {
            LobbyRequest::Browse(room) => return self.browse(connection, room),
            LobbyRequest::Leave => return self.leave(account).ok_or(Refusal::NotAtTable),
            LobbyRequest::Sit { table, seat, password } => {
                self.go(session, table, Wish { spot: Spot::Seat(seat), password, options: None })?
            }
            LobbyRequest::Join { table, side, password } => {
                self.go(session, table, Wish { spot: Spot::Side(side), password, options: None })?
            }
            LobbyRequest::Open { table, seat, password, options } => {
                self.go(session, table, Wish { spot: Spot::Seat(seat), password, options: Some(options) })?
            }
            LobbyRequest::Watch { table, password } => {
                self.go(session, table, Wish { spot: Spot::Gallery, password, options: None })?
            }
            LobbyRequest::PlayComputer(game, strength) => self.play_computer(session, &game, strength)?,
            LobbyRequest::EnterWorld(game) => {
                let entry = self.worlds.zones_of(&game).next().ok_or(Refusal::NotFound)?;
                self.enter(account, session.person, entry, true)?;
            }
            LobbyRequest::WatchZone { game, zone } => {
                let zone = self.worlds.find(&game, &zone).ok_or(Refusal::NotFound)?;
                self.enter(account, session.person, zone, false)?;
            }
            // The store answers these, and they do not come this far.
            LobbyRequest::Career { .. } | LobbyRequest::Replay(_) => return Err(Refusal::Malformed),
            LobbyRequest::Return => {}
        }

        let table = self.worlds.ticket_to(self.lobby.place_of(account).ok_or(Refusal::NotAtTable)?);

        self.context.output(Output::IssuePass { connection, account, table });
        Ok(())
    }

    fn browse(&mut self, connection: ConnectionId, room: Option<RoomId>) -> Result<(), Refusal> {
        if let Some(room) = room {
            if !self.lobby.rooms.contains_key(&room) {
                return Err(Refusal::NotFound);
            }
            let listings = self.tables_in(room).filter_map(Table::listing).collect();
            list(&[connection].into(), listings, &mut self.context);
        }

        self.lobby.browse(connection, room);
        Ok(())
    }

    fn go(&mut self, session: Session, id: TableId, wish: Wish) -> Result<(), Refusal> {
        let Session { account, .. } = session;

        self.check_free(account)?;
        let table = self.tables.get(&id).filter(|table| !table.is_zone()).ok_or(Refusal::NotFound)?;
        let place = Place { table: id, seated: wish.spot != Spot::Gallery };
        let admission = table.admit(account, wish)?;

        self.leave(account);
        self.at(id, |table, context| table.join(admission, session.person, context));
        self.lobby.place(account, place, &mut self.context);
        Ok(())
    }

    fn play_computer(&mut self, session: Session, game: &str, strength: Strength) -> Result<(), Refusal> {
        let rooms = self.lobby.rooms_by_game.get(game).ok_or(Refusal::NotFound)?;
        let empty = rooms.iter().flat_map(|&room| self.tables_in(room)).find(|table| table.is_empty());
        let table = empty.ok_or(Refusal::NoEmptyTable)?;

        if !table.can_play_alone() {
            return Err(Refusal::NoComputer);
        }

        let (id, options) = (table.id(), Some(table.options_against(strength)));
        self.go(session, id, Wish { spot: Spot::Seat(Seat(0)), password: None, options })?;
        self.at(id, |table, _| table.ready_with_computers(strength));
        Ok(())
    }

    /// Refuses an account that would lose a game by going elsewhere.
    pub(crate) fn check_free(&self, account: AccountId) -> Result<(), Refusal> {
        match self.lobby.place_of(account) {
            Some(place) if self.tables[&place.table].is_playing(account) => Err(Refusal::AlreadyPlaying),
            _ => Ok(()),
        }
    }

    pub(crate) fn leave(&mut self, account: AccountId) -> Option<()> {
        let id = self.lobby.place_of(account)?.table;
        self.at(id, |table, context| table.leave(account, Departure::Left, context))
    }
}
