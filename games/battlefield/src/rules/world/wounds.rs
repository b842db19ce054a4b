//! What a skill does to one whom it touches.

use super::damage::{self, Blow, Dice, Party};
use super::{Fighter, World};
use crate::catalogue::{Condition, Creature, SKILLS, SkillId, TICKS_PER_SECOND, TUNING};
use crate::wire::{Deed, Edge, Hit, Kind, UnitId};

/// Lasting effects work twice a second.
pub const PULSE: u32 = TICKS_PER_SECOND as u32 / 2;

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub caster: UnitId,
    pub skill: SkillId,
    pub is_ambush: bool,
}

impl World {
    pub(super) fn touch(&mut self, source: Source, target: UnitId) {
        let (caster, other) = (&self[source.caster], &self[target]);

        let is_proof =
            other.kind == Kind::Creature(Creature::Warship) && source.skill != SKILLS.shore_cannon();
        if is_proof || !caster.can_touch(other) {
            return;
        }
        if caster.army == other.army {
            self.aid(source.skill, target);
        } else if source.skill.is_harmful()
            && !self.is_sheltered(other)
            && !self.shoots_from_shelter(caster, other)
        {
            self.wound(source, target);
        }
    }

    pub(super) fn burn(&mut self) {
        let tick = self.tick;

        for target in self.ids().filter(|id| (tick + u32::from(id.0)).is_multiple_of(PULSE)) {
            let victim = &self[target];
            let is_burning = victim.body.conditions.has(Condition::Burning) && !self.is_sheltered(victim);
            let Some(striker) = victim.burner.filter(|&burner| is_burning && self[burner].can_touch(victim))
            else {
                continue;
            };

            let blow =
                Blow { power: TUNING.conditions.burning, is_elemental: true, ..self.blow(striker, target) };
            if let Some((damage, _)) = damage::resolve(&blow, Dice { dodge: 1.0, critical: 1.0 }) {
                self.harm(Hit { striker, target, damage, edge: Edge::Lingering });
            }
        }
    }

    /// Nobody is harmed in his own camp.
    pub fn is_sheltered(&self, fighter: &Fighter) -> bool {
        fighter.rival.is_none()
            && fighter.army.is_some_and(|army| self.field.is_in_camp(army, fighter.body.position))
    }

    /// Nor can he harm anyone outside it from there.
    fn shoots_from_shelter(&self, striker: &Fighter, target: &Fighter) -> bool {
        self.is_sheltered(striker)
            && striker.army.is_some_and(|army| !self.field.is_in_camp(army, target.body.position))
    }

    fn aid(&mut self, skill: SkillId, target: UnitId) {
        self[target].body.conditions.add(&skill.on_allies);

        let health = self[target].restore(skill.heals, 0.0).round() as u16;
        if health > 0 && self[target].element().is_some() {
            self.deeds.push(Deed::Healed { target, health });
        }
    }

    fn wound(&mut self, source: Source, target: UnitId) {
        let Source { caster: striker, skill, is_ambush } = source;
        let blow = Blow {
            power: skill.power,
            is_elemental: skill.is_elemental,
            is_ambush,
            ..self.blow(striker, target)
        };
        let dice = Dice { dodge: self.random.between(0.0, 1.0), critical: self.random.between(0.0, 1.0) };

        // Mist hides even one who is struck at in it.
        if !self[target].body.conditions.has(Condition::Veiled) {
            self.give_away(target);
        }
        let Some((damage, edge)) = damage::resolve(&blow, dice) else {
            return self.deeds.push(Deed::Dodged { striker, target });
        };

        self[target].body.conditions.add(&skill.on_foes);
        if skill.on_foes.contains_key(&Condition::Burning) {
            self[target].burner = Some(striker);
        }
        if is_ambush && self[target].element().is_some() {
            self[striker].career.record.ambushes += 1;
        }

        self.harm(Hit { striker, target, damage, edge });
        self.combine(source, target);
    }

    fn harm(&mut self, hit: Hit) {
        let Hit { striker, target, damage, .. } = hit;
        self.deeds.push(Deed::Hit(hit));

        if self[target].element().is_some() {
            self[striker].career.record.damage += u32::from(damage);
        }
        self[target].health -= f32::from(damage);
        self[target].rested_from = TUNING.recovery.rest.after(self.tick);

        self.give_away(striker);

        if self[target].health <= 0.0 {
            self.fell(striker, target);
        }
    }

    /// All of a blow that does not depend on the skill.
    fn blow(&self, striker: UnitId, target: UnitId) -> Blow {
        let party = |fighter: &Fighter| Party {
            attributes: fighter.attributes,
            element: fighter.element(),
            conditions: fighter.body.conditions.seen(),
            height: self.field.ground(fighter.body.position).y,
        };
        let striker = &self[striker];

        let feeds = |ally: &Fighter| {
            striker.can_touch(ally) && ally.element().map(|element| element.feeds()) == striker.element()
        };
        let is_fed = striker.element().is_some()
            && self
                .near_among(striker.body.position, TUNING.combat.feeding_range, |army| army == striker.army)
                .any(feeds);

        Blow { striker: party(striker), target: party(&self[target]), is_fed, ..Blow::default() }
    }
}
