//! Looks at all of a server's TCP sockets together, and only when asked. Tokio would wake a thread for each
//! message as it came, which costs more than acting on it does.

mod socket;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{io, thread};

use mio::{Events, Poll, Registry, Token, Waker};
use slab::Slab;
use socket::Readiness;
pub(crate) use socket::Socket;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// No socket's.
const INTERRUPTION: Token = Token(usize::MAX);

/// None of its sockets can read, or go on with a write that found it full, until a sweep has seen to it.
pub struct Sweeper {
    sockets: Sockets,
    /// When nothing has come, it goes to a thread that waits until something does.
    lookout: Option<Lookout>,
    to_thread: mpsc::Sender<Lookout>,
    from_thread: UnboundedReceiver<Lookout>,
    interruption: Arc<Waker>,
}

/// Where a listener puts its sockets for a [`Sweeper`].
#[derive(Clone)]
pub struct Sockets(Arc<Shared>);

struct Shared {
    registry: Registry,
    by_token: Mutex<Slab<Arc<Readiness>>>,
}

struct Lookout {
    poll: Poll,
    events: Events,
    /// An interruption is lost if this is dropped before it arrives.
    _interruption: Arc<Waker>,
}

impl Sweeper {
    /// The most that one call wakes. Twice as many overflow a Tokio thread's queue, and lose their order.
    pub const AT_ONCE: usize = 128;

    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        let shared = Shared { registry: poll.registry().try_clone()?, by_token: Mutex::default() };
        let interruption = Arc::new(Waker::new(poll.registry(), INTERRUPTION)?);
        let events = Events::with_capacity(Self::AT_ONCE);
        let lookout = Some(Lookout { poll, events, _interruption: interruption.clone() });

        let ((to_thread, lookouts), (back, from_thread)) = (mpsc::channel::<Lookout>(), unbounded_channel());
        thread::Builder::new().name("lookout".to_owned()).spawn(move || {
            for mut lookout in lookouts {
                lookout.look(None);
                let _ = back.send(lookout);
            }
        })?;
        Ok(Self { sockets: Sockets(Arc::new(shared)), lookout, to_thread, from_thread, interruption })
    }

    pub fn sockets(&self) -> &Sockets {
        &self.sockets
    }

    /// Wakes the tasks of sockets that have something to do. Returns how many.
    pub fn sweep(&mut self) -> usize {
        match &mut self.lookout {
            Some(lookout) => lookout.look(Some(Duration::ZERO)),
            None => self.lookout = self.from_thread.try_recv().ok(),
        }
        self.lookout.as_ref().map_or(0, |lookout| self.sockets.wake(&lookout.events))
    }

    /// Likewise, but waits until there are some. It is safe to cancel.
    pub async fn await_and_sweep(&mut self) -> usize {
        let count = self.sweep();
        if count > 0 {
            return count;
        }

        if let Some(lookout) = self.lookout.take() {
            self.to_thread.send(lookout).expect("the thread outlives the sweeper");
        }
        let lookout = self.from_thread.recv().await.expect("the thread outlives the sweeper");
        self.sockets.wake(&self.lookout.insert(lookout).events)
    }
}

impl Drop for Sweeper {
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
