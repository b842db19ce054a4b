//! Scatters the groves' plants and rocks.

use std::f32::consts::TAU;

use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec2;

use super::plan::{Grove, Patch};
use super::{Field, Kind, Prop, RADIUS};

const TRIES_EACH: usize = 20;

impl Field {
    pub(super) fn plant(&mut self, groves: &[Grove]) {
        for grove in groves {
            grove.patches.iter().for_each(|patch| self.plant_patch(grove, patch));
        }

        // What stops neither a walker nor the camera need not be tested against at every step.
        self.footprints.retain(|footprint| {
            let (centre, radius) = footprint.bounds();
            centre.length() - radius < RADIUS + 1.0 || footprint.height > 0.0
        });
    }

    fn plant_patch(&mut self, grove: &Grove, patch: &Patch) {
        // Each patch has its own dice, so that moving one leaves the others as they were.
        let mut random =
            Random::seeded(u64::from(patch.at.x.to_bits()) << 32 | u64::from(patch.at.y.to_bits()));
        let wanted = self.wild.len() + patch.count;

        for _ in 0..patch.count * TRIES_EACH {
            let facing = Vec2::from_angle(random.between(0.0, TAU));
            let at = patch.at + facing * patch.radius * random.between(0.0, 1.0).sqrt();

            let prop = Prop { kind: grove.kind, at, facing, size: grove.size * random.between(0.75, 1.25) };

            if self.wild.len() < wanted && self.has_room_for(&prop) {
                self.footprints.extend(prop.footprints());
                self.wild.push(prop);
            }
        }
    }

    /// Off the roads, the posts and the fields, and with a way to walk on every side.
    fn has_room_for(&self, &Prop { kind, at, size, .. }: &Prop) -> bool {
        let (from_water, from_others) =
            if kind == Kind::Rock { (-1.0, 1.8 + 1.2 * size) } else { (2.0, 2.3) };

        self.land.to_water.at(at) > from_water
            && self.land.to_road.at(at) > 2.5
            && (at.length() - RADIUS).abs() > from_others
            && self.posts.iter().all(|post| post.at.distance(at) > 5.5)
            && self.cover.crops.iter().chain(&self.cover.yards).all(|disc| disc.distance(at) > 1.0)
            && self.clearance(at) > from_others
    }
}
