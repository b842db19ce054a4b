//! The pickups. Each is about 1 m tall, and centred on the origin.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

use crate::catalogue::Spoil;

const STEEL: Colour = Colour::hex(0xE4EAEE);
const SILVER: Colour = Colour::hex(0xAEB9C4);
const GOLD: Colour = Colour::hex(0xF0C04A);
const CAST_IRON: Colour = Colour::hex(0x464C58);

pub fn spoil(spoil: Spoil) -> Model {
    match spoil {
        Spoil::Weapon => sabre(),
        Spoil::Armour => cuirass(),
        Spoil::Helmet => helmet(),
        Spoil::Supplies => basket_of_buns(),
        Spoil::Munitions => bomb(),
        Spoil::Scroll => scroll(),
    }
}

fn sabre() -> Model {
    let edge = [(-0.07, -0.2), (0.09, -0.2), (0.15, 0.25), (0.06, 0.5), (-0.17, 0.66), (-0.08, 0.3)];
    let blade = Model::bevelled(&edge.map(Vec2::from), 0.08, 0.03, STEEL);
    let guard = Model::lathe(&[(0.0, -0.28), (0.2, -0.23), (0.0, -0.17)], 8, GOLD).stretched(1.0, 1.0, 0.6);
    let grip = Model::rod(Vec3::Y * -0.54, Vec3::Y * -0.24, 0.05, palette::LACQUER);
    let pommel = Model::ball(0.085, 6, GOLD).at(0.0, -0.57, 0.0);

    blade.with(guard).with(grip).with(pommel).turned(Quat::from_rotation_z(-0.5))
}

fn cuirass() -> Model {
    let profile = [
        (0.0, -0.46),
        (0.42, -0.5),
        (0.39, -0.42),
        (0.33, -0.27),
        (0.27, -0.14),
        (0.28, -0.04),
        (0.35, 0.16),
        (0.32, 0.34),
        (0.16, 0.42),
        (0.17, 0.5),
        (0.0, 0.42),
    ];
    let colours = [
        palette::INK,
        GOLD,
        SILVER,
        STEEL,
        palette::VERMILION,
        SILVER,
        SILVER,
        STEEL,
        palette::VERMILION,
        palette::INK,
    ];
    let shoulder = banded(
        &[(0.0, 0.0), (0.21, 0.0), (0.2, 0.06), (0.13, 0.17), (0.0, 0.2)],
        &[palette::INK, GOLD, STEEL, STEEL],
    );
    let mirror = Model::lathe(&[(0.15, 0.0), (0.11, 0.05), (0.0, 0.07)], 10, GOLD)
        .turned(Quat::from_rotation_x(FRAC_PI_2));

    banded(&profile, &colours)
        .stretched(1.0, 1.0, 0.75)
        .with(shoulder.turned(Quat::from_rotation_z(-0.7)).at(0.36, 0.22, 0.0).mirrored())
        .with(mirror.at(0.0, 0.15, 0.24).in_ring(2))
}

fn helmet() -> Model {
    let profile = [
        (0.0, -0.2),
        (0.45, -0.2),
        (0.35, -0.13),
        (0.35, -0.04),
        (0.29, 0.12),
        (0.15, 0.25),
        (0.04, 0.3),
        (0.0, 0.62),
    ];
    let bowl = banded(&profile, &[palette::INK, GOLD, GOLD, STEEL, STEEL, SILVER, GOLD]);
    let plume = Model::lathe(&[(0.0, 0.28), (0.17, 0.3), (0.12, 0.42), (0.0, 0.5)], 7, palette::VERMILION);
    let curtain = Model::patch(8, 1, palette::LACQUER, |round, up| {
        Quat::from_rotation_y(0.9 + 4.48 * round) * Vec3::new(0.0, -0.5 + 0.32 * up, 0.44 - 0.11 * up)
    });
    let wing = Model::extrude(
        &[(0.33, -0.12), (0.52, 0.0), (0.58, 0.28), (0.44, 0.12), (0.3, 0.04)].map(Vec2::from),
        0.05,
        GOLD,
    );

    bowl.with(plume).with(curtain.backed()).with(wing.mirrored())
}

