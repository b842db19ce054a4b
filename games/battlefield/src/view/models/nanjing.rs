//! The great works of the lower Yangtze: the wall of Nanjing, the chain across the river, and Jinshan's halls.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, Random, palette};

use super::facade::Bay::{Door, Window};
use super::facade::Frame;
use super::masonry::{DRESSED_STONE, FOOTING, arch_ring, battlement, blocks, damp, mass};
use super::roof::Tiles;
use super::{Detail, arc, halls, lanterns, outline, panel, shares, stick};

const GREY: Colour = Colour::hex(0x9CA2A8);
const EARTH: Colour = Colour::hex(0xA08468);
const IRON: Colour = Colour::hex(0x3A3E48);
const SAFFRON: Colour = Colour::hex(0xF0B83C);
const HEIGHT: f32 = 13.0;
const THICKNESS: f32 = 8.0;
/// How much thinner a wall is for each metre up.
const BATTER: f32 = 0.018;

/// A length of 16 along X.
pub fn rampart(detail: Detail) -> Model {
    curtain(Vec2::new(16.0, THICKNESS), HEIGHT, detail)
}

/// The same, tumbled down towards -X into a heap of its own bricks.
pub fn broken_wall(detail: Detail) -> Model {
    let mut random = Random::seeded(2);
    let stumps = (0..6_u8).map(|step| {
        let height = HEIGHT * (0.9 - f32::from(step) * 0.14) + random.between(-0.6, 0.6);
        let stump = mass(Vec2::new(1.7, THICKNESS - random.between(0.2, 1.4)), height, GREY);
        stump.at(2.2 - f32::from(step) * 1.6, 0.0, 0.0)
    });
    let stumps = battered(damp(stumps.collect(), HEIGHT));

    let heap =
        Model::lathe(&[(5.0, -0.5), (3.0, 2.2), (0.0, 4.5)], 9, EARTH).roughened(0.7, 2.0, 3).faceted();
    let bricks = (0..detail.pick(46, 16)).map(|_| {
        let (out, turn) = (random.between(1.5, 6.5), random.between(0.0, TAU));
        Model::block(1.1, 0.5, 0.6, GREY.mix(palette::INK, random.between(0.0, 0.25)))
            .turned(Quat::from_rotation_z(random.between(-0.5, 0.5)))
            .at(out, (4.6 - out * 0.9).max(-0.1), 0.0)
            .turned(Quat::from_rotation_y(turn))
    });

    curtain(Vec2::new(5.0, THICKNESS), HEIGHT, detail)
        .at(5.5, 0.0, 0.0)
        .with(stumps)
        .with(heap.with(bricks.collect()).at(-3.0, 0.0, 0.0))
}

/// A barred gate under a tower of three roofs, 32 wide.
pub fn city_gate(detail: Detail) -> Model {
    let (plan, height) = (Vec2::new(32.0, 14.0), HEIGHT + 1.5);

    let mut leaves = outline(&[(-3.4, 0.0), (3.4, 0.0)]);
    leaves.extend(arc(Vec2::Y * 4.5, 3.4, [0.0, PI], 8));
    let studs =
        |row: u8| panel(0.22, 0.22, palette::GOLD).in_row(8, 0.78).at(0.0, 0.8 + f32::from(row) * 0.9, 0.05);
    let door = Model::face(&leaves, palette::LACQUER)
        .with(panel(0.1, 7.8, palette::INK).at(0.0, 0.0, 0.04))
        .with((0..6).map(studs).collect())
        .with(arch_ring(3.5, 0.6, detail).at(0.0, 4.5, 0.0))
        .with(Model::block(0.7, 4.5, 0.6, DRESSED_STONE).in_row(2, 7.5))
        .with(
            Model::block(4.4, 1.5, 0.3, DRESSED_STONE)
                .with(panel(3.8, 1.0, palette::INK).at(0.0, 0.25, 0.17))
                .at(0.0, 9.6, 0.0),
        );

    let storeys = (0..3_u8).map(|level| {
        let room = Vec2::new(19.0, 6.4) - Vec2::new(3.0, 1.2) * f32::from(level);
        let (top, rise) = if level == 2 { (Vec2::X * 10.0, 2.8) } else { (room - Vec2::new(3.0, 1.2), 1.3) };

        Frame::LACQUERED
            .room(room, 3.2, &[Window, Window, Door, Window, Window], detail)
            .with(Tiles::SLATE.hipped(room + 4.0, top, rise, detail).at(0.0, 3.2, 0.0))
            .at(0.0, f32::from(level) * 4.0, 0.0)
    });
    let lights = lanterns::paper_lantern(detail).stretched(1.8, 1.8, 1.8).in_row(4, 5.0).at(0.0, 3.2, 4.4);

    curtain(plan, height, detail).with(battered(door.at(0.0, 0.0, plan.y / 2.0 + 0.12)).in_ring(2)).with(
        storeys.collect::<Model>().with(lights.in_ring(2)).stretched(1.15, 1.15, 1.15).at(0.0, height, 0.0),
    )
}

