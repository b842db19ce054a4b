//! A clump of bamboo. Its leaves need a two-sided material.

use std::f32::consts::TAU;

use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, Random, palette};

use super::{Detail, outline, shares};
use crate::Model;

const CULM: Colour = Colour::hex(0x8DB860);
const OLD_LEAF: Colour = Colour::hex(0x3F8760);
const YOUNG_LEAF: Colour = Colour::hex(0xA5CB6B);

/// A few stems that bow outwards.
pub fn clump(detail: Detail) -> Model {
    // Each has a seed of its own, so that those which are seen from afar stand just as they do near by.
    let culms = detail.pick(&[0, 1, 2, 3, 4, 5_u8][..], &[0, 1, 3, 4]).iter().map(|&number| {
        let mut random = Random::seeded(number.into());
        let [height, bow, offset] =
            [(5.0, 7.6), (0.6, 2.0), (0.15, 0.5)].map(|(low, high)| random.between(low, high));

        culm(height, bow, detail, &mut random)
            .at(offset, 0.0, 0.0)
            .turned(Quat::from_rotation_y(f32::from(number) / 6.0 * TAU))
    });
    culms.collect::<Model>().swaying(|point| (point.y / 7.0).powi(2) * 0.45)
}

/// One stem, which bows towards +X.
fn culm(height: f32, bow: f32, detail: Detail, random: &mut Random) -> Model {
    let spine = |up: f32| Vec3::new(bow * up * (0.3 + 0.7 * up * up), height * up - 0.2, 0.0);
    let radius = |up: f32| detail.pick(0.085, 0.11) * (1.0 - 0.75 * up);

    let joints = detail.pick(5, 1);
    let lengths = shares(joints).skip(1).map(|top| {
        let foot = top - 1.0 / f32::from(joints);
        Model::tube(&[(spine(foot), radius(foot)), (spine(top), radius(top))], 3, CULM).painted(|vertex| {
            CULM.mix(palette::PINE, if vertex.position.y < spine(foot).y + 0.2 { 0.35 } else { 0.0 })
        })
    });

    let sprays = shares(detail.pick(8, 5)).map(|share| {
        let (place, size) = (spine(0.42 + 0.58 * share), detail.pick(1.0, 1.5) * (1.15 - 0.35 * share));
        spray(OLD_LEAF.mix(YOUNG_LEAF, share * 0.8 + random.between(-0.15, 0.25)), detail)
            .stretched(size, size, size)
            .turned(Quat::from_rotation_y(share * 24.0 + height * 9.0))
            .at(place.x, place.y, place.z)
    });
    lengths.chain(sprays).collect()
}

/// A hand of drooping leaves, which points along +X.
fn spray(colour: Colour, detail: Detail) -> Model {
    let (willowy, plain) =
        ([(0.0, 0.0), (0.3, -0.12), (1.1, 0.0), (0.3, 0.12)], [(0.0, -0.15), (1.1, 0.0), (0.15, 0.15)]);
    let leaf = Model::face(&outline(detail.pick(&willowy[..], &plain)), colour);

    let leaves = shares(2).map(|share| {
        let fan = Quat::from_rotation_y((share - 0.5) * 1.5) * Quat::from_rotation_z(0.3 - share * 1.1);
        leaf.clone().turned(fan * Quat::from_rotation_x(-0.7))
    });

    leaves.collect::<Model>().at(0.12, 0.0, 0.0).lit_as(|_| Vec3::Y)
}
