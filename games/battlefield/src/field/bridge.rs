//! A humped bridge, as those who cross it or wade past it find it.

use std::f32::consts::FRAC_PI_2;

use yanwu_sdk::glam::{FloatExt, Vec2};

use super::land::ease;
use super::{Grid, Prop, WATER_LEVEL};

/// Its deck runs the way that the prop faces.
pub struct Bridge(pub Prop);

impl Bridge {
    pub const HALF_LENGTH: f32 = 7.5;
    /// From the middle of the deck to each rail.
    pub const HALF_WIDTH: f32 = 2.1;
    const END_HEIGHT: f32 = 1.0;
    const HUMP: f32 = 2.1;

    /// How high the deck is above the water, this far from its crown.
    pub fn deck(along: f32) -> f32 {
        Self::END_HEIGHT + Self::HUMP * (along / Self::HALF_LENGTH * FRAC_PI_2).cos().max(0.0).powf(1.3)
    }

    pub(super) fn deck_at(&self, at: Vec2) -> Option<f32> {
        let local = self.0.to_local(at);
        let is_on_deck = local.x.abs() < Self::HALF_WIDTH && local.y.abs() < Self::HALF_LENGTH;

        is_on_deck.then(|| WATER_LEVEL + Self::deck(local.y))
    }

    /// Brings the ground at each end to the height of the deck.
    pub(super) fn meet_banks(&self, heights: &mut Grid) {
        const REACH: f32 = 4.5;

        for side in [-1.0, 1.0] {
            let end = self.0.to_world(Vec2::Y * side * (Self::HALF_LENGTH + 0.5));
            heights.change_near(end, REACH, |at, height| {
                height.lerp(WATER_LEVEL + Self::END_HEIGHT, ease((REACH - at.distance(end)) / 2.5))
            });
        }
    }

    /// A point just round the end of the first rail that lies between `from` and `goal`, if one does.
    pub(super) fn detour(&self, from: Vec2, goal: Vec2) -> Option<Vec2> {
        let (from, goal) = (self.0.to_local(from), self.0.to_local(goal));
        let crossing = |rail: f32| {
            let share = (rail - from.x) / (goal.x - from.x);
            let along = from.y.lerp(goal.y, share);
            ((0.0..1.0).contains(&share) && along.abs() < Self::HALF_LENGTH + 0.6).then_some(rail)
        };

        let nearer_rail = Self::HALF_WIDTH.copysign(from.x);
        let rail = crossing(nearer_rail).or(crossing(-nearer_rail))?;
        let end = (Self::HALF_LENGTH + 1.5).copysign(from.y + goal.y);

        Some(self.0.to_world(Vec2::new(rail + 0.8_f32.copysign(goal.x - rail), end)))
    }
}
