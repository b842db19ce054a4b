//! The colour, the emblem and the name that tell each tank from the rest.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use yanwu_craft::scenery::{arc, outline};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Member, Text, palette};

use crate::wire::{MOST_TANKS, Slot};

#[derive(Clone, Copy)]
pub struct Livery {
    pub colour: Colour,
    /// The message that names a bot in it.
    key: &'static str,
    /// An outline within a unit of the origin.
    pub emblem: fn() -> Vec<Vec2>,
}

pub const LIVERIES: [Livery; MOST_TANKS as usize] = [
    Livery { colour: palette::VERMILION, key: "tank-sun", emblem: || rays(12, 0.95, 0.75) },
    Livery { colour: palette::AZURE, key: "tank-moon", emblem: moon },
    Livery { colour: palette::HILL_GREEN, key: "tank-mountain", emblem: mountain },
    Livery { colour: Colour::hex(0xE9B820), key: "tank-star", emblem: || rays(5, 1.05, 0.45) },
    Livery { colour: Colour::hex(0x8A52C4), key: "tank-lightning", emblem: lightning },
    Livery { colour: Colour::hex(0x25B5AC), key: "tank-diamond", emblem: || rays(2, 1.0, 0.75) },
    Livery { colour: Colour::hex(0xEE7F22), key: "tank-cross", emblem: cross },
    Livery { colour: Colour::hex(0xEC7FAE), key: "tank-hourglass", emblem: hourglass },
];

impl Slot {
    pub fn livery(self) -> Livery {
        LIVERIES[self.index() % LIVERIES.len()]
    }

    /// Its driver's name, or with none its livery's.
    pub fn name(self, driver: Option<Member>) -> Text {
        driver.map_or_else(|| Text::new(self.livery().key), Text::of)
    }
}

fn rays(count: u8, outer: f32, inner: f32) -> Vec<Vec2> {
    let corners = arc(Vec2::ZERO, 1.0, [FRAC_PI_2, FRAC_PI_2 + TAU], count * 2).skip(1);
    corners.zip([inner, outer].into_iter().cycle()).map(|(corner, radius)| corner * radius).collect()
}

fn moon() -> Vec<Vec2> {
    let hollow = arc(Vec2::X * 0.5, 0.68, [PI * 1.45, PI * 0.55], 6);
    arc(Vec2::ZERO, 0.95, [PI * 0.27, PI * 1.73], 10).chain(hollow).collect()
}

fn mountain() -> Vec<Vec2> {
    outline(&[(-1.0, -0.7), (1.0, -0.7), (0.55, 0.3), (0.33, 0.0), (-0.15, 0.95)])
}

fn lightning() -> Vec<Vec2> {
    outline(&[(0.45, 1.05), (-0.7, -0.2), (-0.1, -0.2), (-0.45, -1.05), (0.7, 0.25), (0.1, 0.25)])
}

fn cross() -> Vec<Vec2> {
    let arm = outline(&[(0.9, -0.3), (0.9, 0.3), (0.3, 0.3)]);
    let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

    turns.into_iter().flat_map(|turn| arm.iter().map(move |&corner| turn.rotate(corner))).collect()
}

fn hourglass() -> Vec<Vec2> {
    outline(&[(-0.75, -0.85), (0.75, -0.85), (0.15, 0.0), (0.75, 0.85), (-0.75, 0.85), (-0.15, 0.0)])
}
