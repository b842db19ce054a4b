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
            rotation: self.rotation.slerp(other.rotation, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }

    /// The track must have passed [`check`].
    pub fn follow(&mut self, track: &Track, time: f32) {
        match &track.keys {
            Keys::Translation(keys) => self.translation = sample(track, keys, time, Vec3::lerp),
            Keys::Rotation(keys) => self.rotation = sample(track, keys, time, Quat::slerp).normalize(),
            Keys::Scale(keys) => self.scale = sample(track, keys, time, Vec3::lerp),
        }
    }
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

fn sample<T>(track: &Track, keys: &[T], time: f32, between: impl Fn(T, T, f32) -> T) -> T
where
    T: Copy + Add<Output = T> + Mul<f32, Output = T>,
{
    let times = &track.times;
    let after = times.partition_point(|&key| key <= time);
    let value = |index: usize| if track.easing == Easing::Spline { keys[index * 3 + 1] } else { keys[index] };

    if after == 0 || after == times.len() {
        return value(after.saturating_sub(1));
    }
    let (before, gap) = (after - 1, times[after] - times[after - 1]);
    let share = (time - times[before]) / gap;

    match track.easing {
        Easing::Step => value(before),
        Easing::Linear => between(value(before), value(after), share),
        Easing::Spline => {
            let (square, cube) = (share * share, share * share * share);
            let (leaving, arriving) = (keys[before * 3 + 2], keys[after * 3]);

            value(before) * (2.0 * cube - 3.0 * square + 1.0)
                + leaving * (gap * (cube - 2.0 * square + share))
                + value(after) * (3.0 * square - 2.0 * cube)
                + arriving * (gap * (cube - square))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: f32, easing: Easing, keys: Keys) -> Local {
        let mut local = Local { translation: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };
        let track = Track { bone: 0, times: vec![1.0, 3.0], keys, easing };

        check(&track).unwrap();
        local.follow(&track, time);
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
