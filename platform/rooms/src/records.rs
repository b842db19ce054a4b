//! Which table holds each of a game's keys, and what each table awaits from the store.
//!
//! The store does its tasks in order. So a key can be handed on at once: its next holder's read comes
//! after all that the last one committed. In a cluster, a node first leases a key from the database, and keeps
//! it while any of its tables wants it.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use yanwu_sdk::live::{CommitRefusal, Event, Record};

use crate::table::Context;
use crate::{Outbound, Output, RecordTask, RecordWork, RunId};

/// Held or awaited, by one table.
const MAX_CLAIMS: usize = 65_536;
/// What one table's unanswered tasks may cost.
const MAX_COST: usize = 256 << 20;
/// What a task costs, besides the bytes that it writes.
const OVERHEAD: usize = 4 << 10;

/// A game, and one of its keys.
pub type RecordName = (String, String);

#[derive(Default)]
pub struct Records {
    /// By game and key: the holder, and then those who wait.
    queues: HashMap<RecordName, VecDeque<RunId>>,
    leases: HashSet<RecordName>,
    users: HashMap<RunId, User>,
}

/// A table that has used records.
struct User {
    game: String,
    claims: BTreeSet<String>,
    /// Oldest first, each with its cost.
    unanswered: VecDeque<(Awaited, usize)>,
    cost: usize,
}

#[derive(PartialEq)]
enum Awaited {
    /// The record of a key that it holds.
    Claim(String),
    /// That of a key which it has let go since.
    Withdrawn,
    CommitOrList,
    /// The store never sees this commit, which waits only for its turn to be answered.
    Refusal(CommitRefusal),
}

impl Records {
    /// Must come before all else that this table asks for.
    pub fn admit(&mut self, run: RunId, game: &str) {
        self.users.entry(run).or_insert_with(|| User {
            game: game.to_owned(),
            claims: BTreeSet::new(),
            unanswered: VecDeque::new(),
            cost: 0,
        });
    }

    pub fn claim(&mut self, run: RunId, key: String, context: &mut Context) {
        let Some(user) = self.users.get_mut(&run) else { return };
        let name = (user.game.clone(), key.clone());
        let queue = self.queues.entry(name.clone()).or_default();

        if user.claims.insert(key) {
            queue.push_back(run);
        }
        if queue.front() == Some(&run) {
            self.grant(name, context);
        }
    }

    pub fn is_wanted(&self, name: &RecordName) -> bool {
        self.queues.contains_key(name)
    }

    /// The database has given this node a key, which nobody here may want any longer.
    pub fn leased(&mut self, name: RecordName, context: &mut Context) {
        if self.is_wanted(&name) && self.leases.insert(name.clone()) {
            self.grant(name, context);
        }
    }

    /// Gets the first in a key's queue its record.
    fn grant(&mut self, name: RecordName, context: &mut Context) {
        if context.is_clustered && !self.leases.contains(&name) {
            return context.tell_cluster(Outbound::Lease(name, true));
        }

        let first = self.queues.get(&name).and_then(VecDeque::front);
        if let Some((&run, user)) = first.and_then(|run| Some((run, self.users.get_mut(run)?))) {
            user.ask(run, RecordWork::Read(name.1), context);
        }
    }

    pub fn release(&mut self, run: RunId, key: &str, context: &mut Context) {
        let Some(user) = self.users.get_mut(&run) else { return };
        if !user.claims.remove(key) {
            return;
        }

        for (awaited, _) in &mut user.unanswered {
            if matches!(awaited, Awaited::Claim(claimed) if claimed == key) {
                *awaited = Awaited::Withdrawn;
            }
        }
        let name = (user.game.clone(), key.to_owned());
        self.leave_queue(run, name, context);
    }

    /// Returns the answer, if there is one at once.
    pub fn commit(&mut self, run: RunId, records: Vec<Record>, context: &mut Context) -> Vec<Event<Vec<u8>>> {
        let verdict = self.judge(run, &records);
        let Some(user) = self.users.get_mut(&run) else { return Vec::new() };

        match verdict {
            Ok(()) => user.ask(run, RecordWork::Commit(records), context),
            Err(refusal) => user.expect(Awaited::Refusal(refusal), OVERHEAD),
        }
        user.take_refusals()
    }