fn basket_of_buns() -> Model {
    let profile = [(0.0, -0.48), (0.4, -0.48), (0.44, -0.4), (0.47, -0.22), (0.5, -0.13), (0.0, -0.16)];
    let basket =
        banded(&profile, &[palette::TIMBER, palette::TIMBER, palette::SAND, palette::OCHRE, palette::TIMBER]);
    let dough =
        Model::lathe(&[(0.17, 0.0), (0.23, 0.1), (0.18, 0.22), (0.05, 0.3)], 9, Colour::hex(0xFFF8EC));
    let bun = dough.with(Model::ball(0.06, 6, palette::VERMILION).at(0.0, 0.3, 0.0));

    let arch =
        (0..=8_u8).map(|step| Vec2::from_angle(f32::from(step) * FRAC_PI_4 / 2.0) * Vec2::new(0.47, 0.68));
    let handle: Vec<_> = arch.map(|point| (point.extend(0.0) - Vec3::Y * 0.18, 0.035)).collect();

    basket.with(bun.clone().at(0.0, -0.16, 0.24).in_ring(3)).with(bun.at(0.0, 0.04, 0.0)).with(Model::tube(
        &handle,
        5,
        palette::TIMBER,
    ))
}

fn bomb() -> Model {
    let band = Model::lathe(&[(0.39, -0.07), (0.41, 0.0), (0.39, 0.07)], 12, palette::VERMILION);
    let stud = Model::lathe(&[(0.07, 0.36), (0.0, 0.5)], 4, SILVER).turned(Quat::from_rotation_x(1.0));
    let neck = banded(&[(0.12, 0.34), (0.13, 0.46), (0.0, 0.46)], &[GOLD, palette::INK]);
    let fuse =
        [(Vec3::Y * 0.44, 0.03), (Vec3::new(0.04, 0.57, 0.0), 0.03), (Vec3::new(0.17, 0.62, 0.0), 0.03)];
    let spark = Model::lathe(&[(0.05, 0.0), (0.0, 0.15)], 4, Colour::hex(0xFFA818))
        .turned(Quat::from_rotation_x(0.8));
    let sparks = spark.clone().with(spark.stretched(1.0, -1.0, 1.0)).in_ring(3).at(0.2, 0.62, 0.0);

    let shell = Model::ball(0.39, 12, CAST_IRON).with(band).with(stud.in_ring(6));
    shell.with(neck).with(Model::tube(&fuse, 4, palette::SAND)).with(sparks).at(0.0, -0.14, 0.0)
}

/// It hangs open, with a bolt of lightning painted on each side.
fn scroll() -> Model {
    let bolt = [
        (0.02, 0.26),
        (-0.15, -0.03),
        (-0.02, -0.03),
        (-0.07, -0.26),
        (0.16, 0.06),
        (0.03, 0.06),
        (0.13, 0.26),
    ];
    let silk = Model::block(0.66, 0.86, 0.03, Colour::hex(0x8A68B8)).at(0.0, -0.43, 0.0);
    let paper = Model::block(0.48, 0.64, 0.045, palette::PAPER).at(0.0, -0.32, 0.0);
    let painting = Model::extrude(&bolt.map(Vec2::from), 0.06, palette::VERMILION);

    let roller = Model::rod(Vec3::X * -0.36, Vec3::X * 0.36, 0.08, palette::AGED_PAPER);
    let roller = roller.with(Model::ball(0.075, 6, GOLD).at(0.41, 0.0, 0.0).mirrored());
    silk.with(paper).with(painting).with(roller.clone().at(0.0, 0.44, 0.0)).with(roller.at(0.0, -0.44, 0.0))
}

/// A lathe with one colour between each two points.
fn banded(profile: &[(f32, f32)], colours: &[Colour]) -> Model {
    profile.windows(2).zip(colours).map(|(band, &colour)| Model::lathe(band, 12, colour)).collect()
}
