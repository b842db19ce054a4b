//! Routes each input to its table, and gathers what must be said.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use foldhash::HashMap;
use rand::rngs::StdRng;
use yanwu_protocol::{AccountId, GameListing, LobbyEvent, Place, Refusal, RoomId, TableId};

use crate::cluster::{Cluster, Keeper};
use crate::lobby::Lobby;
use crate::matching::Matching;
use crate::records::Records;
use crate::table::{Context, Table};
use crate::tournaments::Tournaments;
use crate::windows::Window;
use crate::worlds::Worlds;
use crate::{ConnectionId, Dossier, Input, Output, Patience, Restored, Word};

/// How often searches, invitations and tournaments move on, while there are any.
const BEAT: Duration = Duration::from_secs(1);

pub struct Rooms {
    /// By id, wherever they are hosted, and those that were.
    pub(crate) games: HashMap<String, GameListing>,
    pub(crate) hosted: BTreeSet<String>,
    /// Those that a node has stopped hosting.
    pub(crate) fading: BTreeSet<String>,
    pub(crate) cluster: Option<Cluster>,
    /// In a cluster, one that this node does not own is empty.
    pub(crate) tables: BTreeMap<TableId, Table>,
    pub(crate) lobby: Lobby,
    pub(crate) context: Context,
    pub(crate) worlds: Worlds,
    pub(crate) records: Records,
    pub(crate) matching: Matching,
    pub(crate) tournaments: Tournaments,
    /// Accounts that have been seen muted or banned since the start.
    pub(crate) sanctioned: BTreeSet<AccountId>,
    next_beat: Option<Duration>,
    pub(crate) windows: HashMap<ConnectionId, Window>,
    /// The tables that had an input since the last poll.
    touched: BTreeSet<TableId>,
}

impl Rooms {
    /// `random` gives games their ids, which must be hard to guess: an id opens a replay.
    pub fn new(games: &[GameListing], patience: Patience, random: StdRng) -> Self {
        let mut rooms = Self {
            games: HashMap::default(),
            hosted: BTreeSet::new(),
            fading: BTreeSet::new(),
            cluster: None,
            tables: BTreeMap::new(),
            lobby: Lobby::default(),
            context: Context::new(patience, random),
            matching: Matching::default(),
            tournaments: Tournaments::default(),
            next_beat: None,
            worlds: Worlds::default(),
            records: Records::default(),
            sanctioned: BTreeSet::new(),
            windows: HashMap::default(),
            touched: BTreeSet::new(),
        };

        games.iter().for_each(|game| rooms.offer(game.clone()));
        // The driver has the first list already.
        rooms.context.take_outputs(&mut Vec::new());
        rooms
    }

    /// Puts a table back as the store has it, with everyone away.
    pub fn restore(&mut self, id: TableId, mut restored: Restored) {
        // A room that was out of the config for a while may remember someone who has since gone elsewhere.
        let occupants = &mut restored.roster.occupants;
        occupants.retain(|kept| {
            kept.account.and_then(|account| self.living_place_of(account)).is_none_or(|own| own.table == id)
        });

        let places: Vec<_> =
            occupants.iter().filter_map(|kept| Some((kept.account?, kept.seat.is_some()))).collect();
        if self.at(id, |table, context| table.restore(restored, context)).is_some() {
            for (account, seated) in places {
                self.lobby.place(account, Place { table: id, seated }, &mut self.context);
            }
        }
    }

    /// Stops the clocks and the bots for good. Go on handling inputs until [`Rooms::is_saved`].
    pub fn halt(&mut self) {
        self.context.halted = true;
        self.touched.extend(self.tables.keys());
    }

    /// Whether every game that keeps anything has handled all that was sent to it, and has had that stored.
    pub fn is_saved(&self) -> bool {
        self.records.is_idle() && self.tables.values().all(Table::is_saved)
    }

    /// Gives the time of day, in Unix seconds, which dates chat and times tournaments.
    pub fn set_unix_time(&mut self, seconds: i64) {
        self.context.unix_time = seconds;
    }

