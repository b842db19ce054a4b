//! Values between two others.

use yanwu_sdk::glam::{Quat, Vec2, Vec3};

/// State that can be shown between two ticks.
pub trait Blend: Clone {
    /// Goes `share` of the way from this to `other`. A share below 0 goes the opposite way, to extrapolate.
    ///
    /// What cannot be blended, such as health or an action, must come from `self` whatever the share.
    fn blend(&self, other: &Self, share: f32) -> Self;

    /// Whether nothing lies between this and a `later` state, as across a respawn. The two are then never
    /// blended.
    fn leaps_to(&self, later: &Self) -> bool {
        let _ = later;
        false
    }
}

impl Blend for () {
    fn blend(&self, (): &Self, _: f32) {}
}

impl Blend for f32 {
    fn blend(&self, other: &Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Blend for Vec2 {
    fn blend(&self, other: &Self, share: f32) -> Self {
        *self + (*other - *self) * share
    }
}

impl Blend for Vec3 {
    fn blend(&self, other: &Self, share: f32) -> Self {
        *self + (*other - *self) * share
    }
}

impl Blend for Quat {
    fn blend(&self, other: &Self, share: f32) -> Self {
        self.slerp(*other, share).normalize()
    }
}

/// The value at `moment`, which lies between two others.
pub(super) fn between<T: Blend>((start, from): &(f64, T), (end, to): &(f64, T), moment: f64) -> T {
    if from.leaps_to(to) { from.clone() } else { from.blend(to, ((moment - start) / (end - start)) as f32) }
}
