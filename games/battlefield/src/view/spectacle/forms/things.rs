//! Forms of made things: arms and munitions.

use std::f32::consts::FRAC_PI_2;

use yanwu_craft::Model;
use yanwu_sdk::glam::Quat;
use yanwu_sdk::{Colour, palette};

use super::outline;

const WHITE: Colour = Colour::WHITE;

/// A straight sword, point up.
pub fn blade() -> Model {
    let steel = Model::lathe(&[(0.11, 0.2), (0.12, 0.8), (0.0, 1.0)], 4, WHITE)
        .turned(Quat::from_rotation_y(FRAC_PI_2 / 2.0));
    let guard = Model::block(0.36, 0.045, 0.12, palette::GOLD).at(0.0, 0.16, 0.0);
    let grip =
        Model::lathe(&[(0.0, -0.12), (0.06, -0.08), (0.035, -0.04), (0.04, 0.16)], 5, palette::ROOF_TILE);

    steel.stretched(1.0, 1.0, 0.55).faceted().dyed().with(guard).with(grip)
}

/// Its point is at the origin. It is far stouter than a real one, to be seen.
pub fn arrow() -> Model {
    let head = Model::lathe(&[(0.0, -0.24), (0.075, -0.2), (0.0, 0.0)], 4, WHITE);
    let shaft = Model::lathe(&[(0.022, -1.0), (0.022, -0.2)], 4, palette::SAND);
    let feather = Model::face(&outline(&[(0.0, -0.98), (0.11, -1.06), (0.1, -0.84), (0.0, -0.7)]), WHITE);

    head.with(shaft).with(feather.backed().in_ring(3).dyed()).turned(Quat::from_rotation_x(FRAC_PI_2))
}

/// Coiled rattan, centred on the origin and facing +Z.
pub fn shield() -> Model {
    let profile = [(0.5, 0.0), (0.44, 0.05), (0.34, 0.08), (0.25, 0.1), (0.14, 0.12), (0.0, 0.19)];
    let colours =
        [palette::TIMBER, Colour::hex(0xF0CC78), palette::GOLD, Colour::hex(0xF0CC78), palette::LACQUER];
    let front: Model =
        profile.windows(2).zip(colours).map(|(coil, colour)| Model::lathe(coil, 12, colour)).collect();

    front.clone().stretched(1.0, -0.3, 1.0).with(front).turned(Quat::from_rotation_x(FRAC_PI_2))
}

/// A plate of armour that has split in two, centred on the origin and facing +Z.
pub fn splinter() -> Model {
    const BREAK: [(f32, f32); 5] = [(0.0, -0.55), (0.08, -0.2), (-0.08, 0.02), (0.08, 0.24), (0.0, 0.5)];

    let half = |side: f32| {
        let rim = [(0.4, 0.38), (0.38, -0.1), (0.22, -0.38)].map(|(x, y)| (x * side, y));
        let plate = Model::extrude(&outline(&[&BREAK[..], &rim].concat()), 0.1, WHITE);
        plate.turned(Quat::from_rotation_z(-0.2 * side)).at(0.13 * side, 0.0, 0.0)
    };
    half(1.0).with(half(-1.0)).dyed()
}

/// Round shot, centred on the origin.
pub fn ball() -> Model {
    Model::ball(0.5, 8, WHITE).dyed()
}

/// A red barrel with a hide at each end, centred on the origin.
pub fn drum() -> Model {
    let profile =
        [(0.0, -0.36), (0.42, -0.36), (0.45, -0.27), (0.52, 0.0), (0.45, 0.27), (0.42, 0.36), (0.0, 0.36)];
    let colours = [
        palette::PAPER,
        palette::GOLD,
        palette::VERMILION,
        palette::VERMILION,
        palette::GOLD,
        palette::PAPER,
    ];

    profile.windows(2).zip(colours).map(|(band, colour)| Model::lathe(band, 14, colour)).collect()
}

/// A round pot with a rag in its neck, centred on the origin.
pub fn pot() -> Model {
    let neck = Model::lathe(&[(0.16, 0.4), (0.22, 0.62), (0.0, 0.8)], 6, palette::VERMILION);
    ball().with(neck)
}

/// The "flying crow with magic fire": a bird of bamboo and paper, with a rocket under each wing.
pub fn crow() -> Model {
    const WING: [(f32, f32); 8] = [
        (0.05, 0.2),
        (0.4, 0.3),
        (0.85, 0.0),
        (0.6, -0.02),
        (0.62, -0.16),
        (0.4, -0.1),
        (0.34, -0.24),
        (0.05, -0.12),
    ];

    let black = Colour::hex(0x34303C);
    let body =
        Model::lathe(&[(0.0, -0.45), (0.15, -0.05), (0.1, 0.22), (0.12, 0.34), (0.06, 0.44)], 6, black);
    let beak = Model::lathe(&[(0.06, 0.43), (0.0, 0.64)], 4, palette::GOLD);
    let tail =
        Model::extrude(&outline(&[(0.0, -0.25), (0.22, -0.7), (0.0, -0.6), (-0.22, -0.7)]), 0.03, black);
    let rocket = Model::lathe(&[(0.0, -0.3), (0.06, -0.3), (0.06, 0.1), (0.0, 0.2)], 5, palette::VERMILION)
        .at(0.2, 0.0, 0.1);
    let wing = Model::extrude(&outline(&WING), 0.03, black)
        .painted(|vertex| black.mix(palette::VERMILION, vertex.position.x * 2.0 - 0.6));

    let side = wing.turned(Quat::from_rotation_y(0.35)).with(rocket);
    body.with(beak).with(tail).with(side.mirrored()).turned(Quat::from_rotation_x(FRAC_PI_2))
}
