//! Surface objects. Each reshapes the land as it is read, so moving one leaves no scar in the heightmap.

use std::f32::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{FloatExt, Vec2};

use super::footprint::nearest_on;
use super::{Footprint, Outline};

/// How far it is from the water's edge to the top of a river's bank.
const BANK: f32 = 4.5;
const BED_SLOPE: f32 = 0.33;
const DEEPEST_BED: f32 = 4.0;
/// How far from a bridge's end the land is brought to meet it.
const APPROACH: f32 = 4.5;

/// A channel, cut down to the map's water.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct River {
    /// From bank to bank.
    pub width: f32,
    /// It winds from the first of these to the last, cutting each corner.
    pub through: Vec<Vec2>,
}

/// A line that nobody crosses, with higher land on its left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Cliff {
    /// How much it raises the land at its edge. At 0, it is only a barrier.
    pub height: f32,
    /// How far back from the edge the land is raised.
    pub depth: f32,
    /// The corners of its edge.
    pub through: Vec<Vec2>,
}

/// A deck between two rails.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Bridge {
    /// The game's name for its model.
    pub kind: String,
    /// The middle of one end.
    pub from: Vec2,
    /// The middle of the other.
    pub to: Vec2,
    /// From rail to rail.
    pub width: f32,
    /// The deck's height at its ends.
    pub height: f32,
    /// How much higher its crown is.
    pub hump: f32,
}

impl River {
    /// One that winds through these places.
    pub fn new(width: f32, through: Vec<Vec2>) -> Self {
        Self { width, through }
    }

    /// Points along its middle.
    pub fn course(&self) -> Vec<Vec2> {
        cut_corners(&cut_corners(&self.through))
    }
}

impl Cliff {
    /// One whose edge has these corners.
    pub fn new(height: f32, depth: f32, through: Vec<Vec2>) -> Self {
        Self { height, depth, through }
    }
}

impl Bridge {
    /// A flat one between two ends.
    pub fn new(kind: &str, [from, to]: [Vec2; 2], width: f32, height: f32) -> Self {
        Self { kind: kind.to_owned(), from, to, width, height, hump: 0.0 }
    }

    /// How much of its hump a deck has, from 1 at its crown (0) to 0 at its ends (-1 and 1).
    pub fn arch(along: f32) -> f32 {
        (along * FRAC_PI_2).cos().max(0.0).powf(1.3)
    }

    /// The deck's height over a place, if it passes over it.
    pub fn deck(&self, at: Vec2) -> Option<f32> {
        let (half, offset) = ((self.to - self.from) / 2.0, at - self.from.midpoint(self.to));
        let (along, across) =
            (offset.dot(half) / half.length_squared(), half.perp_dot(offset) / half.length());

        (along.abs() < 1.0 && across.abs() < self.width / 2.0)
            .then(|| self.height + self.hump * Self::arch(along))
    }

    fn rails(&self) -> [Footprint; 2] {
        let aside = (self.to - self.from).normalize().perp() * self.width / 2.0;
        [aside, -aside].map(|aside| Footprint::rail(self.from + aside, self.to + aside))
    }

    fn meet(&self, at: Vec2, height: f32) -> f32 {
        let beyond = (self.to - self.from).normalize() * 0.5;
        let distance = at.distance(self.from - beyond).min(at.distance(self.to + beyond));

        height.lerp(self.height, ease((APPROACH - distance) / 2.5))
    }
}

