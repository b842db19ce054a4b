//! What a unit's own inputs do to it. The server decides with this, and a player's view predicts with it.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::Blend;

use crate::catalogue::{Condition, Conditions, Shape, SkillId, TICK_SECONDS, TUNING};
use crate::field::Field;
use crate::wire::{Action, Intent, Ring, Slot, Step};

/// Shares of full speed, during a basic attack and during a skill.
const ATTACKING_PACE: f32 = 0.75;
const CASTING_PACE: f32 = 0.35;
/// A dash carries on this far past its aim.
const FOLLOW_THROUGH: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// East and south, on the ground.
    pub position: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub speed: f32,
    pub action: Action,
    /// Where the present skill is to fall, or its rush to end.
    pub aim: Vec2,
    pub conditions: Conditions,
    pub qi: f32,
    pub skills: [Option<SkillId>; Slot::COUNT],
    /// The ticks until each can be used again.
    pub cooldowns: [u16; Slot::COUNT],
    pub bombs: u8,
    /// What it cannot leave: a duel's ring, or the camp before the battle.
    pub bounds: Option<Ring>,
    /// Counts, from 0 to 3, the times that it has been put somewhere else.
    pub life: u8,
}

/// Why a slot cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Empty,
    Helpless,
    Cooling,
    TooLittleQi,
    Busy,
}

impl Body {
    pub fn new(position: Vec2, facing: Vec2) -> Self {
        Self {
            position,
            facing,
            speed: 0.0,
            action: Action::Ready,
            aim: position,
            conditions: Conditions::default(),
            qi: 0.0,
            skills: [None; Slot::COUNT],
            cooldowns: [0; Slot::COUNT],
            bombs: 0,
            bounds: None,
            life: 0,
        }
    }

    pub fn is_standing(&self) -> bool {
        !matches!(self.action, Action::Fallen(_))
    }

    pub fn can_act(&self) -> bool {
        self.is_standing() && !self.conditions.has(Condition::Stunned)
    }

    pub fn can_walk(&self) -> bool {
        self.can_act() && self.pace() > 0.0
    }

    /// Whether it is in the middle of anything more than a basic attack.
    pub fn is_committed(&self) -> bool {
        matches!(self.action, Action::Casting(skill, _) if !skill.is_basic())
    }

    /// One tick and one step later, if the server finds nothing wrong with the step's aim.
    pub fn after(&self, step: &Step, field: &Field) -> Self {
        let mut next = *self;
        next.pass_tick(field);
        next.walk(step.heading, field);

        if let Some(Intent::Cast(cast)) = step.intent
            && let Ok(skill) = next.skill_in(cast.slot)
        {
            next.begin(cast.slot, skill, cast.at);
        }
        next
    }

    /// Returns the skill that takes effect now, if any.
    pub fn pass_tick(&mut self, field: &Field) -> Option<SkillId> {
        self.conditions.wear_off();
        self.cooldowns.iter_mut().for_each(|ticks| *ticks = ticks.saturating_sub(1));

        self.action = match self.action {
            Action::Fallen(ticks) => Action::Fallen(ticks.saturating_add(1)),
            _ if !self.can_act() => Action::Ready,
            Action::Aiding(ticks) => Action::Aiding(ticks.saturating_add(1)),
            Action::Casting(skill, ticks) if ticks.saturating_add(1) < skill.length() => {
                Action::Casting(skill, ticks + 1)
            }
            _ => Action::Ready,
        };
        let Action::Casting(skill, ticks) = self.action else { return None };

        if skill.is_rush() && (skill.wind_up.0 + 1..=skill.landing()).contains(&ticks) && !self.is_rooted() {
            self.shift((self.aim - self.position) / f32::from(skill.landing() - ticks + 1), field);
        }
        (ticks == skill.landing()).then_some(skill)
    }

