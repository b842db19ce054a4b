//! What appears at the field's caches, and what it gives. All of it lasts for the match.

use super::World;
use crate::catalogue::{Owner, PICKUPS, SKILLS, Spoil, Ticks};
use crate::wire::{Deed, Kind, Pickup, Slot, UnitId};

/// Every snapshot lists them all.
const MOST_LYING: usize = 16;
/// The file's times are for a field with this many caches.
const USUAL_CACHES: usize = 10;

impl World {
    pub(super) fn interact(&mut self, id: UnitId) {
        let is_free = self[id].body.can_act() && !self[id].body.is_committed();
        if !is_free || self[id].element().is_none() || self.begin_reviving(id) {
            return;
        }

        let at = self[id].body.position;
        let is_near =
            |pickup: &Pickup| self.field.caches[usize::from(pickup.cache)].distance(at) <= PICKUPS.reach;
        if let Some(index) = self.pickups.iter().position(is_near) {
            let (spoil, is_doubled) =
                (self.pickups.remove(index).spoil, self.chance(self[id].attributes.fortune));
            self.bestow(id, spoil, is_doubled);
        }
    }

    pub(super) fn scatter_pickups(&mut self) {
        if self.tick < self.next_pickup {
            return;
        }
        let ([Ticks(soonest), Ticks(latest)], caches) = (PICKUPS.every, self.field.caches.len());
        let pause = usize::from(soonest) + self.random.below(usize::from(latest - soonest) + 1);
        self.next_pickup = self.tick + (pause * USUAL_CACHES / caches.max(1)) as u32;

        let free: Vec<_> = (0..caches as u8)
            .filter(|&cache| self.pickups.iter().all(|pickup| pickup.cache != cache))
            .collect();
        let lots =
            PICKUPS.weights.iter().flat_map(|(&spoil, &weight)| std::iter::repeat_n(spoil, weight.into()));

        if let (Some(&cache), Some(&spoil)) =
            (self.random.pick(&free), self.random.pick(&Vec::from_iter(lots)))
            && self.pickups.len() < MOST_LYING
        {
            self.pickups.push(Pickup { cache, spoil });
        }
    }

    /// Only a general can be given anything.
    pub(super) fn bestow(&mut self, general: UnitId, spoil: Spoil, is_doubled: bool) {
        if self[general].element().is_none() {
            return;
        }
        (0..=u8::from(is_doubled)).for_each(|_| self.give(general, spoil));

        self[general].career.record.pickups += 1;
        self.give_away(general);
        self.deeds.push(Deed::Took { general, spoil, is_doubled });
    }

    fn give(&mut self, id: UnitId, spoil: Spoil) {
        let (gives, general) = (&PICKUPS.gives, &mut self[id]);

        match (spoil, spoil.piece(), &mut general.kind) {
            (_, Some(piece), Kind::General(_, gear)) => {
                gear.improve(piece);
                self.equip(id);
            }
            (Spoil::Munitions, ..) => {
                general.body.skills[Slot::BOMB.index()] = Some(SKILLS.first_of(Owner::Munition));
                general.body.bombs = general.body.bombs.saturating_add(gives.bombs).min(gives.most_bombs);
            }
            (Spoil::Scroll, ..) => {
                let known = general.body.skills[Slot::SCROLL.index()];
                let others: Vec<_> = SKILLS.of(Owner::Scroll).filter(|&skill| Some(skill) != known).collect();
                self[id].body.skills[Slot::SCROLL.index()] = self.random.pick(&others).copied().or(known);
            }
            _ if general.body.is_standing() => {
                general.restore(gives.restores, gives.restores);
                while self.recruit_one(id) {}
            }
            _ => {}
        }
    }
}
