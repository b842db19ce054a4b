//! Whether a skill may begin: its cost, cooldown, range and sight.

use yanwu_sdk::glam::Vec2;

use super::{Fighter, World};
use crate::catalogue::{Shape, SkillId};
use crate::wire::{Action, Cast, Deed, UnitId};

/// What a range is stretched by, since a view's own general is a little ahead of the server's.
pub const LEEWAY: f32 = 0.6;
/// No aim is further off than this.
const FURTHEST_AIM: f32 = 1000.0;

/// What is settled as a wind-up begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    pub from: Vec2,
    pub target: Option<UnitId>,
    pub is_ambush: bool,
}

impl World {
    pub(super) fn cast(&mut self, id: UnitId, cast: Cast) {
        let caster = &self[id];
        let Some(skill) =
            caster.body.skill_in(cast.slot).ok().filter(|&skill| self.is_well_aimed(caster, skill, cast))
        else {
            return;
        };

        let is_ambush = skill.is_harmful() && caster.element().is_some() && self.tick < caster.ambushes_until;
        self[id].attempt = Attempt { from: caster.body.position, target: cast.target, is_ambush };
        self[id].body.begin(cast.slot, skill, cast.at);
        self.give_away(id);

        if !skill.is_basic() {
            self.deeds.push(Deed::Began { caster: id, skill, at: self[id].body.aim });
        }
    }

    /// Begins a skill that is not the caster's own, such as a cannon's.
    pub fn loose(&mut self, id: UnitId, skill: SkillId, target: UnitId) {
        let (from, at) = (self[id].body.position, self[target].body.position);
        let caster = &mut self[id];

        caster.attempt = Attempt { from, target: Some(target), is_ambush: false };
        (caster.body.action, caster.body.aim) = (Action::Casting(skill, 0), at);
        caster.body.face(at - from);
        self.give_away(id);
        self.deeds.push(Deed::Began { caster: id, skill, at });
    }

    /// Whether he can hit this unit with a skill of this reach, as he saw it.
    pub(super) fn is_within_reach(&self, caster: &Fighter, target: UnitId, reach: f32) -> bool {
        let target = self.find(target).filter(|target| caster.can_fight(target));
        target.is_some_and(|target| self.is_open_to(caster, caster.sighting_of(target), reach))
    }

    fn is_well_aimed(&self, caster: &Fighter, skill: SkillId, Cast { at, target, .. }: Cast) -> bool {
        let has_target = match target {
            Some(target) => self.is_within_reach(caster, target, skill.reach()),
            None => skill.shape != Shape::Strike,
        };

        has_target
            && at.distance(caster.body.position) < FURTHEST_AIM
            && (!skill.is_placed() || self.is_open_to(caster, at, skill.range))
    }

    fn is_open_to(&self, caster: &Fighter, at: Vec2, reach: f32) -> bool {
        caster.body.position.distance(at) <= reach + LEEWAY && self.field.has_sight(caster.body.position, at)
    }
}
