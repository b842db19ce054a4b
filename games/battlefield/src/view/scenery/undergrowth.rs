//! Sows grass and flowers on the green and reeds along the banks, and strews stones on the roads.

use std::f32::consts::TAU;
use std::ops::Range;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Material, Node, Part, Stage};
use yanwu_sdk::{Colour, Random, palette};
use yanwu_world::map::{Map, Plot};

use super::patchiness;
use crate::field::FIELD;
use crate::view::models::{herbs, stone};
use crate::wire::Request;

const PETALS: [Colour; 3] = [palette::PAPER, Colour::hex(0xF4D35E), Colour::hex(0xF4A9B8)];
const RIPE: Colour = Colour::hex(0xFFE08A);

/// How far off low things are drawn. Reeds are seen from twice as far.
const SIGHT: f32 = 43.0;
/// The heights above the water at which reeds grow.
const REED_BED: Range<f32> = -0.36..0.27;
/// A road that is lower than this is about to become a bridge.
const LOWEST_STONES: f32 = 1.1;
/// Nobody comes near enough to see what grows further than this from the centre.
const SOWN: f32 = 62.0;

pub struct Seeds {
    grass: Node,
    flowers: Node,
    reeds: Node,
    flagstones: Node,
}

impl Seeds {
    pub fn new(stage: &mut Stage<Request>) -> Self {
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

    /// A plot bears the same plants each time that it comes near.
    pub fn sow(&self, Plot { index, map, .. }: Plot) -> impl Iterator<Item = Node> {
        let mut random = Random::seeded(u64::from(index.x) << 32 | u64::from(index.y));

        map.outline().places_in(index).filter(|place| place.length() < SOWN).filter_map(move |place| {
            let at = place + Vec2::new(random.between(-0.5, 0.5), random.between(-0.5, 0.5));
            let node = self.choose(map, at, random.between(0.0, 1.0))?.scaled(random.between(0.8, 1.25));
            let turn = Quat::from_rotation_y(random.between(0.0, TAU));

            let is_free =
                map.clearance(at) > 0.0 && FIELD.sentries.iter().all(|sentry| sentry.at.distance(at) > 1.0);
            is_free.then(|| node.turned(turn).at(Vec3::new(at.x, map.land(at), at.y)))
        })
    }

    /// What a square metre bears, given a roll from 0 to 1. Plants crowd together where the soil is rich.
    fn choose(&self, map: &Map, at: Vec2, roll: f32) -> Option<Node> {
        let (richness, height) = (patchiness(at, 7.0), map.land(at) - FIELD.water_level());
        let chance = |least: f32, in_rich_soil: f32| roll < least + richness * in_rich_soil;

        if height < REED_BED.end {
            let is_bed = REED_BED.contains(&height) && map.clearance(at) > 2.5;
            return (is_bed && chance(0.1, 2.0) && chance(0.6, 0.0)).then_some(self.reeds);
        }

        match map.surface(at).name.as_str() {
            "paving" | "road" => (chance(0.12, 0.0) && height > LOWEST_STONES).then_some(self.flagstones),
            "crop" => chance(0.9, 0.0).then(|| self.grass.scaled(1.6).tinted(RIPE)),
            "meadow" | "grass" if chance(-0.04, 0.3) => Some(self.flowers.dyed(petals(at))),
            "meadow" | "grass" | "moss" => chance(0.26, 0.45).then_some(self.grass),
            _ => None,
        }
    }
}

/// Flowers of one colour grow together.
fn petals(at: Vec2) -> Colour {
    PETALS[((patchiness(at, 11.0) + 1.0) * 2.5) as usize % PETALS.len()]
}
