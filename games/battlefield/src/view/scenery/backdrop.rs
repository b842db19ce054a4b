//! The mountains and clouds that stand beyond the map.

use std::f32::consts::TAU;

use serde::Deserialize;
use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Quat, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Material, Node, Part, Stage};
use yanwu_sdk::{Colour, Random};
use yanwu_world::map::{Paint, bearing};

use super::art::Owned;
use crate::view::models::{Detail, karst, mountains};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backdrop {
    /// The colour of the ridges' crests.
    pigment: Paint,
    towers: Vec<Range>,
    ridges: Vec<Range>,
    clouds: Vec<Range>,
}

/// An arc of far mountains or clouds, with about `count` peaks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    pub bearings: [f32; 2],
    pub distance: f32,
    pub height: f32,
    pub count: u8,
}

impl Backdrop {
    pub fn make(&self, haze: Colour, owned: &mut Owned, stage: &mut Stage<impl Message>) -> Vec<Node> {
        let mut nodes = self.raise_towers(owned, stage);

        nodes.push(Node::new(owned.mesh([self.paint_ridges(haze)], stage)));
        nodes
    }

    fn paint_ridges(&self, haze: Colour) -> Part {
        let ridge = |(range, seed)| mountains::ridge(range, [haze, self.pigment.0], seed);
        let ridges = self.ridges.iter().zip(1..).map(ridge);
        let clouds = self.clouds.iter().map(|range| mountains::cloud(range, haze));

        Part::new(ridges.chain(clouds).collect::<Model>())
            .made_of(Material::default().shadowless().glowing(1.0))
    }

    fn raise_towers(&self, owned: &mut Owned, stage: &mut Stage<impl Message>) -> Vec<Node> {
        const FINE_WITHIN: f32 = 150.0;

        // Half unlit, as the haze fills their shadows.
        let hazy = Material::default().shadowless().glowing(0.35);
        let massif = |detail| Part::new(karst::massif(detail)).made_of(hazy);
        let parts = [massif(Detail::Fine).within(FINE_WITHIN), massif(Detail::Coarse).beyond(FINE_WITHIN)];
        let (mesh, mut random) = (owned.mesh(parts, stage), Random::seeded(9));

        let places = self.towers.iter().flat_map(|range| (0..range.count).map(move |index| (range, index)));
        let towers = places.map(|(range, index)| {
            let [first, last] = range.bearings;
            let share = (f32::from(index) + random.between(0.3, 0.7)) / f32::from(range.count);
            let at = bearing(first.lerp(last, share)) * range.distance * random.between(0.94, 1.1);

            Node::new(mesh)
                .scaled(range.height * random.between(0.75, 1.1))
                .turned(Quat::from_rotation_y(random.between(0.0, TAU)))
                .at(Vec3::new(at.x, 0.0, at.y))
                .outlined(0.6)
        });
        towers.collect()
    }
}
