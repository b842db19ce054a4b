//! Sows grass and flowers on the green and reeds along the banks, and strews stones on the roads.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Material, Node, Part, Stage};
use yanwu_sdk::{Colour, Random, palette};

use super::ground::{Ground, Survey};
use crate::field::{FIELD, Grid, RADIUS};
use crate::view::models::{herbs, stone};
use crate::wire::Request;

const PETALS: [Colour; 3] = [palette::PAPER, Colour::hex(0xF4D35E), Colour::hex(0xF4A9B8)];
const RIPE: Colour = Colour::hex(0xFFE08A);

pub fn set_out(stage: &mut Stage<Request>) {
    let mut plant = |model: Model, sight: f32| {
        Node::new(stage.add_parts([Part::new(model).made_of(Material::default().shadowless()).within(sight)]))
    };
    let (grass, flowers, reeds) =
        (plant(herbs::grass(), 45.0), plant(herbs::flowers(), 45.0), plant(herbs::reeds(), 90.0));

    let flagstones = plant(stone::flagstones(), 45.0).outlined(0.3);

    let (survey, mut random) = (Survey::new(), Random::seeded(4));
    for corner in Grid::corners().filter(|corner| corner.length() < RADIUS + 6.0) {
        let at = corner + Vec2::new(random.between(-0.5, 0.5), random.between(-0.5, 0.5));
        let (luck, lushness) = (random.between(0.0, 1.0), survey.patchiness(at, 7.0));
        let is_bank = (-1.1..0.5).contains(&FIELD.land.to_water.at(at)) && FIELD.land.to_road.at(at) > 3.0;

        let node = match survey.ground(at) {
            _ if is_bank && luck < (0.1 + lushness * 2.0).min(0.6) => reeds,
            _ if FIELD.land.to_water.at(at) < 0.5 => continue,
            Ground::Paving | Ground::Road if luck < 0.12 && FIELD.land.to_water.at(at) > 3.5 => flagstones,
            Ground::Crop if luck < 0.9 => grass.scaled(1.6).tinted(RIPE),
            Ground::Meadow | Ground::Grass if luck < lushness * 0.3 - 0.04 => {
                flowers.dyed(petals(&survey, at))
            }
            Ground::Meadow | Ground::Grass | Ground::Moss if luck < 0.26 + lushness * 0.45 => grass,
            _ => continue,
        };

        if FIELD.clearance(at) > 0.0 && FIELD.sentries.iter().all(|sentry| sentry.at.distance(at) > 1.0) {
            let node = node
                .scaled(random.between(0.8, 1.25))
                .turned(Quat::from_rotation_y(random.between(0.0, TAU)));
            stage.add_scenery(node.at(Vec3::new(at.x, FIELD.land.heights.at(at), at.y)));
        }
    }
}

/// Flowers of one colour grow together.
fn petals(survey: &Survey, at: Vec2) -> Colour {
    PETALS[((survey.patchiness(at, 11.0) + 1.0) * 2.5) as usize % PETALS.len()]
}
