//! The ridges and clouds behind the karst towers.

use std::f32::consts::PI;

use noise::{NoiseFn, Perlin};
use yanwu_craft::Model;
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{FloatExt, Vec3};

use crate::view::scenery::Range;
use yanwu_world::map::bearing;

/// A flat wash of peaks round the origin, which fades into mist at its foot. It is best left unlit.
pub fn ridge(range: &Range, [haze, pigment]: [Colour; 2], seed: u32) -> Model {
    const DEGREES_A_COLUMN: f32 = 0.8;

    let [first, last] = range.bearings;
    let perlin = Perlin::new(seed);
    let noise = |at: f32| perlin.get([f64::from(at), 0.37]) as f32;

    let skyline = |along: f32| {
        let peak = along * f32::from(range.count);
        let humps = 0.5 + 0.4 * noise(peak * 0.4) + 0.55 * noise(peak).abs() + 0.2 * noise(peak * 2.7).abs();
        let towards_ends = (along.min(1.0 - along) * 14.0).min(1.0);
        range.height * humps * towards_ends
    };
    let place = |along: f32, up: f32| {
        let at = bearing(first.lerp(last, along)) * range.distance;
        Vec3::new(at.x, skyline(along) * up, at.y)
    };

    Model::patch(((last - first) / DEGREES_A_COLUMN) as u32, 1, pigment, place)
        .painted(|vertex| haze.mix(pigment, vertex.position.y / range.height * 1.2))
}

/// A long, flat bank of cloud that faces the origin, and tapers at both ends.
pub fn cloud(range: &Range, haze: Colour) -> Model {
    const COLUMNS_A_BILLOW: u32 = 6;

    let [first, last] = range.bearings;
    let thickness = range.distance * 0.034;

    let place = |along: f32, up: f32| {
        let billows = (along * f32::from(range.count) * PI).sin().abs();
        let girth = (along * PI).sin().max(0.0).powf(1.5) * (1.0 + 0.3 * (along * 9.0 + first).sin());
        let height = range.height + thickness * girth * (-0.2_f32).lerp(0.6 + 0.4 * billows, up);

        let at = bearing(first.lerp(last, along)) * range.distance;
        Vec3::new(at.x, height, at.y)
    };
    Model::patch(u32::from(range.count) * COLUMNS_A_BILLOW, 1, haze, place)
        .painted(|vertex| haze.mix(Colour::WHITE, 0.2 + (vertex.position.y - range.height) / thickness))
}
