//! Where a player's skill goes: at their target, or else at the nearest enemy, or else where they point.

use yanwu_sdk::glam::Vec2;

use crate::catalogue::Shape;
use crate::view::present::Present;
use crate::wire::{Cast, Slot, Unit, UnitId};

/// A general counts as this much nearer than a soldier.
const RANK: f32 = 4.0;

/// `heading` is what the keys ask for. An error is the message that says why it cannot be aimed.
pub fn aim(
    slot: Slot,
    target: Option<UnitId>,
    heading: Vec2,
    pointer: Option<Vec2>,
    present: &Present,
) -> Result<Cast, &'static str> {
    let skill = present.own.and_then(|own| own.body.skills[slot.index()]);
    let (skill, me) = skill.zip(present.subject()).ok_or("refused-empty")?;
    let is_open = |unit: &&Unit| {
        unit.distance_to(me) <= skill.reach() + 0.3 && present.field.has_sight(me.position, unit.position)
    };

    if !skill.is_harmful() {
        let allies =
            present.units().filter(|unit| unit.army == me.army && unit.is_general() && unit.is_standing());
        let neediest =
            allies.filter(is_open).min_by(|a, b| a.health.total_cmp(&b.health)).filter(|_| skill.is_placed());
        return Ok(Cast { slot, at: neediest.unwrap_or(me).position, target: None });
    }

    // One who rushes while running from his enemy means to get away.
    let is_meant = |foe: &&Unit| !skill.is_rush() || heading.dot(foe.position - me.position) >= 0.0;
    if let Some(foe) = choose(present.foes_of(me).filter(is_open).filter(is_meant), target, me) {
        return Ok(Cast { slot, at: foe.position, target: skill.tracks.then_some(foe.id) });
    }

    let ahead = me.position + heading.normalize_or(me.facing) * skill.range.max(1.0);
    let far_target =
        target.and_then(|target| present.find(target)).filter(is_meant).map(|target| target.position);
    let at = me.position.move_towards(
        far_target.or(pointer.filter(|_| skill.is_placed())).unwrap_or(ahead),
        skill.range.max(1.0),
    );

    match skill.shape {
        Shape::Strike => Err("refused-no-target"),
        _ if skill.is_placed() && !present.field.has_sight(me.position, at) => Err("refused-no-sight"),
        _ => Ok(Cast { slot, at, target: None }),
    }
}

/// The target if it is among them, and otherwise the nearest.
pub fn choose<'a>(
    foes: impl Iterator<Item = &'a Unit>,
    target: Option<UnitId>,
    me: &Unit,
) -> Option<&'a Unit> {
    let cost = |foe: &Unit| match () {
        () if Some(foe.id) == target => f32::MIN,
        () => foe.distance_to(me) - if foe.is_general() { RANK } else { 0.0 },
    };
    foes.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
