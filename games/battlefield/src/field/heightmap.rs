//! The height of the ground.

use noise::{NoiseFn, Perlin};
use serde::Deserialize;
use yanwu_sdk::glam::{FloatExt, Vec2};

use super::RADIUS;

/// The map is a square this wide, in this many cells a side.
pub const WIDTH: f32 = 176.0;
pub const CELLS: u32 = 88;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hill {
    at: Vec2,
    radius: f32,
    height: f32,
}

pub struct Heightmap {
    /// One for each corner of a cell, row by row from the north-west.
    heights: Vec<f32>,
}

impl Heightmap {
    /// Rolling ground with these hills on it, inside a ring of mountains.
    pub(super) fn raise(hills: &[Hill]) -> Self {
        let perlin = Perlin::new(1644);
        let noise =
            |at: Vec2, wavelength: f32| perlin.get((at / wavelength + 0.37).as_dvec2().to_array()) as f32;

        let height = |at: Vec2| {
            let hills = hills.iter().map(|hill| hill.height * ease(1.0 - at.distance(hill.at) / hill.radius));
            let mountains =
                ease((at.length() - RADIUS) / 26.0) * (13.0 + 9.0 * noise(at, 23.0) + 2.5 * noise(at, 7.0));
            0.8 * noise(at, 27.0) + hills.sum::<f32>() + mountains
        };

        let corners =
            (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| Vec2::new(column as f32, row as f32)));
        Self { heights: corners.map(|corner| height((corner / CELLS as f32 - 0.5) * WIDTH)).collect() }
    }

    pub fn at(&self, point: Vec2) -> f32 {
        let cell = ((point / WIDTH + 0.5) * CELLS as f32).clamp(Vec2::ZERO, Vec2::splat(CELLS as f32 - 1e-3));
        let corner = |east: u32, south: u32| {
            self.heights[((cell.y as u32 + south) * (CELLS + 1) + cell.x as u32 + east) as usize]
        };

        let within = cell.fract();
        corner(0, 0).lerp(corner(1, 0), within.x).lerp(corner(0, 1).lerp(corner(1, 1), within.x), within.y)
    }
}

/// From 0 to 1, level at both ends.
fn ease(amount: f32) -> f32 {
    let amount = amount.clamp(0.0, 1.0);
    amount * amount * (3.0 - 2.0 * amount)
}
