//! Strikes: winding up, landing and falling.

use yanwu_sdk::Random;
use yanwu_sdk::glam::{Vec2, Vec3};

use crate::field::FIELD;
use crate::movement::shift;
use crate::wire::{Action, Hit, Unit};

/// A blow sweeps all who are within this cosine of straight ahead: 100 degrees to either side.
const ARC: f32 = -0.17;
/// With more, a band would fall all at once, and none would be left to take fright.
const MOST_STRUCK: usize = 2;
const CHEST: Vec3 = Vec3::new(0.0, 1.2, 0.0);
/// How far a blow throws a soldier back.
const RECOIL: f32 = 0.4;

pub fn begin_strike(unit: &mut Unit, target: Option<&Unit>) {
    if let Some(target) = target {
        unit.facing = (target.position - unit.position).normalize_or(unit.facing);
    }
    unit.action = Action::Striking(0);
}

/// Moves a unit's action on by a tick. Returns whether its blow lands now.
pub fn advance(unit: &mut Unit) -> bool {
    let stats = unit.id.stats();

    unit.action = match unit.action {
        Action::Striking(ticks) if ticks + 1 < stats.wind_up + stats.recovery => Action::Striking(ticks + 1),
        Action::Fallen(ticks) => Action::Fallen(ticks.saturating_add(1)),
        _ => Action::Ready,
    };
    unit.action == Action::Striking(stats.wind_up)
}

/// Wounds the nearest targets who are in reach, in front, and not behind a high obstacle. Each comes with the
/// place where the attacker saw him.
pub fn land_blow<'a>(
    attacker: &Unit,
    targets: impl Iterator<Item = (Vec2, &'a mut Unit)>,
    random: &mut Random,
) -> Vec<Hit> {
    let stats = attacker.id.stats();
    let [least, most] = stats.damage;
    let mut hits = Vec::new();

    let towards = |seen: Vec2| (seen - attacker.position).normalize_or(attacker.facing);
    let is_open = |seen: Vec2| {
        attacker.position.distance(seen) <= stats.reach
            && towards(seen).dot(attacker.facing) >= ARC
            && FIELD.can_see(FIELD.ground(attacker.position) + CHEST, FIELD.ground(seen) + CHEST)
    };
    let mut swept: Vec<_> = targets.filter(|(seen, target)| target.is_standing() && is_open(*seen)).collect();
    swept.sort_by(|(a, _), (b, _)| attacker.position.distance(*a).total_cmp(&attacker.position.distance(*b)));

    for (seen, target) in swept.into_iter().take(MOST_STRUCK) {
        let direction = towards(seen);
        let damage = least + random.below(usize::from(most - least) + 1) as u16;
        target.health = target.health.saturating_sub(damage);
        hits.push(Hit { striker: attacker.id, target: target.id, damage, fatal: !target.is_standing() });

        if !target.is_standing() {
            target.action = Action::Fallen(0);
            target.facing = -direction;
        }
        if !target.id.is_general() {
            target.position = shift(target.position, direction * RECOIL);
        }
    }
    hits
}
