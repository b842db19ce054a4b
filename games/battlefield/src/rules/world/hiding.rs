//! Reeds, woods and mist hide a general, and the soldiers who follow him.

use super::{Fighter, World};
use crate::catalogue::{Condition, TUNING};
use crate::wire::{Action, Order, UnitId};

/// A soldier hides with his general if he is this near him.
const CLOSE_BEHIND: f32 = 8.0;
/// One who vanishes is seen for this many ticks more, so that the vanishing is.
const VANISHING: u32 = 2;

impl World {
    pub(super) fn hide(&mut self) {
        for id in self.ids() {
            let (tick, general) = (self.tick, &self[id]);
            if general.element().is_none() {
                continue;
            }

            let is_covered = || {
                general.body.conditions.has(Condition::Veiled) || self.field.is_cover(general.body.position)
            };
            let is_hidden = self.is_quiet(general) && general.rival.is_none() && is_covered();
            let (at, is_followed) = (general.body.position, general.squad.order == Order::Follow);

            for soldier in general.squad.soldiers() {
                let is_close = self[soldier].body.position.distance(at) < CLOSE_BEHIND;
                self[soldier].is_hidden =
                    is_hidden && is_followed && is_close && self.is_quiet(&self[soldier]);
            }

            self[id].is_hidden = is_hidden;
            if is_hidden {
                self[id].ambushes_until = TUNING.hiding.sally.after(tick) + 1;
            }
        }
    }

    /// He has done or suffered something that everyone can see.
    pub(super) fn give_away(&mut self, id: UnitId) {
        let (until, fighter) = (TUNING.hiding.given_away.after(self.tick), &mut self[id]);

        (fighter.is_hidden, fighter.hides_from, fighter.ambushes_until) = (false, until, 0);
        fighter.body.conditions.remove(Condition::Veiled);
    }

    /// A veil works even in the middle of a fight.
    pub(super) fn let_vanish(&mut self, id: UnitId) {
        if self[id].body.conditions.has(Condition::Veiled) {
            for unit in self[id].squad.soldiers().chain([id]) {
                self[unit].hides_from = self.tick + VANISHING;
            }
        }
    }

    fn is_quiet(&self, fighter: &Fighter) -> bool {
        fighter.is_fighting_fit()
            && self.tick >= fighter.hides_from
            && !matches!(fighter.body.action, Action::Aiding(_))
    }
}
