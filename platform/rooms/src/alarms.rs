//! Everything that is due at some time.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use yanwu_protocol::TableId;
use yanwu_sdk::Member;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alarm {
    /// A member with no connection loses their place.
    Grace(Member),
    /// The computer starts to play for a player with no connection.
    StandIn(Member),
    /// A restored game stops waiting for the rest of its players.
    Resume,
    /// An update has been kept from the spectators long enough.
    Gallery,
    /// A large table may send its counts again.
    Listing,
    Tick,
    /// A timer that the game set.
    Game(u32),
}

type Key = (TableId, Alarm);

#[derive(Debug, Default)]
pub struct Alarms {
    by_key: BTreeMap<Key, Duration>,
    by_time: BTreeSet<(Duration, Key)>,
}

impl Alarms {
    /// Replaces the same alarm, if it is pending.
    pub fn set(&mut self, table: TableId, alarm: Alarm, due: Duration) {
        self.cancel(table, alarm);
        self.by_key.insert((table, alarm), due);
        self.by_time.insert((due, (table, alarm)));
    }

    pub fn cancel(&mut self, table: TableId, alarm: Alarm) {
        if let Some(due) = self.by_key.remove(&(table, alarm)) {
            self.by_time.remove(&(due, (table, alarm)));
        }
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.by_time.first().map(|&(due, _)| due)
    }

    /// Takes the earliest alarm that is due, with the time it was set for.
    pub fn take_due(&mut self, now: Duration) -> Option<(TableId, Alarm, Duration)> {
        let &(due, (table, alarm)) = self.by_time.first().filter(|&&(due, _)| due <= now)?;
        self.cancel(table, alarm);
        Some((table, alarm, due))
    }
}
