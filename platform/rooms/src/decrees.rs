//! What the rooms do for an operator, and what they show one.
//!
//! A decree has been checked beforehand. It acts on what this node holds, and is harmless where there is none.

use serde::{Deserialize, Serialize};
use yanwu_protocol::{
    AccountId, Contact, Expulsion, LobbyEvent, Notice, Person, Refusal, RoomId, Sanction, ServerMessage,
    TableEvent, TableId, TableListing,
};

use crate::cluster::Keeper;
use crate::{Charter, ConnectionId, HALL, KeptTournament, Output, Rooms, TournamentChange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decree {
    /// Closes an account's connections, and takes away its place. A game under way counts it as escaped.
    Expel(AccountId, Expulsion),
    /// The mute has been stored.
    Mute(AccountId, Sanction),
    Unmute(AccountId),
    /// An account's password has been reset.
    SignOut(AccountId),
    /// An account has been granted coins.
    Enrich(AccountId),
    Announce(String),
    CloseTable(TableId),
    FoundTournament(Box<Charter>),
}

impl Rooms {
    pub fn decree(&mut self, decree: Decree) {
        match decree {
            Decree::Expel(account, expulsion) => {
                if matches!(expulsion, Expulsion::Banned(_)) {
                    self.note_sanction(account);
                }
                self.disconnect(account, ServerMessage::Expelled(expulsion));
                self.leave_here(account);
            }
            Decree::Mute(account, mute) => {
                self.note_sanction(account);
                self.notify(self.connections_of(account), Notice::Muted(mute));
            }
            Decree::Unmute(account) => self.notify(self.connections_of(account), Notice::Unmuted),
            Decree::SignOut(account) => {
                self.disconnect(account, ServerMessage::Goodbye(Refusal::Expired));
            }
            Decree::Enrich(account) => {
                self.lobby.tell_here([account], LobbyEvent::CareerChanged, &mut self.context)
            }
            Decree::Announce(words) => {
                let notice = Notice::Announcement(words);

                self.context.tell(self.windows.keys().copied(), TableEvent::Notice(notice.clone()));
                self.lobby.tell_everyone(LobbyEvent::Notice(notice), &mut self.context);
            }
            Decree::CloseTable(id) if self.keeper(id) == Keeper::Here => {
                self.at(id, |table, context| table.close(context));
            }
            Decree::FoundTournament(charter) if self.keeper(HALL) == Keeper::Here => {
                self.found_tournament(*charter)
            }
            Decree::CloseTable(_) | Decree::FoundTournament(_) => {}
        }
    }

    /// The store knows what holds against each account. This only marks the few that it is worth asking about.
    pub fn note_sanction(&mut self, account: AccountId) {
        self.sanctioned.insert(account);
    }

    pub fn may_be_sanctioned(&self, account: AccountId) -> bool {
        self.sanctioned.contains(&account)
    }

    /// Each connection gets it as the kind of event that it reads.
    pub fn notify(&mut self, connections: Vec<ConnectionId>, notice: Notice) {
        let (windows, others): (Vec<_>, Vec<_>) =
            connections.into_iter().partition(|connection| self.windows.contains_key(connection));
        let lobbies = others.into_iter().filter(|&connection| self.lobby.account_on(connection).is_some());

        self.context.inform(lobbies, LobbyEvent::Notice(notice.clone()));
        self.context.tell(windows, TableEvent::Notice(notice));
    }

    /// The tables that anyone is at, each with its game's id.
    pub fn tables_in_use(&self) -> impl Iterator<Item = (&str, &TableListing)> {
        self.lobby.directory.listings().filter(|(_, table)| table.seated() > 0 || table.spectators > 0)
    }

    /// A room's or a zone's. A game's default room has none.
    pub fn name_of(&self, game: &str, room: RoomId) -> Option<&str> {
        let game = self.games.get(game)?;
        let zone = || game.zones.iter().find(|zone| zone.id == room).map(|zone| zone.name.as_str());

        game.rooms.iter().find(|known| known.id == room).map_or_else(zone, |room| room.name.as_deref())
    }

    /// Everyone who is signed in, in no order.
    pub fn signed_in(&self) -> impl Iterator<Item = Contact> {
        self.lobby.visitors().keys().map(|&account| self.lobby.contact(account))
    }

    pub fn table_of(&self, account: AccountId) -> Option<TableId> {
        self.lobby.place_of(account).map(|place| place.table)
    }

    pub fn is_stalled(&self) -> bool {
        self.context.stalled
    }

    fn connections_of(&self, account: AccountId) -> Vec<ConnectionId> {
        let windows = self.windows.iter().filter(|(_, window)| window.account == account);
        let lobbies = self.lobby.connections_of(account).filter(|own| !self.context.homes.contains_key(own));
        lobbies.chain(windows.map(|(&connection, _)| connection)).collect()
    }

    /// They are forgotten at once, so that a client that ignores its last frame can do nothing more.
    fn disconnect(&mut self, account: AccountId, last: ServerMessage) {
        let connections = self.connections_of(account);

        self.context.send(connections.iter().copied(), last);
        connections.into_iter().for_each(|connection| self.close(connection));
    }

    fn found_tournament(&mut self, charter: Charter) {
        self.context.output(Output::StoreTournament(TournamentChange::Founded(charter.clone())));

        let (entrants, results) = (Vec::new(), Vec::new());
        self.restore_tournament(KeptTournament { charter, organiser: Person::Operator, entrants, results });
    }
}
