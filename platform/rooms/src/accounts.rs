//! What the rooms do when an account itself changes.

use std::collections::BTreeSet;

use yanwu_protocol::{AccountId, Contact, LobbyEvent, Refusal, ServerMessage};

use crate::{ConnectionId, Rooms, Word};

impl Rooms {
    /// How many accounts are signed in, besides this one.
    pub fn others(&self, than: Option<AccountId>) -> usize {
        let visitors = self.lobby.visitors();
        visitors.len() - usize::from(than.is_some_and(|account| visitors.contains_key(&account)))
    }

    /// Those of these accounts that are signed in, once each.
    pub fn present(&self, accounts: Vec<AccountId>) -> BTreeSet<AccountId> {
        accounts.into_iter().filter(|account| self.lobby.visitors().contains_key(account)).collect()
    }

    /// Takes an account that is about to be deleted out of everything, and closes its other connections.
    pub fn retire(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        let account = self.lobby.account_on(connection).ok_or(Refusal::Malformed)?;
        self.check_free(account)?;

        // It may have had no place.
        let _ = self.leave(account);
        self.context.broadcast(|| Word::Retired(account));
        self.forget_account(account);
        self.dismiss_others(connection, Refusal::Deleted);
        Ok(())
    }

    pub(crate) fn forget_account(&mut self, account: AccountId) {
        self.stop_matching(account);
        self.tournaments.retire(account);
    }

    /// Closes the other lobby connections of this one's account.
    pub(crate) fn dismiss_others(&mut self, connection: ConnectionId, reason: Refusal) {
        let all = self.lobby.account_on(connection).map(|account| self.lobby.connections_of(account));
        let others = all.into_iter().flatten().filter(|&other| other != connection);

        self.context.send(others, ServerMessage::Goodbye(reason));
    }

    pub(crate) fn rename(&mut self, Contact { account, person }: Contact) {
        if let Some(visitor) = self.lobby.visitor_mut(account) {
            visitor.person = person.clone();
        }
        if let Some(place) = self.lobby.place_of(account) {
            self.at(place.table, |table, _| table.rename(account, person.clone()));
        }
        self.lobby.tell_here([account], LobbyEvent::Renamed(person), &mut self.context);
        self.lobby.announce_sessions(account, &mut self.context);
        self.announce_party(account);
    }
}
