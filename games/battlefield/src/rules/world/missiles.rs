//! Arrows, rockets and shot. They keep their height above the ground, and fly until something high stops them.

use yanwu_sdk::glam::{Vec2, Vec3Swizzles};

use super::World;
use super::impact::distance_to_line;
use super::wounds::Source;
use crate::catalogue::{Condition, Shape, TICK_SECONDS};
use crate::field::BODY_RADIUS;
use crate::wire::{Deed, UnitId};

/// A missile flies this far past its range, so that a target who is running off is not missed by a step.
const CARRY: f32 = 2.0;

pub struct Missile {
    source: Source,
    at: Vec2,
    end: Vec2,
    pierced: Vec<UnitId>,
}

impl World {
    pub(super) fn launch(&mut self, source: Source, target: Option<UnitId>) {
        let (Source { caster, skill, .. }, field) = (source, self.field);
        let (from, way) = (self[caster].body.position, self[caster].body.facing);

        // As far as its target it follows the line of sight, and from there the land.
        let reach = skill.range + CARRY;
        let sighted = target.map_or(reach / 2.0, |target| self[caster].distance_to(&self[target]).min(reach));
        let [start, middle, last] = [0.0, sighted, reach].map(|along| field.chest(from + way * along));
        let end =
            field.first_hit(start, middle).or_else(|| field.first_hit(middle, last)).unwrap_or(last).xz();

        self.missiles.push(Missile { source, at: from, end, pierced: Vec::new() });
        self.deeds.push(Deed::Landed { caster, skill, from, at: end });
    }

    pub(super) fn fly_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| self.fly(missile));
        self.missiles = missiles;
    }

    /// Returns whether it flies on.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let (source @ Source { caster, skill, .. }, from) = (missile.source, missile.at);
        let Shape::Missile { speed, width, pierces, burst } = skill.shape else { return false };
        missile.at = from.move_towards(missile.end, speed * TICK_SECONDS);

        let margin = width / 2.0 + BODY_RADIUS;
        let foes = self.near_among(from, speed * TICK_SECONDS + margin, |army| army != self[caster].army);
        let in_the_way = foes.filter(|other| {
            self[caster].can_touch(other)
                // Where it stopped would show where he is.
                && !other.body.conditions.has(Condition::Veiled)
                && distance_to_line(other.body.position, from, missile.at) <= margin
                && !missile.pierced.contains(&other.id)
                && self.field.has_sight(from, other.body.position)
        });
        let mut met: Vec<_> = in_the_way.map(|other| (other.body.position, other.id)).collect();
        met.sort_by(|a, b| a.0.distance(from).total_cmp(&b.0.distance(from)));

        let stop = met.first().filter(|_| !pierces).map(|&(at, _)| at);
        let struck = if burst > 0.0 {
            0
        } else if pierces {
            met.len()
        } else {
            1
        };
        for &(_, target) in met.iter().take(struck) {
            missile.pierced.push(target);
            self.touch(source, target);
        }

        let Some(at) = stop.or((missile.at == missile.end).then_some(missile.end)) else { return true };
        self.deeds.push(Deed::Burst { caster, skill, at });
        if burst > 0.0 {
            self.take_effect(source, from, at);
        }
        false
    }
}
