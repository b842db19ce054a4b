//! Gathers what the rooms want stored into groups, and commits one group at a time, in order.

use std::time::Duration;
use std::{future, mem};

use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_util::task::AbortOnDropHandle;
use yanwu_protocol::TableId;
use yanwu_rooms::{Input, Progress, Receipt, Roster, Settlement};
use yanwu_store::{Group, Store, UnixTime};

/// Commits start at least this far apart, so that under load each sync serves many moves.
const GATHER: Duration = Duration::from_millis(10);
/// Play pauses when a commit has not succeeded in this long.
const STALL: Duration = Duration::from_millis(1500);
const RETRY: Duration = Duration::from_millis(500);

pub struct Journal {
    store: Store,
    /// A table waits for each receipt, so this holds at most two steps and one roster from each.
    waiting: Group,
    commit: Option<AbortOnDropHandle<Vec<Input>>>,
    last_began: Instant,
    is_stalled: bool,
}

impl Journal {
    pub fn new(store: Store) -> Self {
        Self { store, waiting: Group::default(), commit: None, last_began: Instant::now(), is_stalled: false }
    }

    pub fn store(&mut self, progress: Progress) {
        self.waiting.progress.push(progress);
    }

    pub fn store_roster(&mut self, table: TableId, roster: Option<Roster>) {
        self.waiting.rosters.insert(table, roster);
    }

    pub fn is_idle(&self) -> bool {
        self.commit.is_none() && self.waiting.is_empty()
    }

    /// Waits until there is something to tell the rooms. It is safe to cancel.
    pub async fn next(&mut self) -> Vec<Input> {
        if self.is_idle() {
            return future::pending().await;
        }
        if self.commit.is_none() {
            sleep_until(self.last_began + GATHER).await;
            self.last_began = Instant::now();
        }
        let begin =
            || AbortOnDropHandle::new(tokio::spawn(commit(self.store.clone(), mem::take(&mut self.waiting))));
        let commit = self.commit.get_or_insert_with(begin);

        let done = if self.is_stalled {
            Ok(commit.await)
        } else {
            timeout_at(self.last_began + STALL, commit).await
        };
        match done {
            Ok(Ok(mut inputs)) => {
                self.commit = None;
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

/// Tries until the group is stored.
async fn commit(store: Store, group: Group) -> Vec<Input> {
    let mut last_error = None;

    let receipts = loop {
        match store.commit(&group, UnixTime::now()).await {
            Ok(receipts) => break receipts,
            Err(error) if last_error.replace(error.to_string()) != last_error => {
                tracing::error!(%error, "cannot commit yet");
            }
            Err(_) => {}
        }
        sleep(RETRY).await;
    };

    let stored = |(progress, receipt): (&Progress, Receipt)| {
        if let Receipt::Settled(Settlement { summary, .. }) = &receipt {
            let (game, table) = (&summary.game, progress.run.table.number);
            tracing::info!(game, table, reason = summary.reason.key, "a game ended");
        }
        Input::Stored(progress.run, receipt)
    };
    group.progress.iter().zip(receipts).map(stored).collect()
}
