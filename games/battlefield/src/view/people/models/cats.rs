//! The South China tiger and the clouded leopard: one body in two coats.

use std::f32::consts::PI;

use yanwu_craft::{Model, spline};
use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_sdk::{Colour, palette};

use super::super::beasts::{CAT, JAW};
use super::super::skeleton::{CHEST, HEAD, HIPS};
use super::faces::{mark, skull, stroke};
use super::forms::{curve, limb, moved, outline, oval};

const CREAM: Colour = Colour::hex(0xFBF2DE);
const DARK: Colour = Colour::hex(0x33282A);
const ORANGE: Colour = Colour::hex(0xEE8A2E);
const TAWNY: Colour = Colour::hex(0xD6B576);

/// The trunk's radius at each place from the rump to the neck.
const GIRTH: [(f32, f32); 7] =
    [(-0.92, 0.0), (-0.82, 0.23), (-0.55, 0.33), (-0.15, 0.3), (0.35, 0.39), (0.65, 0.3), (0.8, 0.0)];

pub fn tiger() -> Model {
    let stripe = |index: u8| {
        let (middle, length) =
            (-0.72 + 0.165 * f32::from(index), if index.is_multiple_of(2) { 2.0 } else { 1.45 });
        Model::patch(5, 1, DARK, |across, along| {
            let down = 1.0 - across;
            let width = 0.085 * (1.0 - down * down);
            hide(middle + (along - 0.5) * width + 0.04 * (down * 5.0).sin(), down * length, 0.012)
        })
    };
    let brow = [0.1, 0.145, 0.19].map(|y| stroke(&[(0.0, y), (0.075, y + 0.004), (0.0, y + 0.024)], DARK));
    let king = stroke(&[(0.0, 0.1), (0.012, 0.1), (0.012, 0.2), (0.0, 0.2)], DARK);

    cat(ORANGE, (0..8).map(stripe).collect(), brow.into_iter().chain([king]).collect())
}

pub fn leopard() -> Model {
    let cloud = |(along, round, size): (f32, f32, f32)| {
        let patch = |share: f32, proud, colour| {
            Model::face(&oval((0.0, 0.0), (size * share, size * share), 7), colour)
                .bent(|at| hide(along + at.y - 0.1 * size * (1.0 - share), round - at.x / 0.3, proud))
        };
        patch(1.0, 0.022, DARK).with(patch(0.68, 0.03, Colour::hex(0x9A7C4E)))
    };
    let clouds = [(-0.62, 0.6, 0.12), (-0.33, 0.62, 0.13), (-0.03, 0.6, 0.13), (0.28, 0.55, 0.13)];
    let lower = [(-0.2, 1.45, 0.11), (0.1, 1.45, 0.12), (0.54, 0.7, 0.08)];
    let spots = [(0.04, 0.12), (0.1, 0.17), (0.03, 0.2), (0.16, 0.12)]
        .map(|centre| mark(&oval(centre, (0.018, 0.022), 5), 2, DARK).mirrored());

    cat(TAWNY, clouds.into_iter().chain(lower).map(cloud).collect(), spots.into_iter().collect())
}

/// A point over the trunk, `round` radians to the left from the spine.
fn hide(along: f32, round: f32, proud: f32) -> Vec3 {
    let radius = spline(&GIRTH, along) + proud;
    Vec3::new(0.92 * radius * round.sin(), 0.84 + radius * round.cos(), along)
}

