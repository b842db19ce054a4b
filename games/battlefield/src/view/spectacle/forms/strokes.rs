//! Forms of light and force, drawn as a brush would draw them.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::{Colour, Random};

use super::outline;

const WHITE: Colour = Colour::WHITE;
/// Under a dye, a deeper shade of it.
const DEEP: Colour = Colour::hex(0xDADADA);

/// A level cut round the origin, at a radius of 1 and with a white edge. It is fullest near its leading end.
pub fn crescent() -> Model {
    const SWEEP: f32 = 2.6;

    // Each line of a band is a depth in from the edge, and a height.
    let band = |lines: [(f32, f32); 2], colour| {
        let sheet = Model::patch(20, 1, colour, |along, across| {
            let (depth, height) = lines[across.round() as usize];
            let fullness = (along.powf(1.5) * PI).sin().max(0.0);
            Quat::from_rotation_y((along - 0.5) * SWEEP)
                * Vec3::new(0.0, height * fullness, 1.0 - depth * fullness)
        });
        sheet.clone().with(sheet.stretched(1.0, -1.0, 1.0))
    };
    band([(0.0, 0.0), (0.07, 0.06)], WHITE)
        .with(band([(0.07, 0.06), (0.18, 0.04)], WHITE).dyed())
        .with(band([(0.18, 0.04), (0.27, 0.0)], DEEP).dyed())
}

/// A thrust from the origin, with a white point.
pub fn streak() -> Model {
    let tail = Model::lathe(&[(0.0, 0.0), (0.5, 0.78)], 4, WHITE).dyed();
    tail.with(Model::lathe(&[(0.5, 0.78), (0.0, 1.0)], 4, WHITE)).turned(Quat::from_rotation_x(FRAC_PI_2))
}

/// A ridge of radius 1 with a white crest. It is off the ground, so that a gentle slope does not hide it.
pub fn ring() -> Model {
    let band = |profile: &[(f32, f32)]| Model::lathe(profile, 40, WHITE);

    band(&[(1.0, 0.12), (0.99, 0.3)])
        .dyed()
        .with(band(&[(0.99, 0.3), (0.975, 0.3)]))
        .with(band(&[(0.975, 0.3), (0.945, 0.14)]).dyed())
}

/// Five points, upright and centred on the origin.
pub fn star() -> Model {
    let corners = (0..10_u8).map(|corner| {
        let radius = if corner % 2 == 0 { 0.5 } else { 0.24 };
        (Vec2::from_angle(FRAC_PI_2 + f32::from(corner) * TAU / 10.0) * radius).into()
    });
    Model::plate(&corners.collect::<Vec<_>>(), 0.14, WHITE).dyed()
}

/// Lies level, and points along +Z.
pub fn chevron() -> Model {
    let corners = [(0.0, 0.4), (0.5, -0.1), (0.5, -0.4), (0.0, 0.05), (-0.5, -0.4), (-0.5, -0.1)];
    Model::extrude(&outline(&corners), 0.12, WHITE).turned(Quat::from_rotation_x(FRAC_PI_2)).dyed()
}

/// Splits in the ground, which fork and join, out to a radius of 1.
pub fn cracks() -> Model {
    const SPOKES: u8 = 9;

    let mut random = Random::seeded(4);
    let spokes: Vec<_> = (0..SPOKES)
        .map(|spoke| {
            [0.1, 0.3, 0.42, 0.6, 0.72, 0.95].map(|radius| {
                let angle = f32::from(spoke) / f32::from(SPOKES) * TAU + random.between(-0.07, 0.07) / radius;
                Vec2::from_angle(angle) * radius * random.between(0.9, 1.05)
            })
        })
        .collect();
    let split = |from: Vec2, to: Vec2| {
        let aside = |point: Vec2| (to - from).perp().normalize() * 0.022 * (1.0 - point.length()).max(0.05);
        Model::face(&[from - aside(from), to - aside(to), to + aside(to), from + aside(from)], WHITE)
    };

    let outwards = spokes.iter().flat_map(|spoke| spoke.windows(2).map(|pair| split(pair[0], pair[1])));
    let across = spokes.iter().zip(spokes.iter().cycle().skip(1)).zip([1, 3, 2].into_iter().cycle());
    let web: Model =
        outwards.chain(across.map(|((spoke, next), joint)| split(spoke[joint], next[joint]))).collect();
    web.turned(Quat::from_rotation_x(-FRAC_PI_2)).at(0.0, 0.12, 0.0).dyed()
}

/// A stain on the ground, with a ragged edge at a radius of 1.
pub fn pool() -> Model {
    let edge = (0..36_u8).map(|step| f32::from(step) / 36.0 * TAU);
    let edge = edge.map(|angle| {
        Vec2::from_angle(angle) * (0.93 + 0.04 * (angle * 7.0).sin() + 0.03 * (angle * 11.0).cos())
    });

    Model::face(&edge.collect::<Vec<_>>(), WHITE)
        .turned(Quat::from_rotation_x(-FRAC_PI_2))
        .at(0.0, 0.09, 0.0)
        .dyed()
}

/// A temple bell of radius 1, which is clear enough to see through except at its bands.
pub fn dome() -> Model {
    let profile =
        [(1.0, 0.03), (0.92, 0.1), (0.84, 0.55), (0.82, 0.6), (0.66, 0.86), (0.36, 0.97), (0.0, 1.0)];
    let opacities = [1.0, 0.35, 0.9, 0.35, 0.45, 0.9];

    let bands = profile.windows(2).zip(opacities);
    bands.map(|(band, opacity)| Model::lathe(band, 16, WHITE.with_opacity(opacity))).collect::<Model>().dyed()
}

/// Forked lightning, down to the origin.
pub fn bolt() -> Model {
    let stroke = |points: &[[f32; 4]]| {
        let path: Vec<_> = points.iter().map(|&[x, y, z, radius]| (Vec3::new(x, y, z), radius)).collect();
        let rings = path.iter().map(|&(centre, radius)| {
            [Vec3::Z, Vec3::X, -Vec3::Z, -Vec3::X].map(|side| centre + side * radius).to_vec()
        });
        Model::loft(&rings.collect::<Vec<_>>(), WHITE)
    };
    let trunk = [
        [0.0, 0.0, 0.0, 0.04],
        [0.4, 0.16, 0.2, 0.16],
        [-0.3, 0.2, -0.2, 0.18],
        [0.45, 0.42, -0.3, 0.22],
        [-0.4, 0.47, 0.3, 0.22],
        [0.3, 0.74, 0.2, 0.26],
        [-0.3, 0.78, -0.2, 0.24],
        [0.2, 1.0, 0.0, 0.0],
    ];
    let fork =
        [[-1.3, 0.12, 0.5, 0.0], [-0.8, 0.28, 0.2, 0.08], [-1.1, 0.32, 0.5, 0.09], [-0.4, 0.47, 0.3, 0.12]];

    stroke(&trunk).with(stroke(&fork)).dyed()
}
