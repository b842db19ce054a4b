//! Smooth curves through timed keys.

use std::ops::{Add, Mul};

use yanwu_sdk::view::Easing;

/// The value at `time` on a smooth curve through `(time, value)` keys, which starts and ends at rest.
///
/// # Panics
/// If there are no keys.
pub fn spline<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(keys: &[(f32, T)], time: f32) -> T {
    let next = keys.partition_point(|&(at, _)| at <= time);
    if next == 0 || next == keys.len() {
        return keys[next.saturating_sub(1)].1;
    }
    let ((start, from), (end, to)) = (keys[next - 1], keys[next]);
    let done = (time - start) / (end - start);
    let eased = done * done * (3.0 - 2.0 * done);
    let bulge = done * (1.0 - done) * (end - start);

    from * (1.0 - eased)
        + to * eased
        + slope(keys, next - 1) * (bulge * (1.0 - done))
        + slope(keys, next) * (-bulge * done)
}

fn slope<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(keys: &[(f32, T)], index: usize) -> T {
    match (index.checked_sub(1).map(|before| keys[before]), keys.get(index + 1)) {
        (Some((start, from)), Some(&(end, to))) => (to + from * -1.0) * (end - start).recip(),
        _ => keys[index].1 * 0.0,
    }
}

/// Values as a track wants them: in a spline, each between its slopes.
pub(crate) fn keys<T: Copy + Add<Output = T> + Mul<f32, Output = T>>(
    easing: Easing,
    timed: impl Iterator<Item = (f32, T)>,
) -> Vec<T> {
    if easing != Easing::Spline {
        return timed.map(|(_, value)| value).collect();
    }
    let timed: Vec<_> = timed.collect();
    (0..timed.len()).flat_map(|index| [slope(&timed, index), timed[index].1, slope(&timed, index)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spline_meets_its_keys_without_a_corner_and_holds_its_ends() {
        let at = |time| spline(&[(0.0, 0.0_f32), (1.0, 2.0), (4.0, 3.0)], time);

        assert_eq!([-1.0, 0.0, 1.0, 4.0, 5.0].map(at), [0.0, 0.0, 2.0, 3.0, 3.0]);
        assert!((at(1.01) - 2.0 * at(1.0) + at(0.99)).abs() < 1e-3);
    }
}
