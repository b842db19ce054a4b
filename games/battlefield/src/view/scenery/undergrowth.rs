//! Sows grass and flowers on the green, fills cover with reeds or ferns, and strews stones on the roads.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Material, Node, Part, Stage};
use yanwu_sdk::{Colour, Random, palette};
use yanwu_world::map::{Map, Plot};

use super::patchiness;
use crate::field::Field;
use crate::view::models::{herbs, stone};
use crate::wire::Request;

const PETALS: [Colour; 3] = [palette::PAPER, Colour::hex(0xF4D35E), Colour::hex(0xF4A9B8)];
const FERN: Colour = Colour::hex(0x86B8A0);

/// How far off low things are drawn. Reeds are seen from twice as far.
const SIGHT: f32 = 43.0;
/// Nothing grows on the shore, below this height.
const SHORE: f32 = 0.3;
/// A road that is lower than this is about to become a bridge.
const LOWEST_STONES: f32 = 1.1;
/// Nobody comes near enough to see what grows further than this outside the field.
const VERGE: f32 = 6.0;

pub struct Seeds {
    field: &'static Field,
    grass: Node,
    flowers: Node,
    reeds: Node,
    flagstones: Node,
}

impl Seeds {
    pub fn new(field: &'static Field, stage: &mut Stage<Request>) -> Self {
        let mut node = |model: Model, sight: f32| {
            let part = Part::new(model).made_of(Material::default().shadowless()).within(sight);
            Node::new(stage.add_parts([part]))
        };

        Self {
            field,
            grass: node(herbs::grass(), SIGHT),
            flowers: node(herbs::flowers(), SIGHT),
            reeds: node(herbs::reeds(), SIGHT * 2.0),
            flagstones: node(stone::flagstones(), SIGHT).outlined(0.3),
        }
    }

    /// A plot bears the same plants each time that it comes near.
    pub fn sow(&self, Plot { index, map, .. }: Plot) -> impl Iterator<Item = Node> {
        let mut random = Random::seeded(u64::from(index.x) << 32 | u64::from(index.y));

        let spacing = map.outline().spacing;
        let places =
            map.outline().places_in(index).filter(|place| place.length() < self.field.radii.field + VERGE);

        // Cover is as thick on a coarse map as on a fine one.
        let tries = move |place| {
            std::iter::repeat_n(
                place,
                if self.field.is_cover(place) { (spacing * spacing) as usize } else { 1 },
            )
        };

        places.flat_map(tries).filter_map(move |place| {
            let at = place + Vec2::new(random.between(-0.5, 0.5), random.between(-0.5, 0.5)) * spacing;
            let node = self.choose(map, at, random.between(0.0, 1.0))?.scaled(random.between(0.8, 1.25));
            let turn = Quat::from_rotation_y(random.between(0.0, TAU));

            (map.clearance(at) > 0.0).then(|| node.turned(turn).at(Vec3::new(at.x, map.land(at), at.y)))
        })
    }

    /// What a square metre bears, given a roll from 0 to 1. Plants crowd together where the soil is rich.
    fn choose(&self, map: &Map, at: Vec2, roll: f32) -> Option<Node> {
        let (richness, height) = (patchiness(at, 7.0), map.land(at) - self.field.water_level());
        let chance = |least: f32, in_rich_soil: f32| roll < least + richness * in_rich_soil;

        match map.surface(at).name.as_str() {
            "paving" | "road" => (chance(0.12, 0.0) && height > LOWEST_STONES).then_some(self.flagstones),
            _ if height < SHORE => None,
            "reeds" => chance(0.8, 0.0).then_some(self.reeds),
            "woods" => chance(0.8, 0.0).then(|| self.grass.scaled(2.6).tinted(FERN)),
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
