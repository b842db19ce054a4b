//! Palms and bananas. Their leaves need a two-sided material.

use std::f32::consts::PI;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{Detail, shares};
use crate::GOLDEN_ANGLE;

const STEM: Colour = Colour::hex(0xB0946C);
const OLD_LEAF: Colour = Colour::hex(0x3C8850);
const YOUNG_LEAF: Colour = Colour::hex(0xA8CC58);

/// It leans towards +X.
pub fn palm(detail: Detail) -> Model {
    let spine = |up: f32| Vec3::new(1.9 * up * (1.5 - up * 0.6), up * 8.4 - 0.5, 0.0);
    let path: Vec<_> =
        shares(detail.pick(10, 3)).map(|up| (spine(up), 0.17 + 0.17 * (1.0 - up).powi(3))).collect();
    let stem = Model::tube(&path, detail.pick(6, 3), STEM)
        .painted(|vertex| STEM.mix(palette::TIMBER, 0.25 + 0.25 * (vertex.position.y * 3.74).sin()));

    let nuts = detail.trim(|| Model::ball(0.2, 5, palette::OCHRE).at(0.25, -0.25, 0.0).in_ring(3));
    let fronds =
        head(detail.pick(13, 8), |age| leaf(3.7, 0.62, age, detail.pick(14, 3), detail.pick(0.6, 0.0)));

    let top = spine(1.0);
    stem.with(fronds.with(nuts).at(top.x, top.y, top.z)).swaying(|point| (point.y / 8.0).powi(2) * 0.3)
}

pub fn banana(detail: Detail) -> Model {
    let leaves = head(detail.pick(7, 5), |age| leaf(2.4, 0.5, age * 0.6 - 0.2, detail.pick(5, 3), 0.0));

    Model::lathe(&[(0.22, -0.4), (0.1, 1.8)], 5, YOUNG_LEAF.mix(STEM, 0.5))
        .with(leaves.at(0.0, 1.6, 0.0))
        .swaying(|point| point.with_y(0.0).length() * 0.1)
}

/// Leaves in a spiral, from the youngest (0) to the oldest (1).
fn head(count: u8, leaf: impl Fn(f32) -> Model) -> Model {
    let turned = |age: f32| leaf(age).turned(Quat::from_rotation_y(age * f32::from(count) * GOLDEN_ANGLE));
    shares(count).map(turned).collect()
}

/// It arches along +Z, and droops with age. Every other point of its edge is cut in by the share `notch`.
fn leaf(length: f32, half_width: f32, age: f32, lengths: u32, notch: f32) -> Model {
    let colour = YOUNG_LEAF.mix(OLD_LEAF, 0.2 + age * 0.8);

    let half = Model::patch(1, lengths, colour, |out, along| {
        let cut = if (along * lengths as f32).round() % 2.0 == 0.0 { 1.0 - notch } else { 1.0 };
        let width = out * half_width * cut * (PI * (0.06 + 0.94 * along)).sin().max(0.0).sqrt();
        let height = along * (1.15 - age * 1.05) - along * along * 0.65;

        Vec3::new(-width, height * length - width * 0.45, along * length * (0.75 + 0.15 * age))
    });
    half.mirrored().lit_as(|vertex| vertex.normal * 0.4 + Vec3::Y)
}
