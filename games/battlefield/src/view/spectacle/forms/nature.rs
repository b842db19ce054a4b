//! Forms of fire, water, stone and wood. Those that thrust up have roots, so that none floats on a slope.

use std::f32::consts::PI;

use yanwu_craft::{Model, spline};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};

use super::outline;

const WHITE: Colour = Colour::WHITE;
const YELLOW: Colour = Colour::hex(0xFFD84A);
const ORANGE: Colour = Colour::hex(0xFF8A1E);
const RED: Colour = Colour::hex(0xE8401E);
const LEAF: Colour = Colour::hex(0xB6E85A);

/// Three tongues, in colours of their own.
pub fn flame() -> Model {
    let profile =
        [(0.0, -0.15), (0.2, 0.02), (0.27, 0.2), (0.22, 0.4), (0.12, 0.62), (0.06, 0.8), (0.0, 1.0)];
    let tongue = Model::lathe(&profile, 6, WHITE)
        .painted(|vertex| match vertex.position.y {
            ..0.3 => YELLOW,
            0.3..0.7 => ORANGE,
            _ => RED,
        })
        .bent(|point| point + Vec3::X * 0.13 * point.y * (point.y * 7.0).sin());
    let lesser =
        tongue.clone().stretched(0.6, 0.6, 0.6).turned(Quat::from_rotation_z(-0.4)).at(0.17, 0.02, 0.05);

    tongue.with(lesser.in_ring(2))
}

/// A breaker that curls towards +Z, with a scalloped crest of foam.
pub fn wave() -> Model {
    // How far forward and how high it is, along the curl.
    const CURL: [(f32, Vec2); 6] = [
        (0.0, Vec2::new(-0.75, -0.15)),
        (0.25, Vec2::new(-0.42, 0.3)),
        (0.5, Vec2::new(-0.2, 0.75)),
        (0.7, Vec2::new(0.08, 0.95)),
        (0.88, Vec2::new(0.34, 0.86)),
        (1.1, Vec2::new(0.42, 0.55)),
    ];
    const COLUMNS: u32 = 12;

    let at = |across: f32, along: f32| {
        let (curl, side) = (spline(&CURL, along), 1.0 - 2.0 * across);
        let height = curl.y * (1.0 - 0.75 * side * side);
        Vec3::new(
            side * (0.3 + 1.3 * along * (1.1 - along)),
            height,
            curl.x + (0.25 - 0.55 * along) * side * side,
        )
    };
    let scallop = |across: f32| (across * COLUMNS as f32 * PI).cos();
    let crest = |across: f32| 0.66 + 0.05 * scallop(across);

    let water = Model::patch(COLUMNS, 4, WHITE, |across, up| at(across, up * crest(across)));
    let foam = Model::patch(COLUMNS, 3, WHITE, |across, up| {
        at(across, crest(across).lerp(0.98 + 0.1 * scallop(across), up))
    });
    let deepening = water.painted(|vertex| Colour::hex(0x98B0DC).mix(WHITE, vertex.position.y * 1.8));

    deepening.dyed().with(foam).backed()
}

pub fn rock() -> Model {
    let tooth = Model::lathe(&[(0.0, -0.6), (0.45, -0.3), (0.46, 0.2), (0.3, 0.7), (0.0, 1.0)], 5, WHITE);
    let shaded = tooth.painted(|vertex| Colour::hex(0xA8A09C).mix(WHITE, vertex.position.y * 1.4));

    shaded.roughened(0.2, 0.45, 3).faceted().dyed()
}

/// Centred on the origin.
pub fn boulder() -> Model {
    Model::ball(0.5, 6, WHITE).roughened(0.18, 0.4, 5).faceted().dyed()
}

/// A billow of powder smoke, centred on the origin.
pub fn cloud() -> Model {
    let lobes = Model::ball(0.24, 8, WHITE).at(0.0, -0.06, 0.3).in_ring(5);
    Model::ball(0.34, 8, WHITE).at(0.0, 0.08, 0.0).with(lobes).dyed()
}

/// A crystal, with two small ones at its foot.
pub fn spike() -> Model {
    let crystal = Model::lathe(&[(0.0, -0.5), (0.2, 0.0), (0.17, 0.45), (0.0, 1.0)], 4, WHITE).faceted();
    let lesser =
        crystal.clone().stretched(0.6, 0.5, 0.6).turned(Quat::from_rotation_z(-0.5)).at(0.1, 0.0, 0.0);

    crystal.with(lesser.mirrored()).dyed()
}

/// A tendril that winds upwards, with pale leaves.
pub fn vine() -> Model {
    let at = |along: f32| {
        let round = Vec2::from_angle(along * 3.0 * PI) * (0.1 + 0.1 * along);
        Vec3::new(round.x, 1.35 * (along * 1.7).sin() - 0.35, round.y)
    };
    let path: Vec<_> = (0..=16_u8)
        .map(|step| f32::from(step) / 16.0)
        .map(|along| (at(along), 0.1 * (1.0 - along).sqrt()))
        .collect();

    let leaves = [0.25, 0.4, 0.55, 0.72].map(|along| {
        let root = at(along);
        let leaf = petal(LEAF).stretched(0.34, 0.34, 0.34).turned(Quat::from_rotation_x(1.0));
        leaf.turned(Quat::from_rotation_y(root.x.atan2(root.z))).at(root.x, root.y, root.z)
    });
    Model::tube(&path, 5, WHITE).dyed().with(leaves.into_iter().collect())
}

/// An open flower over a rosette of leaves.
pub fn lotus() -> Model {
    let whorl = |colour, length: f32, lean, count| {
        petal(colour).stretched(length, length, length).turned(Quat::from_rotation_x(lean)).in_ring(count)
    };
    let flower = whorl(Colour::hex(0xE4D8DC), 0.5, 1.05, 7).with(whorl(WHITE, 0.44, 0.5, 5)).dyed();
    let heart = Model::ball(0.1, 6, YELLOW).at(0.0, 0.14, 0.0);

    flower.with(heart).at(0.0, 0.08, 0.0).with(whorl(Colour::hex(0x3FA060), 0.56, 1.42, 5)).at(0.0, 0.1, 0.0)
}

fn petal(colour: Colour) -> Model {
    let corners = [(0.0, 0.0), (0.26, 0.4), (0.22, 0.7), (0.0, 1.0), (-0.22, 0.7), (-0.26, 0.4)];
    Model::face(&outline(&corners), colour).backed()
}
