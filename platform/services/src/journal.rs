//! Gathers what the rooms want stored into groups, and commits one group at a time, in order.

use std::collections::BTreeMap;
use std::time::Duration;
use std::{future, mem};

use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_util::task::AbortOnDropHandle;
use yanwu_protocol::TableId;
use yanwu_rooms::{
    Inbound, Input, Progress, Receipt, RecordName, RecordTask, Roster, Settlement, TournamentChange,
};
use yanwu_store::{Committed, Group, RecordBatch, Store, StoreError, UnixTime};

/// Commits start at least this far apart, so that under load each sync serves many moves.
const GATHER: Duration = Duration::from_millis(10);
/// Nobody waits for a roster, so on a busy server it goes with the next moves.
const GATHER_ROSTERS: Duration = Duration::from_millis(30);
/// Play pauses when a commit has not succeeded in this long.
const STALL: Duration = Duration::from_millis(1500);
const RETRY: Duration = Duration::from_millis(500);

pub struct Journal {
    store: Store,
    /// A table waits for each receipt, so this holds at most two steps and one roster from each.
    waiting: Group,
    /// The rooms limit how many each table has.
    tasks: Vec<RecordTask>,
    leases: BTreeMap<RecordName, bool>,
    commit: Option<AbortOnDropHandle<Vec<Input>>>,
    last_began: Instant,
    is_stalled: bool,
}

impl Journal {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            waiting: Group::default(),
            tasks: Vec::new(),
            leases: BTreeMap::new(),
            commit: None,
            last_began: Instant::now(),
            is_stalled: false,
        }
    }

    pub fn store(&mut self, progress: Progress) {
        self.waiting.progress.push(progress);
    }

    pub fn store_roster(&mut self, table: TableId, roster: Option<Roster>) {
        self.waiting.rosters.insert(table, roster);
    }

    pub fn store_tournament(&mut self, change: TournamentChange) {
        self.waiting.tournaments.push(change);
    }

    pub fn work_on_records(&mut self, task: RecordTask) {
        self.tasks.push(task);
    }

    /// The last wish for each table stands.
    pub fn claim(&mut self, table: TableId, is_wanted: bool) {
        self.waiting.claims.insert(table, is_wanted);
    }

    /// Likewise.
    pub fn lease(&mut self, name: RecordName, is_wanted: bool) {
        self.leases.insert(name, is_wanted);
    }

    pub fn is_idle(&self) -> bool {
        self.commit.is_none() && self.waiting.is_empty() && self.tasks.is_empty() && self.leases.is_empty()
    }

    fn has_only_rosters(&self) -> bool {
        let Group { rosters: _, tournaments, progress, claims } = &self.waiting;
        let is_group_idle = tournaments.is_empty() && progress.is_empty() && claims.is_empty();

        is_group_idle && self.tasks.is_empty() && self.leases.is_empty()
    }

    /// Waits until there is something to tell the rooms. It is safe to cancel.
    pub async fn next(&mut self) -> Vec<Input> {
        if self.is_idle() {
            return future::pending().await;
        }
        if self.commit.is_none() {
            let gather = if self.has_only_rosters() { GATHER_ROSTERS } else { GATHER };
            if self.last_began.elapsed() < gather {
                sleep_until(self.last_began + gather).await;
            }
            self.last_began = Instant::now();
        }
        let begin = || {
            let (group, tasks) = (mem::take(&mut self.waiting), mem::take(&mut self.tasks));
            let leases = mem::take(&mut self.leases);
            let batch = (!tasks.is_empty() || !leases.is_empty())
                .then(|| RecordBatch::new(tasks).with_leases(leases));

            AbortOnDropHandle::new(tokio::spawn(commit(self.store.clone(), group, batch)))
        };
        let commit = self.commit.get_or_insert_with(begin);

        let done = if self.is_stalled {
            Ok(commit.await)
        } else {
            timeout_at(self.last_began + STALL, commit).await
        };
        match done {
            Ok(Ok(mut inputs)) => {
                self.commit = None;
                metrics::histogram!(crate::operator::COMMIT_SECONDS).record(self.last_began.elapsed());
                if mem::take(&mut self.is_stalled) {
                    tracing::info!("the database works again, so play goes on");
                    inputs.push(Input::StorageStalled(false));
                }
                inputs
            }
            Ok(Err(error)) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            // The runtime is stopping.
            Ok(Err(_)) => future::pending().await,
            Err(_) => {
                tracing::warn!("the database is not keeping up, so play is paused");
                self.is_stalled = true;
                vec![Input::StorageStalled(true)]
            }
        }
    }
}

/// Tries until all of it is stored.
async fn commit(store: Store, group: Group, batch: Option<RecordBatch>) -> Vec<Input> {
    let mut inputs = Vec::new();

    if !group.is_empty() {
        inputs.extend(commit_group(&store, group).await);
    }
    if let Some(batch) = batch {
        inputs.extend(work_on_records(&store, batch).await);
    }
    inputs
}

async fn work_on_records(store: &Store, mut batch: RecordBatch) -> Vec<Input> {
    let mut last_error = None;
    let answers = loop {
        match store.work_on_records(&mut batch).await {
            Ok(answers) => break answers,
            Err(error) => await_retry(error, &mut last_error).await,
        }
    };

    let leases = batch.leases().map(|(name, is_held)| Input::Cluster(Inbound::Leased(name.clone(), is_held)));
    batch
        .tasks()
        .iter()
        .zip(answers)
        .map(|(task, answer)| Input::Answered(task.run, answer))
        .chain(leases)
        .collect()
}

/// Logs an error once, however often it comes in a row.
pub async fn await_retry(error: StoreError, last_error: &mut Option<String>) {
    if last_error.replace(error.to_string()) != *last_error {
        tracing::error!(%error, "cannot commit yet");
    }
    sleep(RETRY).await;
}

async fn commit_group(store: &Store, group: Group) -> Vec<Input> {
    let mut last_error = None;
    let Committed { receipts, owners } = loop {
        match store.commit_and_claim(&group, UnixTime::now()).await {
            Ok(committed) => break committed,
            Err(error) => await_retry(error, &mut last_error).await,
        }
    };

    let stored = |(progress, receipt): (&Progress, Receipt)| {
        if let Receipt::Settled(Settlement { summary, .. }) = &receipt {
            let (game, table) = (&summary.game, progress.run.table.number);
            tracing::info!(game, table, reason = summary.reason.key, "a game ended");
        }
        Input::Stored(progress.run, receipt)
    };
    let owners = owners.into_iter().map(|(table, owner)| Input::Cluster(Inbound::Owned(table, owner)));
    group.progress.iter().zip(receipts).map(stored).chain(owners).collect()
}
