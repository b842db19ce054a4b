//! Scatters the groves' plants and rocks.

use std::f32::consts::TAU;

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Footprint, Map, Object};

use crate::plan::{Grove, Patch, Plan, twin};

const TRIES_EACH: usize = 20;

pub fn plant(plan: &Plan, map: &Map) -> Vec<Object> {
    let built = plan.sites.values().flatten().flat_map(|object| object.footprints(map.outline()));
    let mut planter = Planter { plan, map, taken: built.collect(), planted: Vec::new() };

    for grove in &plan.groves {
        grove.patches.iter().for_each(|patch| planter.fill(grove, patch));
    }
    planter.planted
}

struct Planter<'a> {
    plan: &'a Plan,
    map: &'a Map,
    taken: Vec<Footprint>,
    planted: Vec<Object>,
}

impl Planter<'_> {
    fn fill(&mut self, grove: &Grove, patch: &Patch) {
        // Each patch has its own dice, so that moving one leaves the others as they were.
        let mut random =
            Random::seeded(u64::from(patch.at.x.to_bits()) << 32 | u64::from(patch.at.y.to_bits()));
        let wanted = self.planted.len() + 2 * patch.count;

        for _ in 0..patch.count * TRIES_EACH {
            let angle = random.between(0.0, TAU);
            let at = patch.at + Vec2::from_angle(angle) * patch.radius * random.between(0.0, 1.0).sqrt();
            let size = grove.size.unwrap_or(1.0) * random.between(0.75, 1.25);

            let object = Object {
                facing: (angle.to_degrees() + 90.0).round() % 360.0,
                size: (size * 100.0).round() / 100.0,
                ..Object::new(&grove.kind, (at * 10.0).round() / 10.0)
            };
            let pair = [twin(&object), object];

            if self.planted.len() < wanted && pair.iter().all(|object| self.has_room_for(object)) {
                self.taken.extend(pair.iter().flat_map(|object| object.footprints(self.map.outline())));
                self.planted.extend(pair);
            }
        }
    }

    /// Off the roads, the spawns and the yards, and with a way to walk on every side.
    fn has_room_for(&self, &Object { ref kind, at, size, .. }: &Object) -> bool {
        let (lowest, from_others) = if kind == "rock" { (-0.33, 1.8 + 1.2 * size) } else { (0.85, 2.3) };
        let Plan { land, cover, .. } = self.plan;

        self.map.land(at) > lowest
            && land.to_road(at) > 2.5
            && (at.length() - land.radius).abs() > from_others
            && self.map.outline().spawns.iter().all(|spawn| spawn.at.distance(at) > 2.5)
            && cover.paving.iter().chain(&cover.yards).all(|disc| disc.distance(at) > 1.0)
            && self.taken.iter().all(|footprint| footprint.distance(at).0 > from_others)
    }
}
