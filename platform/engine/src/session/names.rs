//! Asks the server for the names that the HUD turns out to need, since a large table lists nobody.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use yanwu_protocol::{NAMES_PER_REQUEST, Person, TableRequest};
use yanwu_sdk::Member;

use super::Session;

/// Leaves most of a connection's requests to the player.
const APART: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Names {
    /// Noted while the HUD is drawn, which changes nothing else.
    wanted: RefCell<BTreeSet<Member>>,
    asked: BTreeSet<Member>,
    last_asked: Option<Instant>,
}

impl Session {
    /// Who a player is. If that is not known yet, it soon will be.
    pub fn person(&self, member: Member) -> Option<Person> {
        let person = self.table.people.get(&member).cloned();

        if person.is_none() && !self.names.asked.contains(&member) {
            self.names.wanted.borrow_mut().insert(member);
        }
        person
    }

    /// Returns when to call it again, if some must wait.
    pub fn ask_for_names(&mut self, now: Instant) -> Option<Instant> {
        self.panels.plates().for_each(|plate| drop(self.person(plate.member)));

        let Names { wanted, asked, last_asked } = &mut self.names;
        let wanted = wanted.get_mut();
        if wanted.is_empty() {
            return None;
        }
        if let Some(due) = last_asked.map(|last| last + APART).filter(|&due| now < due) {
            return Some(due);
        }

        let members: Vec<_> = std::iter::from_fn(|| wanted.pop_first()).take(NAMES_PER_REQUEST).collect();
        asked.extend(&members);
        *last_asked = Some(now);

        self.send(TableRequest::Names(members));
        Some(now + APART)
    }
}
