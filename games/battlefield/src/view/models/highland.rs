//! The joinery of the south-western hills: houses on stilts, a drum tower and a roofed bridge, all of fir.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};
use yanwu_world::map::Bridge;

use super::gable::Gable;
use super::masonry::{BRICK, FOOTING, mass};
use super::roof::Tiles;
use super::trades::STRAW;
use super::{Detail, camp, lanterns, pagoda, panel, shares, stick};

/// Half the roofed bridge's width, its hump, and half its length. Its origin is level with its ends.
pub const BRIDGE_SIZE: Vec3 = Vec3::new(2.6, 0.3, 9.0);

pub const FIR: Colour = Colour::hex(0xA07448);
const INDOORS: Colour = Colour::hex(0x3A2C2A);
/// Dark tiles, with their edges limed white.
const LIMED: Tiles =
    Tiles { tile: Colour::hex(0x4A5660), ridge: palette::PLASTER, fascia: palette::AGED_PAPER };

/// A room and a gallery over an open floor for firewood, with maize drying under the eaves.
pub fn stilt_house(detail: Detail) -> Model {
    let (plan, floor, height) = (Vec2::new(7.4, 5.4), 2.1, 2.7);
    let stilts = Model::block(0.26, floor + height + FOOTING, 0.26, palette::TIMBER).in_row(4, 2.42);

    let boards = || panel(0.05, height, palette::TIMBER).in_row(12, 0.6).at(0.0, 0.0, 2.02).in_ring(2);
    let openings = panel(1.0, 0.9, INDOORS).in_row(3, 2.4).at(0.0, 1.1, 2.04).in_ring(2);
    let room = Model::block(plan.x - 0.2, height, 4.0, FIR).with(detail.trim(boards)).with(openings);

    let maize = || Model::lathe(&[(0.0, 0.0), (0.16, 0.2), (0.05, 0.8)], 4, palette::GOLD).in_row(7, 0.9);
    let roof = Gable { plan: plan + Vec2::X * 0.6, rise: 2.3, sweep: 0.25, tiles: LIMED, wall: FIR };
    let storey = Model::block(plan.x + 0.3, 0.22, plan.y + 0.4, palette::TIMBER)
        .with(room.at(0.0, 0.0, -0.6))
        .with(railing(plan.x, detail).with(detail.trim(maize).at(0.0, 1.7, 0.0)).at(0.0, 0.2, 2.8))
        .with(roof.model(detail).at(0.0, height, 0.0));

    (stilts.at(0.0, -FOOTING, 2.6).in_ring(2))
        .with(mass(Vec2::new(4.6, 3.0), floor, BRICK.mix(palette::TIMBER, 0.45)).at(-1.0, 0.0, -0.8))
        .with(storey.at(0.0, floor, 0.0))
}

/// Nine eaves that narrow like a fir, over an open floor where the village meets.
pub fn drum_tower(detail: Detail) -> Model {
    let eaves = (0..8_u8).map(|tier| {
        let (reach, sides) = (5.0 - f32::from(tier) * 0.45, if tier < 2 { 4 } else { 8 });
        let core = Model::lathe(&[(reach - 1.5, -0.7), (reach - 1.5, 0.2)], 8, palette::LACQUER);
        let roof = LIMED.polygonal(sides, [reach, reach - 1.6], 0.85, Detail::Coarse);
        roof.with(core).at(0.0, 4.0 + f32::from(tier) * 1.3, 0.0)
    });
    let lantern = Model::lathe(&[(0.7, 0.0), (0.8, 1.2), (1.5, 1.9)], 8, FIR)
        .with(LIMED.polygonal(8, [2.1, 0.0], 1.6, Detail::Coarse).at(0.0, 1.9, 0.0))
        .with(pagoda::spire(detail).stretched(0.7, 0.8, 0.7).at(0.0, 3.3, 0.0));
    let side = Model::block(0.4, 4.2, 0.4, palette::TIMBER)
        .in_row(4, 2.2)
        .with(railing(6.6, detail).at(0.0, 0.4, 0.0))
        .with(lanterns::paper_lantern(detail).in_row(2, 4.4).at(0.0, 3.9, 0.9));

    mass(Vec2::splat(7.6), 0.4, BRICK)
        .with(side.at(0.0, 0.0, 3.3).in_ring(4))
        .with(camp::drum(detail).stretched(1.4, 1.4, 1.4).at(0.0, 0.4, 0.0))
        .with(eaves.collect())
        .with(lantern.at(0.0, 13.8, 0.0))
}