    /// `now` is on any clock that starts at zero and never goes back.
    pub fn handle(&mut self, now: Duration, input: Input) {
        self.ring_alarms(now);

        match input {
            Input::SignedIn(connection, dossier) => self.sign_in(connection, *dossier),
            Input::Circle(account, circle) => {
                self.context.broadcast(|| Word::Circle(account, circle.clone()));
                self.lobby.set_circle(account, *circle, &mut self.context);
            }
            Input::Renamed(contact) => {
                self.context.broadcast(|| Word::Renamed(contact.clone()));
                self.rename(contact);
            }
            Input::Send(connection, message) => self.context.send([connection], *message),
            Input::Cluster(inbound) => self.take_from_cluster(inbound),
            Input::PasswordChanged(connection) => self.dismiss_others(connection, Refusal::Expired),
            Input::Tell(account, event) => self.lobby.tell(account, *event, &mut self.context),
            Input::Attached { connection, account, person, table } => {
                if let Err(refusal) = self.attach(connection, account, person, table) {
                    self.turn_away(connection, refusal);
                }
            }
            Input::Decree(decree) => {
                self.context.broadcast(|| Word::Decree(decree.clone()));
                self.decree(decree);
            }
            Input::Closed(connection) => self.close(connection),
            Input::Lobby(from, request) => {
                let answer = self.lobby_request(from, request);
                self.context.refuse(from, answer);
            }
            Input::Table(connection, request) => {
                let answer = self.table_request(connection, request);
                self.context.refuse(connection, answer);
            }
            Input::Offer(connection, key, in_bag) => {
                let answer = self.at_window(connection, |table, account, _| {
                    table.offer_prop(connection, account, key, &in_bag)
                });
                self.context.refuse(connection, answer);
            }
            Input::Thrown(connection, throw) => {
                if let Some(&Window { account, table, .. }) = self.windows.get(&connection) {
                    self.at(table, |table, context| table.throw(account, throw, context));
                }
            }
            Input::Ran(run, report) => {
                self.at(run.table, |table, context| table.ran(run, report, context));
            }
            Input::Stored(run, receipt) => {
                self.at(run.table, |table, context| table.stored(run, receipt, context));
            }
            Input::Answered(run, answer) => {
                let events = self.records.answered(run, answer);
                self.inform(run, events);
            }
            Input::StorageStalled(stalled) => {
                self.context.stalled = stalled;
                self.touched.extend(self.tables.keys());
            }
            Input::Thought { run, member, request } => {
                self.at(run.table, |table, _| table.thought(run, member, request));
            }
            Input::ThinkingFailed(run) => {
                self.at(run.table, |table, context| table.fail(run, context));
            }
            Input::Released(run) => {
                self.at(run.table, |table, _| table.released(run));
            }
        }
        self.run_errands();
    }

    /// Replaces `outputs` with all that is now to be done. Changes since the last poll are gathered into one
    /// message each.
    pub fn poll(&mut self, now: Duration, outputs: &mut Vec<Output>) {
        self.ring_alarms(now);

        self.beat();
        self.do_chores();

        let mut changed = BTreeMap::new();
        while let Some(id) = self.touched.pop_first() {
            let table = self.tables.get_mut(&id).expect("only tables that exist are touched");
            let listing = table.flush(&mut self.context).then(|| table.listing());
            self.run_errands();

            if self.keeper(id) == Keeper::Here {
                self.report_table(id, listing.as_ref());
                changed.extend(listing.map(|listing| (id, listing)));
            }
            self.retire_if_saved(id);
            self.run_errands();
        }

        self.lobby.take_note(&mut self.context);
        self.lobby.directory.update(changed.into_iter().collect(), &mut self.context);
        self.lobby.publish(&mut self.context);
        self.announce_places();
        self.unlist_games();

        if self.next_beat.is_none() && !(self.matching.is_idle() && self.tournaments.is_idle()) {
            self.next_beat = Some(now + BEAT);
        }
        self.context.take_outputs(outputs);
    }

    /// When to poll next, if no input comes first.
    pub fn deadline(&self) -> Option<Duration> {
        [self.context.alarms.next_due(), self.lobby.deadline(), self.next_beat, self.cluster_deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    pub(crate) fn game(&self, id: &str) -> Result<&GameListing, Refusal> {
        self.games.get(id).ok_or(Refusal::NotFound)
    }

    /// Works on one table, if it exists.
    pub(crate) fn at<T>(
        &mut self,
        id: TableId,
        work: impl FnOnce(&mut Table, &mut Context) -> T,
    ) -> Option<T> {
        let answer = work(self.tables.get_mut(&id)?, &mut self.context);

        self.touched.insert(id);
        self.lobby.take_note(&mut self.context);
        Some(answer)
    }

    pub(crate) fn tables_in(&self, room: RoomId) -> impl Iterator<Item = &Table> {
        let numbers = TableId { room, number: 0 }..=TableId { room, number: u16::MAX };
        self.tables.range(numbers).map(|(_, table)| table)
    }

    fn ring_alarms(&mut self, now: Duration) {
        self.context.now = now;

        while let Some((id, alarm, due)) = self.context.alarms.take_due(now) {
            self.at(id, |table, context| table.ring(alarm, due, context));
        }
    }

    fn beat(&mut self) {
        if self.next_beat.take_if(|due| *due <= self.context.now).is_some() && !self.context.halted {
            self.advance_matching();
            self.advance_tournaments();
        }
    }

    fn sign_in(&mut self, connection: ConnectionId, dossier: Dossier) {
        let account = dossier.contact.account;
        self.lobby.open(connection, dossier, &mut self.context);
        self.name_nodes([connection]);
        self.greet(connection, account);
    }

    /// Tells a new lobby connection, on any node, what only this one knows.
    pub(crate) fn greet(&mut self, connection: ConnectionId, account: AccountId) {
        self.recall_matching(connection, account);

        if self
            .lobby
            .place_of(account)
            .and_then(|place| self.table_here(place.table))
            .is_some_and(|table| table.is_waiting_for(account))
        {
            self.context.inform([connection], LobbyEvent::Turn(true));
        }
    }

    pub(crate) fn close(&mut self, connection: ConnectionId) {
        self.stop_waiting(connection);
        self.tournaments.unfollow(connection);
        if let Some(account) = self.lobby.close(connection, &mut self.context) {
            self.stop_matching(account);
        }

        if let Some(Window { account, table: id, .. }) = self.windows.remove(&connection) {
            self.at(id, |table, context| table.detach(connection, account, context));
        }
    }
}
