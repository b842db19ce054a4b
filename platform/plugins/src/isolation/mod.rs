//! Runs a plugin in a child process, its worker, so that a crash, a hang or a hoard ends only that.
//!
//! When a worker ends, each call that was in it is made again in a worker of its own. Only the one that ends
//! that too is at fault. The others go on in a new shared worker, where each table game plays its journal again.

mod calls;
mod game;
mod printing;
mod serving;
mod worker;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use self::calls::Call;
pub use self::game::IsolatedGame;
pub use self::serving::serve;
use self::worker::{Failure, Worker};
use crate::Fault;

pub const COMMAND: &str = "host-library";

/// A bot has this many times as long as an event.
const THINKING_SHARE: u32 = 6;

/// What a worker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isolation {
    /// Resident, for all of its tables together.
    pub memory_mib: u32,
    /// For one event.
    pub patience: Duration,
}

impl Default for Isolation {
    fn default() -> Self {
        Self { memory_mib: 2048, patience: Duration::from_secs(10) }
    }
}

pub struct Supervisor {
    helper: PathBuf,
    library: PathBuf,
    limits: Isolation,
    /// It is started when it is first needed.
    shared: Mutex<Option<Arc<Worker>>>,
}

impl Supervisor {
    pub fn new(helper: PathBuf, library: PathBuf, limits: Isolation) -> Self {
        Self { helper, library, limits, shared: Mutex::default() }
    }

    pub fn think(
        &self,
        member: u32,
        update: &[u8],
        seed: u64,
        budget: u32,
    ) -> Result<Option<Vec<u8>>, Fault> {
        let call = Call::Think { member, update: update.to_vec(), seed, budget };
        self.run(|worker| worker.call(&call, self.limits.patience * THINKING_SHARE))
    }

    pub fn operate(&self, op: u32, bytes: &[u8]) -> Result<Vec<u8>, Fault> {
        let call = Call::Operate { op, bytes: bytes.to_vec() };
        self.run(|worker| worker.call(&call, self.limits.patience))
    }

    /// Works in the shared worker, and if that ends, once more in one that nothing else uses.
    fn run<T>(&self, mut work: impl FnMut(&Arc<Worker>) -> Result<T, Failure>) -> Result<T, Fault> {
        match work(&self.shared()?) {
            Err(Failure::Ended(_)) => Ok(work(&self.start()?)?),
            outcome => Ok(outcome?),
        }
    }

    fn shared(&self) -> Result<Arc<Worker>, Fault> {
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);

        if let Some(cause) = shared.as_ref().and_then(|worker| worker.ending()) {
            tracing::warn!(library = %self.library.display(), cause, "a plugin's process ended, so it is started again");
            *shared = None;
        }
        match &*shared {
            Some(worker) => Ok(worker.clone()),
            None => Ok(shared.insert(self.start()?).clone()),
        }
    }

    fn start(&self) -> Result<Arc<Worker>, Fault> {
        let started = Worker::start(&self.helper, &self.library, self.limits.memory_mib);
        started.map(Arc::new).map_err(|error| Fault(format!("its process cannot be started: {error}")))
    }
}
