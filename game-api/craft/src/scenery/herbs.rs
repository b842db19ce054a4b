//! Grass, flowers and reeds. They are lit as the ground is, so that they seem to grow from it.

use std::f32::consts::TAU;

use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, Random, palette};

use super::{arc, outline};
use crate::Model;

const ROOT: Colour = Colour::hex(0x559670);

/// A few tufts.
pub fn grass() -> Model {
    let mut random = Random::seeded(3);
    let tuft = |random: &mut Random| {
        scatter(5, 0.1, random, |random| blade(0.07, random.between(0.22, 0.48), Colour::hex(0xA9CC84)))
    };

    rooted(scatter(3, 0.7, &mut random, tuft), 0.3)
}

/// Blooms that a node's dye colours.
pub fn flowers() -> Model {
    let head: Vec<_> = arc(Vec2::ZERO, 0.085, [0.0, TAU], 5).skip(1).collect();
    let flower = |random: &mut Random| {
        let height = random.between(0.2, 0.42);
        let bloom = Model::face(&head, Colour::WHITE).turned(Quat::from_rotation_x(-1.25)).dyed();
        blade(0.03, height, ROOT).with(bloom.at(0.0, height, height * 0.35))
    };

    rooted(scatter(6, 0.75, &mut Random::seeded(4), flower), 0.25)
}

/// A stand of reeds, some in plume.
pub fn reeds() -> Model {
    let plume = Model::face(
        &outline(&[(0.0, -0.25), (0.07, 0.05), (0.02, 0.36), (-0.06, 0.08)]),
        palette::AGED_PAPER,
    );
    let reed = |random: &mut Random| {
        let height = random.between(1.1, 2.0);
        let stem = blade(0.11, height, Colour::hex(0xC2C872)).stretched(1.0, 1.0, 0.5);

        if height > 1.65 {
            stem.with(plume.clone().stretched(1.0, 1.0, -1.0).at(0.0, height, height * 0.175))
        } else {
            stem
        }
    };

    rooted(scatter(15, 0.75, &mut Random::seeded(5), reed), 0.16)
}

/// It leans towards +Z, and has no underside.
fn blade(half_width: f32, height: f32, tip: Colour) -> Model {
    Model::face(&outline(&[(-half_width, -0.05), (half_width, -0.05), (0.0, height)]), ROOT)
        .painted(|vertex| if vertex.position.y > 0.0 { tip } else { ROOT })
        .stretched(1.0, 1.0, -1.0)
        .bent(|point| point + Vec3::Z * point.y * 0.35)
}

/// Plants that face every way, within a radius.
fn scatter(count: u8, radius: f32, random: &mut Random, plant: impl Fn(&mut Random) -> Model) -> Model {
    let plants = (0..count).map(|index| {
        let turn =
            Quat::from_rotation_y((f32::from(index) + random.between(0.0, 0.8)) / f32::from(count) * TAU);
        plant(random).at(0.0, 0.0, radius * random.between(0.1, 1.0)).turned(turn)
    });
    plants.collect()
}

/// `suppleness` is how far the wind carries it for each metre of its height.
fn rooted(plants: Model, suppleness: f32) -> Model {
    plants.lit_as(|_| Vec3::Y).swaying(|point| point.y.max(0.0) * suppleness)
}
