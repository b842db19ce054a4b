//! Routes each input to its table, and gathers what must be said.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::StdRng;
use yanwu_protocol::{
    AccountId, GameListing, Person, Place, Refusal, RoomId, ServerMessage, TableId, TableRequest,
};

use crate::lobby::Lobby;
use crate::records::Records;
use crate::table::{Context, Table};
use crate::worlds::Worlds;
use crate::{ConnectionId, Input, Output, Patience, Restored};

pub struct Rooms {
    pub(crate) tables: BTreeMap<TableId, Table>,
    pub(crate) lobby: Lobby,
    pub(crate) context: Context,
    pub(crate) worlds: Worlds,
    pub(crate) records: Records,
    pub(crate) windows: HashMap<ConnectionId, Window>,
    /// The tables that had an input since the last poll.
    touched: BTreeSet<TableId>,
}

/// Whose a table connection is. The table itself knows whether they still belong there.
pub(crate) struct Window {
    account: AccountId,
    table: TableId,
    /// The moves that it has yet to answer. Until it has, its requests are meant for a zone that it has left.
    unfollowed: u32,
}

impl Window {
    pub fn move_to(&mut self, table: TableId) {
        (self.table, self.unfollowed) = (table, self.unfollowed.saturating_add(1));
    }
}

impl Rooms {
    /// `random` gives games their ids, which must be hard to guess: an id opens a replay.
    pub fn new(games: &[GameListing], patience: Patience, random: StdRng) -> Self {
        let mut tables = BTreeMap::new();

        for game in games {
            let manifest = Arc::new(game.manifest.clone());
            for room in &game.rooms {
                let ids = (1..=room.tables).map(|number| TableId { room: room.id, number });
                tables.extend(ids.map(|id| (id, Table::new(id, manifest.clone()))));
            }
        }

        Self {
            tables,
            lobby: Lobby::new(games),
            context: Context::new(patience, random),
            worlds: Worlds::new(games),
            records: Records::default(),
            windows: HashMap::new(),
            touched: BTreeSet::new(),
        }
    }

    /// Puts a table back as the store has it, with everyone away. Call it before the first input.
    pub fn restore(&mut self, id: TableId, mut restored: Restored) {
        // A room that was out of the config for a while may remember someone who has since gone elsewhere.
        let occupants = &mut restored.roster.occupants;
        occupants.retain(|kept| kept.account.is_none_or(|account| self.lobby.place_of(account).is_none()));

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

    /// `now` is on any clock that starts at zero and never goes back.
    pub fn handle(&mut self, now: Duration, input: Input) {
        self.ring_alarms(now);

        match input {
            Input::SignedIn { connection, account, person } => {
                self.lobby.open(connection, account, person, &mut self.context);
            }
            Input::Attached { connection, account, person, table } => {
                if let Err(refusal) = self.attach(connection, account, person, table) {
                    self.context.send([connection], ServerMessage::Goodbye(refusal));
                }
            }
            Input::Closed(connection) => self.close(connection),
            Input::Lobby(connection, request) => {
                let answer = self.lobby_request(connection, request);
                self.context.refuse(connection, answer);
            }
            Input::Table(connection, request) => {
                let answer = self.table_request(connection, request);
                self.context.refuse(connection, answer);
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

    /// All that is now to be done. Changes since the last poll are gathered into one message each.
    pub fn poll(&mut self, now: Duration) -> Vec<Output> {
        self.ring_alarms(now);

        let mut changed = BTreeMap::new();
        while let Some(id) = self.touched.pop_first() {
            let table = self.tables.get_mut(&id).expect("only tables that exist are touched");
            if table.flush(&mut self.context) {
                changed.insert(id, table.listing());
            }
            self.run_errands();
        }

        self.lobby.take_note(&mut self.context);
        self.lobby.publish(changed.into_iter().collect(), &mut self.context);
        self.context.take_outputs()
    }

    /// When to poll next, if no input comes first.
    pub fn deadline(&self) -> Option<Duration> {
        self.context.alarms.next_due().into_iter().chain(self.lobby.crowds_due()).min()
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

    fn attach(
        &mut self,
        connection: ConnectionId,
        account: AccountId,
        person: Person,
        ticket: TableId,
    ) -> Result<(), Refusal> {
        let id = self.follow_ticket(account, person, ticket)?;
        self.at(id, |table, context| table.attach(connection, account, context))
            .ok_or(Refusal::NotAtTable)??;

        self.windows.insert(connection, Window { account, table: id, unfollowed: 0 });
        Ok(())
    }

    fn close(&mut self, connection: ConnectionId) {
        self.lobby.close(connection);

        if let Some(Window { account, table: id, .. }) = self.windows.remove(&connection) {
            self.at(id, |table, context| table.detach(connection, account, context));
        }
    }

    fn table_request(&mut self, connection: ConnectionId, request: TableRequest) -> Result<(), Refusal> {
        let window = self.windows.get_mut(&connection).ok_or(Refusal::NotAtTable)?;
        let (account, id) = (window.account, window.table);

        match request {
            TableRequest::Followed => window.unfollowed = window.unfollowed.saturating_sub(1),
            TableRequest::Game(_) if window.unfollowed > 0 => {}
            _ => {
                let answer =
                    self.at(id, |table, context| table.request(connection, account, request, context));
                answer.ok_or(Refusal::NotAtTable)??;
            }
        }
        Ok(())
    }
}
