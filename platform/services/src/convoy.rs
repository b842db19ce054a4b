//! Runs jobs one after another on a few blocking threads, since waking a thread costs more than a move does, and
//! each keeps megabytes of heap. Those that are held up behind slow ones get more threads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{future, mem, panic};

use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep_until};

/// No job holds up the rest for longer than this.
const PATIENCE: Duration = Duration::from_millis(10);

type Job<T> = Box<dyn FnOnce() -> T + Send>;

pub struct Convoy<T> {
    gathered: Vec<Job<T>>,
    road: Arc<Mutex<Road<T>>>,
    threads: JoinSet<()>,
    lanes: usize,
    patience: Duration,
    /// When each thread left, oldest first, unless it is back or has been given up on.
    under_way: VecDeque<(Id, Instant)>,
}

struct Road<T> {
    waiting: VecDeque<Job<T>>,
    done: Vec<T>,
}

impl<T: Send + 'static> Convoy<T> {
    /// It uses up to `lanes` threads while none is slow.
    pub fn new(lanes: usize) -> Self {
        Self {
            gathered: Vec::new(),
            road: Arc::new(Mutex::new(Road { waiting: VecDeque::new(), done: Vec::new() })),
            threads: JoinSet::new(),
            lanes,
            patience: PATIENCE,
            under_way: VecDeque::new(),
        }
    }

    pub fn add(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        self.gathered.push(Box::new(job));
    }

    /// Waits for some jobs to be done. It is safe to cancel.
    pub async fn next(&mut self) -> Vec<T> {
        loop {
            self.send_off();

            tokio::select! {
                Some(ended) = self.threads.join_next_with_id() => match ended {
                    Ok((thread, ())) => self.under_way.retain(|&(other, _)| other != thread),
                    Err(error) if error.is_panic() => panic::resume_unwind(error.into_panic()),
                    // The runtime is stopping.
                    Err(_) => future::pending().await,
                },
                () = until(self.under_way.front().map(|&(_, left)| left + self.patience)) => {
                    self.under_way.pop_front();
                }
            }

            let done = mem::take(&mut lock(&self.road).done);
            if !done.is_empty() {
                return done;
            }
        }
    }

    /// Jobs join a thread that is under way, so that they come back with its own.
    fn send_off(&mut self) {
        let mut road = lock(&self.road);
        road.waiting.extend(self.gathered.drain(..));
        let wanted = road.waiting.len().min(self.lanes - self.under_way.len());
        drop(road);

        for _ in 0..wanted {
            let road = self.road.clone();
            let thread = self.threads.spawn_blocking(move || travel(&road));
            self.under_way.push_back((thread.id(), Instant::now()));
        }
    }
}

/// Until no job waits.
fn travel<T>(road: &Mutex<Road<T>>) {
    let next = || lock(road).waiting.pop_front();

    while let Some(job) = next() {
        let outcome = job();
        lock(road).done.push(outcome);
    }
}

async fn until(due: Option<Instant>) {
    match due {
        Some(due) => sleep_until(due).await,
        None => future::pending().await,
    }
}

fn lock<T>(road: &Mutex<Road<T>>) -> MutexGuard<'_, Road<T>> {
    road.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::{Barrier, mpsc};
    use std::thread;

    use super::*;

    #[tokio::test]
    async fn jobs_before_and_behind_one_that_hangs_are_done_without_it() {
        let (mut convoy, (release, released)) = (Convoy::new(1), mpsc::channel());
        convoy.add(|| 1);
        convoy.add(move || released.recv().unwrap());
        convoy.add(|| 3);

        let mut done = Vec::new();
        while done.len() < 2 {
            done.extend(convoy.next().await);
        }
        assert_eq!(done, [1, 3]);

        release.send(2).unwrap();
        assert_eq!(convoy.next().await, [2]);
    }

    #[tokio::test]
    async fn jobs_run_side_by_side_on_no_more_threads_than_there_are_lanes() {
        const LANES: usize = 3;
        let mut convoy = Convoy { patience: Duration::from_secs(60), ..Convoy::new(LANES) };
        let abreast = Arc::new(Barrier::new(LANES));

        for abreast in vec![abreast; 10 * LANES] {
            convoy.add(move || {
                abreast.wait();
                thread::current().id()
            });
        }

        let mut threads = Vec::new();
        while threads.len() < 10 * LANES {
            threads.extend(convoy.next().await);
        }
        assert_eq!(HashSet::<_>::from_iter(threads).len(), LANES);
    }
}
