//! The Yangtze alligator: dark, blunt-nosed and armoured to the tip of its tail.

use yanwu_craft::Model;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::{Colour, palette};

use super::super::beasts::{ALLIGATOR, JAW};
use super::super::skeleton::{CHEST, HEAD, HIPS};
use super::forms::{about_x, limb, moved};

const HIDE: Colour = Colour::hex(0x667A52);
const SCUTE: Colour = Colour::hex(0x4A5E48);
const BELLY: Colour = Colour::hex(0xE2D79E);

/// The body's height above its middle, at each place from the tail's tip to the neck.
const GIRTH: [(f32, f32); 9] = [
    (-2.3, 0.0),
    (-1.9, 0.08),
    (-1.5, 0.13),
    (-1.1, 0.18),
    (-0.7, 0.24),
    (-0.3, 0.3),
    (0.2, 0.31),
    (0.6, 0.25),
    (0.95, 0.17),
];
const SPINE: f32 = 0.4;
/// How much wider it is than high.
const BREADTH: f32 = 1.4;

pub fn alligator() -> Model {
    let bones = ALLIGATOR.skeleton();
    let (tail, trunk) = (&GIRTH[..=4], &GIRTH[4..]);
    let toe = limb(&[[0.0, 0.0, 0.0, 0.06], [0.0, -0.05, 0.24, 0.0]], 4, BELLY).in_row(3, 0.08);
    let foot = Model::ball(0.13, 6, HIDE).stretched(1.1, 0.55, 1.2).with(toe);

    bones
        .blend(armoured(trunk), |at| (HIPS, CHEST, 0.5 + at.z * 1.6))
        .with(ALLIGATOR.along_tail(armoured(tail)))
        .with(bones.bind(HEAD, moved(head(), ALLIGATOR.head)))
        .with(bones.bind(JAW, moved(jaw(), ALLIGATOR.jaw)))
        .with(ALLIGATOR.legs([0.15, 0.12, 0.085], HIDE, foot))
}

/// A length of the body, with rows of plates down its back.
fn armoured(girth: &[(f32, f32)]) -> Model {
    let plates = girth.array_windows().flat_map(|&[(from, thin), (to, thick)]| {
        [0.25, 0.75].map(|share| {
            let (along, radius) = (from + (to - from) * share, thin + (thick - thin) * share);
            let plate = Model::lathe(&[(0.1, -0.04), (0.0, 0.06 + 0.15 * radius)], 4, SCUTE)
                .stretched(0.7, 1.0, 1.3)
                .faceted();
            let flank = plate.clone().at(0.75 * radius, -0.2 * radius, 0.0).mirrored();
            let row = if radius > 0.15 { plate.with(flank) } else { plate };
            row.at(0.0, SPINE + radius, along)
        })
    });
    lying(girth, HIDE).at(0.0, SPINE, 0.0).with(plates.collect())
}

/// A flattened lathe along Z, from points of `(place, radius)`, which is pale beneath.
fn lying(girth: &[(f32, f32)], colour: Colour) -> Model {
    let profile: Vec<_> = girth.iter().map(|&(along, radius)| (radius, along)).collect();

    Model::lathe(&profile, 10, colour)
        .turned(about_x(90.0))
        .stretched(BREADTH, 1.0, 1.0)
        .painted(|vertex| colour.mix(BELLY, -2.0 * vertex.normal.y))
}

fn head() -> Model {
    let snout = [(-0.1, 0.0), (0.0, 0.22), (0.25, 0.25), (0.5, 0.18), (0.8, 0.17), (0.93, 0.11), (0.96, 0.0)];
    let eye = Model::ball(0.11, 7, HIDE)
        .with(Model::ball(0.078, 7, Colour::hex(0xFFD84A)).at(0.03, 0.015, 0.045))
        .with(Model::ball(0.03, 5, palette::INK).stretched(0.7, 1.8, 1.0).at(0.06, 0.02, 0.1));
    let nostril = Model::ball(0.05, 5, SCUTE).at(0.07, 0.13, 0.82);

    lying(&snout, HIDE)
        .bent(|at| at.with_y(at.y.max(-0.04) * 0.8))
        .with(eye.at(0.17, 0.2, 0.24).with(nostril).with(teeth(-1.0)).mirrored())
}

fn jaw() -> Model {
    let bone = [(-0.1, 0.0), (0.0, 0.21), (0.3, 0.22), (0.55, 0.16), (0.85, 0.14), (0.92, 0.0)];
    let tongue = Model::ball(0.16, 6, Colour::hex(0xD9776A)).stretched(1.0, 0.2, 2.4).at(0.0, 0.02, 0.42);

    lying(&bone, BELLY)
        .bent(|at| at.with_y(at.y.min(0.02) * 0.6))
        .with(tongue)
        .with(teeth(1.0).at(-0.02, 0.02, -0.06).mirrored())
}

/// The left row, which points up or down.
fn teeth(way: f32) -> Model {
    let tooth = |(x, z): (f32, f32)| {
        let root = Vec3::new(x, -0.01, z);
        Model::tube(&[(root, 0.03), (root + Vec3::Y * 0.11 * way, 0.0)], 4, Colour::WHITE)
    };
    [(0.28, 0.38), (0.235, 0.52), (0.225, 0.66), (0.215, 0.8), (0.1, 0.92)].into_iter().map(tooth).collect()
}