    /// No heading, whatever it holds, gives more than full speed.
    pub fn walk(&mut self, heading: Vec2, field: &Field) {
        if !self.can_act() || heading == Vec2::ZERO || !heading.length().is_finite() {
            return;
        }
        if self.action == Action::Ready {
            self.face(heading);
        }
        if self.can_walk() {
            self.shift(heading.clamp_length_max(1.0) * self.speed * self.pace() * TICK_SECONDS, field);
        }
    }

    pub fn skill_in(&self, slot: Slot) -> Result<SkillId, Hindrance> {
        let is_stocked = slot != Slot::BOMB || self.bombs > 0;
        let skill = self.skills[slot.index()].filter(|_| is_stocked).ok_or(Hindrance::Empty)?;

        match self.action {
            _ if !self.can_act() || (skill.is_rush() && self.is_rooted()) => Err(Hindrance::Helpless),
            _ if self.cooldowns[slot.index()] > 0 => Err(Hindrance::Cooling),
            _ if self.qi < skill.qi => Err(Hindrance::TooLittleQi),
            Action::Casting(present, _) if skill.is_basic() || !present.is_basic() => Err(Hindrance::Busy),
            _ => Ok(skill),
        }
    }

    /// Pays for a skill that [`Body::skill_in`] has allowed, and begins its wind-up.
    pub fn begin(&mut self, slot: Slot, skill: SkillId, at: Vec2) {
        self.qi -= skill.qi;
        self.bombs -= u8::from(slot == Slot::BOMB);
        self.cooldowns[slot.index()] = skill.cooldown.0.max(skill.length());

        self.action = Action::Casting(skill, 0);
        self.face(at - self.position);

        let past = if matches!(skill.shape, Shape::Dash { .. }) { FOLLOW_THROUGH } else { 0.0 };
        self.aim = self.position + self.facing * (self.position.distance(at) + past).min(skill.range);
    }

    /// A way that is next to nothing has no direction to speak of, and changes nothing.
    pub fn face(&mut self, way: Vec2) {
        if way.length() > 1e-3 {
            self.facing = way.normalize();
        }
    }

    /// Puts it somewhere else, standing and free of conditions.
    pub fn reappear(&mut self, position: Vec2, facing: Vec2) {
        let (action, conditions) = (Action::Ready, Conditions::default());
        *self = Self { position, facing, action, conditions, life: (self.life + 1) % 4, ..*self };
    }

    fn is_rooted(&self) -> bool {
        self.conditions.has(Condition::Rooted)
    }

    fn pace(&self) -> f32 {
        let factor = |condition, factor| if self.conditions.has(condition) { factor } else { 1.0 };
        let busy = match self.action {
            Action::Casting(skill, _) if skill.is_basic() => ATTACKING_PACE,
            Action::Casting(skill, ticks) if skill.is_rush() && ticks <= skill.landing() => 0.0,
            Action::Casting(..) | Action::Aiding(_) => CASTING_PACE,
            _ => 1.0,
        };

        busy * factor(Condition::Rooted, 0.0)
            * factor(Condition::Slowed, TUNING.conditions.slowed)
            * factor(Condition::Hasted, TUNING.conditions.hasted)
    }

    fn shift(&mut self, by: Vec2, field: &Field) {
        let wanted = self.position + by;
        let allowed = self.bounds.map_or(wanted, |ring| ring.centre.move_towards(wanted, ring.radius));

        self.position = field.shift(self.position, (allowed - self.position).clamp_length_max(by.length()));
    }
}

impl Blend for Body {
    fn blend(&self, other: &Self, share: f32) -> Self {
        Self { position: self.position.blend(&other.position, share), ..*self }
    }

    fn leaps_to(&self, later: &Self) -> bool {
        self.life != later.life
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::SKILLS;
    use crate::wire::FieldId;

    #[test]
    fn a_cast_that_an_update_says_is_ages_old_just_ends() {
        let action = Action::Casting(SKILLS.named("broadside").unwrap(), u16::MAX);
        let mut body = Body { action, ..Body::new(Vec2::ZERO, Vec2::X) };

        assert_eq!((body.pass_tick(FieldId::Xiamen.get()), body.action), (None, Action::Ready));
    }
}
