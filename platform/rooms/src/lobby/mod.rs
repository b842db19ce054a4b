//! Lobby connections: who is signed in, where each account is, and which friends hear of that.

mod chat;
mod crowds;
mod directory;
mod requests;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;
use std::time::Duration;

use chat::Forums;
use crowds::Crowds;
pub use directory::Directory;
use yanwu_protocol::{
    AccountId, Channel, Circle, Contact, GameListing, LobbyEvent, PeopleEvent, Person, Place, Presence,
    Rating, TableQuery,
};

use crate::table::{Context, Tidings};
use crate::{ConnectionId, Dossier};

pub struct Lobby {
    pub directory: Directory,
    sessions: HashMap<ConnectionId, Session>,
    visitors: HashMap<AccountId, Visitor>,
    places: HashMap<AccountId, Place>,
    crowds: Crowds,
    forums: Forums,
}

struct Session {
    account: AccountId,
    browsing: Option<TableQuery>,
}

/// An account that is signed in.
pub struct Visitor {
    pub person: Person,
    /// By game.
    pub ratings: BTreeMap<String, i32>,
    pub friends: BTreeSet<AccountId>,
    /// Never empty. The last one gets the passes that come unasked.
    connections: Vec<ConnectionId>,
}

impl Lobby {
    pub fn new(games: &[GameListing]) -> Self {
        Self {
            directory: Directory::new(games),
            sessions: HashMap::new(),
            visitors: HashMap::new(),
            places: HashMap::new(),
            crowds: Crowds::new(games),
            forums: Forums::default(),
        }
    }

    pub fn open(&mut self, connection: ConnectionId, dossier: Dossier, context: &mut Context) {
        let Dossier { contact: Contact { account, person }, ratings, circle } = dossier;
        let mut connections = self.visitors.remove(&account).map(|last| last.connections).unwrap_or_default();
        connections.push(connection);

        let is_first = connections.len() == 1;
        self.sessions.insert(connection, Session { account, browsing: None });
        self.visitors.insert(account, Visitor { person, ratings, friends: BTreeSet::new(), connections });

        context.inform([connection], self.crowds.all());
        self.set_circle(account, circle, context);
        self.send_history(connection, Channel::Lobby, context);
        if let Some(&place) = self.places.get(&account) {
            context.inform([connection], LobbyEvent::Placed(place));
        }
        if is_first {
            self.announce_presence(account, context);
        }
    }

    /// Returns its account, if that has no other.
    pub fn close(&mut self, connection: ConnectionId, context: &mut Context) -> Option<AccountId> {
        let Session { account, browsing } = self.sessions.remove(&connection)?;
        browsing.inspect(|query| self.directory.stop_browsing(connection, query));

        let connections = &mut self.visitors.get_mut(&account)?.connections;
        connections.retain(|&other| other != connection);
        if !connections.is_empty() {
            return None;
        }

        let friends = self.visitors.remove(&account)?.friends;
        self.tell_each(friends, PeopleEvent::Presence(vec![(account, Presence::Offline)]), context);
        self.forget_if_gone(account, context);
        Some(account)
    }

    pub fn set_circle(&mut self, account: AccountId, circle: Circle, context: &mut Context) {
        let Some(visitor) = self.visitors.get_mut(&account) else { return };
        let accounts = |contacts: &[Contact]| contacts.iter().map(|contact| contact.account).collect();

        visitor.friends = accounts(&circle.friends);
        context.blocks.set(account, accounts(&circle.blocked));

        let presence = circle.friends.iter().map(|friend| (friend.account, self.presence(friend.account)));
        let presence = PeopleEvent::Presence(presence.collect());
        self.tell(account, PeopleEvent::Circle(circle), context);
        self.tell(account, presence, context);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.crowds.due().into_iter().chain(self.forums.due()).min()
    }

