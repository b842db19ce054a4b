//! Rocks, and the cliff that the river falls from.

use std::f32::consts::PI;

use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::{Mesh, Vertex};
use yanwu_sdk::{Colour, palette};

use super::{Detail, trees};
use crate::Model;

/// Where the water leaves the cliff, from the middle of its foot.
pub const LIP: Vec3 = Vec3::new(0.0, 15.0, -0.5);
const FALL_WIDTH: f32 = 4.4;
const WORN_STONE: Colour = Colour::hex(0xCFC8B4);
const PALE_ROCK: Colour = Colour::hex(0x9AA5AA);

/// About a unit in radius.
pub(super) fn pebble() -> Model {
    Model::lathe(&[(1.0, -0.3), (0.85, 0.6), (0.0, 0.9)], 5, PALE_ROCK).faceted()
}

/// A few worn flagstones, flush with the ground.
pub fn flagstones() -> Model {
    // Each stone's X and Z, and its radius.
    let stones = [(0.0, 0.0, 0.36), (0.62, 0.3, 0.24), (-0.3, 0.62, 0.2)];

    let stones = stones.into_iter().zip(0..).map(|((x, z, radius), seed)| {
        let colour = WORN_STONE.mix(palette::OCHRE, seed as f32 * 0.12);
        let stone = Model::lathe(&[(1.1, -0.1), (0.0, 0.9)], 6, colour).roughened(0.2, 0.7, seed);
        stone.stretched(radius, 0.07, radius).at(x, 0.0, z)
    });
    stones.collect()
}

/// A mossy boulder, with two smaller ones against it.
pub fn rock() -> Model {
    let boulder = |seed: u32| {
        Model::lathe(&[(0.95, -0.6), (1.0, 0.45), (0.62, 1.25), (0.0, 1.42)], 6, PALE_ROCK)
            .roughened(0.3, 0.9, seed)
    };

    boulder(1)
        .with(boulder(2).stretched(0.55, 0.5, 0.6).at(0.85, 0.0, 0.5))
        .with(pebble().stretched(0.35, 0.35, 0.3).at(-0.7, 0.0, 0.85))
        .faceted()
        .painted(|vertex| mossy(vertex, 1.2))
}

/// Crags on both sides of a notch, from which the water falls.
pub fn cliff() -> Model {
    // Each crag's X and Z, its radius and its height.
    let crags = [
        (-4.6, -1.2, 3.0, 18.5),
        (4.8, -1.4, 3.2, 17.0),
        (-8.0, 1.0, 3.0, 11.5),
        (8.2, 0.4, 2.9, 10.0),
        (-4.4, 2.0, 1.9, 5.0),
        (4.6, 1.8, 1.8, 3.6),
        (0.0, -3.7, 3.9, LIP.y + 0.2),
        (-1.5, -9.0, 5.0, 22.0),
    ];
    let profile = [
        (1.25, -0.1),
        (1.16, 0.33),
        (0.98, 0.35),
        (1.02, 0.66),
        (0.8, 0.68),
        (0.84, 0.95),
        (0.5, 1.0),
        (0.0, 1.01),
    ];

    let crags = crags.into_iter().zip(0..).map(|((x, z, radius, height), seed)| {
        let crag = Model::lathe(&profile, 6, PALE_ROCK).turned(Quat::from_rotation_y(x));
        crag.stretched(radius, height, radius).roughened(0.85, 3.4, seed).at(x, 0.0, z)
    });
    let pines = [(-4.6, 18.2, -1.2), (8.2, 9.7, 0.4)].into_iter().map(|(x, y, z)| {
        trees::pine(Detail::Coarse).stretched(0.8, 0.65, 0.8).turned(Quat::from_rotation_y(y)).at(x, y, z)
    });

    crags.collect::<Model>().faceted().painted(|vertex| mossy(vertex, LIP.y)).with(pines.collect())
}

/// The sheet of falling water. Its `uv` runs across, and from the lip down.
pub fn falling_water() -> Mesh {
    const THROW: f32 = 2.6;
    let unit_sheet = Model::patch(4, 8, Colour::WHITE, |right, up| Vec3::new(right, up, 0.0));

    let mut mesh = Mesh::from(unit_sheet);
    for vertex in &mut mesh.vertices {
        let (across, down) = (vertex.position.x, 1.0 - vertex.position.y);
        let width = FALL_WIDTH * (0.85 + 0.35 * down);
        let out = THROW * down + 0.5 * (across * PI).sin();

        vertex.uv = (across, down * down).into();
        vertex.position = LIP + Vec3::new((across - 0.5) * width, -(LIP.y + 0.2) * down * down, out);
        vertex.normal = Vec3::new(0.0, 0.6, 0.8);
    }
    mesh
}

/// Dark at the foot, warm on one side and cool on the other, and green wherever it faces the sky.
fn mossy(vertex: &Vertex, height: f32) -> Colour {
    palette::ROCK
        .mix(palette::PINE, 0.3)
        .mix(Colour::hex(0x8FAEB8), vertex.position.y / height)
        .mix(palette::AZURITE, -vertex.normal.x * 0.35)
        .mix(palette::SAND, vertex.normal.x * 0.3)
        .mix(palette::MALACHITE, vertex.normal.y * 3.0 - 1.4)
}
