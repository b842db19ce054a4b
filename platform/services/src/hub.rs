//! The room service: one task that owns the rooms, feeds them inputs and carries out their outputs.
//! It waits for nothing but its next input.

use std::iter;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use yanwu_net::Sweeper;
use yanwu_protocol::{AccountId, LobbyEvent, ServerMessage, TableId};
use yanwu_rooms::{ConnectionId, HALL, Inbound, Input, Outbound, Output, Requester, Restored, Rooms};
use yanwu_sdk::Pace;
use yanwu_store::{Store, StoreError, UnixTime};

use crate::Catalogue;
use crate::cluster::Tie;
use crate::entry::Entry;
use crate::intake::{Intake, let_connections_read};
use crate::journal::{Journal, await_retry};
use crate::listings::Listings;
use crate::outbox::{Outbox, Round};
use crate::recovery::{Recovered, recover};
use crate::runner::Runner;

/// When this many inputs wait, connections stop reading until there is room.
const INBOX: usize = 1024;
/// So that one slow journal holds up few tables.
const RESTORED_AT_ONCE: usize = 64;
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

/// What a hub works with.
pub struct Makings {
    pub entry: Arc<Entry>,
    pub store: Store,
    pub catalogue: Catalogue,
    pub listings: Listings,
    pub tie: Option<Tie>,
    /// Once this node may write no more.
    pub expelled: CancellationToken,
    /// The node waits for these before it stops.
    pub tasks: TaskTracker,
}

pub struct Hub {
    rooms: Rooms,
    intake: Intake,
    runner: Runner,
    outboxes: HashMap<ConnectionId, Outbox>,
    round: Round,
    journal: Journal,
    with: Makings,
    /// Tables that have been claimed since the last poll.
    to_restore: Vec<TableId>,
    jobs: JoinSet<(Option<Recovered>, Vec<Input>)>,
    started: Instant,
    /// No input is dated later, so that only a poll rings an alarm.
    latest_input: Duration,
}

impl Hub {
    /// A lone server restores all that is stored before it returns.
    pub async fn spawn(rooms: Rooms, sweeper: Sweeper, with: Makings) -> Result<HubHandle, StoreError> {
        let (sender, inbox) = mpsc::channel(INBOX);
        let mut hub = Self {
            rooms,
            intake: Intake::new(sweeper),
            runner: Runner::new(&with.catalogue),
            outboxes: HashMap::default(),
            round: Round::default(),
            journal: Journal::new(with.store.clone()),
            with,
            to_restore: Vec::new(),
            jobs: JoinSet::new(),
            started: Instant::now(),
            latest_input: Duration::ZERO,
        };

        let Makings { store, catalogue, tie, tasks, .. } = &hub.with;
        let tasks = tasks.clone();
        if tie.is_none() {
            let Recovered { games, tables } = recover(store, catalogue, None).await?;

            games.into_iter().for_each(|(run, plugin, game)| hub.runner.adopt(run, plugin, game));
            tables.into_iter().for_each(|(table, restored)| hub.rooms.restore(table, restored));
            store
                .tournaments(UnixTime::now())
                .await?
                .into_iter()
                .for_each(|kept| hub.rooms.restore_tournament(kept));
        }

        hub.started = Instant::now();
        tasks.spawn(hub.run(inbox));
        Ok(HubHandle(sender))
    }

    async fn run(mut self, mut inbox: mpsc::Receiver<Letter>) {
        let (mut letters, mut outputs) = (Vec::new(), Vec::new());
        let (mut is_open, mut due) = (true, Duration::ZERO);
        // Should the hub panic, its node must give way to a new one, and not stay up with no rooms.
        let _lapse = self.with.expelled.clone().drop_guard();

        loop {
            // What has come by an alarm goes before it: a step makes its tick, and a move beats its clock.
            let now = self.started.elapsed();
            if now >= due && self.intake.sweep_now() {
                self.take_swept(&mut inbox).await;
            }

            self.rooms.set_unix_time(UnixTime::now().0);
            self.rooms.poll(now, &mut outputs);
            outputs.drain(..).for_each(|output| self.carry_out(output));
            self.round.deliver();
            self.restore_claimed();

            let expelled = &self.with.expelled;
            if !is_open && (expelled.is_cancelled() || (self.journal.is_idle() && self.rooms.is_saved())) {
                return;
            }
            due = self.rooms.deadline().unwrap_or(Duration::MAX).min(now + NAP);
            self.latest_input = due.saturating_sub(Duration::from_nanos(1)).max(now);

            tokio::select! {
                count = inbox.recv_many(&mut letters, INBOX), if is_open => {
                    if count == 0 {
                        is_open = false;
                        self.rooms.halt();
                    }
                    self.take_all(letters.drain(..));
                }
                () = self.intake.next() => self.take_swept(&mut inbox).await,
                inputs = self.runner.next() => self.feed(inputs),
                inputs = self.journal.next() => self.feed(inputs),
                Some(news) = Tie::next(&mut self.with.tie) => self.feed(news.into_iter().map(Input::Cluster)),
                Some(Ok((recovered, inputs))) = self.jobs.join_next() => self.finish_job(recovered, inputs),
                () = expelled.cancelled(), if !is_open => {}
                () = sleep_until(self.started + due) => {}
            }
        }
    }

