//! The ground, and what grows on it.

use std::f32::consts::TAU;

use noise::{NoiseFn, Perlin};
use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::{Colour, Random, palette};

use crate::field::{CELLS, FIELD, RADIUS, WIDTH};

pub fn terrain() -> Model {
    let perlin = Perlin::new(7);
    let noise = |at: Vec2, wavelength: f32| perlin.get((at / wavelength).as_dvec2().to_array()) as f32;

    let sheet = Model::sheet(Vec2::splat(WIDTH), CELLS, CELLS, Colour::WHITE);
    sheet.bent(|at| FIELD.ground(at.xz())).painted(|vertex| {
        let (at, height) = (vertex.position.xz(), vertex.position.y);

        palette::YOUNG_GRASS
            .mix(palette::MALACHITE, 0.35 + 0.7 * noise(at, 17.0) + height * 0.05)
            .mix(palette::SAND, 0.1 + 0.35 * noise(at, 6.1))
            .mix(palette::PINE, (0.3 - 0.1 * FIELD.clearance(at)).min(0.3))
            .mix(palette::ROCK, (0.78 - vertex.normal.y) * 3.0)
            .mix(palette::AZURITE.mix(palette::MALACHITE, 0.35), (height - 7.0) / 12.0)
    })
}

/// A strip of bare earth just above the ground, with ragged edges, that widens at the camp.
pub fn road() -> Model {
    let last = (FIELD.road.len() - 1) as f32;
    let corner = |along: f32| {
        let along = along.clamp(0.0, last - 1e-3);
        FIELD.road[along as usize].lerp(FIELD.road[along as usize + 1], along.fract())
    };
    let middle =
        |along: f32| (-4..=4_i8).map(|near| corner(along + f32::from(near) * 0.08)).sum::<Vec2>() / 9.0;

    let lay = |at: Vec3| {
        let along = (0.5 - at.z) * last;
        let (centre, across) =
            (middle(along), (middle(along + 0.05) - middle(along - 0.05)).normalize().perp());
        let yard = 8.0 * (-(centre.distance(FIELD.camp) / 7.0).powi(2)).exp();
        let width = 4.6
            + yard
            + 0.35 * (centre.y * 0.9 + at.x * 5.0).sin()
            + 0.2 * (centre.y * 2.7 - at.x * 3.0).sin();

        FIELD.ground(centre + across * at.x * width) + Vec3::Y * 0.06
    };
    let rutted =
        |at: Vec3| palette::SAND.mix(palette::OCHRE, 0.25 + at.x.abs() * 0.7 + 0.15 * (at.x * 25.0).cos());

    Model::sheet(Vec2::ONE, 8, 170, Colour::WHITE).painted(|vertex| rutted(vertex.position)).bent(lay)
}

/// Tall peaks in rings behind the valley's own mountains.
pub fn ridges() -> Model {
    let mut random = Random::seeded(9);

    let peaks = (0..46_u8).map(|index| {
        let distance = 115.0 + f32::from(index % 3) * 40.0;
        let at = Vec2::from_angle((f32::from(index) + random.between(0.0, 0.8)) / 46.0 * TAU) * distance;
        let (width, height) = (random.between(0.15, 0.24) * distance, random.between(0.2, 0.36) * distance);

        let profile = [(1.0, 0.0), (0.72, 0.35), (0.5, 0.72), (0.3, 0.92), (0.0, 1.0)];
        let lean = random.between(-0.25, 0.25);
        Model::lathe(&profile, 7, Colour::WHITE)
            .bent(|at| at + Vec3::X * (lean * at.y + 0.1 * (at.y * 7.0 + at.z * 5.0).sin()))
            .painted(|vertex| {
                palette::MIST
                    .mix(palette::MALACHITE, vertex.position.y * 2.0)
                    .mix(palette::AZURITE, vertex.position.y * 1.6 - 0.6)
            })
            .stretched(width, height, width)
            .at(at.x, 0.0, at.y)
    });
    peaks.collect()
}

/// Tufts and flowers, off the road.
pub fn grass() -> Model {
    let mut random = Random::seeded(4);
    let mut tufts = Vec::new();

    for _ in 0..750 {
        let at = Vec2::from_angle(random.between(0.0, TAU)) * RADIUS * random.between(0.0, 1.0).sqrt();
        if FIELD.distance_to_road(at) < 3.0 || at.distance(FIELD.camp) < 7.0 {
            continue;
        }

        let tip = if random.below(7) == 0 { palette::PLASTER } else { palette::YOUNG_GRASS };
        let ground = FIELD.ground(at);
        for blade in 0..3_u8 {
            let lean = Quat::from_rotation_y(f32::from(blade) * 2.1 + at.x) * Quat::from_rotation_x(0.4);
            let leaf =
                Model::lathe(&[(0.07, -0.05), (0.0, random.between(0.3, 0.55))], 3, palette::MALACHITE)
                    .painted(|vertex| if vertex.position.y > 0.0 { tip } else { palette::MALACHITE });
            tufts.push(leaf.turned(lean).at(ground.x, ground.y, ground.z));
        }
    }
    tufts.into_iter().collect()
}

/// A leaning trunk under flat clouds of needles, as painters draw it.
pub fn pine() -> Model {
    let sway = |height: f32| 0.45 * (height * 0.8).sin();
    let trunk =
        Model::lathe(&[(0.42, -0.4), (0.28, 0.6), (0.23, 2.0), (0.18, 3.6), (0.1, 5.6)], 6, palette::TIMBER)
            .bent(|at| at + Vec3::X * sway(at.y));

    let boughs = [(3.1, 1.3, 0.4, 1.5), (3.8, 1.2, 2.9, 1.6), (4.6, 0.9, 4.9, 1.45), (5.6, 0.0, 0.0, 1.35)];
    boughs.into_iter().fold(trunk, |tree, (height, reach, angle, radius)| {
        let fork = Vec3::new(sway(height), height, 0.0);
        let end = fork + Quat::from_rotation_y(angle) * Vec3::X * reach;
        let needles = Model::lathe(&[(0.0, -0.1), (1.0, 0.0), (0.65, 0.38), (0.0, 0.58)], 7, palette::PINE)
            .painted(|vertex| palette::PINE.mix(palette::MALACHITE, vertex.position.y * 1.7))
            .stretched(radius, 1.4, radius);

        tree.with(Model::rod(fork - Vec3::Y * 0.6, end, 0.08, palette::TIMBER))
            .with(needles.faceted().at(end.x, end.y, end.z))
    })
}

pub fn far_pine() -> Model {
    let profile = [(1.5, -0.5), (0.6, 1.9), (1.1, 1.8), (0.0, 4.6)];
    Model::lathe(&profile, 5, palette::PINE.mix(palette::MALACHITE, 0.3)).faceted()
}

pub fn rock() -> Model {
    Model::ball(1.15, 7, palette::ROCK)
        .bent(|at| at * (1.0 + 0.16 * (at.x * 3.0 + at.y * 5.0).sin()) + Vec3::Y * 0.45)
        .faceted()
        .painted(|vertex| palette::ROCK.mix(palette::MALACHITE, vertex.normal.y * 2.0 - 1.3))
}
