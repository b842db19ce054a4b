//! Records in memory, under the host's rules for claims and commits.

use std::collections::{BTreeMap, VecDeque};

use yanwu_sdk::live::{CommitRefusal, Effect, Event, Record};

use crate::wire::{Request, Update};

/// Each of these is for the table of that number.
type Answers = Vec<(usize, Event<Request>)>;

#[derive(Default)]
pub struct Disk {
    pub records: BTreeMap<String, Record>,
    holders: BTreeMap<String, usize>,
    claims: Vec<(usize, String)>,
    /// Commits, releases and lists, which are done in order.
    queue: VecDeque<(usize, Effect<Update>)>,
}

impl Disk {
    pub fn ask(&mut self, table: usize, effect: Effect<Update>) {
        match effect {
            Effect::Claim(key) => self.claims.push((table, key)),
            effect => self.queue.push_back((table, effect)),
        }
    }

    pub fn work(&mut self) -> Answers {
        let mut answers = Vec::new();

        while let Some((table, effect)) = self.queue.pop_front() {
            match effect {
                Effect::Commit(records) => {
                    answers.push((table, Event::Committed(self.commit(table, records))))
                }
                Effect::Release(key) => drop(self.holders.remove(&key)),
                Effect::List(prefix, after) => {
                    let found = self
                        .records
                        .values()
                        .filter(|record| record.key.starts_with(&prefix) && record.key > after);
                    let page =
                        found.filter(|record| record.value.is_some()).take(Record::PAGE).cloned().collect();
                    answers.push((table, Event::Listed(page)));
                }
                _ => {}
            }
        }
        answers
    }

    /// Answers the claims whose keys are free.
    pub fn grant(&mut self) -> Answers {
        let is_granted = |(table, key): &mut (usize, String)| {
            !self.holders.contains_key(key) && self.holders.insert(key.clone(), *table).is_none()
        };
        let granted: Vec<_> = self.claims.extract_if(.., is_granted).collect();

        granted.into_iter().map(|(table, key)| (table, Event::Claimed(self.read(&key)))).collect()
    }

    fn read(&self, key: &str) -> Record {
        self.records.get(key).cloned().unwrap_or_else(|| Record::unwritten(key))
    }

    fn commit(&mut self, table: usize, records: Vec<Record>) -> Result<(), CommitRefusal> {
        for Record { key, version, .. } in &records {
            if self.holders.get(key).is_some_and(|&holder| holder != table) {
                return Err(CommitRefusal::Claimed(key.clone()));
            }
            if self.read(key).version != *version {
                return Err(CommitRefusal::Stale(key.clone()));
            }
        }

        let landed = records
            .into_iter()
            .map(|record| (record.key.clone(), Record { version: record.version + 1, ..record }));
        self.records.extend(landed);
        Ok(())
    }
}
