//! Sows grass and flowers on the green and reeds along the banks, and strews stones on the roads.

use std::f32::consts::TAU;
use std::ops::Range;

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

/// How far off low things are drawn. Reeds are seen from twice as far.
const SIGHT: f32 = 43.0;
/// The distances from the water's edge at which reeds grow.
const REED_BED: Range<f32> = -1.1..0.5;

pub fn set_out(stage: &mut Stage<Request>) {
    let (seeds, survey) = (Seeds::new(stage), Survey::new());
    let mut random = Random::seeded(4);

    for corner in Grid::corners().filter(|corner| corner.length() < RADIUS + 6.0) {
        let at = corner + Vec2::new(random.between(-0.5, 0.5), random.between(-0.5, 0.5));
        let Some(node) = seeds.choose(at, &survey, random.between(0.0, 1.0)) else { continue };

        if FIELD.clearance(at) > 0.0 && FIELD.sentries.iter().all(|sentry| sentry.at.distance(at) > 1.0) {
            let node = node.scaled(random.between(0.8, 1.25));
            let turn = Quat::from_rotation_y(random.between(0.0, TAU));
            stage.add_scenery(node.turned(turn).at(Vec3::new(at.x, FIELD.land.heights.at(at), at.y)));
        }
    }
}

struct Seeds {
    grass: Node,
    flowers: Node,
    reeds: Node,
    flagstones: Node,
}

impl Seeds {
    fn new(stage: &mut Stage<Request>) -> Self {
        let mut node = |model: Model, sight: f32| {
            let part = Part::new(model).made_of(Material::default().shadowless()).within(sight);
            Node::new(stage.add_parts([part]))
        };

        Self {
            grass: node(herbs::grass(), SIGHT),
            flowers: node(herbs::flowers(), SIGHT),
            reeds: node(herbs::reeds(), SIGHT * 2.0),
            flagstones: node(stone::flagstones(), SIGHT).outlined(0.3),
        }
    }

    /// What a square metre bears, given a roll from 0 to 1. Plants crowd together where the soil is rich.
    fn choose(&self, at: Vec2, survey: &Survey, roll: f32) -> Option<Node> {
        let (richness, to_water) = (survey.patchiness(at, 7.0), FIELD.land.to_water.at(at));
        let chance = |least: f32, in_rich_soil: f32| roll < least + richness * in_rich_soil;

        if to_water < REED_BED.end {
            let is_bed = REED_BED.contains(&to_water) && FIELD.land.to_road.at(at) > 3.0;
            return (is_bed && chance(0.1, 2.0) && chance(0.6, 0.0)).then_some(self.reeds);
        }

        match survey.ground(at) {
            // A road near the water is about to become a bridge.
            Ground::Paving | Ground::Road => (chance(0.12, 0.0) && to_water > 3.5).then_some(self.flagstones),
            Ground::Crop => chance(0.9, 0.0).then(|| self.grass.scaled(1.6).tinted(RIPE)),
            Ground::Meadow | Ground::Grass if chance(-0.04, 0.3) => {
                Some(self.flowers.dyed(petals(survey, at)))
            }
            Ground::Meadow | Ground::Grass | Ground::Moss => chance(0.26, 0.45).then_some(self.grass),
            Ground::Sand => None,
        }
    }
}

/// Flowers of one colour grow together.
fn petals(survey: &Survey, at: Vec2) -> Colour {
    PETALS[((survey.patchiness(at, 11.0) + 1.0) * 2.5) as usize % PETALS.len()]
}
