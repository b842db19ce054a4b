//! A Dutch fort after Zeelandia: two tiers of brick with a bastion at each corner, under gabled roofs.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::{Colour, palette};

use super::masonry::{BRICK, DRESSED_STONE, FOOTING, arch_ring, blocks, damp};
use super::{Detail, banners, outline, panel};

pub const RED_BRICK: Colour = Colour::hex(0xC27A5A);
const PANTILE: Colour = Colour::hex(0xD2703A);
pub const OPENING: Colour = Colour::hex(0x33333C);
const TIER_HEIGHT: f32 = 3.8;
/// How far the curtain walls of the lower tier are from the middle.
const CURTAIN: f32 = 9.0;

pub fn fort(detail: Detail) -> Model {
    let keep = governors_house()
        .at(-1.2, 0.0, 0.6)
        .with(watchtower().at(3.4, 0.0, -1.5))
        .with(banners::tricolour(10.4).at(-4.6, 0.0, -3.0));
    let upper = tier(detail).stretched(0.62, 0.85, 0.62).with(keep.at(0.0, TIER_HEIGHT * 0.85, 0.0));

    tier(detail).with(gateway(detail).at(0.0, 0.0, CURTAIN)).with(upper.at(0.0, TIER_HEIGHT, 0.0))
}

/// A square of sloping walls, with an arrowhead at each corner.
fn star(scale: f32, height: f32) -> Vec<Vec3> {
    let quarter = outline(&[(5.6, CURTAIN), (5.9, 11.2), (12.4, 12.4), (11.2, 5.9), (CURTAIN, 5.6)]);
    let turns = (0..4_u8).map(|turn| Quat::from_rotation_y(f32::from(turn) * FRAC_PI_2));

    let corners =
        turns.flat_map(|turn| quarter.iter().map(move |corner| turn * (corner * scale).extend(height).xzy()));
    corners.collect()
}

fn tier(detail: Detail) -> Model {
    let top = TIER_HEIGHT;
    let batter = |height: f32| star(1.0 + (top - 0.5 - height) * 0.022, height);

    let plinth = Model::loft(&[batter(-FOOTING * 2.0), batter(0.5)], BRICK);
    let courses = (0..4_u8).map(|course| {
        let foot = 0.5 + f32::from(course) * 0.7;
        Model::loft(
            &[batter(foot), batter(foot + 0.7)],
            RED_BRICK.mix(palette::TIMBER, f32::from(course % 2) * 0.14),
        )
    });
    let walls = damp(plinth, 2.0).with(courses.collect());
    let cordon = Model::loft(&[star(1.015, top - 0.55), star(1.015, top - 0.25)], DRESSED_STONE);
    let parapet = Model::loft(&[star(1.0, top - 0.5), star(1.0, top + 0.5)], RED_BRICK);
    let coping = Model::loft(&[star(1.0, top + 0.5), star(0.94, top + 0.55), star(0.94, top)], DRESSED_STONE);
    let platform = Model::loft(&[star(0.94, top), star(0.0, top)], palette::SAND);

    let brickwork = blocks(Vec2::new(11.0, 3.0), RED_BRICK, 4, detail).turned(Quat::from_rotation_x(-0.195));
    let guns = cannon().in_row(3, 3.4).at(0.0, top + 0.6, CURTAIN - 0.9);
    let quarter = detail.trim(|| brickwork.at(0.0, 0.0, CURTAIN + 0.66)).with(guns).with(sentry_box().at(
        12.0,
        top - 0.4,
        12.0,
    ));

    [walls, cordon, parapet, coping, platform]
        .into_iter()
        .collect::<Model>()
        .faceted()
        .with(quarter.in_ring(4))
}

fn cannon() -> Model {
    let barrel = [(Vec3::new(0.0, 0.0, -0.6), 0.0), (Vec3::ZERO, 0.3), (Vec3::new(0.0, 0.3, 1.8), 0.18)];
    Model::tube(&barrel, 4, palette::INK)
}

pub fn sentry_box() -> Model {
    Model::lathe(&[(0.2, -0.8), (0.75, 0.0), (0.75, 1.7)], 5, palette::PLASTER)
        .with(Model::lathe(&[(0.0, 1.7), (1.0, 1.7), (0.0, 2.8)], 5, PANTILE))
        .faceted()
}

pub fn gateway(detail: Detail) -> Model {
    Model::block(3.4, 3.6, 1.8, palette::PLASTER)
        .with(panel(1.9, 2.5, OPENING).at(0.0, 0.0, 0.94))
        .with(arch_ring(1.0, 2.0, detail).at(0.0, 1.6, 0.0))
        .with(Model::extrude(&outline(&[(-2.0, 3.6), (2.0, 3.6), (0.0, 4.7)]), 2.0, PANTILE))
}

/// Two storeys between crow-stepped gables, with a third gable in front.
fn governors_house() -> Model {
    let window = panel(0.55, 0.9, OPENING).with(panel(1.1, 0.9, palette::PINE).at(0.0, 0.0, -0.03));
    let windows = |count: u32, spacing: f32| {
        let row = window.clone().in_row(count, spacing);
        row.clone().at(0.0, 0.6, 0.0).with(row.at(0.0, 2.1, 0.0))
    };

    let range = gabled(4.0, 7.0).with(windows(2, 1.7).at(0.0, 0.0, 3.75).in_ring(2));
    range
        .turned(Quat::from_rotation_y(FRAC_PI_2))
        .with(windows(2, 4.8).at(0.0, 0.0, 2.08).in_ring(2))
        .with(gabled(3.0, 3.0).with(windows(1, 0.0).at(0.0, 0.0, 1.75)).at(0.0, 0.0, 1.2))
}

/// A block whose ridge runs along Z.
pub fn gabled(width: f32, length: f32) -> Model {
    const STEPS: u8 = 4;
    let (half, eaves, rise) = (width / 2.0, 3.4, width * 0.55);

    let steps = (0..STEPS).flat_map(|step| {
        let (out, next) =
            (1.0 - f32::from(step) / f32::from(STEPS), 1.0 - f32::from(step + 1) / f32::from(STEPS));
        [out, next].map(|share| Vec2::new(half * share, eaves + 0.2 + rise * (1.0 - next)))
    });
    let gable: Vec<_> = [Vec2::ZERO, Vec2::X * half].into_iter().chain(steps).collect();
    let roof = outline(&[(-half - 0.25, eaves - 0.1), (half + 0.25, eaves - 0.1), (0.0, eaves + rise)]);

    Model::block(width, eaves, length, palette::PLASTER)
        .with(Model::extrude(&roof, length, PANTILE))
        .with(Model::extrude(&gable, 0.35, palette::PLASTER).mirrored().at(0.0, 0.0, length / 2.0).in_ring(2))
}

fn watchtower() -> Model {
    let spire = Model::lathe(&[(0.0, 6.8), (2.2, 6.8), (0.8, 7.9), (0.0, 9.8)], 4, PANTILE).faceted();

    Model::block(2.3, 6.8, 2.3, palette::PLASTER)
        .with(panel(0.8, 1.2, OPENING).at(0.0, 5.1, 1.2).in_ring(4))
        .with(spire)
}
