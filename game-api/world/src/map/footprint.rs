//! The ground that something takes up.

use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec2;

use super::Obstacle;
use super::chunk::is_zero;

/// A convex shape with four corners. Corners may coincide: a circle is one point, rounded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Footprint {
    /// In order round it, either way.
    pub corners: [Vec2; 4],
    /// How far it reaches beyond them.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub rounded: f32,
    /// What it is in the way of.
    pub blocks: Obstacle,
    /// How far above the ground a high one reaches. With none, nothing passes over it.
    pub height: Option<f32>,
    /// How far above the ground it starts, as an arch does. Walkers pass under any that has some.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub headroom: f32,
}

impl Footprint {
    /// A box along the axes, with no rounding and no limit to its height.
    pub fn aligned(first: Vec2, last: Vec2, blocks: Obstacle) -> Self {
        let corners = [first, Vec2::new(last.x, first.y), last, Vec2::new(first.x, last.y)];
        Self { corners, rounded: 0.0, blocks, height: None, headroom: 0.0 }
    }

    /// A line that stops walkers.
    pub(super) fn rail(from: Vec2, to: Vec2) -> Self {
        Self { corners: [from, to, to, from], rounded: 0.15, ..Self::aligned(from, to, Obstacle::Low) }
    }

    /// The north-west and south-east corners of a box that holds it.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let [a, b, c, d] = self.corners;
        (a.min(b).min(c).min(d) - self.rounded, a.max(b).max(c).max(d) + self.rounded)
    }

    /// How far a point is from the edge, negative inside, and the way out from there.
    pub fn distance(&self, point: Vec2) -> (f32, Vec2) {
        let offsets = self.sides().map(|(from, to)| point - nearest_on(from, to, point));
        let offset = offsets.into_iter().min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let offset = offset.unwrap_or_default();

        let turns = self.sides().map(|(from, to)| (to - from).perp_dot(point - from));
        let is_inside = turns.iter().any(|&turn| turn > 0.0) != turns.iter().any(|&turn| turn < 0.0);
        let sign = if is_inside { -1.0 } else { 1.0 };

        let outwards = || (point - self.corners.iter().sum::<Vec2>() / 4.0).normalize_or(Vec2::X);
        (offset.length() * sign - self.rounded, (offset * sign).try_normalize().unwrap_or_else(outwards))
    }

    pub(super) fn stops_walkers(&self) -> bool {
        self.blocks != Obstacle::None && self.headroom <= 0.0
    }

    /// Whether it stops sight and missiles this far above the ground.
    pub(super) fn is_solid_at(&self, height: f32) -> bool {
        self.blocks == Obstacle::High && height >= self.headroom && self.height.is_none_or(|top| height < top)
    }

    pub(super) fn is_convex(&self) -> bool {
        let turns = self
            .sides()
            .into_iter()
            .flat_map(|(from, to)| self.corners.map(|corner| (to - from).perp_dot(corner - from)));
        turns.clone().all(|turn| turn > -1e-4) || turns.clone().all(|turn| turn < 1e-4)
    }

    /// With its X along `axis`.
    pub(super) fn placed(&self, at: Vec2, axis: Vec2, size: f32) -> Self {
        Self {
            corners: self.corners.map(|corner| at + axis.rotate(corner * size)),
            rounded: self.rounded * size,
            blocks: self.blocks,
            height: self.height.map(|height| height * size),
            headroom: self.headroom * size,
        }
    }

    fn sides(&self) -> [(Vec2, Vec2); 4] {
        let [a, b, c, d] = self.corners;
        [(a, b), (b, c), (c, d), (d, a)]
    }
}

/// The point between `from` and `to` that is nearest to `point`.
pub(super) fn nearest_on(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}
