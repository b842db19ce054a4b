//! A war cart: lacquered iron plates on studded wheels, and a bronze gun under a little upturned roof.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_craft::scenery::{outline, stick};
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, palette};

use super::{BRONZE, IRON};
use crate::livery::Livery;

pub const WHEEL_RADIUS: f32 = 0.52;
/// How far each axle is from the middle.
pub const AXLE: f32 = 0.7;
/// From the trunnions to the muzzle.
pub const BARREL: f32 = 1.75;
/// The foot of the pennant's staff.
pub const STAFF: Vec3 = Vec3::new(0.55, 1.0, -1.1);

pub fn hull() -> Model {
    let side = outline(&[(-1.25, 0.4), (1.05, 0.4), (1.42, 0.7), (0.85, 1.18), (-1.1, 1.18), (-1.35, 0.9)]);
    let plates = along_z(Model::bevelled(&side, 1.6, 0.1, Colour::WHITE))
        .painted(|vertex| Colour::hex(0xB0A4B0).mix(Colour::WHITE, vertex.position.y * 1.4 - 0.5))
        .dyed();

    let guard = outline(&[(-1.35, 0.8), (-1.05, 1.1), (1.05, 1.1), (1.35, 0.8), (1.1, 1.2), (-1.1, 1.2)]);
    let stud = Model::lathe(&[(0.09, 1.2), (0.0, 1.3)], 4, BRONZE);
    let guards = along_z(Model::extrude(&guard, 0.36, Colour::WHITE).dyed().with(stud.in_row(4, 0.6)))
        .at(0.92, 0.0, 0.0);

    plates.with(guards.with(tiger_mask()).mirrored())
}

/// The right half of the face on its prow: an eye and two tusks.
fn tiger_mask() -> Model {
    let eye =
        Model::ball(0.2, 6, palette::PAPER).with(Model::ball(0.11, 4, palette::INK).at(0.0, 0.08, 0.11));
    let tusk = |x: f32| {
        let path = [
            (Vec3::new(x, 0.5, 1.2), 0.13),
            (Vec3::new(x, 0.52, 1.55), 0.1),
            (Vec3::new(x, 0.75, 1.78), 0.0),
        ];
        Model::tube(&path, 4, palette::PAPER)
    };

    eye.at(0.4, 0.95, 1.1).with(tusk(0.55)).with(Model::block(0.78, 0.2, 0.3, IRON).at(0.39, 0.5, 1.32))
}

/// Two wheels about the X axis.
pub fn axle() -> Model {
    let tyre = [(0.4, 0.0), (WHEEL_RADIUS, 0.0), (WHEEL_RADIUS, 0.36), (0.4, 0.38)];
    let spoke = Model::block(0.1, 0.06, 0.4, palette::OCHRE).at(0.0, 0.32, 0.22);

    Model::lathe(&tyre, 10, IRON.mix(palette::INK, 0.5))
        .with(Model::lathe(&[(0.41, 0.33), (0.0, 0.33)], 10, palette::TIMBER))
        .faceted()
        .with(spoke.in_ring(5))
        .with(Model::lathe(&[(0.16, 0.33), (0.0, 0.58)], 5, BRONZE))
        .turned(Quat::from_rotation_z(-FRAC_PI_2))
        .at(0.84, 0.0, 0.0)
        .mirrored()
}

pub fn turret() -> Model {
    let drum = Model::lathe(&[(0.78, 1.15), (0.74, 1.3)], 8, BRONZE)
        .with(Model::lathe(&[(0.7, 1.3), (0.62, 1.95)], 8, palette::PLASTER).faceted());

    let slope = |across: f32, up: f32| {
        let reach = 0.74 * (1.0 - up);
        Vec3::new(
            across * reach,
            1.9 + 0.6 * up * (0.4 + 0.6 * up) + 0.24 * across.abs().powi(3) * (1.0 - up),
            reach,
        )
    };
    let tiles = Model::patch(4, 2, Colour::WHITE, |right, up| slope(right * 2.0 - 1.0, up)).backed().dyed();
    let hip = [
        (slope(1.0, 0.0) + Vec3::new(0.1, 0.16, 0.1), 0.0),
        (slope(1.0, 0.0), 0.07),
        (slope(1.0, 0.5), 0.06),
        (slope(1.0, 1.0), 0.06),
    ];
    let roof = tiles.with(Model::tube(&hip, 3, BRONZE)).in_ring(4);

    drum.with(roof).with(Model::ball(0.15, 6, BRONZE).at(0.0, 2.58, 0.0))
}

/// About its trunnions, with a flared mouth.
pub fn barrel() -> Model {
    let band = |from: f32| {
        Model::lathe(&[(0.2, from), (0.29, from), (0.29, from + 0.12), (0.2, from + 0.12)], 8, BRONZE)
    };
    let mouth = [(0.19, BARREL - 0.35), (0.34, BARREL - 0.08), (0.34, BARREL), (0.22, BARREL)];

    Model::lathe(&[(0.3, 0.0), (0.19, BARREL - 0.3)], 8, IRON)
        .with(band(0.85))
        .with(Model::lathe(&mouth, 8, BRONZE))
        .with(Model::lathe(&[(0.22, BARREL), (0.0, BARREL - 0.05)], 8, palette::INK))
        .turned(Quat::from_rotation_x(FRAC_PI_2))
}

/// It flies towards +X, so that its emblem faces the camera.
pub fn pennant(livery: Livery) -> Model {
    let field = outline(&[(0.0, -0.5), (1.5, -0.5), (1.15, 0.0), (1.5, 0.5), (0.0, 0.5)]);
    let emblem = Model::face(&(livery.emblem)(), palette::PAPER).stretched(0.4, 0.4, 1.0).at(0.58, 0.0, 0.03);

    let cloth = Model::face(&field, livery.colour)
        .with(emblem)
        .backed()
        .lit_as(|_| Vec3::Y)
        .swaying(|point| point.x * 0.15);
    stick(Vec3::ZERO, Vec3::Y * 2.6, 0.045, palette::INK)
        .with(Model::lathe(&[(0.1, 2.55), (0.0, 2.9)], 4, BRONZE))
        .with(cloth.at(0.0, 2.0, 0.0))
}

/// Turns a side view, drawn with the prow at +X, to face +Z.
fn along_z(model: Model) -> Model {
    model.turned(Quat::from_rotation_y(-FRAC_PI_2))
}
