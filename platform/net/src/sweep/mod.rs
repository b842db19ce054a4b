//! Looks at all of a server's TCP sockets together, and only when asked. Tokio would wake a thread for each
//! message as it came, which costs more than acting on it does.

mod socket;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{future, io};

use mio::{Events, Poll, Registry, Token, Waker};
use slab::Slab;
use socket::Readiness;
pub(crate) use socket::Socket;
use tokio::task::{JoinHandle, spawn_blocking};

const EVENTS_AT_ONCE: usize = 1024;
/// No socket's.
const INTERRUPTION: Token = Token(usize::MAX);

/// No socket of its can read, or go on with a write that found it full, until a sweep has seen to it.
pub struct Sweeper {
    sockets: Sockets,
    state: State,
    interruption: Waker,
}

/// Where a listener puts its sockets for a [`Sweeper`].
#[derive(Clone)]
pub struct Sockets(Arc<Shared>);

struct Shared {
    registry: Registry,
    by_token: Mutex<Slab<Arc<Readiness>>>,
}

enum State {
    Here(Box<Lookout>),
    /// Nothing had come, so a thread is waiting until something does.
    Waiting(JoinHandle<Box<Lookout>>),
    /// The runtime is stopping.
    Lost,
}

struct Lookout {
    poll: Poll,
    events: Events,
}

impl Sweeper {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        let shared = Shared { registry: poll.registry().try_clone()?, by_token: Mutex::default() };

        Ok(Self {
            sockets: Sockets(Arc::new(shared)),
            interruption: Waker::new(poll.registry(), INTERRUPTION)?,
            state: State::Here(Box::new(Lookout { poll, events: Events::with_capacity(EVENTS_AT_ONCE) })),
        })
    }

    pub fn sockets(&self) -> &Sockets {
        &self.sockets
    }

    /// Wakes the task of each socket that has something to do. Returns whether there were any.
    pub fn sweep(&mut self) -> bool {
        let State::Here(lookout) = &mut self.state else { return false };
        let mut has_found = false;

        loop {
            lookout.look(Some(Duration::ZERO));
            let count = self.sockets.wake(&lookout.events);

            has_found |= count > 0;
            if count < EVENTS_AT_ONCE {
                return has_found;
            }
        }
    }

    /// Likewise, but waits until there are some. It is safe to cancel.
    pub async fn await_and_sweep(&mut self) {
        if self.sweep() {
            return;
        }

        self.state = match std::mem::replace(&mut self.state, State::Lost) {
            State::Here(mut lookout) => State::Waiting(spawn_blocking(|| {
                lookout.look(None);
                lookout
            })),
            other => other,
        };
        let State::Waiting(thread) = &mut self.state else { return future::pending().await };

        self.state = thread.await.map_or(State::Lost, |lookout| {
            self.sockets.wake(&lookout.events);
            State::Here(lookout)
        });
    }
}

impl Drop for Sweeper {
    /// A runtime cannot stop while its thread waits.
    fn drop(&mut self) {
        let _ = self.interruption.wake();
    }
}

impl Sockets {
    pub fn count(&self) -> usize {
        self.by_token().len()
    }

    /// Returns how many events there were.
    fn wake(&self, events: &Events) -> usize {
        let by_token = self.by_token();

        // A token may have passed to a new socket since, which is then only woken for nothing.
        for event in events {
            by_token.get(event.token().0).inspect(|readiness| readiness.note(event));
        }
        events.iter().count()
    }

    fn by_token(&self) -> MutexGuard<'_, Slab<Arc<Readiness>>> {
        self.0.by_token.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lookout {
    fn look(&mut self, patience: Option<Duration>) {
        match self.poll.poll(&mut self.events, patience) {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                panic!("cannot poll sockets: {error}")
            }
            _ => {}
        }
    }
}
