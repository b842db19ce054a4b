//! Karst towers, and the ridges and clouds behind them, in the pigments of a blue-green painting.

use std::f32::consts::PI;

use noise::{NoiseFn, Perlin};
use yanwu_craft::Model;
use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_sdk::view::{Mesh, Vertex};
use yanwu_sdk::{Colour, palette};

use super::Detail;
use crate::field::{Range, bearing};

const JADE: Colour = Colour::hex(0x45A096);
const LAPIS: Colour = Colour::hex(0x3479AE);

/// Each tower's X and Z, its radius and its height.
const TOWERS: [(f32, f32, f32, f32); 7] = [
    (0.0, 0.0, 0.3, 1.0),
    (0.22, 0.12, 0.24, 0.76),
    (-0.3, -0.04, 0.26, 0.66),
    (0.52, -0.08, 0.24, 0.5),
    (-0.1, 0.3, 0.22, 0.46),
    (0.08, -0.3, 0.24, 0.52),
    (-0.6, 0.12, 0.22, 0.36),
];

/// A cluster of towers, a unit high.
pub fn massif(detail: Detail) -> Model {
    let towers = TOWERS.into_iter().zip(0..).map(|((x, z, radius, height), seed)| {
        let tower = tower(seed, detail)
            .painted(|vertex| pigment(vertex.position.y * (0.6 + 0.4 * height)))
            .stretched(radius, height, radius);

        detail.trim(|| woods(&tower, height)).with(tower).at(x, 0.0, z)
    });
    towers.collect()
}

/// A flat wash of peaks round the origin, which fades into mist at its foot. It is best left unlit.
pub fn ridge(range: &Range, seed: u32) -> Model {
    const DEGREES_A_COLUMN: f32 = 0.8;

    let [first, last] = range.bearings;
    let perlin = Perlin::new(seed);
    let noise = |at: f32| perlin.get([f64::from(at), 0.37]) as f32;

    let skyline = |along: f32| {
        let peak = along * f32::from(range.count);
        let humps = 0.5 + 0.4 * noise(peak * 0.4) + 0.55 * noise(peak).abs() + 0.2 * noise(peak * 2.7).abs();
        let towards_ends = (along.min(1.0 - along) * 14.0).min(1.0);
        range.height * humps * towards_ends
    };
    let place = |along: f32, up: f32| {
        let at = bearing(first.lerp(last, along)) * range.distance;
        Vec3::new(at.x, skyline(along) * up, at.y)
    };

    Model::patch(((last - first) / DEGREES_A_COLUMN) as u32, 1, LAPIS, place)
        .painted(|vertex| palette::MIST.mix(LAPIS, vertex.position.y / range.height * 1.2))
}

/// A long, flat bank of cloud that faces the origin, and tapers at both ends.
pub fn cloud(range: &Range) -> Model {
    const COLUMNS_A_BILLOW: u32 = 6;

    let [first, last] = range.bearings;
    let thickness = range.distance * 0.034;

    let place = |along: f32, up: f32| {
        let billows = (along * f32::from(range.count) * PI).sin().abs();
        let girth = (along * PI).sin().max(0.0).powf(1.5) * (1.0 + 0.3 * (along * 9.0 + first).sin());
        let height = range.height + thickness * girth * (-0.2_f32).lerp(0.6 + 0.4 * billows, up);

        let at = bearing(first.lerp(last, along)) * range.distance;
        Vec3::new(at.x, height, at.y)
    };
    Model::patch(u32::from(range.count) * COLUMNS_A_BILLOW, 1, palette::MIST, place).painted(|vertex| {
        palette::MIST.mix(Colour::WHITE, 0.2 + (vertex.position.y - range.height) / thickness)
    })
}

/// A unit high, and about a unit in radius.
fn tower(seed: u32, detail: Detail) -> Model {
    /// The lumps are made on a tall shape, so that they are round in the end.
    const TALLNESS: f32 = 3.2;
    const FINE: [(f32, f32); 8] = [
        (1.4, -0.05),
        (1.0, 0.2),
        (0.84, 0.44),
        (0.66, 0.58),
        (0.58, 0.76),
        (0.42, 0.87),
        (0.22, 0.97),
        (0.0, 1.02),
    ];
    const COARSE: [(f32, f32); 5] = [(1.35, -0.05), (0.86, 0.36), (0.58, 0.74), (0.3, 0.95), (0.0, 1.0)];

    Model::lathe(detail.pick(&FINE[..], &COARSE), detail.pick(9, 6), Colour::WHITE)
        .stretched(1.0, TALLNESS, 1.0)
        .roughened(0.22, 0.7, seed)
        .stretched(1.0, 1.0 / TALLNESS, 1.0)
}

/// The dots of dark green with which a painter gives a mountain its scale. They cling to its ledges.
fn woods(tower: &Model, height: f32) -> Model {
    let is_ledge =
        |vertex: &&Vertex| vertex.normal.y > 0.2 && (0.3..0.9).contains(&(vertex.position.y / height));
    let tree = |foot: &Vertex| {
        let at = foot.position;
        Model::lathe(&[(0.024, -0.02), (0.0, 0.05)], 3, foot.colour.mix(palette::PINE, 0.55))
            .at(at.x, at.y, at.z)
    };

    Mesh::from(tower.clone()).vertices.iter().filter(is_ledge).step_by(2).map(tree).collect()
}

/// At this share of a mountain's height.
fn pigment(share: f32) -> Colour {
    palette::SAND
        .mix(palette::MALACHITE, 0.2 + share * 2.4)
        .mix(JADE, share * 3.4 - 1.1)
        .mix(LAPIS, share * 3.0 - 1.8)
}
