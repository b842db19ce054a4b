//! Lobby connections: who is signed in, where each account is, and which friends hear of that.

mod chat;
mod crowds;
mod directory;
mod requests;

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::Duration;

use chat::Forums;
use crowds::Crowds;
pub use directory::Directory;
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use yanwu_protocol::{
    AccountId, Channel, Circle, Contact, Departure, GameListing, LobbyEvent, PeopleEvent, Person, Place,
    Presence, Rating, RoomId, TableQuery,
};

use crate::table::{Context, Tidings};
use crate::{ConnectionId, Dossier, Fact, Outbound, Topic, Word};

#[derive(Default)]
pub struct Lobby {
    pub directory: Directory,
    sessions: HashMap<ConnectionId, Session>,
    visitors: HashMap<AccountId, Visitor>,
    places: HashMap<AccountId, Place>,
    /// Those whose place has changed, until the other nodes have been told.
    moved: BTreeSet<AccountId>,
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

/// What other nodes need to know of such an account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub(crate) contact: Contact,
    ratings: BTreeMap<String, i32>,
    friends: BTreeSet<AccountId>,
    blocked: BTreeSet<AccountId>,
}

/// Those of these connections that this node has.
fn here(connections: impl IntoIterator<Item = ConnectionId>, context: &Context) -> Vec<ConnectionId> {
    connections.into_iter().filter(|connection| !context.homes.contains_key(connection)).collect()
}

impl Lobby {
    pub fn list_game(&mut self, game: &GameListing) {
        self.directory.describe(game);
        self.crowds.describe(game);
    }

    pub fn open(&mut self, connection: ConnectionId, dossier: Dossier, context: &mut Context) {
        let Dossier { contact, ratings, circle, .. } = dossier;
        let account = contact.account;
        let is_first = self.admit(connection, contact, ratings);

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

    /// Takes note of a connection that another node has, or of what has changed about its account.
    pub fn mirror(&mut self, connection: ConnectionId, profile: Profile, context: &mut Context) {
        let Profile { contact, ratings, friends, blocked } = profile;
        let account = contact.account;
        let is_first = self.admit(connection, contact, ratings);

        self.visitors.entry(account).and_modify(|visitor| visitor.friends = friends);
        context.blocks.set(account, blocked);
        if is_first {
            self.announce_presence(account, context);
        }
    }

    /// Tells the other nodes of an account's connections to this one.
    pub fn announce_sessions(&self, account: AccountId, context: &mut Context) {
        let Some(visitor) = self.visitors.get(&account).filter(|_| context.is_clustered) else { return };
        let profile = Profile {
            contact: self.contact(account),
            ratings: visitor.ratings.clone(),
            friends: visitor.friends.clone(),
            blocked: context.blocks.of(account),
        };

        for connection in here(visitor.connections.iter().copied(), context) {
            context.tell_cluster(Outbound::Assert(Fact::Session(connection, Box::new(profile.clone()))));
        }
    }

    /// Returns whether it is the account's first connection.
    fn admit(
        &mut self,
        connection: ConnectionId,
        Contact { account, person }: Contact,
        ratings: BTreeMap<String, i32>,
    ) -> bool {
        let last = self.visitors.remove(&account);
        let (is_first, mut connections) =
            (last.is_none(), last.map(|last| last.connections).unwrap_or_default());

        if self.sessions.insert(connection, Session { account, browsing: None }).is_none() {
            connections.push(connection);
        }
        self.visitors.insert(account, Visitor { person, ratings, friends: BTreeSet::new(), connections });
        is_first
    }

    /// Returns its account, if that has no other.
    pub fn close(&mut self, connection: ConnectionId, context: &mut Context) -> Option<AccountId> {
        let Session { account, browsing } = self.sessions.remove(&connection)?;
        browsing.inspect(|query| self.directory.stop_browsing(connection, query));
        if !context.homes.contains_key(&connection) {
            context.tell_cluster(Outbound::Retract(Topic::Session(connection)));
        }

        let connections = &mut self.visitors.get_mut(&account)?.connections;
        connections.retain(|&other| other != connection);
        if !connections.is_empty() {
            return None;
        }

        let friends = self.visitors.remove(&account)?.friends;
        self.tell_here(friends, PeopleEvent::Presence(vec![(account, Presence::Offline)]), context);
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
        self.tell_here([account], PeopleEvent::Circle(circle), context);
        self.tell_here([account], presence, context);
        self.announce_sessions(account, context);
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.crowds.due().into_iter().chain(self.forums.due()).min()
    }

    /// Passes on what the tables have to say of accounts.
    pub fn take_note(&mut self, context: &mut Context) {
        while let Some((account, tidings)) = context.tidings.pop_front() {
            match tidings {
                Tidings::CareerChanged => self.tell(account, LobbyEvent::CareerChanged, context),
                Tidings::Turn(is_theirs) => self.tell(account, LobbyEvent::Turn(is_theirs), context),
                // It may have been let go because it has a place on another node.
                Tidings::Departed(table, _)
                    if self.place_of(account).is_none_or(|own| own.table != table) => {}
                Tidings::Departed(table, departure) => {
                    context.broadcast(|| Word::Departed(account, table, departure));
                    self.unplace(account, departure, context);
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
        self.moved.insert(account);
        self.tell_here([account], LobbyEvent::Placed(place), context);
        self.announce_presence(account, context);
    }

    pub fn unplace(&mut self, account: AccountId, departure: Departure, context: &mut Context) {
        let Some(place) = self.places.remove(&account) else { return };

        self.crowds.count(place, -1, context.now);
        self.moved.insert(account);
        self.tell_here([account], LobbyEvent::Unplaced(departure), context);
        self.announce_presence(account, context);
        self.forget_if_gone(account, context);
    }

    pub fn take_moved(&mut self) -> BTreeSet<AccountId> {
        mem::take(&mut self.moved)
    }

    pub fn crowd_in(&self, room: RoomId) -> u32 {
        self.crowds.of(room)
    }

    pub fn connections_here(&self, context: &Context) -> Vec<ConnectionId> {
        here(self.sessions.keys().copied(), context)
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

    /// On this node.
    pub fn tell_everyone(&self, event: LobbyEvent, context: &mut Context) {
        context.inform(self.connections_here(context), event);
    }

    /// For what every node knows, and so tells its own connections.
    pub fn tell_here(
        &self,
        accounts: impl IntoIterator<Item = AccountId>,
        event: impl Into<LobbyEvent>,
        context: &mut Context,
    ) {
        context.inform(
            here(accounts.into_iter().flat_map(|account| self.connections_of(account)), context),
            event,
        );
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
            self.tell_here(visitor.friends.iter().copied(), presence, context);
        }
    }

    fn forget_if_gone(&self, account: AccountId, context: &mut Context) {
        if !self.visitors.contains_key(&account) && !self.places.contains_key(&account) {
            context.blocks.forget(account);
        }
    }
}
