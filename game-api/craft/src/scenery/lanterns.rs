//! Lights and fires. The flames themselves are particles.

use yanwu_sdk::glam::Vec3;
use yanwu_sdk::{Colour, palette};

use super::{Detail, stick, stone};
use crate::Model;

const EMBERS: Colour = Colour::hex(0xFF8A3C);
const BRONZE: Colour = Colour::hex(0x5B5546);

/// It hangs from the origin, and swings.
pub fn paper_lantern(detail: Detail) -> Model {
    let profile = [(0.0, -0.72), (0.25, -0.64), (0.33, -0.45), (0.25, -0.26), (0.0, -0.18)];
    let paper = Model::lathe(&profile, detail.pick(8, 4), palette::VERMILION)
        .painted(|vertex| EMBERS.mix(palette::VERMILION, 0.45 + (vertex.position.y + 0.45).abs() * 3.0));
    let fittings = || {
        let tassel = Model::lathe(&[(0.06, -1.05), (0.02, -0.78), (0.14, -0.68)], 4, palette::GOLD);
        tassel.with(Model::lathe(&[(0.16, -0.23), (0.02, -0.14), (0.02, 0.0)], 4, palette::GOLD))
    };

    paper.with(detail.trim(fittings)).swaying(|point| -point.y * 0.12)
}

/// A paper lantern on a bracket.
pub fn lantern_post(detail: Detail) -> Model {
    stick((0.0, -0.5, 0.0), (0.0, 3.4, 0.0), 0.1, palette::TIMBER)
        .with(stick((0.0, 3.1, -0.25), (0.0, 3.25, 1.0), 0.07, palette::TIMBER))
        .with(stick((0.0, 2.5, 0.0), (0.0, 3.15, 0.55), 0.045, palette::TIMBER))
        .with(paper_lantern(detail).at(0.0, 3.2, 0.85))
}

/// A bronze bowl of coals on three legs.
pub fn brazier(detail: Detail) -> Model {
    let sides = detail.pick(8, 5);
    let leg = [
        (Vec3::new(0.0, -0.2, 0.55), 0.06),
        (Vec3::new(0.0, 0.5, 0.25), 0.06),
        (Vec3::new(0.0, 1.1, 0.35), 0.08),
    ];

    Model::lathe(&[(0.0, 0.9), (0.45, 1.05), (0.62, 1.4), (0.5, 1.38)], sides, BRONZE)
        .with(Model::lathe(&[(0.52, 1.35), (0.0, 1.45)], sides, EMBERS))
        .with(Model::tube(&leg, 4, BRONZE).in_ring(3))
}

/// Logs in a ring of stones.
pub fn camp_fire(detail: Detail) -> Model {
    let hearthstone = stone::pebble().stretched(0.24, 0.22, 0.18).at(0.0, 0.0, 0.7);
    let log = stick((0.1, 0.0, 0.5), (-0.03, 0.5, 0.03), 0.08, palette::TIMBER)
        .painted(|vertex| palette::TIMBER.mix(palette::INK, vertex.position.y * 2.0));

    Model::lathe(&[(0.65, 0.02), (0.0, 0.14)], 8, EMBERS)
        .painted(|vertex| palette::INK.mix(EMBERS, vertex.position.y * 7.0))
        .with(detail.trim(|| hearthstone.in_ring(9)))
        .with(log.in_ring(5))
}
