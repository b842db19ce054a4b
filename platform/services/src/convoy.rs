//! Runs small jobs one after another on one blocking thread, since waking a thread costs more than a move does.
//! Those that are held up behind a slow one get another thread.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{future, mem, panic};

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

/// No job holds up the rest for longer than this.
const PATIENCE: Duration = Duration::from_millis(10);

type Job<T> = Box<dyn FnOnce() -> T + Send>;

pub struct Convoy<T> {
    gathered: Vec<Job<T>>,
    road: Arc<Mutex<Road<T>>>,
    threads: JoinSet<()>,
    last_left: Instant,
    /// Whether some may be behind a slow one.
    is_under_way: bool,
}

struct Road<T> {
    waiting: VecDeque<Job<T>>,
    done: Vec<T>,
}

impl<T: Send + 'static> Convoy<T> {
    pub fn new() -> Self {
        Self {
            gathered: Vec::new(),
            road: Arc::new(Mutex::new(Road { waiting: VecDeque::new(), done: Vec::new() })),
            threads: JoinSet::new(),
            last_left: Instant::now(),
            is_under_way: false,
        }
    }

    pub fn add(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        self.gathered.push(Box::new(job));
    }

    /// Waits for some jobs to be done. They leave at least `gap` apart. It is safe to cancel.
    pub async fn next(&mut self, gap: Duration) -> Vec<T> {
        loop {
            let waits = [self.is_under_way.then_some(PATIENCE), (!self.gathered.is_empty()).then_some(gap)];
            let due = waits.into_iter().flatten().min().map(|wait| self.last_left + wait);

            tokio::select! {
                Some(ended) = self.threads.join_next() => match ended {
                    Err(error) if error.is_panic() => panic::resume_unwind(error.into_panic()),
                    _ => self.is_under_way &= !self.threads.is_empty(),
                },
                () = until(due) => {
                    let is_held_up = !lock(&self.road).waiting.is_empty();
                    self.is_under_way = false;

                    if is_held_up || (!self.gathered.is_empty() && self.last_left.elapsed() >= gap) {
                        self.leave();
                    }
                }
            }

            let done = mem::take(&mut lock(&self.road).done);
            if !done.is_empty() {
                return done;
            }
        }
    }

    fn leave(&mut self) {
        let road = self.road.clone();
        lock(&road).waiting.extend(self.gathered.drain(..));
        (self.last_left, self.is_under_way) = (Instant::now(), true);

        self.threads.spawn_blocking(move || {
            let next = || lock(&road).waiting.pop_front();
            while let Some(job) = next() {
                let outcome = job();
                lock(&road).done.push(outcome);
            }
        });
    }
}

/// A timer would round a moment that has passed up to the next millisecond.
async fn until(due: Option<Instant>) {
    match due {
        Some(due) if due <= Instant::now() => {}
        Some(due) => sleep_until(due).await,
        None => future::pending().await,
    }
}

fn lock<T>(road: &Mutex<Road<T>>) -> MutexGuard<'_, Road<T>> {
    road.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn jobs_before_and_behind_one_that_hangs_are_done_without_it() {
        let (mut convoy, (release, released)) = (Convoy::new(), mpsc::channel());
        convoy.add(|| 1);
        convoy.add(move || released.recv().unwrap());
        convoy.add(|| 3);

        let mut done = Vec::new();
        while done.len() < 2 {
            done.extend(convoy.next(Duration::ZERO).await);
        }
        assert_eq!(done, [1, 3]);

        release.send(2).unwrap();
        assert_eq!(convoy.next(Duration::ZERO).await, [2]);
    }
}