    fn feed(&mut self, inputs: impl IntoIterator<Item = Input>) {
        let now = self.started.elapsed().min(self.latest_input);
        inputs.into_iter().for_each(|input| self.rooms.handle(now, input));
    }

    async fn take_swept(&mut self, inbox: &mut mpsc::Receiver<Letter>) {
        loop {
            let_connections_read().await;
            self.take_all(iter::from_fn(|| inbox.try_recv().ok()).take(INBOX));

            if !self.intake.sweep_on() {
                return;
            }
        }
    }

    fn take_all(&mut self, letters: impl Iterator<Item = Letter>) {
        self.rooms.set_unix_time(UnixTime::now().0);
        letters.for_each(|letter| self.take(letter));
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
        self.feed([input]);
    }

    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Send { to, message, delivery } => {
                self.round.add(to.iter().filter_map(|id| self.outboxes.get(id)), &message, delivery);
            }
            Output::IssuePass { to, account, table } => self.issue_pass(to, account, table),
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
            Output::List(id, game) => self.with.listings.set(&id, game.map(|game| *game)),
            Output::Cluster(Outbound::Claim(table, is_wanted)) => self.journal.claim(table, is_wanted),
            Output::Cluster(Outbound::Lease(name, is_wanted)) => self.journal.lease(name, is_wanted),
            Output::Cluster(Outbound::Restore(table)) => self.to_restore.push(table),
            // Gossip lasts as long as the hub does.
            Output::Cluster(outbound) => {
                _ = self.with.tie.as_ref().is_some_and(|tie| tie.outbound.send(outbound).is_ok())
            }
        }
    }

    /// The connection may be another node's.
    fn issue_pass(&mut self, to: Requester, account: AccountId, table: TableId) {
        let entry = self.with.entry.clone();
        let game = self.with.listings.of_room(table.room);
        let is_live = game.is_some_and(|game| game.manifest.pace != Pace::Turns);

        self.jobs.spawn(async move {
            let message = match entry.issue_pass(account, table, is_live).await {
                Ok(pass) => ServerMessage::Lobby(LobbyEvent::Pass(pass)),
                Err(refusal) => to.refused(refusal),
            };
            (None, vec![Input::Send(to.connection, Box::new(message))])
        });
    }

    fn restore_claimed(&mut self) {
        let (hall, tables): (Vec<_>, Vec<_>) = self.to_restore.drain(..).partition(|&table| table == HALL);

        if !hall.is_empty() {
            let store = self.with.store.clone();
            self.jobs.spawn(async move {
                let tournaments = persevere(|| store.tournaments(UnixTime::now())).await;
                (None, vec![Input::Cluster(Inbound::Tournaments(tournaments))])
            });
        }
        for claimed in tables.chunks(RESTORED_AT_ONCE).map(<[_]>::to_vec) {
            let (store, catalogue) = (self.with.store.clone(), self.with.catalogue.clone());

            self.jobs.spawn(async move {
                let mut recovered = persevere(|| recover(&store, &catalogue, Some(&claimed))).await;
                let blank =
                    claimed.into_iter().filter(|table| recovered.tables.iter().all(|(own, _)| own != table));

                recovered.tables.extend(Vec::from_iter(blank.map(|table| (table, Restored::default()))));
                (Some(recovered), Vec::new())
            });
        }
    }

    fn finish_job(&mut self, recovered: Option<Recovered>, mut inputs: Vec<Input>) {
        if let Some(Recovered { games, tables }) = recovered {
            games.into_iter().for_each(|(run, plugin, game)| self.runner.adopt(run, plugin, game));
            inputs.extend(
                tables.into_iter().map(|(id, own)| Input::Cluster(Inbound::Restored(id, Box::new(own)))),
            );
        }
        self.feed(inputs);
    }
}

/// Until the database answers.
async fn persevere<T, F: Future<Output = Result<T, StoreError>>>(attempt: impl Fn() -> F) -> T {
    let mut last_error = None;

    loop {
        match attempt().await {
            Ok(answer) => return answer,
            Err(error) => await_retry(error, &mut last_error).await,
        }
    }
}