/// The floor of a wind-and-rain bridge along Z: planks on stone piers, between rails.
pub fn covered_bridge(detail: Detail) -> Model {
    let (length, width) = (BRIDGE_SIZE.z * 2.0, BRIDGE_SIZE.x * 2.0);
    let planks = shares(24).map(|share| {
        let (along, colour) = (share * 2.0 - 1.0, FIR.mix(palette::SAND, (share * 91.0).sin().abs() * 0.4));
        let top = BRIDGE_SIZE.y * Bridge::arch(along);
        Model::block(0.76, 0.5, width + 0.5, colour).at(along * BRIDGE_SIZE.z, top - 0.46, 0.0)
    });

    (planks.collect::<Model>())
        .with(mass(Vec2::new(1.6, width), 1.6, BRICK).in_row(2, 7.0).at(0.0, -2.0, 0.0))
        .with(railing(length, detail).at(0.0, 0.1, BRIDGE_SIZE.x).in_ring(2))
        .turned(Quat::from_rotation_y(FRAC_PI_2))
}

/// The gallery that stands on it, with a turret at each end and in the middle.
pub fn bridge_roof(detail: Detail) -> Model {
    let (plan, height) = (Vec2::new(BRIDGE_SIZE.z, BRIDGE_SIZE.x) * 2.0, 3.8);
    let posts = Model::block(0.3, height + 0.3, 0.3, palette::LACQUER).in_row(7, plan.x / 6.0 - 0.1);

    let turret = |size: f32| {
        Model::block(2.6, 2.9, 2.6, FIR)
            .with(LIMED.polygonal(4, [2.7, 1.2], 0.7, Detail::Coarse).at(0.0, 1.7, 0.0))
            .with(LIMED.polygonal(4, [2.1, 0.0], 1.5, Detail::Coarse).at(0.0, 2.9, 0.0))
            .stretched(size, size, size)
    };
    let gallery = Gable { plan, rise: 1.3, sweep: 0.2, tiles: LIMED, wall: FIR };
    let roofs = gallery.model(detail).with(turret(1.25)).with(turret(0.9).in_row(2, plan.x - 4.5));

    (posts.at(0.0, 0.0, BRIDGE_SIZE.x).in_ring(2))
        .with(roofs.at(0.0, height, 0.0))
        .turned(Quat::from_rotation_y(FRAC_PI_2))
}

/// A round shelter under two skirts of thatch.
pub fn hut(detail: Detail) -> Model {
    let thatch = [(0.0, 1.8), (2.8, 1.7), (1.5, 3.0), (1.75, 2.95), (0.2, 4.4), (0.4, 4.9)];

    Model::lathe(&[(2.1, -1.0), (2.0, 2.0)], 8, FIR)
        .faceted()
        .with(panel(1.0, 1.6, INDOORS).at(0.0, 0.0, 1.95))
        .with(
            Model::lathe(&thatch, detail.pick(10, 7), STRAW)
                .painted(|vertex| palette::TIMBER.mix(STRAW, 0.2 + vertex.position.y * 0.17)),
        )
}

/// Along X.
fn railing(length: f32, detail: Detail) -> Model {
    let balusters = || panel(0.08, 0.9, FIR).backed().in_row((length / 0.35) as u32, 0.35);
    stick((-length / 2.0, 0.9, 0.0), (length / 2.0, 0.9, 0.0), 0.08, palette::TIMBER)
        .with(detail.trim(balusters))
}
