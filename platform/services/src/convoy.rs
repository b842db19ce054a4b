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
    /// When the newest thread left, unless it is back or has been given up on.
    left: Option<Instant>,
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
            left: None,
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
                Some(ended) = self.threads.join_next() => match ended {
                    Err(error) if error.is_panic() => panic::resume_unwind(error.into_panic()),
                    _ => {}
                },
                () = until(self.left.map(|left| left + PATIENCE)) => {}
            }
            self.left = None;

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
        if road.waiting.is_empty() || self.left.is_some() {
            return;
        }
        drop(road);

        let road = self.road.clone();
        self.left = Some(Instant::now());
        self.threads.spawn_blocking(move || {
            let next = || lock(&road).waiting.pop_front();
            while let Some(job) = next() {
                let outcome = job();
                lock(&road).done.push(outcome);
            }
        });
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
            done.extend(convoy.next().await);
        }
        assert_eq!(done, [1, 3]);

        release.send(2).unwrap();
        assert_eq!(convoy.next().await, [2]);
    }
}
