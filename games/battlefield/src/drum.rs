//! The war drum, as the shop sells it. `data/battle.toml` says what it does.

use std::f32::consts::PI;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, Prop, palette};

pub const KEY: &str = "drum";
const PRICE: u32 = 80;

/// The heights of the barrel's two ends in the picture.
const TOP: f32 = 38.0;
const FOOT: f32 = 78.0;

pub fn prop() -> Prop {
    let mut picture = Picture::default();

    for side in [-1.0, 1.0] {
        picture.stroke([(50.0 + 22.0 * side, 80.0), (50.0 + 32.0 * side, 95.0)], 6.0, palette::TIMBER);
    }
    picture.polygon(barrel(-1.0, 1.0), palette::LACQUER);
    picture.polygon(barrel(-0.92, 0.55), palette::VERMILION);
    picture.polygon(barrel(-0.72, -0.52), palette::VERMILION.mix(palette::DUSK, 0.45));

    for stud in -4..=4_i8 {
        let across = (f32::from(stud) * 0.3).sin();
        [0.16, 0.88].into_iter().for_each(|down| picture.disc(on_barrel(across, down), 1.9, palette::GOLD));
    }
    for (radius, colour) in [(6.5, palette::GOLD), (4.0, palette::LACQUER)] {
        picture.disc(on_barrel(0.0, 0.53), radius, colour);
    }

    for (size, colour) in [(1.04, palette::TIMBER), (0.97, palette::SAND), (0.84, palette::PLASTER)] {
        picture.oval((50.0, TOP), Vec2::new(33.0, 12.0) * size, 0.0, colour);
    }
    for side in [-1.0, 1.0] {
        let [grip, head] = [Vec2::new(50.0 + 40.0 * side, 6.0), Vec2::new(50.0 + 11.0 * side, 30.0)];
        picture.stroke([grip, head], 4.0, palette::TIMBER);
        picture.disc(head, 6.0, palette::LACQUER);
        picture.disc(head - 1.6, 2.0, palette::VERMILION.mix(Colour::WHITE, 0.4));
    }
    Prop::new(KEY, PRICE, picture)
}

/// A point on its near side. `across` runs from -1 to 1, and `down` from 0 to 1.
fn on_barrel(across: f32, down: f32) -> Vec2 {
    let (radius, sag) = (33.0 + 8.0 * (down * PI).sin(), 12.0 * (1.0 - across * across).max(0.0).sqrt());
    Vec2::new(50.0 + across * radius, TOP + (FOOT - TOP) * down + sag)
}

/// The outline of the staves between two places across it.
fn barrel(left: f32, right: f32) -> impl Iterator<Item = Vec2> {
    let corners = [(left, 0.0), (left, 1.0), (right, 1.0), (right, 0.0), (left, 0.0)].map(Vec2::from);

    (0..4).flat_map(move |side| {
        let along = (0..12_u8).map(move |step| corners[side].lerp(corners[side + 1], f32::from(step) / 12.0));
        along.map(|at| on_barrel(at.x, at.y))
    })
}
