//! Defences of rough timber, and the beacon on a pass.

use yanwu_craft::Model;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::highland::FIR;
use super::masonry::{BRICK, FOOTING, battlement, blocks, damp, mass};
use super::trades::STRAW;
use super::{Detail, lanterns, shares, stick};

const HORN: Colour = Colour::hex(0xE8E0CC);

/// Sharpened logs, 6 along X.
pub fn palisade(detail: Detail) -> Model {
    let logs = shares(detail.pick(11, 8)).map(|share| {
        let (whim, radius) = ((share * 47.0).sin(), detail.pick(0.29, 0.42));
        let profile = [(radius, -FOOTING), (radius, 2.6 + whim * 0.3), (0.0, 3.3 + whim * 0.3)];
        let colour = palette::TIMBER.mix(FIR, 0.55 + whim * 0.35);
        Model::lathe(&profile, detail.pick(5, 4), colour).at(share * 5.6 - 2.8, 0.0, 0.0)
    });
    logs.collect::<Model>().with(stick((-3.0, 1.8, 0.3), (3.0, 1.8, 0.3), 0.09, palette::TIMBER).in_ring(2))
}

/// Two great posts, 7.2 apart, under a thatched lintel with a buffalo's horns.
pub fn gate(detail: Detail) -> Model {
    let horn = [(0.0, 0.0, 0.26), (1.0, 0.15, 0.24), (1.7, 0.8, 0.16), (1.5, 1.8, 0.0)]
        .map(|(x, y, radius)| (Vec3::new(x, 6.9 + y, 0.0), radius));
    let thatch = Model::lathe(&[(0.0, 0.0), (0.707, 0.0), (0.45, 1.0), (0.0, 1.0)], 4, STRAW).faceted();

    Model::lathe(&[(0.55, -FOOTING), (0.42, 5.9)], 6, palette::TIMBER)
        .at(3.6, 0.0, 0.0)
        .with(stick((3.6, 3.8, 0.0), (2.0, 5.3, 0.0), 0.16, FIR))
        .with(Model::tube(&horn, detail.pick(6, 4), HORN))
        .mirrored()
        .with(Model::rod(Vec3::new(-4.6, 5.3, 0.0), Vec3::new(4.6, 5.3, 0.0), 0.28, FIR))
        .with(thatch.stretched(10.0, 1.0, 2.4).at(0.0, 5.7, 0.0))
}

pub fn watchtower(_: Detail) -> Model {
    let side = stick((1.5, -1.0, 1.5), (1.1, 7.4, 1.1), 0.14, palette::TIMBER)
        .with(stick((-1.4, 0.8, 1.4), (1.2, 4.8, 1.2), 0.07, FIR).mirrored())
        .with(Model::block(2.8, 0.9, 0.1, FIR).at(0.0, 5.1, 1.35));

    side.in_ring(4)
        .with(Model::block(3.1, 0.2, 3.1, palette::TIMBER).at(0.0, 4.9, 0.0))
        .with(Model::lathe(&[(0.0, 7.3), (2.8, 7.2), (0.0, 9.0)], 4, STRAW).faceted())
}

/// A square tower of stone, with a bowl of fire on top.
pub fn beacon(detail: Detail) -> Model {
    let (side, height) = (5.4, 5.6);
    let face = blocks(Vec2::new(side, height), BRICK, 6, detail)
        .at(0.0, 0.0, side / 2.0)
        .with(battlement(side, BRICK).at(0.0, height, side / 2.0 - 0.2));

    damp(mass(Vec2::splat(side), height, BRICK).with(face.in_ring(4)), height)
        .bent(|point| point * Vec3::new(1.0 - point.y * 0.03, 1.0, 1.0 - point.y * 0.03))
        .with(lanterns::brazier(detail).stretched(2.0, 1.5, 2.0).at(0.0, height, 0.0))
}
