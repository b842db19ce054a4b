//! Lobby connections: who is signed in, where each account is, and who browses which room.

mod requests;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;
use std::time::Duration;

use yanwu_protocol::{
    AccountId, GameListing, LobbyEvent, Person, Place, RoomId, ServerMessage, TableId, TableListing,
};

use crate::ConnectionId;
use crate::table::Context;

/// Every lobby hears of the crowds, so their changes are gathered for this long.
const CROWD_DELAY: Duration = Duration::from_secs(1);
/// Keeps a frame within its limit even when every seat is taken.
const TABLES_PER_MESSAGE: usize = 100;

pub struct Lobby {
    sessions: HashMap<ConnectionId, Session>,
    connections: HashMap<AccountId, BTreeSet<ConnectionId>>,
    places: HashMap<AccountId, Place>,
    rooms: BTreeMap<RoomId, Room>,
    /// Each game's rooms, in the operator's order.
    rooms_by_game: HashMap<String, Vec<RoomId>>,
    changed_crowds: BTreeSet<RoomId>,
    crowds_due: Option<Duration>,
}

#[derive(Clone)]
struct Session {
    account: AccountId,
    person: Person,
    browsing: Option<RoomId>,
}

#[derive(Default)]
struct Room {
    browsers: BTreeSet<ConnectionId>,
    crowd: u32,
    /// A zone's crowd is its players alone.
    is_zone: bool,
}

impl Lobby {
    pub fn new(games: &[GameListing]) -> Self {
        let ids = |game: &GameListing| game.rooms.iter().map(|room| room.id).collect::<Vec<_>>();

        let rooms = games.iter().flat_map(ids).map(|id| (id, Room::default()));
        let zones = games.iter().flat_map(|game| &game.zones);
        let zones = zones.map(|zone| (zone.id, Room { is_zone: true, ..Room::default() }));

        Self {
            sessions: HashMap::new(),
            connections: HashMap::new(),
            places: HashMap::new(),
            rooms: rooms.chain(zones).collect(),
            rooms_by_game: games.iter().map(|game| (game.manifest.id.clone(), ids(game))).collect(),
            changed_crowds: BTreeSet::new(),
            crowds_due: None,
        }
    }

    pub fn open(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        person: Person,
        context: &mut Context,
    ) {
        self.sessions.insert(connection, Session { account, person, browsing: None });
        self.connections.entry(account).or_default().insert(connection);

        tell([connection], self.crowds(self.rooms.keys()), context);
        if let Some(&place) = self.places.get(&account) {
            tell([connection], LobbyEvent::Placed(place), context);
        }
    }

    pub fn close(&mut self, connection: ConnectionId) {
        self.browse(connection, None);
        let Some(session) = self.sessions.remove(&connection) else { return };

        let others = self.connections.entry(session.account).or_default();
        others.remove(&connection);
        if others.is_empty() {
            self.connections.remove(&session.account);
        }
    }

    pub fn crowds_due(&self) -> Option<Duration> {
        self.crowds_due
    }

    /// Forgets the places of those whom a table has just removed, and passes on its news of careers.
    pub fn take_note(&mut self, context: &mut Context) {
        for account in mem::take(&mut context.changed_careers) {
            tell(self.connections_of(account), LobbyEvent::CareerChanged, context);
        }
        for (account, departure) in mem::take(&mut context.departures) {
            if let Some(place) = self.places.remove(&account) {
                self.count(place, -1, context);
                tell(self.connections_of(account), LobbyEvent::Unplaced(departure), context);
            }
        }
    }

    /// Sends changed listings, which come sorted by table, to those who browse their rooms.
    pub fn publish(&mut self, changed: Vec<(TableId, Option<TableListing>)>, context: &mut Context) {
        for in_room in changed.chunk_by(|(first, _), (second, _)| first.room == second.room) {
            let browsers = &self.rooms[&in_room[0].0.room].browsers;

            list(browsers, in_room.iter().filter_map(|(_, listing)| listing.clone()).collect(), context);
            for &(id, _) in in_room.iter().filter(|(_, listing)| listing.is_none()) {
                tell(browsers.iter().copied(), LobbyEvent::TableClosed(id), context);
            }
        }

        if self.crowds_due.take_if(|due| *due <= context.now).is_some() {
            tell(self.sessions.keys().copied(), self.crowds(self.changed_crowds.iter()), context);
            self.changed_crowds.clear();
        }
    }

    fn browse(&mut self, connection: ConnectionId, room: Option<RoomId>) {
        let Some(session) = self.sessions.get_mut(&connection) else { return };

        if let Some(last) = mem::replace(&mut session.browsing, room).and_then(|id| self.rooms.get_mut(&id)) {
            last.browsers.remove(&connection);
        }
        if let Some(next) = room.and_then(|id| self.rooms.get_mut(&id)) {
            next.browsers.insert(connection);
        }
    }

    pub fn place_of(&self, account: AccountId) -> Option<Place> {
        self.places.get(&account).copied()
    }

    pub fn place(&mut self, account: AccountId, place: Place, context: &mut Context) {
        if let Some(last) = self.places.insert(account, place) {
            self.count(last, -1, context);
        }
        self.count(place, 1, context);
        tell(self.connections_of(account), LobbyEvent::Placed(place), context);
    }

    fn count(&mut self, place: Place, change: i32, context: &Context) {
        let id = place.table.room;
        let Some(room) = self.rooms.get_mut(&id).filter(|room| place.seated || !room.is_zone) else { return };

        room.crowd = room.crowd.saturating_add_signed(change);
        self.changed_crowds.insert(id);
        self.crowds_due.get_or_insert(context.now + CROWD_DELAY);
    }

    fn crowds<'a>(&self, rooms: impl Iterator<Item = &'a RoomId>) -> LobbyEvent {
        LobbyEvent::Crowds(rooms.map(|id| (*id, self.rooms[id].crowd)).collect())
    }

    fn connections_of(&self, account: AccountId) -> impl Iterator<Item = ConnectionId> {
        self.connections.get(&account).into_iter().flatten().copied()
    }
}

fn tell(to: impl IntoIterator<Item = ConnectionId>, event: LobbyEvent, context: &mut Context) {
    context.send(to, ServerMessage::Lobby(event));
}

fn list(to: &BTreeSet<ConnectionId>, listings: Vec<TableListing>, context: &mut Context) {
    for chunk in listings.chunks(TABLES_PER_MESSAGE) {
        tell(to.iter().copied(), LobbyEvent::Tables(chunk.to_vec()), context);
    }
}
