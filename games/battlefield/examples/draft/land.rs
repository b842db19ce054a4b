//! The shape of the ground: a valley in a ring of mountains, open to a bay.

use std::sync::LazyLock;

use noise::{NoiseFn, Perlin};
use yanwu_sdk::glam::{FloatExt, Vec2};

use crate::plan::Land;

/// The land sinks into the sea this many radii from the centre, so that the map's edge is never seen.
const COAST: f32 = 1.55;
const VALLEY_FLOOR: f32 = 1.3;
/// How far it is from the water's edge to the top of the shore.
const SHORE: f32 = 4.5;
const BED_SLOPE: f32 = 0.33;
const SEA_DEPTH: f32 = 4.0;
/// How far it is from the edge of levelled ground to ground that is untouched.
const TERRACE_SKIRT: f32 = 6.0;

pub fn height(land: &Land, at: Vec2) -> f32 {
    let noise = |wavelength: f32| patchiness(at, wavelength);

    let to_sea = land.bay.distance(at).min(COAST * land.radius - at.length()) + 2.5 * noise(15.0);
    let to_pools = land.pools.iter().map(|pool| pool.distance(at) + 0.7 * noise(6.0));
    let to_water = to_pools.fold(to_sea, f32::min);
    if to_water < 0.0 {
        return (to_water * BED_SLOPE).max(-SEA_DEPTH);
    }

    let wildness = ease((at.length() - land.radius) / 20.0) * ease(to_sea / 17.0);
    let crests = 1.0 - 2.0 * noise(31.0).abs();
    let wild = VALLEY_FLOOR + 0.5 * noise(21.0) + wildness * (10.0 + 6.0 * crests + 1.8 * noise(9.0));

    let hills: f32 =
        land.hills.iter().map(|hill| hill.height * ease(1.0 - at.distance(hill.at) / hill.radius)).sum();
    let levelled = land.terraces.iter().fold(wild + hills, |height, terrace| {
        terrace.height.lerp(height, ease((at.distance(terrace.at) - terrace.radius) / TERRACE_SKIRT))
    });
    levelled * (1.0 - (1.0 - to_water / SHORE).max(0.0).powi(2))
}

/// From about -1 to 1, in patches about `wavelength` across, and the same after half a turn.
pub fn patchiness(at: Vec2, wavelength: f32) -> f32 {
    static PERLIN: LazyLock<Perlin> = LazyLock::new(|| Perlin::new(1644));
    [at, -at]
        .into_iter()
        .map(|at| PERLIN.get((at / wavelength + 0.37).as_dvec2().to_array()) as f32 * 0.7)
        .sum()
}

fn ease(amount: f32) -> f32 {
    amount.smoothstep(0.0, 1.0)
}
