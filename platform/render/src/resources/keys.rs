//! The value of a track between its keys, as glTF defines it.

use std::ops::{Add, Mul};

use glam::{Quat, Vec3};
use yanwu_sdk::view::{Easing, Keys, Track};

use crate::report::{Cause, require};

/// A bone's place in its parent's space.
#[derive(Clone, Copy)]
pub struct Local {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Local {
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self {
            translation: self.translation.lerp(other.translation, share),
            rotation: turn(self.rotation, other.rotation, share).normalize(),
            scale: self.scale.lerp(other.scale, share),
        }
    }

    /// The track must have passed [`check`], and `span` be among its times.
    pub fn follow(&mut self, track: &Track, span: Span) {
        match &track.keys {
            Keys::Translation(keys) => self.translation = span.sample(track.easing, keys, Vec3::lerp),
            Keys::Rotation(keys) => self.rotation = span.sample(track.easing, keys, turn).normalize(),
            Keys::Scale(keys) => self.scale = span.sample(track.easing, keys, Vec3::lerp),
        }
    }
}

/// Where a time falls among a track's keys. Before the first and after the last, both ends are that key.
#[derive(Clone, Copy)]
pub struct Span {
    before: usize,
    after: usize,
    /// The seconds between them, and the share of that which has passed.
    gap: f32,
    share: f32,
}

impl Span {
    pub fn find(times: &[f32], time: f32) -> Self {
        let passed = times.partition_point(|&key| key <= time);
        let (before, after) = (passed.saturating_sub(1), passed.min(times.len() - 1));
        let gap = times[after] - times[before];

        Self { before, after, gap, share: if gap > 0.0 { (time - times[before]) / gap } else { 0.0 } }
    }

    fn sample<T>(self, easing: Easing, keys: &[T], between: impl Fn(T, T, f32) -> T) -> T
    where
        T: Copy + Add<Output = T> + Mul<f32, Output = T>,
    {
        let Self { before, after, gap, share } = self;

        match easing {
            Easing::Step => keys[before],
            Easing::Linear => between(keys[before], keys[after], share),
            Easing::Spline => {
                let (square, cube) = (share * share, share * share * share);
                let [from, leaving, arriving, to] =
                    [before * 3 + 1, before * 3 + 2, after * 3, after * 3 + 1].map(|index| keys[index]);

                from * (2.0 * cube - 3.0 * square + 1.0)
                    + leaving * (gap * (cube - 2.0 * square + share))
                    + to * (3.0 * square - 2.0 * cube)
                    + arriving * (gap * (cube - square))
            }
        }
    }
}

/// Along the shorter arc, at an even pace. It still needs normalising.
fn turn(from: Quat, to: Quat, share: f32) -> Quat {
    // Up to 23 degrees, the chord strays from the arc by under 0.02 of a degree, and needs no sines.
    if from.dot(to) > 0.98 { from + (to - from) * share } else { from.slerp(to, share) }
}

pub fn check(track: &Track) -> Result<(), Cause> {
    let keys = match &track.keys {
        Keys::Translation(keys) | Keys::Scale(keys) => keys.len(),
        Keys::Rotation(keys) => keys.len(),
    };
    let (times, each) = (&track.times, if track.easing == Easing::Spline { 3 } else { 1 });

    require!(keys > 0 && keys == times.len() * each, "a track has {keys} values for {} times", times.len());
    require!(times.is_sorted() && times.iter().all(|time| time.is_finite()), "a track's times do not rise");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: f32, easing: Easing, keys: Keys) -> Local {
        let mut local = Local { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };
        let track = Track { bone: 0, times: vec![1.0, 3.0], keys, easing };

        check(&track).unwrap();
        local.follow(&track, Span::find(&track.times, time));
        local
    }

    #[test]
    fn each_easing_gives_its_value_and_the_ends_are_held() {
        let along = |values: &[f32]| Keys::Translation(values.iter().map(|&x| Vec3::X * x).collect());
        // The spline is x = 2 + (t - 1)^3, whose slope is 0 at its first key and 12 at its last.
        let cases = [
            (Easing::Step, along(&[2.0, 10.0]), 2.0),
            (Easing::Linear, along(&[2.0, 10.0]), 4.0),
            (Easing::Spline, along(&[99.0, 2.0, 0.0, 12.0, 10.0, 99.0]), 2.125),
        ];

        for (easing, keys, expected) in cases {
            let values = [0.0, 1.5, 3.0, 9.0].map(|time| at(time, easing, keys.clone()).translation.x);
            assert_eq!(values, [2.0, expected, 10.0, 10.0], "{easing:?}");
        }
    }

    #[test]
    fn a_rotation_takes_the_shorter_arc_at_an_even_pace() {
        let keys = Keys::Rotation(vec![Quat::IDENTITY, -Quat::from_rotation_y(3.0)]);

        let rotation = at(1.5, Easing::Linear, keys).rotation;

        assert!(rotation.angle_between(Quat::from_rotation_y(0.75)) < 2e-3);
    }
}
