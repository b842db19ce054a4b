//! Remembers where soldiers have just been, so that a general's blow is judged by what his player saw.

use std::collections::HashMap;

use yanwu_sdk::glam::Vec2;
use yanwu_world::net::{History, Tick};

use crate::wire::{TICKS_PER_SECOND, Unit, UnitId};

#[derive(Default)]
pub struct Trails(HashMap<UnitId, History<Vec2>>);

impl Trails {
    pub fn record<'a>(&mut self, tick: Tick, units: impl Iterator<Item = &'a Unit>) {
        for unit in units {
            self.0
                .entry(unit.id)
                .or_insert_with(|| History::new(TICKS_PER_SECOND))
                .record(tick, unit.position);
        }
    }

    /// The unit as he is now, but where he was at the moment `seen`.
    pub fn rewind(&self, unit: &Unit, seen: f64) -> Unit {
        let position = self.0.get(&unit.id).and_then(|trail| trail.at(seen));
        Unit { position: position.unwrap_or(unit.position), ..*unit }
    }
}
