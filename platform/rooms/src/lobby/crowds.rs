//! How many people are in each room.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::Duration;

use yanwu_protocol::{GameListing, LobbyEvent, Place, RoomId};

/// Every lobby hears of the crowds, so their changes are gathered for this long.
const DELAY: Duration = Duration::from_secs(1);

pub struct Crowds {
    counts: BTreeMap<RoomId, u32>,
    /// Their crowds are their players alone.
    zones: BTreeSet<RoomId>,
    changed: BTreeSet<RoomId>,
    due: Option<Duration>,
}

impl Crowds {
    pub fn new(games: &[GameListing]) -> Self {
        let zones: BTreeSet<_> = games.iter().flat_map(|game| &game.zones).map(|zone| zone.id).collect();
        let rooms = games.iter().flat_map(|game| &game.rooms).map(|room| room.id);
        let counts = rooms.chain(zones.iter().copied()).map(|room| (room, 0)).collect();

        Self { counts, zones, changed: BTreeSet::new(), due: None }
    }

    pub fn all(&self) -> LobbyEvent {
        LobbyEvent::Crowds(self.counts.clone().into_iter().collect())
    }

    pub fn count(&mut self, Place { table, seated }: Place, change: i32, now: Duration) {
        let is_counted = seated || !self.zones.contains(&table.room);
        let Some(count) = self.counts.get_mut(&table.room).filter(|_| is_counted) else { return };

        *count = count.saturating_add_signed(change);
        self.changed.insert(table.room);
        self.due.get_or_insert(now + DELAY);
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn take_changes(&mut self, now: Duration) -> Option<LobbyEvent> {
        self.due.take_if(|due| *due <= now)?;

        let changed = mem::take(&mut self.changed);
        Some(LobbyEvent::Crowds(changed.into_iter().map(|room| (room, self.counts[&room])).collect()))
    }
}
