//! What lines a waterfront. The origin of a quay, a gangway or a boat is on the water.

use std::f32::consts::PI;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::masonry::{BRICK, DRESSED_STONE, blocks, damp, mass};
use super::{Detail, lanterns, shares, stick};

const QUAY_HEIGHT: f32 = 1.64;
const PLANK: Colour = Colour::hex(0xC9A36B);

/// A length of 4 along X, with the water towards +Z.
pub fn quay(detail: Detail) -> Model {
    let wall = mass(Vec2::new(4.0, 3.4), QUAY_HEIGHT, BRICK)
        .at(0.0, 0.0, -1.3)
        .with(blocks(Vec2::new(4.0, 1.5), BRICK, 5, detail).at(0.0, 0.0, 0.4));
    let kerb = Model::block(3.9, 0.25, 0.7, DRESSED_STONE).at(0.0, QUAY_HEIGHT - 0.1, 0.15);
    let pile = Model::lathe(&[(0.17, -1.0), (0.17, 2.3), (0.0, 2.35)], 5, palette::TIMBER);

    damp(wall, QUAY_HEIGHT).with(kerb).with(pile.at(0.0, 0.0, 0.6))
}

/// Planks between ropes, which rise from a quay to a deck towards +Z.
pub fn gangway(_: Detail) -> Model {
    let deck = |share: f32| Vec3::new(0.0, QUAY_HEIGHT + 0.1 + share * 0.7, share * 6.5 - 1.2);
    let planks = shares(12).map(deck).map(|at| Model::block(2.4, 0.1, 0.5, PLANK).at(at.x, at.y, at.z));
    let posts = shares(3).map(deck).map(|foot| stick(foot, foot + Vec3::Y * 1.1, 0.07, palette::LACQUER));
    let rope = stick(deck(0.0) + Vec3::Y, deck(1.0) + Vec3::Y, 0.04, palette::SAND);

    planks.collect::<Model>().with(posts.collect::<Model>().with(rope).at(1.15, 0.0, 0.0).mirrored())
}

/// A fishing boat, with an arched cover of matting.
pub fn sampan(_: Detail) -> Model {
    let side = |along: f32, up: f32| {
        let offset = along * 2.0 - 1.0;
        let width = 0.9 * (1.0 - 0.75 * offset * offset) * (0.6 + 0.4 * up);
        Vec3::new(-width, up * (0.7 + 0.5 * offset * offset) - 0.2, offset * (2.5 + 0.6 * up))
    };
    let hull = Model::patch(6, 1, palette::TIMBER, side).backed();
    let deck =
        Model::patch(6, 1, PLANK, |along, inwards| side(along, 0.75) * Vec3::new(1.0 - inwards, 1.0, 1.0));

    let cover = Model::patch(5, 1, palette::OCHRE, |round, along| {
        Vec3::new(-0.82 * (round * PI).cos(), 0.45 + (round * PI).sin(), 0.6 - along * 2.0)
    });
    let oar = stick((0.2, 1.3, -1.9), (0.3, -0.1, -4.2), 0.04, palette::TIMBER);
    hull.with(deck).mirrored().with(cover.backed()).with(oar)
}

/// Nets that dry on a rail.
pub fn nets(_: Detail) -> Model {
    let hanging = |right: f32, up: f32| {
        Vec3::new(right * 3.8 - 1.9, 2.2 - (1.0 - up) * (1.2 + 0.6 * (right * 2.0 * PI).sin().abs()), 0.05)
    };
    let warp = shares(12).map(|right| stick(hanging(right, 0.0), hanging(right, 1.0), 0.02, palette::PINE));
    let weft = shares(4).map(|up| {
        let path: Vec<_> = shares(8).map(|right| (hanging(right, up), 0.02)).collect();
        Model::tube(&path, 3, palette::PINE)
    });

    stick((2.0, -0.5, 0.0), (2.0, 2.6, 0.0), 0.07, palette::TIMBER)
        .mirrored()
        .with(stick((-2.2, 2.2, 0.0), (2.2, 2.2, 0.0), 0.05, palette::TIMBER))
        .with(warp.chain(weft).collect())
}

/// Lanterns on a rope between two poles, across a street 16 wide that runs along X.
pub fn lantern_line(detail: Detail) -> Model {
    let rope = |share: f32| Vec3::new(0.0, 6.8 - 1.2 * (share * PI).sin(), share * 16.0 - 8.0);
    let path: Vec<_> = shares(8).map(|share| (rope(share), 0.025)).collect();
    let lights =
        shares(8).skip(1).take(7).map(rope).map(|at| lanterns::paper_lantern(detail).at(at.x, at.y, at.z));

    stick((0.0, -0.5, 8.0), (0.0, 7.0, 8.0), 0.08, palette::LACQUER)
        .in_ring(2)
        .with(Model::tube(&path, 3, palette::INK))
        .with(lights.collect())
}
