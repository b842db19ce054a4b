//! Units whose strength comes from the campaign: generals with their level and gear, foes, and wards.

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;

use super::World;
use crate::catalogue::{Element, Gear, Physique, SkillId};
use crate::hero::Outfit;
use crate::wire::{Army, Deed, Kind, Slot, UnitId};

impl World {
    pub fn add_hero(
        &mut self,
        member: Member,
        element: Element,
        outfit: Outfit,
        at: Vec2,
        facing: Vec2,
    ) -> UnitId {
        let id = self.add(Some(Army::Zheng), Kind::General(element, Gear::default()), at, facing);
        (self[id].career.member, self[id].career.choice) = (Some(member), element);

        self.dress(id, outfit);
        self[id].restore(1.0, 1.0);
        id
    }

    /// A general becomes the one whom he has chosen, with this level and gear in place of any other.
    pub fn dress(&mut self, id: UnitId, outfit: Outfit) {
        let general = &mut self[id];

        (general.kind, general.career.outfit) = (Kind::General(general.career.choice, outfit.gear), outfit);
        general.body.skills[Slot::SCROLL.index()] = outfit.secret;
        self.equip(id);
    }

    /// Gives a unit these attributes, and these skills before any that his kind has.
    pub fn train(&mut self, id: UnitId, physique: Physique, skills: impl IntoIterator<Item = SkillId>) {
        self[id].take_on(physique);
        self[id].body.skills.iter_mut().zip(skills).for_each(|(slot, skill)| *slot = Some(skill));
    }

    /// Gives one who stands this share of his health and qi.
    pub fn refresh(&mut self, id: UnitId, share: f32) {
        if self[id].body.is_standing() {
            let health = self[id].restore(share, share).round() as u16;
            self.deeds.extend((health > 0).then_some(Deed::Healed { target: id, health }));
        }
    }
}
