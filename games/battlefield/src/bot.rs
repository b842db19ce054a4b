//! A computer general. It sees the same snapshots as a player, and sends the same steps.

use yanwu_sdk::glam::Vec2;
use yanwu_world::net::Inputs;

use crate::field::FIELD;
use crate::movement::steer;
use crate::tuning::TUNING;
use crate::wire::{Own, Request, Snapshot, Step, Unit};

/// Below this share of its health, it backs off to heal.
const CAUTION: f32 = 0.3;
const ESCORT_DISTANCE: f32 = 2.8;
/// It steps away from a general who is nearer than this.
const ELBOW_ROOM: f32 = 1.7;

pub fn answer(snapshot: &Snapshot) -> Option<Request> {
    let (Own { receipt, general }, tick) = (snapshot.own?, snapshot.units.tick());
    let step = step(&general, &snapshot.open())?;

    // It may be minding the seat of a player who had counted further than the ticks.
    let number = tick.0.max(receipt.taken().saturating_add(1));
    Some(Request::Steps(Inputs::new(number, tick.moment(), vec![step])))
}

pub fn step(general: &Unit, units: &[Unit]) -> Option<Step> {
    let enemy = general.nearest_enemy(units).filter(|_| general.is_standing())?;
    let (stats, distance) = (general.id.stats(), general.distance_to(enemy));

    // It escorts whoever came to the table first, so that it helps a player and does not win for them.
    let leader = units.iter().filter(|unit| unit.id < general.id).min_by_key(|unit| unit.id);
    let escorted =
        leader.filter(|leader| leader.distance_to(enemy) > TUNING.engagement && distance > stats.reach);

    let heading = if f32::from(general.health) < CAUTION * f32::from(stats.health) {
        steer(general.position, FIELD.camp)
    } else if let Some(leader) = escorted {
        // Alongside, since behind him is where his camera is.
        let (side, file) =
            (if general.rank.seat.is_multiple_of(2) { 1.0 } else { -1.0 }, general.rank.seat.div_ceil(2));
        let station =
            leader.position + leader.facing.perp() * side * ESCORT_DISTANCE * f32::from(file.max(1));
        steer(general.position, station) * f32::from(general.position.distance(station) > 1.0)
    } else if distance < stats.reach * 0.7 {
        Vec2::ZERO
    } else {
        steer(general.position, enemy.position)
    };

    let comrades = units.iter().filter(|unit| unit.id.is_general() && unit.id != general.id);
    let crowding = comrades.filter(|comrade| general.distance_to(comrade) < ELBOW_ROOM).map(|comrade| {
        (general.position - comrade.position).normalize_or(Vec2::from_angle(general.rank.seat.into()))
    });
    let heading = heading + crowding.sum::<Vec2>().clamp_length_max(0.8);

    Some(Step { heading, strike: distance < stats.reach })
}
