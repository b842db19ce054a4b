//! The shape of the ground: a valley in a ring of mountains, which a river leaves by a bay.

use noise::{NoiseFn, Perlin};
use yanwu_sdk::glam::{FloatExt, Vec2};

use super::course::Course;
use super::plan::LandPlan;
use super::{Bridge, Grid, RADIUS};

pub const WATER_LEVEL: f32 = 0.0;

/// The land sinks into the sea this far from the centre, so that the map's edge is never seen.
const COAST: f32 = 93.0;
const VALLEY_FLOOR: f32 = 1.3;
/// How far it is from the water's edge to the top of the bank.
const BANK_WIDTH: f32 = 4.5;
const BED_SLOPE: f32 = 0.33;
const SEA_DEPTH: f32 = 4.0;
/// How far it is from the edge of levelled ground to ground that is untouched.
const TERRACE_SKIRT: f32 = 6.0;

pub struct Land {
    pub heights: Grid,
    /// How far it is to the water's edge; negative in the water.
    pub to_water: Grid,
    /// How far it is to a road's edge; negative on a road.
    pub to_road: Grid,
    /// From the waterfall to the bay.
    pub river: Course,
}

impl Land {
    pub(super) fn shape(plan: LandPlan, bridges: &[Bridge]) -> Self {
        let perlin = Perlin::new(1644);
        let noise =
            |at: Vec2, wavelength: f32| perlin.get((at / wavelength + 0.37).as_dvec2().to_array()) as f32;

        let to_sea = Grid::new(|at| plan.bay.distance(at).min(COAST - at.length()) + 2.5 * noise(at, 15.0));
        let to_fresh_water = fresh_water(&plan);
        let to_water = Grid::new(|at| to_sea.at(at).min(to_fresh_water.at(at) + 0.7 * noise(at, 6.0)));

        let mut uncut = Grid::new(|at| {
            let wildness = ease((at.length() - RADIUS) / 20.0) * ease(to_sea.at(at) / 17.0);
            let crests = 1.0 - 2.0 * noise(at, 31.0).abs();
            VALLEY_FLOOR + 0.5 * noise(at, 21.0) + wildness * (10.0 + 6.0 * crests + 1.8 * noise(at, 9.0))
        });
        for hill in &plan.hills {
            let rise = |at: Vec2| hill.height * ease(1.0 - at.distance(hill.at) / hill.radius);
            uncut.change_near(hill.at, hill.radius, |at, height| height + rise(at));
        }
        for terrace in &plan.terraces {
            level(&mut uncut, terrace.at, terrace.radius, terrace.height);
        }

        let mut heights = Grid::new(|at| cut_by_water(uncut.at(at), to_water.at(at)));
        bridges.iter().for_each(|bridge| bridge.meet_banks(&mut heights));

        let mut to_road = Grid::new(|_| COAST);
        plan.roads.iter().for_each(|road| road.measure(&mut to_road));

        Self { heights, to_water, to_road, river: plan.river }
    }
}

/// How far it is to the river or a pool.
fn fresh_water(plan: &LandPlan) -> Grid {
    let mut distances = Grid::new(|at| plan.pools.iter().map(|pool| pool.distance(at)).fold(COAST, f32::min));
    plan.river.measure(&mut distances);
    distances
}

fn level(heights: &mut Grid, centre: Vec2, radius: f32, level: f32) {
    heights.change_near(centre, radius + TERRACE_SKIRT, |at, height| {
        level.lerp(height, ease((at.distance(centre) - radius) / TERRACE_SKIRT))
    });
}

fn cut_by_water(height: f32, to_water: f32) -> f32 {
    let below_bank = (1.0 - to_water / BANK_WIDTH).max(0.0);

    if to_water < 0.0 {
        WATER_LEVEL + (to_water * BED_SLOPE).max(-SEA_DEPTH)
    } else {
        height.lerp(WATER_LEVEL, below_bank * below_bank)
    }
}

/// From 0 to 1, level at both ends.
pub fn ease(amount: f32) -> f32 {
    let amount = amount.clamp(0.0, 1.0);
    amount * amount * (3.0 - 2.0 * amount)
}
