//! A humped stone bridge of three arches, with lacquered rails. Its origin is on the water.

use std::f32::consts::{FRAC_PI_2, PI};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use super::masonry::{DRESSED_STONE, FOOTING, arch_ring, damp};
use super::{Detail, arc, panel, shares, stick};
use yanwu_world::map::Bridge;

/// Half its deck's width, its hump, and half its length.
pub const SIZE: Vec3 = Vec3::new(2.1, 2.1, 7.5);
/// How high the deck's ends are above the origin, which lies on the water.
pub const END_HEIGHT: f32 = 1.0;

/// Each arch's distance from the crown, and its radius.
const ARCHES: [(f32, f32); 3] = [(4.15, 1.05), (0.0, 2.35), (-4.15, 1.05)];
const WIDTH: f32 = SIZE.x * 2.0 + 0.4;
const STONE: Colour = Colour::hex(0xAEB6B4);
const RAIL: Colour = Colour::hex(0xC23B2C);
const PANELS: u8 = 8;

pub fn bridge(detail: Detail) -> Model {
    let rings = ARCHES.map(|(along, radius)| arch_ring(radius, WIDTH + 0.16, detail).at(along, 0.0, 0.0));

    damp(body(), 2.5)
        .with(rings.into_iter().collect())
        .with(paving())
        .with(railing(detail).at(0.0, 0.0, SIZE.x).in_ring(2))
        .with(kerb().with(spandrel(detail).mirrored()).at(0.0, 0.0, WIDTH / 2.0).in_ring(2))
        .turned(Quat::from_rotation_y(FRAC_PI_2))
}

/// A point on the middle of the deck, which runs along X until the whole is turned.
fn deck(share: f32) -> Vec3 {
    let along = (share * 2.0 - 1.0) * SIZE.z;
    Vec3::new(along, END_HEIGHT + SIZE.y * Bridge::arch(along / SIZE.z), 0.0)
}

fn body() -> Model {
    let mut outline: Vec<_> =
        shares(PANELS * 2).map(|share| deck(share).truncate() - Vec2::Y * 0.03).collect();

    outline.push(Vec2::new(SIZE.z, -FOOTING));
    for (along, radius) in ARCHES {
        outline.push(Vec2::new(along + radius, -1.0));
        outline.extend(arc(Vec2::X * along, radius, [0.0, PI], 9));
        outline.push(Vec2::new(along - radius, -1.0));
    }
    outline.push(Vec2::new(-SIZE.z, -FOOTING));

    Model::extrude(&outline, WIDTH, STONE)
}

fn kerb() -> Model {
    let path: Vec<_> = shares(PANELS).map(|share| (deck(share) - Vec3::Y * 0.08, 0.2)).collect();
    Model::tube(&path, 4, DRESSED_STONE)
}

/// The blocks that show between the great arch and a small one.
fn spandrel(detail: Detail) -> Model {
    let places = [(3.1, 1.42), (3.85, 1.42), (2.75, 1.84), (3.5, 1.84), (5.9, 0.7)];
    let block = |(x, y)| panel(0.68, 0.34, STONE.mix(palette::ROCK, 0.45)).at(x, y, 0.03);

    detail.trim(|| places.into_iter().map(block).collect())
}

/// Slabs across the deck, in three lanes.
fn paving() -> Model {
    let rows = PANELS * 2;
    let slab = |row: u8, lane: u8| {
        let colour = DRESSED_STONE
            .mix(palette::ROCK, f32::from((row * 2 + lane * 3) % 5) * 0.05 + f32::from(row % 2) * 0.08);

        Model::patch(1, 1, colour, |along, across| {
            deck((f32::from(row) + along) / f32::from(rows))
                + Vec3::Z * WIDTH * (0.5 - (f32::from(lane) + across) / 3.0)
        })
    };
    (0..rows).flat_map(|row| (0..3).map(move |lane| slab(row, lane))).collect()
}

fn railing(detail: Detail) -> Model {
    let rail = |height: f32, radius: f32| {
        let path: Vec<_> = shares(PANELS).map(|share| (deck(share) + Vec3::Y * height, radius)).collect();
        Model::tube(&path, 4, RAIL)
    };
    let posts = shares(PANELS).map(deck).map(|foot| {
        let knob = Model::lathe(&[(0.08, 1.05), (0.17, 1.2), (0.0, 1.42)], detail.pick(5, 3), palette::GOLD);
        stick(Vec3::NEG_Y * 0.2, Vec3::Y * 1.08, 0.14, RAIL).with(knob).at(foot.x, foot.y, 0.0)
    });

    rail(0.88, 0.09).with(rail(0.42, 0.06)).with(posts.collect())
}
