//! A table's hold on its records. Writes are gathered into one commit, and what follows from them waits until it
//! is on disk.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem;

use serde::Serialize;
use yanwu_sdk::live::{CommitRefusal, Host, Record};

use super::records::{self, Key};
use crate::wire::Update;

/// `S` is a sequel: something to do once a write has landed.
pub struct Vault<S> {
    awaited: BTreeSet<Key>,
    /// With the version that each will have once all commits so far have landed.
    held: BTreeMap<Key, u64>,
    writes: BTreeMap<Key, Option<Vec<u8>>>,
    sequels: Vec<S>,
    /// For each commit that is unanswered.
    landing: VecDeque<Vec<S>>,
}

impl<S> Vault<S> {
    pub fn new() -> Self {
        Self {
            awaited: BTreeSet::new(),
            held: BTreeMap::new(),
            writes: BTreeMap::new(),
            sequels: Vec::new(),
            landing: VecDeque::new(),
        }
    }

    /// A claim is never withdrawn, since its answer may be on the way. Release what is no longer wanted when it comes.
    pub fn claim(&mut self, key: Key, host: &mut Host<Update>) {
        if self.awaited.insert(key.clone()) {
            host.claim(&key.text());
        }
    }

    pub fn take_hold(&mut self, record: &Record) -> Option<Key> {
        let key = self.awaited.take(&Key::parse(&record.key)?)?;

        self.held.insert(key.clone(), record.version);
        Some(key)
    }

    pub fn write(&mut self, key: Key, value: &impl Serialize) {
        self.writes.insert(key, Some(records::encode(value)));
    }

    pub fn delete(&mut self, key: Key) {
        self.writes.insert(key, None);
    }

    /// It goes with the next commit.
    pub fn then(&mut self, sequel: S) {
        self.sequels.push(sequel);
    }

    pub fn is_busy(&self) -> bool {
        !self.landing.is_empty()
    }

    /// All that has been written lands together, or none of it.
    pub fn commit(&mut self, host: &mut Host<Update>) {
        if self.writes.is_empty() {
            return;
        }
        let record = |(key, value): (Key, _)| {
            let version = self.held.get_mut(&key).expect("only what is held is written");
            Record { key: key.text(), version: mem::replace(version, *version + 1), value }
        };

        host.commit(mem::take(&mut self.writes).into_iter().map(record).collect());
        self.landing.push_back(mem::take(&mut self.sequels));
    }

    pub fn release(&mut self, key: &Key, host: &mut Host<Update>) {
        self.commit(host);

        if self.held.remove(key).is_some() {
            host.release(&key.text());
        }
    }

    /// # Panics
    /// If the commit was refused, which a table that holds every key cannot mend. The host then ends the table, and
    /// its players go on from what is on disk, which is all that they were shown.
    pub fn land(&mut self, outcome: Result<(), CommitRefusal>) -> Vec<S> {
        if let Err(refusal) = outcome {
            panic!("a commit was refused: {refusal}");
        }
        self.landing.pop_front().unwrap_or_default()
    }
}
