//! How many people are in each room.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::time::Duration;

use yanwu_protocol::{GameListing, LobbyEvent, Place, RoomId};

/// Every lobby hears of the crowds, so their changes are gathered for this long.
const DELAY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Crowds {
    counts: BTreeMap<RoomId, u32>,
    /// Their crowds are their players alone.
    zones: BTreeSet<RoomId>,
    changed: BTreeSet<RoomId>,
    due: Option<Duration>,
}

impl Crowds {
    pub fn describe(&mut self, game: &GameListing) {
        let zones = game.zones.iter().map(|zone| zone.id);

        self.zones.extend(zones.clone());
        for room in game.rooms.iter().map(|room| room.id).chain(zones) {
            self.counts.entry(room).or_default();
        }
    }

    pub fn of(&self, room: RoomId) -> u32 {
        self.counts.get(&room).copied().unwrap_or(0)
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
