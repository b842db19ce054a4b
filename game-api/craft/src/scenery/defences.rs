//! The wall across the pass, with its gate and its towers.

use std::f32::consts::{FRAC_PI_2, PI};

use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::palette;

use super::facade::Bay::{Door, Window};
use super::facade::Frame;
use super::masonry::{BRICK, DRESSED_STONE, FOOTING, arch_ring, battlement, blocks, damp, mass};
use super::roof::Tiles;
use super::{Detail, arc, lanterns, outline, panel};
use crate::Model;

const GATE: Vec3 = Vec3::new(15.0, 6.6, 5.0);
const ARCH_RADIUS: f32 = 2.7;
/// The height at which the arch springs from its piers.
const SPRING: f32 = 2.5;

/// A length of 8 along X, with battlements towards +Z.
pub fn wall(detail: Detail) -> Model {
    let (plan, height) = (Vec2::new(8.0, 2.0), 3.7);
    let faces = blocks(Vec2::new(plan.x, height), BRICK, 1, detail).at(0.0, 0.0, plan.y / 2.0).in_ring(2);

    damp(mass(plan, height, BRICK).with(faces), height)
        .with(cornice(plan).at(0.0, height, 0.0))
        .with(battlement(plan.x, BRICK).at(0.0, height + 0.2, plan.y / 2.0 - 0.15))
}

/// A square tower with a lookout.
pub fn tower(detail: Detail) -> Model {
    let (plan, height) = (Vec2::splat(4.6), 5.4);
    let faces = blocks(Vec2::new(plan.x, height), BRICK, 2, detail).at(0.0, 0.0, plan.y / 2.0).in_ring(4);

    let lookout = Frame::LACQUERED
        .room(Vec2::splat(3.3), 2.4, &[Window], detail)
        .with(Tiles::SLATE.polygonal(4, [2.9, 0.0], 1.9, detail).at(0.0, 2.4, 0.0))
        .with(Model::ball(0.3, 5, palette::GOLD).at(0.0, 4.45, 0.0));
    damp(mass(plan, height, BRICK).with(faces), height).with(cornice(plan).with(lookout).at(0.0, height, 0.0))
}

/// An open arch under a gatehouse, 15 wide.
pub fn gate(detail: Detail) -> Model {
    let face = blocks(Vec2::new(4.2, GATE.y), BRICK, 3, detail).at(5.4, 0.0, 0.0).mirrored();
    let lantern = lanterns::paper_lantern(detail).stretched(1.5, 1.5, 1.5).at(4.3, 5.6, 0.5);
    let front = plaque().at(0.0, 5.65, 0.25).with(lantern.mirrored());

    let parapet = battlement(GATE.x, BRICK).at(0.0, 0.2, GATE.z / 2.0 - 0.15).in_ring(2);
    let top = cornice(Vec2::new(GATE.x, GATE.z)).with(parapet).with(gatehouse(detail));

    damp(archway().with(face.at(0.0, 0.0, GATE.z / 2.0).in_ring(2)), GATE.y)
        .with(arch_ring(ARCH_RADIUS, GATE.z + 0.2, detail).at(0.0, SPRING, 0.0))
        .with(open_door(detail).mirrored())
        .with(front.at(0.0, 0.0, GATE.z / 2.0).in_ring(2))
        .with(top.at(0.0, GATE.y, 0.0))
}

fn archway() -> Model {
    let (half, foot) = (GATE.x / 2.0, -FOOTING);
    let mut corners = outline(&[
        (-ARCH_RADIUS, foot),
        (-half, foot),
        (-half, GATE.y),
        (half, GATE.y),
        (half, foot),
        (ARCH_RADIUS, foot),
    ]);
    corners.extend(arc(Vec2::Y * SPRING, ARCH_RADIUS, [0.0, PI], 9));

    Model::extrude(&corners, GATE.z, BRICK)
}

/// One studded leaf, swung back against the side of the passage.
fn open_door(detail: Detail) -> Model {
    let row = |level: u8| {
        panel(0.13, 0.13, palette::GOLD).in_row(4, 0.5).at(0.0, 0.5 + f32::from(level) * 0.55, 0.1)
    };

    Model::block(2.5, 3.2, 0.16, palette::LACQUER)
        .with(detail.trim(|| (0..5).map(row).collect()))
        .turned(Quat::from_rotation_y(-FRAC_PI_2))
        .at(ARCH_RADIUS - 0.14, 0.0, 0.9)
}

fn plaque() -> Model {
    Model::block(2.6, 0.95, 0.14, palette::GOLD)
        .with(panel(2.35, 0.72, palette::AZURITE.mix(palette::INK, 0.4)).at(0.0, 0.115, 0.1))
        .with(
            NAME.iter()
                .zip([-0.72, 0.0, 0.72])
                .map(|(strokes, x)| character(strokes).at(x, 0.475, 0.13))
                .collect(),
        )
}

/// 金川門, which reads from the right. Each stroke is two points on a grid from -4 to 4.
#[rustfmt::skip]
const NAME: [&[[i8; 4]]; 3] = [
    &[
        [-4, 4, -4, -4], [-4, 4, -1, 4], [-4, 2, -1, 2], [-4, 0, -1, 0], [-1, 4, -1, 0],
        [4, 4, 4, -4], [4, 4, 1, 4], [4, 2, 1, 2], [4, 0, 1, 0], [1, 4, 1, 0],
    ],
    &[[-3, 4, -3, -1], [-3, -1, -4, -4], [0, 3, 0, -2], [3, 4, 3, -4]],
    &[
        [0, 4, -4, 1], [0, 4, 4, 1], [-2, 1, 2, 1], [-3, -1, 3, -1],
        [0, 1, 0, -4], [-4, -4, 4, -4], [-3, -2, -2, -3], [3, -2, 2, -3],
    ],
];

fn character(strokes: &[[i8; 4]]) -> Model {
    let stroke = |ends: &[i8; 4]| {
        let [from, to] = [0, 2].map(|index| Vec2::new(ends[index].into(), ends[index + 1].into()) * 0.062);
        let turn = Quat::from_rotation_z(Vec2::Y.angle_to(to - from));
        panel(0.06, from.distance(to), palette::GOLD).turned(turn).at(from.x, from.y, 0.0)
    };
    strokes.iter().map(stroke).collect()
}

fn gatehouse(detail: Detail) -> Model {
    let (lower, upper) = (Vec2::new(10.5, 3.2), Vec2::new(8.0, 2.4));

    Frame::LACQUERED
        .room(lower, 3.1, &[Window, Window, Door, Window, Window], detail)
        .with(Tiles::GLAZED.hipped(lower + 3.6, upper, 1.1, detail).at(0.0, 3.1, 0.0))
        .with(Frame::LACQUERED.room(upper, 1.7, &[Window; 3], detail).at(0.0, 4.0, 0.0))
        .with(Tiles::GLAZED.hipped(upper + 3.4, Vec2::X * 6.6, 2.0, detail).at(0.0, 5.7, 0.0))
}

fn cornice(plan: Vec2) -> Model {
    Model::block(plan.x + 0.25, 0.2, plan.y + 0.25, DRESSED_STONE)
}
