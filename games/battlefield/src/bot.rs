//! A computer general. It sees the same snapshots as a player, and sends the same steps.

use yanwu_sdk::Member;
use yanwu_sdk::glam::Vec2;

use crate::field::FIELD;
use crate::movement::steer;
use crate::wire::{Snapshot, Step, UnitId};

/// Below this share of its health, it backs off to heal.
const CAUTION: f32 = 0.3;

pub fn step(me: Member, snapshot: &Snapshot) -> Option<Step> {
    let general = snapshot.unit(UnitId::General(me)).filter(|general| general.is_standing())?;
    let enemy = general.nearest_enemy(&snapshot.units)?;
    let (stats, distance) = (general.id.stats(), general.distance_to(enemy));

    let heading = if f32::from(general.health) < CAUTION * f32::from(stats.health) {
        steer(general.position, FIELD.camp)
    } else if distance < stats.reach * 0.7 {
        Vec2::ZERO
    } else {
        steer(general.position, enemy.position)
    };
    Some(Step { number: snapshot.tick, heading, strike: distance < stats.reach })
}
