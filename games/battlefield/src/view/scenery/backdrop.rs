//! The mountains and clouds that stand beyond the map, from `data/backdrop.toml`.

use std::f32::consts::TAU;

use serde::Deserialize;
use yanwu_craft::Model;
use yanwu_sdk::Random;
use yanwu_sdk::glam::{FloatExt, Quat, Vec3};
use yanwu_sdk::view::{Material, Node, Part, Stage};
use yanwu_world::map::bearing;

use crate::field::Field;
use crate::view::models::{Detail, karst, mountains};
use crate::wire::Request;

/// The file's lengths are for a field of this radius.
const DRAWN_FOR: f32 = 56.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Backdrop {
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

pub fn set_out(field: &Field, stage: &mut Stage<Request>) {
    let backdrop: Backdrop =
        toml::from_str(include_str!("../../../data/backdrop.toml")).expect("data/backdrop.toml is valid");

    let scale = field.radii.field / DRAWN_FOR;

    raise_towers(&backdrop.towers, scale, stage);
    paint_ridges(&backdrop, scale, stage);
}

fn paint_ridges(backdrop: &Backdrop, scale: f32, stage: &mut Stage<Request>) {
    let ridges = backdrop.ridges.iter().zip(1..).map(|(range, seed)| mountains::ridge(range, seed));
    let clouds = backdrop.clouds.iter().map(mountains::cloud);
    let wash = Material::default().shadowless().glowing(1.0);

    let mesh = stage.add_parts([Part::new(ridges.chain(clouds).collect::<Model>()).made_of(wash)]);
    stage.add_scenery(Node::new(mesh).scaled(scale));
}

fn raise_towers(towers: &[Range], scale: f32, stage: &mut Stage<Request>) {
    const FINE_WITHIN: f32 = 150.0;

    // Half unlit, as the haze fills their shadows.
    let hazy = Material::default().shadowless().glowing(0.35);
    let massif = |detail| Part::new(karst::massif(detail)).made_of(hazy);
    let mesh = stage
        .add_parts([massif(Detail::Fine).within(FINE_WITHIN), massif(Detail::Coarse).beyond(FINE_WITHIN)]);
    let mut random = Random::seeded(9);

    for range in towers {
        let [first, last] = range.bearings;

        for index in 0..range.count {
            let share = (f32::from(index) + random.between(0.3, 0.7)) / f32::from(range.count);
            let at = bearing(first.lerp(last, share)) * range.distance * random.between(0.94, 1.1);

            let node = Node::new(mesh)
                .scaled(range.height * random.between(0.75, 1.1))
                .turned(Quat::from_rotation_y(random.between(0.0, TAU)));
            stage.add_scenery(node.at(Vec3::new(at.x, 0.0, at.y)).scaled(scale).outlined(0.6));
        }
    }
}