    pub fn list(&mut self, run: RunId, prefix: String, after: String, context: &mut Context) {
        if let Some(user) = self.users.get_mut(&run) {
            user.ask(run, RecordWork::List { prefix, after }, context);
        }
    }

    /// Takes the store's answer to a table's oldest task, and returns what its game is to be told.
    pub fn answered(&mut self, run: RunId, answer: Event<Vec<u8>>) -> Vec<Event<Vec<u8>>> {
        let Some(user) = self.users.get_mut(&run) else { return Vec::new() };
        let is_wanted = user.take_oldest().is_some_and(|awaited| awaited != Awaited::Withdrawn);

        is_wanted.then_some(answer).into_iter().chain(user.take_refusals()).collect()
    }

    /// Lets go of all that an ended game held. Its commits still land.
    pub fn forget(&mut self, run: RunId, context: &mut Context) {
        let Some(User { game, claims, .. }) = self.users.remove(&run) else { return };

        for key in claims {
            self.leave_queue(run, (game.clone(), key), context);
        }
    }

    pub fn is_awaited_by(&self, run: RunId) -> bool {
        self.users.get(&run).is_some_and(|user| !user.unanswered.is_empty())
    }

    pub fn is_idle(&self) -> bool {
        self.users.values().all(|user| user.unanswered.is_empty())
    }

    pub fn broken_limit(&self, run: RunId) -> Option<&'static str> {
        let user = self.users.get(&run)?;

        if user.claims.len() > MAX_CLAIMS {
            Some("it claimed too many records")
        } else {
            (user.cost > MAX_COST).then_some("it has too much waiting for the database")
        }
    }

    fn judge(&self, run: RunId, records: &[Record]) -> Result<(), CommitRefusal> {
        if !Record::fit_in_a_commit(records) {
            return Err(CommitRefusal::TooLarge);
        }

        let holder = |key: &String| {
            let name = (self.users.get(&run)?.game.clone(), key.clone());
            self.queues.get(&name)?.front().copied()
        };
        match records.iter().find(|record| holder(&record.key).is_some_and(|holder| holder != run)) {
            Some(record) => Err(CommitRefusal::Claimed(record.key.clone())),
            None => Ok(()),
        }
    }

    fn leave_queue(&mut self, run: RunId, name: RecordName, context: &mut Context) {
        let Some(queue) = self.queues.get_mut(&name) else { return };
        let was_holder = queue.front() == Some(&run);
        queue.retain(|&other| other != run);

        if queue.is_empty() {
            self.queues.remove(&name);
            self.leases.remove(&name);
            context.tell_cluster(Outbound::Lease(name, false));
        } else if was_holder {
            self.grant(name, context);
        }
    }
}

impl User {
    fn ask(&mut self, run: RunId, work: RecordWork, context: &mut Context) {
        let awaited = match &work {
            RecordWork::Read(key) => Awaited::Claim(key.clone()),
            _ => Awaited::CommitOrList,
        };

        self.expect(awaited, OVERHEAD + work.commit().map_or(0, bytes));
        context.output(Output::WorkOnRecords(RecordTask { run, game: self.game.clone(), work }));
    }

    fn expect(&mut self, awaited: Awaited, cost: usize) {
        self.unanswered.push_back((awaited, cost));
        self.cost += cost;
    }

    fn take_oldest(&mut self) -> Option<Awaited> {
        let (awaited, cost) = self.unanswered.pop_front()?;
        self.cost -= cost;
        Some(awaited)
    }

    /// Those whose turn has come.
    fn take_refusals(&mut self) -> Vec<Event<Vec<u8>>> {
        let mut answers = Vec::new();

        while let Some((Awaited::Refusal(refusal), _)) = self.unanswered.front() {
            answers.push(Event::Committed(Err(refusal.clone())));
            self.take_oldest();
        }
        answers
    }
}

fn bytes(records: &[Record]) -> usize {
    records.iter().map(|record| record.key.len() + record.value.as_ref().map_or(0, Vec::len)).sum()
}