/// `markings` lie on the left flank, and `brow` on the face.
fn cat(fur: Colour, markings: Model, brow: Model) -> Model {
    let trunk =
        Model::patch(14, 16, fur, |round, along| hide((-0.92).lerp(0.8, along), PI.lerp(-PI, round), 0.0))
            .painted(|vertex| fur.mix(CREAM, -2.5 * vertex.normal.y - 0.6));
    let face = moved(head(fur).with(brow).stretched(1.3, 1.2, 1.2), CAT.head + Vec3::new(0.0, 0.06, 0.16));
    let jaw = Model::ball(0.13, 8, CREAM).stretched(1.0, 0.55, 1.4).at(0.0, -0.02, 0.16);
    let tongue = Model::ball(0.09, 6, palette::LACQUER).stretched(1.0, 0.5, 1.5).at(0.0, 0.025, 0.16);
    let bones = CAT.skeleton();

    bones
        .blend(trunk.with(markings.mirrored()), |at| (HIPS, CHEST, 0.6 + at.z * 1.6))
        .with(bones.bind(HEAD, face))
        .with(bones.bind(JAW, moved(jaw.with(tongue), CAT.jaw)))
        .with(CAT.legs([0.19, 0.125, 0.1], fur, paw()))
        .with(tail(fur))
}

fn head(fur: Colour) -> Model {
    let eye =
        mark(&outline(&[(0.05, -0.01), (0.11, -0.04), (0.18, -0.005), (0.2, 0.07), (0.11, 0.05)]), 1, DARK)
            .with(mark(
                &outline(&[(0.075, 0.0), (0.115, -0.022), (0.165, 0.002), (0.175, 0.045)]),
                2,
                Colour::hex(0xFFE27A),
            ))
            .with(mark(&oval((0.122, 0.004), (0.014, 0.024), 6), 4, DARK));
    let cheek = mark(&outline(&[(0.16, -0.07), (0.25, -0.07), (0.26, -0.02)]), 2, DARK);
    let ruff = |y: f32| limb(&[[0.18, y, 0.04, 0.11], [0.38, 1.8 * y, -0.04, 0.0]], 4, CREAM);
    let ear = Model::ball(0.095, 7, DARK)
        .stretched(1.0, 1.0, 0.5)
        .with(Model::ball(0.06, 6, CREAM).stretched(1.0, 1.0, 0.5).at(0.0, 0.0, 0.03));
    let muzzle = Model::ball(0.09, 8, CREAM).stretched(1.0, 0.8, 1.1).at(0.062, -0.12, 0.25);
    let fang = limb(&[[0.08, -0.16, 0.29, 0.024], [0.08, -0.27, 0.29, 0.0]], 4, Colour::WHITE);
    let half = [eye, cheek, ruff(-0.06), ruff(-0.13), ear.at(0.2, 0.22, -0.02), muzzle, fang];

    skull(14, fur)
        .with(half.into_iter().collect::<Model>().mirrored())
        .with(limb(&[[0.0, 0.0, 0.22, 0.05], [0.0, -0.06, 0.32, 0.05]], 5, fur))
        .with(Model::ball(0.042, 5, Colour::hex(0x9C4A44)).stretched(1.3, 0.8, 1.0).at(0.0, -0.065, 0.335))
}

fn paw() -> Model {
    let claw = limb(&[[0.0, -0.03, 0.17, 0.025], [0.0, -0.09, 0.27, 0.0]], 4, DARK);
    Model::ball(0.135, 8, CREAM).stretched(1.0, 0.75, 1.25).at(0.0, 0.0, 0.05).with(claw.in_row(3, 0.07))
}

/// In rings, of which the last is dark.
fn tail(fur: Colour) -> Model {
    const RINGS: u8 = 10;

    let [root, middle, last] = CAT.tail.map(|joint| joint.to_array());
    let at = curve(&[root, middle, last, [0.0, 1.15, -1.85]]);
    let point = |ring: u8| at(f32::from(ring) / f32::from(RINGS));
    let rings = (0..RINGS).map(|ring| {
        let overlap = (point(ring + 1) - point(ring)) * 0.15;
        let path = [(point(ring) - overlap, 0.07), (point(ring + 1) + overlap, 0.07)];
        Model::tube(&path, 6, if ring % 2 == 1 { DARK } else { fur })
    });
    let tip = moved(Model::ball(0.078, 6, DARK), point(RINGS));

    CAT.along_tail(rings.collect::<Model>().with(tip))
}
