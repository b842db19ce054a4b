//! Walls, roofs, tents and banners. Each reaches below the ground, so that it can stand on a slope.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, palette};

const FOOTING: f32 = 2.5;
const BRICK: Colour = Colour::hex(0x9A9C98);

/// A hipped roof whose slopes sag and whose corners turn up.
fn roof(width: f32, depth: f32, height: f32) -> Model {
    let ring = |inset: f32, level: f32, lift: f32| {
        let half = Vec2::new(width - depth * inset, depth * (1.0 - inset)) / 2.0;
        let corners = [Vec2::new(-1.0, 1.0), Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::NEG_ONE];

        let side = |index: usize| {
            [(0.0, 1.0), (0.18, 0.2), (0.5, 0.0), (0.82, 0.2)].map(|(along, curl)| {
                let point = corners[index].lerp(corners[(index + 1) % 4], along) * half;
                Vec3::new(point.x, level * height + curl * lift, point.y)
            })
        };
        (0..4).flat_map(side).collect::<Vec<_>>()
    };

    let lift = depth * 0.11;
    let soffit =
        Model::loft(&[ring(0.6, 0.0, 0.0), ring(0.0, -0.08, lift), ring(0.0, 0.0, lift)], palette::TIMBER);
    let slopes =
        [ring(0.0, 0.0, lift), ring(0.3, 0.16, lift * 0.3), ring(0.68, 0.5, 0.0), ring(1.0, 1.0, 0.0)];
    soffit.with(Model::loft(&slopes, palette::ROOF_TILE)).faceted()
}

/// A plastered room between red posts, with a window in each side.
fn storey(width: f32, depth: f32, height: f32) -> Model {
    let post =
        |z: f32| Model::block(0.3, height, 0.3, palette::LACQUER).at(width / 2.0, 0.0, z * depth / 2.0);
    let windows = Model::block(width * 0.4, height * 0.45, depth + 0.08, palette::TIMBER).with(Model::block(
        width + 0.08,
        height * 0.45,
        depth * 0.4,
        palette::TIMBER,
    ));

    Model::block(width, height, depth, palette::PLASTER)
        .with(post(1.0).with(post(-1.0)).mirrored())
        .with(windows.at(0.0, height * 0.25, 0.0))
        .with(Model::block(width + 0.2, 0.3, depth + 0.2, palette::LACQUER).at(0.0, height - 0.35, 0.0))
}

/// Masonry in courses of slightly different shades.
fn masonry(width: f32, height: f32, depth: f32) -> Model {
    let courses = (0..(height / 0.7).round() as u8).map(|course| {
        let colour = BRICK.mix(palette::ROCK, f32::from(course * 7 % 5) * 0.12);
        Model::block(width, 0.7, depth, colour).at(0.0, f32::from(course) * 0.7, 0.0)
    });
    courses.collect()
}

fn footing(width: f32, depth: f32) -> Model {
    Model::block(width + 0.2, FOOTING + 0.3, depth + 0.2, palette::ROCK).at(0.0, -FOOTING, 0.0)
}

pub fn wall() -> Model {
    let merlons =
        (0..5_u8).map(|index| Model::block(1.0, 0.7, 0.5, BRICK).at(f32::from(index) * 1.6 - 3.2, 3.5, 0.75));
    masonry(8.0, 3.5, 2.0).with(footing(8.0, 2.0)).with(merlons.collect())
}

pub fn gate() -> Model {
    let pier = masonry(5.0, 4.9, 4.0).with(footing(5.0, 4.0)).at(5.0, 0.0, 0.0).mirrored();

    pier.with(masonry(15.0, 1.4, 4.0).at(0.0, 4.9, 0.0))
        .with(Model::block(2.6, 0.9, 0.2, palette::GOLD).at(0.0, 5.15, 2.0))
        .with(storey(10.0, 3.0, 2.4).at(0.0, 6.3, 0.0))
        .with(roof(14.0, 6.6, 1.9).at(0.0, 8.6, 0.0))
        .with(storey(7.0, 2.0, 1.9).at(0.0, 9.2, 0.0))
        .with(roof(10.6, 5.2, 2.0).at(0.0, 11.0, 0.0))
}

pub fn pagoda() -> Model {
    let terrace = Model::lathe(&[(3.7, -FOOTING), (3.6, 0.5), (0.0, 0.5)], 8, palette::ROCK).faceted();
    let finial =
        Model::lathe(&[(0.35, 0.0), (0.12, 0.5), (0.32, 0.9), (0.1, 1.3), (0.0, 2.6)], 6, palette::GOLD);

    let storeys = (0..5_u8).map(f32::from).map(|level| {
        let width = 4.4 - level * 0.55;
        storey(width, width, 2.9).with(roof(width + 3.0, width + 3.0, 1.7).at(0.0, 2.5, 0.0)).at(
            0.0,
            0.5 + level * 3.0,
            0.0,
        )
    });
    terrace.with(storeys.collect()).with(finial.at(0.0, 16.4, 0.0))
}

pub fn tent() -> Model {
    let canvas = Model::lathe(&[(2.5, -1.0), (2.3, 1.7)], 8, palette::PLASTER);
    let valance = Model::lathe(&[(2.3, 1.45), (2.62, 1.4), (2.6, 1.75)], 8, palette::LACQUER);
    let top = Model::lathe(&[(2.6, 1.75), (1.1, 2.5), (0.0, 3.6)], 8, palette::AGED_PAPER);
    let door = Model::plate(&[(-0.6, -0.5), (0.6, -0.5), (0.25, 1.4), (-0.25, 1.4)], 0.25, palette::TIMBER);

    canvas
        .with(valance)
        .with(top)
        .faceted()
        .with(door.at(0.0, 0.0, 2.15))
        .with(Model::ball(0.2, 6, palette::GOLD).at(0.0, 3.6, 0.0))
}

pub fn banner(colour: Colour) -> Model {
    Model::rod(Vec3::NEG_Y, Vec3::Y * 5.6, 0.07, palette::TIMBER)
        .with(Model::lathe(&[(0.0, 5.5), (0.13, 5.7), (0.0, 6.2)], 4, palette::GOLD))
        .with(flag(colour).stretched(2.3, 2.0, 2.0).at(0.0, 3.4, 0.0))
}

/// A triangular flag with a flame edge and a pale disc, flying towards +X from a unit of staff.
pub fn flag(colour: Colour) -> Model {
    let cloth = Model::plate(&[(0.0, 0.0), (1.0, 0.1), (0.0, 1.0)], 0.02, colour);
    let disc: Vec<_> =
        (0..10_u8).map(|step| (Vec2::from_angle(f32::from(step) / 10.0 * TAU) * 0.15).into()).collect();

    let flames = (0..5_u8).map(|index| {
        let along = (f32::from(index) + 0.5) / 5.0;
        let flame = Model::plate(&[(-0.13, 0.0), (0.13, 0.0), (0.1, 0.14)], 0.015, palette::PLASTER);
        flame.turned(Quat::from_rotation_z(-0.73)).at(along, 1.0 - 0.9 * along, 0.0)
    });
    cloth.with(flames.collect()).with(Model::plate(&disc, 0.035, palette::PLASTER).at(0.28, 0.33, 0.0))
}
