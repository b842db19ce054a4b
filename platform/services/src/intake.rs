//! When a node reads its TCP sockets: at once while it has few, and otherwise many together. Their moves then
//! share one trip to the games, one commit and one round of writes.

use std::future::poll_fn;
use std::mem;
use std::task::Poll;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};
use yanwu_net::Sweeper;

/// Sweeps are this far apart for each socket, so that only a busy server makes anyone wait.
const GAP_PER_SOCKET: Duration = Duration::from_micros(50);
const LONGEST_GAP: Duration = Duration::from_millis(22);
/// A timer rounds up to this.
const SHORTEST_GAP: Duration = Duration::from_millis(1);

pub struct Intake {
    sweeper: Sweeper,
    last_swept: Instant,
    /// How many sockets the last sweep has woken so far.
    found: usize,
}

impl Intake {
    pub fn new(sweeper: Sweeper) -> Self {
        Self { sweeper, last_swept: Instant::now(), found: 0 }
    }

    /// Waits until a sweep is due and has found something. It is safe to cancel.
    pub async fn next(&mut self) {
        let gap = (GAP_PER_SOCKET * self.sweeper.sockets().count() as u32).min(LONGEST_GAP);

        if gap >= SHORTEST_GAP && self.last_swept.elapsed() < gap {
            sleep_until(self.last_swept + gap).await;
        }
        self.found = self.sweeper.await_and_sweep().await;
        self.last_swept = Instant::now();
    }

    /// Before one is due. Returns whether it found anything.
    pub fn sweep_now(&mut self) -> bool {
        self.found = self.sweeper.sweep();

        if self.found > 0 {
            self.last_swept = Instant::now();
        }
        self.found > 0
    }

    /// A large sweep comes in parts, and ends even if its sockets never rest. Returns whether there was another part.
    pub fn sweep_on(&mut self) -> bool {
        let may_have_more =
            self.found.is_multiple_of(Sweeper::AT_ONCE) && self.found < self.sweeper.sockets().count();
        let more = if may_have_more { self.sweeper.sweep() } else { 0 };

        self.found += more;
        more > 0
    }
}

/// Goes behind the tasks that a sweep has woken. Tokio's `yield_now` can come back before them.
pub async fn let_connections_read() {
    let mut has_yielded = false;

    poll_fn(|task| {
        if mem::replace(&mut has_yielded, true) {
            return Poll::Ready(());
        }
        task.waker().wake_by_ref();
        Poll::Pending
    })
    .await
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn every_task_that_was_woken_has_its_turn_first() {
    let hub = async {
        let (sender, inbox) = tokio::sync::mpsc::unbounded_channel();
        for sender in vec![sender; Sweeper::AT_ONCE] {
            tokio::spawn(async move { sender.send(()) });
        }

        let_connections_read().await;
        inbox.len()
    };
    assert_eq!(tokio::spawn(hub).await.unwrap(), Sweeper::AT_ONCE);
}
