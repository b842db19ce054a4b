//! Paints the surface layer.

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Map;

use crate::land::{PADDY_STEP, patchiness};
use crate::plan::Plan;
use crate::shape::{Shape, to_nearest};

/// No sand lies higher than this.
const DUNES: f32 = 3.5;

pub fn surface(Plan { land, cover, .. }: &Plan, map: &Map, at: Vec2) -> u8 {
    let is_in = |shapes: &[Shape]| to_nearest(shapes, at) < 0.0;
    let to_road = land.to_road(at);

    let name = if is_in(&cover.paving) {
        "paving"
    } else if to_road < 0.0 || is_in(&cover.yards) {
        "road"
    } else if is_in(&land.paddies) {
        paddy(map, at)
    } else if is_in(&cover.crops) {
        "crops"
    } else if is_in(&cover.reeds) {
        "reeds"
    } else if land.to_sea(at) < cover.beach * (1.0 + 0.6 * patchiness(at, 19.0)) && map.land(at) < DUNES {
        "sand"
    } else if is_in(&cover.woods) {
        "woods"
    } else {
        greenery(at, to_road, map.land(at))
    };

    let index = map.outline().surfaces.iter().position(|surface| surface.name == name);
    index.expect("map.toml has every surface that is painted") as u8
}

/// Some steps are flooded and some are ripe, and each has a bank at its outer edge.
fn paddy(map: &Map, at: Vec2) -> &'static str {
    let height = map.land(at);
    let step = (height / PADDY_STEP).round();
    let mut sides = Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]);

    if sides.any(|side| map.land(at + side * map.outline().spacing) < height - 0.1) {
        "moss"
    } else if step % 3.0 == 1.0 {
        "paddy"
    } else {
        "crops"
    }
}

/// Pale by the roads, and dark on the heights.
fn greenery(at: Vec2, to_road: f32, height: f32) -> &'static str {
    let noise = |wavelength: f32| patchiness(at, wavelength);
    let verge = (1.0 - to_road / 3.0).max(0.0);

    match noise(16.0) + 0.35 * noise(5.0) + 0.6 * verge - 0.07 * (height - 3.0).max(0.0) {
        0.25.. => "meadow",
        ..-0.35 => "moss",
        _ => "grass",
    }
}
