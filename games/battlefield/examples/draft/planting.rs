//! Scatters the groves' plants and rocks.

use std::f32::consts::TAU;

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::{Footprint, Map, Object};

use crate::land::patchiness;
use crate::plan::{Grove, Patch, Plan, twin};
use crate::shape::{Core, Shape, to_nearest};

const TRIES_EACH: usize = 20;
/// The radius of a patch that is open country.
const WIDE: f32 = 80.0;

/// Nothing takes root where the ground falls more than this in a metre.
const STEEPEST: f32 = 1.5;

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
    fn fill(&mut self, grove: &Grove, Patch { shape, count }: &Patch) {
        // Each patch has its own dice, so that moving one leaves the others as they were.
        let first = shape.points()[0];
        let mut random = Random::seeded(u64::from(first.x.to_bits()) << 32 | u64::from(first.y.to_bits()));
        let mut left = *count;

        for _ in 0..count * TRIES_EACH {
            let angle = random.between(0.0, TAU);
            let Some(at) = somewhere_in(shape, angle, &mut random) else { continue };
            let size = grove.size.unwrap_or(1.0) * random.between(0.75, 1.25);

            let mut object = Object::new(&grove.kind, (at * 10.0).round() / 10.0);
            object.facing = (angle.to_degrees() + 90.0).round() % 360.0;
            object.size = (size * 100.0).round() / 100.0;
            let plants = if self.plan.is_halved() { vec![twin(&object), object] } else { vec![object] };

            // Over a wide patch, plants gather in copses.
            let is_fertile = shape.radius < WIDE || patchiness(at, 33.0) > random.between(-0.05, 0.25);

            if left > 0 && is_fertile && plants.iter().all(|object| self.has_room_for(object)) {
                self.taken.extend(plants.iter().flat_map(|object| object.footprints(self.map.outline())));
                self.planted.extend(plants);
                left -= 1;
            }
        }
    }

    /// Off the roads, the spawns and the yards, and with a way to walk on every side.
    fn has_room_for(&self, &Object { ref kind, at, size, .. }: &Object) -> bool {
        let is_stone = matches!(kind.as_str(), "rock" | "boulder");
        let (lowest, from_others) = if is_stone { (-0.33, 1.8 + 1.2 * size) } else { (0.85, 2.3) };
        let (Plan { land, cover, .. }, outline) = (self.plan, self.map.outline());

        let suits_the_land = match &land.valley {
            Some(valley) => (at.length() - valley.radius).abs() > from_others,
            None => self.suits_a_zone(at, from_others),
        };
        suits_the_land
            && self.map.land(at) > lowest
            && land.to_road(at) > 2.5
            && outline.spawns.iter().all(|spawn| spawn.at.distance(at) > 2.5)
            && to_nearest(cover.paving.iter().chain(&cover.yards), at) > 1.0
            && self.taken.iter().all(|footprint| footprint.distance(at).0 > from_others)
    }

    /// A zone also keeps its clearings, fields and vistas open.
    fn suits_a_zone(&self, at: Vec2, girth: f32) -> bool {
        let (Plan { land, cover, .. }, outline) = (self.plan, self.map.outline());
        let levelled = land.terraces.iter().chain(&land.quays).map(|mound| &mound.shape);
        let fall = |axis: Vec2| (self.map.land(at + axis) - self.map.land(at)).abs();

        at.clamp(outline.origin, outline.end()) == at
            && Vec2::AXES.into_iter().all(|axis| fall(axis) < STEEPEST)
            && outline.spawns.iter().all(|spawn| spawn.at.distance(at) > girth + 2.5)
            && to_nearest(levelled.chain(&land.paddies).chain(&cover.crops).chain(&cover.vistas), at)
                > girth - 1.0
    }
}

/// A throw of the dice, which may miss.
fn somewhere_in(shape: &Shape, angle: f32, random: &mut Random) -> Option<Vec2> {
    if let Core::At(centre) = shape.core {
        return Some(centre + Vec2::from_angle(angle) * shape.radius * random.between(0.0, 1.0).sqrt());
    }

    let (first, last) = shape.bounds();
    let throws =
        (0..TRIES_EACH).map(|_| Vec2::new(random.between(first.x, last.x), random.between(first.y, last.y)));
    throws.into_iter().find(|&at| shape.distance(at) < 0.0)
}