/// A tower with a great windlass, from which the chain leaves towards +Z.
pub fn winch_tower(detail: Detail) -> Model {
    let (plan, height) = (Vec2::splat(9.0), 7.0);

    let rim: Vec<_> =
        arc(Vec2::ZERO, 2.1, [0.0, TAU], 12).map(|at| (Vec3::new(at.x, 0.0, at.y), 0.16)).collect();
    let wheel = Model::tube(&rim, 4, palette::TIMBER)
        .with(stick(Vec3::ZERO, Vec3::Z * 2.7, 0.12, palette::OCHRE).in_ring(8));
    let windlass = Model::rod(Vec3::ZERO, Vec3::Y * 2.2, 1.1, IRON)
        .with(wheel.at(0.0, 2.3, 0.0))
        .turned(Quat::from_rotation_z(FRAC_PI_2))
        .mirrored();

    let shelter = Frame::LACQUERED
        .post(5.6, detail)
        .at(3.2, 0.0, 3.2)
        .in_ring(4)
        .with(Tiles::SLATE.hipped(Vec2::splat(9.4), Vec2::X * 3.6, 2.6, detail).at(0.0, 5.6, 0.0));
    let fall =
        links(12, |share| Vec3::new(0.0, (height + 3.4) * (1.0 - share * share) - 0.6, 1.0 + share * 8.0));

    curtain(plan, height, detail)
        .with(windlass.at(0.0, 2.8, 0.0).with(shelter).at(0.0, height, 0.0))
        .with(fall)
}

/// A length of 12 along X, which sags to the water on each side of a raft. Its origin is on the water.
pub fn chain(_: Detail) -> Model {
    let raft =
        Model::rod(Vec3::new(0.0, 0.1, -2.2), Vec3::new(0.0, 0.1, 2.2), 0.32, palette::TIMBER).in_row(5, 0.6);
    let trestle = stick((0.0, 0.2, 1.4), (0.0, 2.2, -0.3), 0.14, palette::OCHRE).in_ring(2);

    links(6, |share| Vec3::new(share * 6.0, 0.4 + 1.5 * (1.0 - share).powi(2), 0.0))
        .in_ring(2)
        .with(raft)
        .with(trestle)
}

/// A hall with the saffron walls of a Buddhist house.
pub fn monastery(detail: Detail) -> Model {
    halls::hall(detail)
        .painted(|vertex| if vertex.colour == palette::PLASTER { SAFFRON } else { vertex.colour })
        .stretched(1.15, 1.15, 1.15)
}

/// Grey brick on courses of stone, with battlements on both faces.
fn curtain(plan: Vec2, height: f32, detail: Detail) -> Model {
    let bricks = blocks(Vec2::new(plan.x, height - 2.6) / 1.6, GREY, 7, detail).stretched(1.6, 1.6, 1.0);
    let face = bricks
        .at(0.0, 2.6, plan.y / 2.0)
        .with(battlement(plan.x / 1.5, GREY).stretched(1.5, 1.5, 1.5).at(0.0, height, plan.y / 2.0 - 0.2));
    let plinth = Model::block(plan.x + 0.1, FOOTING + 2.4, plan.y + 0.3, GREY.mix(DRESSED_STONE, 0.5));

    let wall = mass(plan, height, GREY).with(face.in_ring(2)).with(plinth.at(0.0, -FOOTING, 0.0));
    let cornice = Model::block(plan.x + 0.1, 0.3, plan.y + 0.5, DRESSED_STONE).at(0.0, height - 0.2, 0.0);
    battered(damp(wall, height * 0.7).with(cornice))
}

fn battered(wall: Model) -> Model {
    wall.bent(|point| point.with_z(point.z * (1.0 - point.y * BATTER)))
}

/// Iron links along a curve, each turned across the last.
fn links(count: u8, curve: impl Fn(f32) -> Vec3) -> Model {
    let ends: Vec<_> = shares(count).map(curve).collect();

    let links =
        ends.array_windows().zip([Vec3::X, Vec3::Z].into_iter().cycle()).map(|(&[from, to], flat)| {
            let aside = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize()) * flat * 0.3;
            let corners = [
                (-0.12, 0.0),
                (0.15, 1.0),
                (0.85, 1.0),
                (1.12, 0.0),
                (0.85, -1.0),
                (0.15, -1.0),
                (-0.12, 0.0),
            ];
            Model::tube(&corners.map(|(along, out)| (from.lerp(to, along) + aside * out, 0.11)), 3, IRON)
        });
    links.collect()
}
