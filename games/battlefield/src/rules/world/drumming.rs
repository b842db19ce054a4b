//! The war drum, which rallies the allies round a general.

use super::World;
use crate::catalogue::TUNING;
use crate::wire::{Deed, UnitId};

impl World {
    /// Returns whether he could. A duel is fought without it.
    pub fn beat_drum(&mut self, id: UnitId) -> bool {
        let (drum, general) = (&TUNING.drum, &self[id]);
        if !general.is_fighting_fit() || general.rival.is_some() || self.tick < general.drums_from {
            return false;
        }

        let near = self.near(general.body.position, drum.range);
        let allies = near.filter(|other| other.army == general.army && general.can_touch(other));
        for ally in Vec::from_iter(allies.map(|ally| ally.id)) {
            self[ally].body.conditions.add(&drum.gives);
        }

        self[id].drums_from = drum.again.after(self.tick);
        self.give_away(id);
        self.deeds.push(Deed::Rallied { general: id });
        true
    }
}
