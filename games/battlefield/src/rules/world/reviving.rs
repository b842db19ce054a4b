//! An ally who stays by a fallen general brings him back to his feet.

use super::{Fighter, World};
use crate::catalogue::TUNING;
use crate::wire::{Action, Deed, UnitId};

impl World {
    /// Returns whether there was an ally to revive.
    pub(super) fn begin_reviving(&mut self, id: UnitId) -> bool {
        let helper = &self[id];
        let fallen = self
            .near(helper.body.position, TUNING.recovery.reviving_range)
            .filter(|other| self.can_revive(helper, other));
        let Some(patient) = fallen.min_by(|a, b| helper.distance_to(a).total_cmp(&helper.distance_to(b)))
        else {
            return false;
        };

        if !matches!(helper.body.action, Action::Aiding(_)) {
            let way = patient.body.position - helper.body.position;
            (self[id].patient, self[id].body.action) = (Some(patient.id), Action::Aiding(0));
            self[id].body.face(way);
            self.give_away(id);
        }
        true
    }

    pub(super) fn go_on_reviving(&mut self, id: UnitId, ticks: u16) {
        let patient = self[id].patient.filter(|&patient| self.can_revive(&self[id], &self[patient]));

        match patient {
            Some(_) if ticks < TUNING.recovery.reviving.0 => return,
            Some(target) => {
                self[target].body.action = Action::Ready;
                self[target].restore(TUNING.recovery.revived_health, 0.0);
                self[id].career.record.revivals += 1;

                [id, target].into_iter().for_each(|general| self.give_away(general));
                self.deeds.push(Deed::Revived { by: id, target });
            }
            None => {}
        }
        self[id].body.action = Action::Ready;
    }

    fn can_revive(&self, helper: &Fighter, other: &Fighter) -> bool {
        let is_fallen_ally = other.is_present
            && other.army == helper.army
            && other.element().is_some()
            && !other.body.is_standing();
        is_fallen_ally
            && helper.rival.is_none()
            && helper.distance_to(other) <= TUNING.recovery.reviving_range
    }

    pub(super) fn is_being_revived(&self, fallen: &Fighter) -> bool {
        let mut helpers = self.near(fallen.body.position, TUNING.recovery.reviving_range);
        helpers.any(|helper| {
            matches!(helper.body.action, Action::Aiding(_)) && helper.patient == Some(fallen.id)
        })
    }
}
