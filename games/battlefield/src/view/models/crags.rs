//! Great stones that can be walked up to: Xiamen's granite boulders, and the limestone towers of the hills.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::Mesh;
use yanwu_sdk::{Colour, Random, palette};

use super::shares;

const GRANITE: Colour = Colour::hex(0xD4C2A8);
const LIMESTONE: Colour = Colour::hex(0xB8C4A8);
const STAIN: Colour = Colour::hex(0x4C8488);
const SCRUB: [Colour; 2] = [Colour::hex(0x327860), Colour::hex(0x6CAC6C)];

/// Worn round, and about a unit in radius.
pub fn boulder() -> Model {
    let profile = [(0.7, -0.6), (1.0, 0.15), (1.02, 0.7), (0.82, 1.25), (0.45, 1.58), (0.0, 1.66)];

    Model::lathe(&profile, 9, GRANITE).roughened(0.2, 1.1, 5).faceted().painted(|vertex| {
        palette::ROCK
            .mix(GRANITE, 0.35 + vertex.position.y * 0.45)
            .mix(palette::OCHRE, vertex.normal.x * 0.25)
    })
}

/// A unit high: a fluted tower and its two shoulders, with scrub on every ledge.
pub fn crag() -> Model {
    let towers =
        [(0.0, 0.0, 0.2, 1.0), (0.13, 0.06, 0.13, 0.62), (-0.11, -0.1, 0.12, 0.4)].into_iter().zip(0..);
    let rock: Model =
        towers.map(|((x, z, radius, height), seed)| tower(radius, height, seed).at(x, 0.0, z)).collect();

    scrub(&rock).with(rock.faceted().painted(|vertex| {
        let streak = (vertex.position.x * 90.0).sin() * (vertex.position.z * 70.0).cos();
        LIMESTONE
            .mix(STAIN, 0.2 + streak * 0.35 + vertex.position.y * 0.7)
            .mix(SCRUB[0].mix(SCRUB[1], 0.4), vertex.normal.y * 3.2 - 0.5)
    }))
}

fn tower(radius: f32, height: f32, seed: u32) -> Model {
    let girth = |up: f32| radius * ((1.0 - up.powi(5)).sqrt() * (1.0 - 0.25 * up) + 0.3 * (1.0 - up).powi(6));
    let profile: Vec<_> = shares(13)
        .map(|up| up * (1.3 - 0.3 * up))
        .map(|up| (girth(up.min(1.0)), up * (height + 0.1) - 0.1))
        .collect();

    // The lumps are made on a squat shape, so that they are long flutes in the end.
    Model::lathe(&profile, 14, LIMESTONE).stretched(1.0, 0.3, 1.0).roughened(0.03, 0.075, seed).stretched(
        1.0,
        1.0 / 0.3,
        1.0,
    )
}

fn scrub(rock: &Model) -> Model {
    let mut random = Random::seeded(3);
    let vertices = Mesh::from(rock.clone()).vertices;

    let trees = vertices.iter().filter_map(|vertex| {
        let (size, at) = (random.between(0.022, 0.046), vertex.position);
        let crown = [(0.6, -0.5), (1.0, 0.1), (0.6, 0.65), (0.0, 0.8)];

        (random.between(0.0, 1.0) < vertex.normal.y * 2.0 - 0.25 + at.y * 0.3).then(|| {
            Model::lathe(&crown, 6, SCRUB[0].mix(SCRUB[1], random.between(0.0, 1.0)))
                .lit_as(|vertex| vertex.position + Vec3::Y * 0.6)
                .turned(Quat::from_rotation_y(random.between(0.0, TAU)))
                .stretched(size, size, size)
                .at(at.x, at.y, at.z)
        })
    });
    trees.collect()
}
