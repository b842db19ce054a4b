//! Strikes: winding up, landing and falling.

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;

use crate::field::FIELD;
use crate::movement::shift;
use crate::wire::{Action, Hit, Unit};

/// A blow sweeps all who are within this cosine of straight ahead: 100 degrees to either side.
const ARC: f32 = -0.17;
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

/// Wounds each target who is in reach, in front, and not behind an obstacle. Each comes with the place
/// where the attacker saw him.
pub fn land_blow<'a>(
    attacker: &Unit,
    targets: impl Iterator<Item = (Vec2, &'a mut Unit)>,
    random: &mut Random,
) -> Vec<Hit> {
    let stats = attacker.id.stats();
    let [least, most] = stats.damage;
    let mut hits = Vec::new();

    for (seen, target) in targets.filter(|(_, target)| target.is_standing()) {
        let direction = (seen - attacker.position).normalize_or(attacker.facing);
        if attacker.position.distance(seen) > stats.reach
            || direction.dot(attacker.facing) < ARC
            || FIELD.clearance(attacker.position.midpoint(seen)) < 0.0
        {
            continue;
        }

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
