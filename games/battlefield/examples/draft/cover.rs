//! Paints the surface layer.

use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Map;

use crate::land::patchiness;
use crate::plan::{Disc, Plan};

pub fn surface(plan: &Plan, map: &Map, at: Vec2) -> u8 {
    let is_in = |discs: &[Disc]| discs.iter().any(|disc| disc.distance(at) < 0.0);
    let to_road = plan.land.to_road(at);

    let name = if is_in(&plan.cover.paving) {
        "paving"
    } else if to_road < 0.0 || is_in(&plan.cover.yards) {
        "road"
    } else if is_in(&plan.cover.reeds) {
        "reeds"
    } else if is_in(&plan.cover.woods) {
        "woods"
    } else {
        greenery(at, to_road, map.land(at))
    };

    let index = map.outline().surfaces.iter().position(|surface| surface.name == name);
    index.expect("map.toml has every surface that is painted") as u8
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
