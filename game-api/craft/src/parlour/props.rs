//! What stands on the tea table beside the game.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, Random, palette};

use crate::Model;

const CELADON: Colour = Colour::hex(0x9CC2AC);
const TEA: Colour = Colour::hex(0xC99434);
const BARK: Colour = Colour::hex(0x8A7668);
const PETAL: Colour = Colour::hex(0xFBE3E0);
const BLUSH: Colour = Colour::hex(0xE8788A);

pub fn cup() -> Model {
    let profile = [(0.4, 0.0), (0.7, 0.35), (0.88, 0.9), (0.8, 0.9), (0.7, 0.6)];
    let saucer = Model::lathe(
        &[(0.6, 0.0), (1.15, 0.16), (1.08, 0.19), (0.0, 0.06)],
        28,
        CELADON.mix(palette::PINE, 0.25),
    );
    let tea = Model::lathe(&[(0.74, 0.66), (0.55, 0.66), (0.0, 0.66)], 28, TEA)
        .painted(|vertex| TEA.mix(palette::TIMBER, 0.5 - vertex.position.with_y(0.0).length() * 0.65));

    saucer.with(Model::lathe(&profile, 28, CELADON).with(tea).at(0.0, 0.08, 0.0))
}

pub fn teapot() -> Model {
    let body = [(0.9, 0.0), (1.45, 0.45), (1.6, 1.0), (1.35, 1.6), (0.85, 1.9), (0.0, 1.9)];
    let lid = [(0.82, 1.88), (0.8, 2.02), (0.2, 2.2), (0.16, 2.3), (0.27, 2.45), (0.0, 2.6)];
    let spout = Model::lathe(&[(0.42, 0.0), (0.3, 0.7), (0.2, 1.3), (0.17, 1.7), (0.0, 1.6)], 12, CELADON)
        .bent(|at| Vec3::new(at.x + 0.75 * at.y, at.y * 0.75, at.z));

    let circle = (0..=10_u8).map(|step| Vec2::from_angle(f32::from(step) * 0.628) * 0.14 + Vec2::X * 0.6);
    let handle = Model::lathe(&circle.map(Into::into).collect::<Vec<_>>(), 20, CELADON);

    Model::lathe(&body, 32, CELADON)
        .with(Model::lathe(&lid, 24, CELADON.mix(palette::PINE, 0.2)))
        .with(spout.at(1.2, 0.65, 0.0))
        .with(handle.turned(Quat::from_rotation_x(FRAC_PI_2)).at(-1.7, 1.1, 0.0))
        .turned(Quat::from_rotation_y(2.2))
}

/// A cut branch of plum in flower, about 7 long, that lies towards -Z from the origin.
pub fn sprig() -> Model {
    let twigs: [&[(f32, f32, f32)]; 4] = [
        &[(0.0, 0.15, 0.0), (0.5, 0.3, -1.6), (0.1, 0.45, -3.0), (0.7, 0.5, -4.8), (0.5, 0.7, -6.6)],
        &[(0.5, 0.3, -1.6), (1.4, 0.5, -2.3), (1.7, 0.6, -3.5)],
        &[(0.1, 0.45, -3.0), (-0.8, 0.5, -3.8), (-0.9, 0.7, -5.2)],
        &[(0.25, 0.2, -0.8), (-0.6, 0.4, -1.5), (-1.0, 0.5, -2.3)],
    ];
    let mut random = Random::seeded(8);
    let mut sprig = Model::default();

    for (twig, girth) in twigs.into_iter().zip([0.17, 0.1, 0.1, 0.08]) {
        let joints =
            twig.iter().zip(0_u8..).map(|(&at, index)| (Vec3::from(at), girth * 0.78_f32.powi(index.into())));
        sprig = sprig.with(Model::tube(&joints.collect::<Vec<_>>(), 6, BARK));

        for (&(x, y, z), &(next_x, next_y, next_z)) in twig.iter().zip(&twig[1..]) {
            let tilt = Quat::from_rotation_x(random.between(0.0, 0.5))
                * Quat::from_rotation_y(random.between(0.0, 1.2));
            let bud = Model::ball(0.14, 8, BLUSH).at(
                x.midpoint(next_x) + 0.13,
                y.midpoint(next_y) + 0.08,
                z.midpoint(next_z),
            );
            sprig = sprig.with(bud).with(flower(random.between(0.8, 1.1)).turned(tilt).at(
                next_x,
                next_y + 0.16,
                next_z,
            ));
        }
    }

    let fallen = [(1.5, 0.2), (-1.1, 0.5), (1.0, 1.0)]
        .map(|(x, z)| petal().turned(Quat::from_rotation_y(x * 3.0)).at(x, 0.02, z));
    sprig.with(fallen.into_iter().collect())
}

fn flower(size: f32) -> Model {
    let stamens = Model::ball(0.035, 4, palette::GOLD).at(0.13, 0.09, 0.0).in_ring(6);
    petal().in_ring(5).with(stamens).with(Model::ball(0.07, 6, palette::GOLD)).stretched(size, size, size)
}

/// It grows from the origin, where it blushes, and curls up.
fn petal() -> Model {
    Model::lathe(&[(0.21, 0.0), (0.1, 0.0), (0.0, 0.0)], 10, PETAL)
        .at(0.25, 0.0, 0.0)
        .painted(|vertex| BLUSH.mix(PETAL, vertex.position.length() * 3.2 - 0.1))
        .bent(|at| at + Vec3::Y * at.length_squared() * 0.6)
}
