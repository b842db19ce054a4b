//! The room service: one task that owns the rooms, feeds them inputs and carries out their outputs.
//! It waits for nothing but its next input.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tokio_util::task::TaskTracker;
use yanwu_protocol::{AccountId, LobbyEvent, ServerMessage, TableId};
use yanwu_rooms::{ConnectionId, Input, Output, Rooms};
use yanwu_store::{Store, UnixTime};

use crate::entry::Entry;
use crate::journal::Journal;
use crate::outbox::Outbox;
use crate::runner::Runner;

/// When this many inputs wait, connections stop reading until there is room.
const INBOX: usize = 1024;
/// The longest sleep. A game may set a timer further off than the system's clock can count.
const NAP: Duration = Duration::from_secs(3600);

enum Letter {
    /// A connection's first input comes with its outbox.
    Input(Input, Option<(ConnectionId, Outbox)>),
    Question(Box<dyn FnOnce(&mut Rooms) + Send>),
}

/// When the last of these is dropped, the hub stores what is left to store, and ends.
#[derive(Clone)]
pub struct HubHandle(mpsc::Sender<Letter>);

impl HubHandle {
    pub async fn open(&self, connection: ConnectionId, outbox: Outbox, input: Input) {
        self.post(Letter::Input(input, Some((connection, outbox)))).await;
    }

    pub async fn tell(&self, input: Input) {
        self.post(Letter::Input(input, None)).await;
    }

    /// Has the hub call this in its turn among the inputs.
    pub async fn ask<T: Send + 'static>(&self, question: impl FnOnce(&mut Rooms) -> T + Send + 'static) -> T {
        let (sender, answer) = oneshot::channel();

        // Whoever asked may have gone by then.
        self.post(Letter::Question(Box::new(|rooms| drop(sender.send(question(rooms)))))).await;
        answer.await.expect("the hub outlives its handles")
    }

    pub async fn close(&self, connection: ConnectionId) {
        self.tell(Input::Closed(connection)).await;
    }

    async fn post(&self, letter: Letter) {
        assert!(self.0.send(letter).await.is_ok(), "the hub outlives its handles");
    }
}

pub struct Hub {
    rooms: Rooms,
    runner: Runner,
    outboxes: HashMap<ConnectionId, Outbox>,
    entry: Arc<Entry>,
    journal: Journal,
    /// The node waits for these before it stops.
    tasks: TaskTracker,
    started: Instant,
}

impl Hub {
    pub fn spawn(
        rooms: Rooms,
        runner: Runner,
        entry: Arc<Entry>,
        store: Store,
        tasks: &TaskTracker,
    ) -> HubHandle {
        let (sender, inbox) = mpsc::channel(INBOX);
        let hub = Self {
            rooms,
            runner,
            outboxes: HashMap::new(),
            entry,
            journal: Journal::new(store),
            tasks: tasks.clone(),
            started: Instant::now(),
        };

        tasks.spawn(hub.run(inbox));
        HubHandle(sender)
    }

    async fn run(mut self, mut inbox: mpsc::Receiver<Letter>) {
        let mut letters = Vec::new();
        let mut is_open = true;

        loop {
            self.rooms.set_unix_time(UnixTime::now().0);
            for output in self.rooms.poll(self.started.elapsed()) {
                self.carry_out(output);
            }
            if !is_open && self.journal.is_idle() && self.rooms.is_saved() {
                return;
            }
            let latest = self.started.elapsed() + NAP;
            let wake = self.started + self.rooms.deadline().map_or(latest, |due| due.min(latest));

            tokio::select! {
                count = inbox.recv_many(&mut letters, INBOX), if is_open => {
                    if count == 0 {
                        is_open = false;
                        self.rooms.halt();
                    }
                    self.rooms.set_unix_time(UnixTime::now().0);
                    letters.drain(..).for_each(|letter| self.take(letter));
                }
                input = self.runner.next() => self.rooms.handle(self.started.elapsed(), input),
                inputs = self.journal.next() => {
                    inputs.into_iter().for_each(|input| self.rooms.handle(self.started.elapsed(), input));
                }
                () = sleep_until(wake) => {}
            }
        }
    }

    fn take(&mut self, letter: Letter) {
        let (input, outbox) = match letter {
            Letter::Input(input, outbox) => (input, outbox),
            Letter::Question(question) => return question(&mut self.rooms),
        };
        self.outboxes.extend(outbox);
        if let Input::Closed(connection) = &input {
            self.outboxes.remove(connection);
        }
        self.rooms.handle(self.started.elapsed(), input);
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Send { to, message, delivery } => {
                Outbox::send_to_all(to.iter().filter_map(|id| self.outboxes.get(id)), &message, delivery);
            }
            Output::IssuePass { connection, account, table } => self.issue_pass(connection, account, table),
            Output::Run { run, now, events } => self.runner.run(run, now, events),
            Output::Prepare(run, choices) => self.runner.prepare(run, &choices),
            Output::Think { run, member, update, strength } => {
                self.runner.think(run, member, update, strength)
            }
            Output::Release(run) => self.runner.release(run),
            Output::Overrun(run, limit) => self.runner.report_overrun(run, limit),
            Output::Store(progress) => self.journal.store(*progress),
            Output::WorkOnRecords(task) => self.journal.work_on_records(task),
            Output::StoreRoster(table, roster) => self.journal.store_roster(table, roster),
            Output::StoreTournament(change) => self.journal.store_tournament(change),
        }
    }

    fn issue_pass(&self, connection: ConnectionId, account: AccountId, table: TableId) {
        let Some(outbox) = self.outboxes.get(&connection).cloned() else { return };
        let entry = self.entry.clone();

        self.tasks.spawn(async move {
            outbox.send(&match entry.issue_pass(account, table).await {
                Ok(pass) => ServerMessage::Lobby(LobbyEvent::Pass(pass)),
                Err(refusal) => ServerMessage::Refused(refusal),
            });
        });
    }
}
