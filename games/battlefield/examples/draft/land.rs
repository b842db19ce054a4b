//! The shape of the ground.

use std::sync::LazyLock;

use noise::{NoiseFn, Perlin};
use yanwu_sdk::glam::{FloatExt, Vec2};

use crate::plan::{Land, Mound, Sea, Valley};
use crate::shape::{least, to_nearest};

/// A valley sinks into the sea this many radii from its centre, so that the map's edge is never seen.
const COAST: f32 = 1.55;
const FLOOR: f32 = 1.3;
/// How far it is from the water's edge to the top of the shore.
const SHORE: f32 = 4.5;
const BED_SLOPE: f32 = 0.33;
const SEA_DEPTH: f32 = 4.0;
/// How far it is from the edge of levelled ground to ground that is untouched.
const TERRACE_SKIRT: f32 = 6.0;
/// How far each paddy lies above the last.
pub const PADDY_STEP: f32 = 1.15;

impl Land {
    pub fn height(&self, at: Vec2) -> f32 {
        if let Some(quay) = self.quays.iter().find(|quay| quay.shape.distance(at) <= 0.0) {
            return quay.height;
        }

        let to_pools = self.pools.iter().map(|pool| pool.distance(at) + 0.7 * patchiness(at, 6.0));
        let to_still_water = least(to_pools.chain(self.valley.iter().map(|valley| valley.to_sea(at))));
        let to_water = to_still_water.min(self.to_sea(at));

        if to_water < 0.0 {
            let bed = |(far, sea): (f32, &Sea)| {
                (far * sea.shelving + (far * BED_SLOPE).max(-sea.lip).min(0.0)).max(-sea.depth)
            };
            let beds = self.to_seas(at).zip(&self.seas).map(bed);
            return least(beds.chain([(to_still_water * BED_SLOPE).max(-SEA_DEPTH)]));
        }
        self.inland(at) * (1.0 - (1.0 - to_water / SHORE).max(0.0).powi(2))
    }

    /// The height that a place would have if there were no water.
    pub fn inland(&self, at: Vec2) -> f32 {
        let wild =
            FLOOR + 0.5 * patchiness(at, 21.0) + self.valley.as_ref().map_or(0.0, |valley| valley.rim(at));
        let rolling = self.swell * (patchiness(at, 57.0) + 0.6).max(0.0) * ease(self.to_sea(at) / 40.0);

        let hills: f32 = self.hills.iter().map(|hill| hill.height * ease(hill.nearness(at))).sum();
        let mountains = self.mountains.iter().map(|mountain| mountain.crags(at)).fold(0.0, f32::max);
        let natural = wild + rolling + hills + mountains;

        let is_farmed = to_nearest(&self.paddies, at) < 0.0 && self.to_road(at) > 1.0;
        let farmed = if is_farmed { (natural / PADDY_STEP).round() * PADDY_STEP } else { natural };

        self.terraces.iter().fold(farmed, |height, terrace| {
            terrace.height.lerp(height, ease(terrace.shape.distance(at) / TERRACE_SKIRT))
        })
    }

    /// How far it is to a road's edge; negative on a road.
    pub fn to_road(&self, at: Vec2) -> f32 {
        to_nearest(self.roads.iter().map(|road| &road.0), at)
    }

    /// How far it is to the nearest of the seas; negative in one.
    pub fn to_sea(&self, at: Vec2) -> f32 {
        least(self.to_seas(at))
    }

    /// Whether a place lies in the belt, a little way up each mountain, that stops climbers.
    pub fn is_barred(&self, at: Vec2) -> bool {
        (-8.0..-5.0).contains(&to_nearest(self.mountains.iter().map(|mountain| &mountain.shape), at))
    }

    fn to_seas(&self, at: Vec2) -> impl Iterator<Item = f32> {
        let inland = -to_nearest(&self.islands, at);
        let ragged = 2.5 * patchiness(at, 15.0) + 4.0 * patchiness(at, 47.0);

        self.seas.iter().map(move |sea| sea.shape.distance(at).max(inland) + ragged)
    }
}

impl Valley {
    fn to_sea(&self, at: Vec2) -> f32 {
        self.bay.distance(at).min(COAST * self.radius - at.length()) + 2.5 * patchiness(at, 15.0)
    }

    fn rim(&self, at: Vec2) -> f32 {
        let wildness = ease((at.length() - self.radius) / 20.0) * ease(self.to_sea(at) / 17.0);
        wildness * (10.0 + 6.0 * crests(at, 31.0) + 1.8 * patchiness(at, 9.0))
    }
}

impl Mound {
    /// From 0 at its foot to 1 at its core.
    fn nearness(&self, at: Vec2) -> f32 {
        1.0 - self.shape.to_core(at) / self.shape.radius
    }

    fn crags(&self, at: Vec2) -> f32 {
        let ruggedness =
            0.7 + 0.3 * crests(at, 53.0) + 0.45 * patchiness(at, 37.0) + 0.08 * patchiness(at, 11.0);
        self.height * ease(self.nearness(at)) * ruggedness
    }
}

fn crests(at: Vec2, wavelength: f32) -> f32 {
    1.0 - 2.0 * patchiness(at, wavelength).abs()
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
