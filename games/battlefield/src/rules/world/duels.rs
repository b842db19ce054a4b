//! Challenges (叫阵), and the duels that come of them.

use yanwu_sdk::glam::Vec2;

use super::{Fighter, World};
use crate::catalogue::{Conditions, TUNING};
use crate::wire::{Action, Deed, Ring, UnitId};

/// The two may have drifted this much further apart by the time of the answer.
const DRIFT: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Challenge {
    pub by: UnitId,
    pub target: UnitId,
    pub until: u32,
    /// Where each stood as it was made.
    places: [Vec2; 2],
}

#[derive(Clone, Copy)]
pub struct Duel {
    pub ring: Ring,
    pub(super) generals: [UnitId; 2],
    pub(super) until: u32,
}

impl World {
    pub(super) fn challenge(&mut self, by: UnitId, target: UnitId) {
        let (caller, duels) = (&self[by], &TUNING.duels);
        let is_free = |general: &Fighter| {
            general.share_of_health() >= duels.least_health
                && !self.is_sheltered(general)
                && self
                    .challenges
                    .iter()
                    .all(|challenge| ![challenge.by, challenge.target].contains(&general.id))
        };
        let is_fair = |other: &Fighter| {
            caller.can_fight(other)
                && self.can_meet(caller, other, duels.range)
                && is_free(caller)
                && is_free(other)
        };

        if caller.body.can_act()
            && self.tick >= caller.challenges_from
            && self.find(target).is_some_and(is_fair)
        {
            self[by].challenges_from = duels.again.after(self.tick);
            let places = [by, target].map(|general| self[general].body.position);
            self.challenges.push(Challenge { by, target, until: duels.answering.after(self.tick), places });

            [by, target].into_iter().for_each(|general| self.give_away(general));
            self.deeds.push(Deed::Challenged { by, target });
        }
    }

    /// If the two can no longer meet, whoever has run further has refused. A fall ends the matter.
    pub(super) fn answer(&mut self, by: UnitId, accepts: bool) {
        let Some(index) = self.challenges.iter().position(|challenge| challenge.target == by) else { return };
        let Challenge { by: challenger, places, .. } = self.challenges.swap_remove(index);

        if !self[by].is_fighting_fit() || !self[challenger].is_fighting_fit() {
            return;
        }
        [by, challenger].into_iter().for_each(|general| self.give_away(general));

        if accepts && self.can_meet(&self[by], &self[challenger], TUNING.duels.range + DRIFT) {
            self.begin_duel([by, challenger]);
            return self.deeds.push(Deed::Accepted { by, challenger });
        }

        let has_fled = accepts
            && self[challenger].body.position.distance(places[0])
                > self[by].body.position.distance(places[1]);
        let (by, challenger) = if has_fled { (challenger, by) } else { (by, challenger) };

        self.hearten(by, TUNING.morale.refusing);
        self.deeds.push(Deed::Refused { by, challenger });
    }

    /// Silence is a refusal. When time runs out on a duel, the one with more of his health wins.
    pub(super) fn judge_duels(&mut self) {
        while let Some(unanswered) = self.challenges.iter().find(|challenge| self.tick >= challenge.until) {
            self.answer(unanswered.target, false);
        }

        while let Some(&Duel { generals: [first, second], .. }) =
            self.duels.iter().find(|duel| self.tick >= duel.until)
        {
            self.lose_duel(if self[first].share_of_health() < self[second].share_of_health() {
                first
            } else {
                second
            });
        }
    }

    /// Does nothing for one who is in no duel.
    pub(super) fn lose_duel(&mut self, loser: UnitId) {
        let Some(winner) = self[loser].rival else { return };
        self.duels.retain(|duel| !duel.generals.contains(&loser));

        for general in [winner, loser] {
            (self[general].rival, self[general].body.bounds) = (None, None);
            self.give_away(general);
        }
        self[winner].career.record.duels_won += 1;

        self.hearten(winner, TUNING.morale.duel_won);
        self.hearten(loser, TUNING.morale.duel_lost);
        self.award(winner, TUNING.points.duel_won);
        self.deeds.push(Deed::WonDuel { winner, loser });
    }

    fn can_meet(&self, first: &Fighter, second: &Fighter, range: f32) -> bool {
        [first, second].iter().all(|general| general.element().is_some() && general.rival.is_none())
            && first.distance_to(second) <= range
            && self.field.paths().is_clear(first.body.position, second.body.position)
    }

    /// Each starts whole, so that nothing done before it decides it.
    fn begin_duel(&mut self, [first, second]: [UnitId; 2]) {
        let ring = Ring {
            centre: self[first].body.position.midpoint(self[second].body.position),
            radius: TUNING.duels.ring,
        };

        for (general, rival) in [(first, second), (second, first)] {
            let general = &mut self[general];
            (general.rival, general.body.bounds) = (Some(rival), Some(ring));
            (general.body.action, general.body.conditions) = (Action::Ready, Conditions::default());
            general.restore(1.0, 1.0);
        }
        self.duels.push(Duel { ring, generals: [first, second], until: TUNING.duels.lasts.after(self.tick) });
    }
}
