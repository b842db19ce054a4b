//! A straw man on a post, for drill.

use yanwu_craft::Model;
use yanwu_sdk::{Colour, palette};

use super::colours::RATTAN;
use super::faces::{simple_features, skull};
use super::forms::{about_x, banded, limb};
use super::headwear;
use super::weapons::shaft;

const STRAW: Colour = Colour::hex(0xE8C872);

pub fn dummy() -> Model {
    let sheaf = [(0.0, 0.6), (0.4, 0.48), (0.22, 0.8), (0.23, 0.88), (0.32, 1.1), (0.3, 1.32), (0.1, 1.45)];
    let arm =
        [[0.0, 1.28, 0.0, 0.13], [0.58, 1.28, 0.0, 0.085], [0.8, 1.28, 0.0, 0.16], [0.76, 1.28, 0.0, 0.0]];
    let cord = limb(&[[0.54, 1.28, 0.0, 0.1], [0.62, 1.28, 0.0, 0.1]], 6, palette::LACQUER);
    let rings = [(0.22, 0.0), (0.16, 0.02), (0.09, 0.035), (0.0, 0.045)];
    let target = banded(&rings, 12, &[palette::VERMILION, palette::PAPER]).turned(about_x(90.0));
    let head = skull(10, palette::AGED_PAPER)
        .with(simple_features(palette::INK))
        .with(headwear::headband(palette::VERMILION));
    let crown = Model::lathe(&[(0.07, 0.24), (0.16, 0.44), (0.0, 0.4)], 6, STRAW);

    shaft(-0.3, 1.0, 6, palette::TIMBER)
        .stretched(2.2, 1.0, 2.2)
        .with(banded(&sheaf, 9, &[RATTAN, STRAW, palette::LACQUER, STRAW, STRAW, RATTAN]).faceted())
        .with(limb(&arm, 6, STRAW).with(cord).mirrored())
        .with(target.at(0.0, 1.14, 0.32).in_ring(2))
        .with(head.with(crown).at(0.0, 1.66, 0.0))
}
