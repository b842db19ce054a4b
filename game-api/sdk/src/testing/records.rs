//! A game's records, kept in memory.

use std::collections::{BTreeMap, BTreeSet};

use crate::live::{CommitRefusal, Record};

#[derive(Default)]
pub struct Records(BTreeMap<String, Record>);

impl Records {
    pub fn read(&self, key: &str) -> Record {
        self.0.get(key).cloned().unwrap_or_else(|| Record::unwritten(key))
    }

    pub fn commit(&mut self, records: Vec<Record>) -> Result<(), CommitRefusal> {
        if !Record::fit_in_a_commit(&records) {
            return Err(CommitRefusal::TooLarge);
        }

        let mut seen = BTreeSet::new();
        let is_stale =
            |new: &&Record| !seen.insert(new.key.clone()) || new.version != self.read(&new.key).version;

        if let Some(stale) = records.iter().find(is_stale) {
            return Err(CommitRefusal::Stale(stale.key.clone()));
        }

        for new in records {
            self.0.insert(new.key.clone(), Record { version: new.version + 1, ..new });
        }
        Ok(())
    }

    pub fn list(&self, prefix: &str, after: &str) -> Vec<Record> {
        let fits = |record: &&Record| {
            record.value.is_some() && record.key.starts_with(prefix) && *record.key > *after
        };
        self.0.values().filter(fits).take(Record::PAGE).cloned().collect()
    }
}
