//! Stonework. It reaches below the ground, so that it can stand on a slope.

use std::f32::consts::PI;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Random, palette};

use super::{Detail, arc, panel, shares};
use crate::Model;

/// How far stonework reaches below the ground.
pub const FOOTING: f32 = 2.0;
/// The grey of walls.
pub const BRICK: Colour = Colour::hex(0xB6B9B2);
/// The paler stone of copings and steps.
pub const DRESSED_STONE: Colour = Colour::hex(0xD8D3C2);

const BLOCK: Vec2 = Vec2::new(0.95, 0.46);

/// A solid of this plan, up to this height.
pub fn mass(plan: Vec2, height: f32, colour: Colour) -> Model {
    Model::block(plan.x, height + FOOTING, plan.y, colour).at(0.0, -FOOTING, 0.0)
}

/// Darkens and greens the foot of a wall.
pub fn damp(wall: Model, height: f32) -> Model {
    let moss = palette::ROCK.mix(palette::PINE, 0.35);
    wall.painted(|vertex| vertex.colour.mix(moss, 0.6 * (1.0 - vertex.position.y / height)))
}

/// Odd blocks, lighter and darker, which hint at all the rest of a face that looks along +Z.
pub fn blocks(size: Vec2, colour: Colour, seed: u64, detail: Detail) -> Model {
    let mut random = Random::seeded(seed);
    let (columns, courses) = ((size.x / BLOCK.x - 0.5) as u8, (size.y / BLOCK.y) as u8);
    let mut blocks = Model::default();

    for (course, column) in (0..courses).flat_map(|course| (0..columns).map(move |column| (course, column))) {
        let corner =
            Vec2::new(f32::from(column) + f32::from(course % 2) / 2.0 + 0.5, f32::from(course)) * BLOCK;
        let shade = if random.below(2) == 0 {
            colour.mix(palette::INK, 0.16)
        } else {
            colour.mix(palette::PAPER, 0.3)
        };

        if random.between(0.0, 1.0) < detail.pick(0.42, 0.16) {
            let block = panel(BLOCK.x - 0.08, BLOCK.y - 0.07, shade);
            blocks = blocks.with(block.at(corner.x - size.x / 2.0, corner.y, 0.03));
        }
    }
    blocks
}

/// A toothed parapet along X.
pub fn battlement(length: f32, colour: Colour) -> Model {
    let count = (length / 1.5).round();
    let merlons = Model::block(0.95, 0.6, 0.4, colour).in_row(count as u32, length / count);

    Model::block(length, 0.5, 0.4, colour).with(merlons.at(0.0, 0.5, 0.0))
}

/// The wedges round a half circle about the origin, through a wall this thick.
pub fn arch_ring(radius: f32, thickness: f32, detail: Detail) -> Model {
    let count = detail.pick(9, 5);
    let wedges = shares(count).take(count.into()).enumerate().map(|(index, share)| {
        let angles = [share * PI, (share + 1.0 / f32::from(count)) * PI];
        let inner = arc(Vec2::ZERO, radius - 0.12, angles, 1);
        let outline: Vec<_> = inner.chain(arc(Vec2::ZERO, radius * 1.1 + 0.2, angles, 1).rev()).collect();

        Model::extrude(&outline, thickness, DRESSED_STONE.mix(palette::ROCK, (index % 2) as f32 * 0.22))
    });
    wedges.collect()
}
