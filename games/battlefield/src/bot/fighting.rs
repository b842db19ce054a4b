//! Whom a bot fights, where it stands, and which skill it uses.

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Strength;

use super::Outlook;
use crate::catalogue::{Condition, Element, Owner, Shape, SkillId, TUNING};
use crate::wire::{Action, Cast, Intent, Slot, Step, Unit};

/// It takes on a general this near, and a soldier this near or at its banner.
const ENGAGING: f32 = 16.0;
const BRAWLING: f32 = 7.0;
/// From hiding, it lets a general come this near.
const SPRINGING: f32 = 9.0;
/// It keeps its enemy at between these shares of its basic attack's range.
const SPACING: (f32, f32) = (0.45, 0.8);
/// The odds that a thought ends in a challenge, when the time is ripe.
const BRAVADO: f32 = 0.012;

impl Outlook<'_> {
    pub(super) fn fight(&self, random: &mut Random) -> Option<Step> {
        self.engage(self.choose_foe()?, random)
    }

    pub(super) fn engage(&self, foe: &Unit, random: &mut Random) -> Option<Step> {
        let reach = self.own.body.skills[Slot::BASIC.index()]?.range;

        let is_lurking =
            self.own.is_hidden && !self.own.body.conditions.has(Condition::Veiled) && self.is_in_battle();
        let is_coming = foe.facing.dot(self.position() - foe.position) > 0.0;
        if is_lurking && is_coming && self.distance(foe) > SPRINGING.max(reach * SPACING.1) {
            return Some(Step::default());
        }

        let has_sight = self.field.has_sight(self.position(), foe.position);
        let intent = (self.tend_wounds())
            .or_else(|| self.call_out(foe, random))
            .or_else(|| has_sight.then(|| self.attack(foe, random)).flatten());

        let heading = self.sidestep().unwrap_or_else(|| match self.distance(foe) / reach {
            share if share > SPACING.1 || !has_sight => self.field.steer(self.position(), foe.position),
            share if share < SPACING.0 && foe.is_general() => {
                (self.position() - foe.position).normalize_or_zero()
            }
            _ => self.circle(foe),
        });
        Some(Step { heading, intent })
    }

    /// Whether it would take on this general alone.
    pub(super) fn dares(&self, foe: &Unit, random: &mut Random) -> bool {
        random.between(0.0, 1.0) < 0.65 + 0.3 * self.advantage_over(foe)
    }

    /// A veil, a rush the other way, or whatever will hold a pursuer up.
    pub(super) fn cover_retreat(&self, threat: &Unit, heading: Vec2, random: &mut Random) -> Option<Intent> {
        let escape = self.usable().find_map(|(slot, skill)| {
            let is_way_out = skill.is_rush() || skill.on_caster.contains_key(&Condition::Veiled);
            is_way_out.then_some(Intent::Cast(Cast {
                slot,
                at: self.position() + heading * skill.range,
                target: None,
            }))
        });
        let hindrance = || {
            let mut hindering = self.usable().filter(|(_, skill)| !skill.on_foes.is_empty());
            hindering.find_map(|(slot, skill)| self.aim(slot, skill, threat))
        };
        self.tend_wounds().or(escape).or_else(hindrance).filter(|_| self.is_quick(random))
    }

    /// Heals itself, or the most wounded ally in range.
    pub(super) fn tend_wounds(&self) -> Option<Intent> {
        let (slot, skill) = self.usable().find(|(_, skill)| skill.heals > 0.0)?;

        let allies = self.allies().filter(|ally| {
            ally.is_standing() && self.own.rival.is_none() && self.distance(ally) < skill.range
        });
        let wounded =
            allies.map(|ally| (ally.health, ally.position)).chain([(self.health(), self.position())]);
        let (health, at) = wounded.min_by(|a, b| a.0.total_cmp(&b.0))?;

        (health < 0.65 && self.field.has_sight(self.position(), at)).then_some(Intent::Cast(Cast {
            slot,
            at,
            target: None,
        }))
    }

    fn choose_foe(&self) -> Option<&Unit> {
        let banner = self.field.banner_at(self.position());
        let is_worth_it = |foe: &&Unit| match foe.is_general() {
            true => self.distance(foe) < ENGAGING || self.own.rival.is_some(),
            false => {
                self.distance(foe) < BRAWLING
                    || (banner.is_some() && self.field.banner_at(foe.position) == banner)
            }
        };
        let cost = |foe: &Unit| {
            let appeal = if foe.is_general() { 6.0 + 2.0 * self.advantage_over(foe) } else { 0.0 };
            self.distance(foe) + 6.0 * foe.health - appeal
        };
        let foe = self.foes().filter(is_worth_it).min_by(|a, b| cost(a).total_cmp(&cost(b)))?;

        // One across the river is left to the archers.
        let is_in_range = self.own.body.skills[Slot::BASIC.index()]
            .is_some_and(|basic| self.distance(foe) < basic.range * SPACING.1);
        let is_near = || {
            self.field
                .paths()
                .route(self.position(), foe.position)
                .is_some_and(|way| way.length() < 1.5 * ENGAGING)
        };
        (is_in_range || is_near()).then_some(foe)
    }

    /// 1 with the cycle, -1 against it, and otherwise 0.
    fn advantage_over(&self, foe: &Unit) -> f32 {
        let Some((mine, his)) = self.element().zip(foe.element()) else { return 0.0 };
        f32::from(mine.overcomes() == his) - f32::from(his.overcomes() == mine)
    }

    fn element(&self) -> Option<Element> {
        if let Owner::General(element) = self.own.body.skills[Slot::BASIC.index()]?.of {
            Some(element)
        } else {
            None
        }
    }

    fn call_out(&self, foe: &Unit, random: &mut Random) -> Option<Intent> {
        let is_ripe = foe.is_general()
            && self.own.challenge_cooldown == 0
            && self.own.rival.is_none()
            && !self.own.is_hidden
            && self.health().min(foe.health) > 0.8
            && self.distance(foe) < TUNING.duels.range;

        // In a crush, nobody would hear.
        let is_heard = || self.units.iter().filter(|unit| unit.is_general()).count() <= 10;
        (is_ripe && random.between(0.0, 1.0) < BRAVADO && is_heard() && self.dares(foe, random))
            .then_some(Intent::Challenge(foe.id))
    }

    /// In a battle it saves skills for generals and for knots of soldiers, and spends one at once to combine or to
    /// ambush.
    fn attack(&self, foe: &Unit, random: &mut Random) -> Option<Intent> {
        let is_worthy = foe.is_general()
            || !self.is_in_battle()
            || self.foes().filter(|other| other.distance_to(foe) < 4.0).count() >= 3;
        let is_now = self.own.is_hidden || self.has_partner_on(foe) || self.is_quick(random);

        let mut skills: Vec<_> =
            self.usable().filter(|(_, skill)| !skill.is_basic() && is_worthy && is_now).collect();
        random.shuffle(&mut skills);

        let basic = self.usable().filter(|(_, skill)| skill.is_basic());
        skills.into_iter().chain(basic).find_map(|(slot, skill)| self.aim(slot, skill, foe))
    }

    /// Whether an ally whose element pairs with its own is using a skill on this enemy.
    fn has_partner_on(&self, foe: &Unit) -> bool {
        self.allies().any(|ally| {
            let Action::Casting(skill, _) = ally.action else { return false };
            let is_pair =
                self.element().zip(ally.element()).is_some_and(|(mine, his)| mine.feeder_with(his).is_some());

            is_pair && !skill.is_basic() && skill.is_harmful() && ally.distance_to(foe) < skill.reach()
        })
    }

    fn aim(&self, slot: Slot, skill: SkillId, foe: &Unit) -> Option<Intent> {
        let distance = self.distance(foe);

        let is_apt = match skill.shape {
            _ if skill.heals > 0.0 => false,
            _ if !skill.is_harmful() => foe.is_general() && distance < SPRINGING && !self.own.is_hidden,
            _ if skill.is_rush() => (3.0..skill.range - 1.0).contains(&distance),
            Shape::Area { .. } | Shape::Ground { .. } if !skill.is_placed() => distance < skill.reach() * 0.7,
            _ => distance < skill.range * 0.95,
        };
        is_apt.then_some(Intent::Cast(Cast {
            slot,
            at: foe.position,
            target: skill.tracks.then_some(foe.id),
        }))
    }

    /// Out of the way of a great blow that is being wound up. The easy bot never sees one coming.
    fn sidestep(&self) -> Option<Vec2> {
        let mut threats =
            self.foes().filter(|foe| self.distance(foe) < ENGAGING && self.strength > Strength::Easy);

        threats.find_map(|foe| {
            let Action::Casting(skill, ticks) = foe.action else { return None };
            let away = self.position() - foe.position;
            let is_coming = !skill.tracks
                && skill.power >= 2.0
                && ticks < skill.wind_up.0
                && away.length() < skill.reach() + 1.0;

            is_coming.then(|| match skill.shape {
                Shape::Area { .. } if !skill.is_placed() => away.normalize_or_zero(),
                _ => foe.facing.perp() * foe.facing.perp().dot(away).signum(),
            })
        })
    }

    /// It works its way round a general, now one way and now the other.
    fn circle(&self, foe: &Unit) -> Vec2 {
        let is_clockwise = (self.tick / 40 + u32::from(self.own.id.0)).is_multiple_of(2);
        let round = (foe.position - self.position()).normalize_or_zero().perp();
        let pace = if is_clockwise { 0.4 } else { -0.4 };

        round * if foe.is_general() { pace } else { 0.0 }
    }

    fn is_in_battle(&self) -> bool {
        !self.banners.is_empty()
    }

    fn usable(&self) -> impl Iterator<Item = (Slot, SkillId)> {
        Slot::all().filter_map(|slot| Some((slot, self.own.body.skill_in(slot).ok()?)))
    }

    /// Whether it takes a chance to use a skill on this thought.
    fn is_quick(&self, random: &mut Random) -> bool {
        let odds = match self.strength {
            Strength::Easy => 0.15,
            Strength::Normal => 0.35,
            Strength::Hard => 0.7,
        };
        random.between(0.0, 1.0) < odds
    }
}
