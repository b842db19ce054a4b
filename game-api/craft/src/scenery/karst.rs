//! Karst towers, in the pigments of a blue-green painting.

use yanwu_sdk::view::{Mesh, Vertex};
use yanwu_sdk::{Colour, palette};

use super::Detail;
use crate::Model;

const JADE: Colour = Colour::hex(0x45A096);
/// The blue of the highest peaks.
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
