//! Who has blocked whom, among those who are signed in or at a table.

use std::collections::{BTreeSet, HashMap};

use yanwu_protocol::AccountId;

#[derive(Default)]
pub struct Blocks(HashMap<AccountId, BTreeSet<AccountId>>);

impl Blocks {
    pub fn set(&mut self, account: AccountId, blocked: BTreeSet<AccountId>) {
        if blocked.is_empty() {
            self.0.remove(&account);
        } else {
            self.0.insert(account, blocked);
        }
    }

    pub fn of(&self, account: AccountId) -> BTreeSet<AccountId> {
        self.0.get(&account).cloned().unwrap_or_default()
    }

    pub fn forget(&mut self, account: AccountId) {
        self.0.remove(&account);
    }

    pub fn shuns(&self, account: AccountId, other: AccountId) -> bool {
        self.0.get(&account).is_some_and(|blocked| blocked.contains(&other))
    }

    pub fn part(&self, one: AccountId, other: AccountId) -> bool {
        self.shuns(one, other) || self.shuns(other, one)
    }
}