/// The parts of a map's surface objects that bear on one piece of ground.
#[derive(PartialEq)]
pub(super) struct Landforms<'a> {
    water_level: f32,
    rivers: Vec<(&'a River, Vec<[Vec2; 2]>)>,
    cliffs: Vec<(&'a Cliff, Vec<[Vec2; 2]>)>,
    pub bridges: Vec<&'a Bridge>,
}

impl<'a> Landforms<'a> {
    pub fn near(outline: &'a Outline, first: Vec2, last: Vec2) -> Self {
        let is_near = |[from, to]: [Vec2; 2], reach: f32| {
            from.min(to).cmple(last + reach).all() && from.max(to).cmpge(first - reach).all()
        };
        let legs = |line: &[Vec2], reach: f32| {
            let near: Vec<_> = line.array_windows().copied().filter(|&leg| is_near(leg, reach)).collect();
            Some(near).filter(|near| !near.is_empty())
        };

        let river = |river: &'a River| Some((river, legs(&river.course(), river.width / 2.0 + BANK)?));
        let cliff = |cliff: &'a Cliff| Some((cliff, legs(&cliff.through, cliff.depth + 1.0)?));
        let is_bridge_near = |bridge: &&Bridge| is_near([bridge.from, bridge.to], bridge.width + APPROACH);

        Self {
            water_level: outline.water.as_ref().map_or(0.0, |water| water.level),
            rivers: outline.rivers.iter().filter_map(river).collect(),
            cliffs: outline.cliffs.iter().filter_map(cliff).collect(),
            bridges: outline.bridges.iter().filter(is_bridge_near).collect(),
        }
    }

    /// The land's height at a place where the heightmap has `height`.
    pub fn shape(&self, at: Vec2, height: f32) -> f32 {
        let raised = self.cliffs.iter().fold(height, |height, (cliff, legs)| height + rise(cliff, legs, at));
        let cut = self.rivers.iter().fold(raised, |height, (river, legs)| self.cut(river, legs, at, height));

        self.bridges.iter().fold(cut, |height, bridge| bridge.meet(at, height))
    }

    pub fn barriers(&self) -> impl Iterator<Item = Footprint> {
        let edges =
            self.cliffs.iter().flat_map(|(_, legs)| legs).map(|&[from, to]| Footprint::rail(from, to));
        edges.chain(self.bridges.iter().flat_map(|bridge| bridge.rails()))
    }

    fn cut(&self, river: &River, legs: &[[Vec2; 2]], at: Vec2, height: f32) -> f32 {
        let distances = legs.iter().map(|&[from, to]| at.distance(nearest_on(from, to, at)));
        let to_water = distances.fold(f32::INFINITY, f32::min) - river.width / 2.0;

        height.min(if to_water < 0.0 {
            self.water_level + (to_water * BED_SLOPE).max(-DEEPEST_BED)
        } else {
            height.lerp(self.water_level, (1.0 - to_water / BANK).max(0.0).powi(2))
        })
    }
}

fn rise(cliff: &Cliff, legs: &[[Vec2; 2]], at: Vec2) -> f32 {
    /// The metres over which it rises. A sheer step would show the grid as teeth.
    const FACE: f32 = 2.0;

    let measure = |&[from, to]: &[Vec2; 2]| {
        (at.distance(nearest_on(from, to, at)), (at - from).perp_dot((to - from).normalize_or_zero()))
    };
    // Round a corner two legs are equally near, and the one that faces the place more squarely decides.
    let nearness = |&(distance, to_left): &(f32, f32)| distance - to_left.abs() * 1e-3;
    let nearest = legs.iter().map(measure).min_by(|a, b| nearness(a).total_cmp(&nearness(b)));

    let behind = nearest.filter(|&(distance, to_left)| to_left > 0.0 && distance < cliff.depth);
    behind.map_or(0.0, |(distance, to_left)| {
        cliff.height * ease(1.0 - distance / cliff.depth) * (to_left / FACE).min(1.0)
    })
}

/// Keeps both ends.
fn cut_corners(points: &[Vec2]) -> Vec<Vec2> {
    let cuts = points.array_windows().flat_map(|[from, to]| [0.25, 0.75].map(|share| from.lerp(*to, share)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

/// From 0 to 1, level at both ends.
fn ease(amount: f32) -> f32 {
    let amount = amount.clamp(0.0, 1.0);
    amount * amount * (3.0 - 2.0 * amount)
}
