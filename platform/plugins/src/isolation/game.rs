//! A game in a worker. A table game outlasts its worker; a live one has no journal, and does not.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use yanwu_sdk::live::{Effect, Message};

use super::Supervisor;
use super::calls::Call;
use super::worker::{Failure, Worker};
use crate::Fault;
use crate::library::Effects;

pub struct IsolatedGame {
    id: u64,
    supervisor: Arc<Supervisor>,
    home: Home,
}

enum Home {
    Fixed(Arc<Worker>),
    Movable { worker: Weak<Worker>, create: Call, journal: Vec<Call> },
}

impl IsolatedGame {
    pub fn create(supervisor: &Arc<Supervisor>, setup: Vec<u8>, has_journal: bool) -> Result<Self, Fault> {
        static GAMES_SO_FAR: AtomicU64 = AtomicU64::new(0);

        let id = GAMES_SO_FAR.fetch_add(1, Ordering::Relaxed);
        let (create, patience) = (Call::Create { game: id, setup: setup.into() }, supervisor.limits.patience);
        let worker = supervisor.run(|worker| worker.call(&create, patience).map(|()| worker.clone()))?;

        let home = match has_journal {
            true => Home::Movable { worker: Arc::downgrade(&worker), create, journal: Vec::new() },
            false => Home::Fixed(worker),
        };
        Ok(Self { id, supervisor: supervisor.clone(), home })
    }

    pub fn handle(&mut self, now_ms: u64, event: Vec<u8>) -> Result<Effects, Fault> {
        let call = Call::Handle { game: self.id, now_ms, event };
        let effects: Effects = self.call(&call)?;

        if let Home::Movable { journal, .. } = &mut self.home
            && !effects.contains(&Effect::Unchanged)
        {
            journal.push(call);
        }
        Ok(effects)
    }

    pub fn query(&mut self, query: Vec<u8>) -> Result<Vec<u8>, Fault> {
        self.call(&Call::Query { game: self.id, query })
    }

    fn call<T: Message>(&mut self, call: &Call) -> Result<T, Fault> {
        let patience = self.supervisor.limits.patience;
        let (home, create, journal) = match &mut self.home {
            Home::Fixed(worker) => return Ok(worker.call(call, patience)?),
            Home::Movable { worker, create, journal } => (worker, create, journal),
        };

        self.supervisor.run(|worker| {
            if home.as_ptr() != Arc::as_ptr(worker) {
                *home = Arc::downgrade(worker);
                worker.call::<()>(create, patience)?;

                for event in &*journal {
                    if worker.call::<Effects>(event, patience)?.contains(&Effect::Unchanged) {
                        return Err(Failure::Fault(Fault(
                            "it now refuses an event of its own journal".to_owned(),
                        )));
                    }
                }
            }
            worker.call(call, patience)
        })
    }
}

impl Drop for IsolatedGame {
    fn drop(&mut self) {
        let worker = match &self.home {
            Home::Fixed(worker) => Some(worker.clone()),
            Home::Movable { worker, .. } => worker.upgrade(),
        };
        // The table is over, so there is nobody to tell of a failure.
        let _ = worker
            .map(|worker| worker.call::<()>(&Call::Drop { game: self.id }, self.supervisor.limits.patience));
    }
}
