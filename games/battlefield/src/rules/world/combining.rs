//! Combined skills: two allies of a feeding pair hit one target with skills, one soon after the other.

use super::World;
use super::wounds::Source;
use crate::catalogue::{Element, Owner, SKILLS, TUNING};
use crate::wire::{Deed, UnitId};

impl World {
    pub(super) fn combine(&mut self, Source { caster, skill, .. }: Source, target: UnitId) {
        let (Owner::General(element), Some(army), false) = (skill.of, self[caster].army, skill.is_basic())
        else {
            return;
        };
        // It would show where he is.
        if self[target].is_hidden {
            return;
        }
        let (tick, combat) = (self.tick, &TUNING.combat);
        self[target].marks[army as usize][element as usize] = Some((caster, tick));

        let partner_of = |other: Element| {
            let (partner, when) = self[target].marks[army as usize][other as usize]?;
            let are_ready = [caster, partner].iter().all(|&general| tick >= self[general].combines_from);

            element
                .feeder_with(other)
                .filter(|_| are_ready && tick <= combat.combining.after(when))
                .map(|feeder| (partner, feeder))
        };
        let Some((partner, feeder)) = Element::ALL.into_iter().find_map(partner_of) else { return };

        for general in [caster, partner] {
            self[general].combines_from = combat.combining_again.after(tick);
            self[general].career.record.combined_skills += 1;
            self.give_away(general);
        }

        let (skill, at) = (SKILLS.first_of(Owner::Pair(feeder)), self[target].body.position);
        self.deeds.push(Deed::Combined { by: [partner, caster], skill, at });
        self.take_effect(Source { caster, skill, is_ambush: false }, at, at);
    }
}