    /// Passes on what the tables have to say of accounts.
    pub fn take_note(&mut self, context: &mut Context) {
        for (account, tidings) in mem::take(&mut context.tidings) {
            match tidings {
                Tidings::CareerChanged => self.tell(account, LobbyEvent::CareerChanged, context),
                Tidings::Turn(is_theirs) => self.tell(account, LobbyEvent::Turn(is_theirs), context),
                Tidings::Departed(departure) => {
                    let Some(place) = self.places.remove(&account) else { continue };

                    self.crowds.count(place, -1, context.now);
                    self.tell(account, LobbyEvent::Unplaced(departure), context);
                    self.announce_presence(account, context);
                    self.forget_if_gone(account, context);
                }
            }
        }
    }

    /// Sends what has been gathered for everyone, if it is due.
    pub fn publish(&mut self, context: &mut Context) {
        if let Some(changes) = self.crowds.take_changes(context.now) {
            self.tell_everyone(changes, context);
        }
        self.publish_chat(context);
    }

    pub fn place_of(&self, account: AccountId) -> Option<Place> {
        self.places.get(&account).copied()
    }

    pub fn place(&mut self, account: AccountId, place: Place, context: &mut Context) {
        if let Some(last) = self.places.insert(account, place) {
            self.crowds.count(last, -1, context.now);
        }
        self.crowds.count(place, 1, context.now);
        self.tell(account, LobbyEvent::Placed(place), context);
        self.announce_presence(account, context);
    }

    pub fn visitors(&self) -> &HashMap<AccountId, Visitor> {
        &self.visitors
    }

    pub fn visitor_mut(&mut self, account: AccountId) -> Option<&mut Visitor> {
        self.visitors.get_mut(&account)
    }

    pub fn account_on(&self, connection: ConnectionId) -> Option<AccountId> {
        self.sessions.get(&connection).map(|session| session.account)
    }

    /// Of an account that is signed in.
    pub fn contact(&self, account: AccountId) -> Contact {
        Contact { account, person: self.visitors[&account].person.clone() }
    }

    /// Likewise.
    pub fn rating(&self, account: AccountId, game: &str) -> i32 {
        self.visitors[&account].ratings.get(game).copied().unwrap_or(Rating::FIRST)
    }

    /// Oldest first, but for the one that last looked for a game.
    pub fn connections_of(&self, account: AccountId) -> impl Iterator<Item = ConnectionId> {
        self.visitors.get(&account).into_iter().flat_map(|visitor| visitor.connections.iter().copied())
    }

    pub fn tell(&self, account: AccountId, event: impl Into<LobbyEvent>, context: &mut Context) {
        self.tell_each([account], event, context);
    }

    pub fn tell_everyone(&self, event: LobbyEvent, context: &mut Context) {
        context.inform(self.sessions.keys().copied(), event);
    }

    pub fn tell_each(
        &self,
        accounts: impl IntoIterator<Item = AccountId>,
        event: impl Into<LobbyEvent>,
        context: &mut Context,
    ) {
        context.inform(accounts.into_iter().flat_map(|account| self.connections_of(account)), event);
    }

    /// Has passes that come unasked go to this connection, of its account's.
    fn prefer(&mut self, connection: ConnectionId, account: AccountId) {
        if let Some(visitor) = self.visitors.get_mut(&account) {
            visitor.connections.sort_by_key(|&other| other == connection);
        }
    }

    fn presence(&self, account: AccountId) -> Presence {
        match self.visitors.contains_key(&account) {
            true => self.place_of(account).map_or(Presence::InLobby, Presence::At),
            false => Presence::Offline,
        }
    }

    fn announce_presence(&self, account: AccountId, context: &mut Context) {
        if let Some(visitor) = self.visitors.get(&account) {
            let presence = PeopleEvent::Presence(vec![(account, self.presence(account))]);
            self.tell_each(visitor.friends.iter().copied(), presence, context);
        }
    }

    fn forget_if_gone(&self, account: AccountId, context: &mut Context) {
        if !self.visitors.contains_key(&account) && !self.places.contains_key(&account) {
            context.blocks.forget(account);
        }
    }
}
