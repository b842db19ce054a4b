//! How far a number belongs to a fuzzy set.

use std::ops::RangeInclusive;

use serde::Deserialize;

/// Sums and differences of numbers this large are still finite.
const LARGEST: f32 = 1e30;

/// A Gaussian is taken to end this many deviations from its mean, where it has fallen to 0.0003.
const DEVIATIONS: f32 = 4.0;

/// The outline of a fuzzy set, before it is checked. In TOML: `{ triangle = [0, 5, 10] }`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Shape {
    /// Where it is 0 and where it is 1, straight between and level beyond. It falls if the first is greater.
    Ramp(f32, f32),
    /// The same as a ramp, but leaving 0 and reaching 1 smoothly, along two parabolas.
    SCurve(f32, f32),
    /// Where it leaves 0, touches 1, and is 0 again.
    Triangle(f32, f32, f32),
    /// Where it leaves 0, reaches 1, leaves 1, and is 0 again.
    Trapezoid(f32, f32, f32, f32),
    /// A bell.
    Gaussian {
        /// Where it is 1.
        mean: f32,
        /// How far from there it is 0.61.
        deviation: f32,
    },
}

/// Numbers that do not make their shape.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{shape:?} {needs}")]
pub struct ShapeError {
    shape: Shape,
    needs: &'static str,
}

/// A [`Shape`] that has been checked, by `try_from` or as it was deserialized.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Shape")]
pub struct Membership(Shape);

impl TryFrom<Shape> for Membership {
    type Error = ShapeError;

    fn try_from(shape: Shape) -> Result<Self, ShapeError> {
        const RISING: &str = "needs its numbers in rising order, and the last above the first";

        let (numbers, is_sound, needs): (&[f32], _, _) = match shape {
            Shape::Ramp(zero, one) | Shape::SCurve(zero, one) => {
                (&[zero, one], zero != one, "needs two different numbers")
            }
            Shape::Triangle(start, peak, end) => {
                (&[start, peak, end], [start, peak, end].is_sorted() && start < end, RISING)
            }
            Shape::Trapezoid(start, left, right, end) => {
                (&[start, left, right, end], [start, left, right, end].is_sorted() && start < end, RISING)
            }
            Shape::Gaussian { mean, deviation } => {
                (&[mean, deviation], deviation > 0.0, "needs a deviation above 0")
            }
        };

        if !numbers.iter().all(|number| number.abs() <= LARGEST) {
            return Err(ShapeError { shape, needs: "needs numbers from -1e30 to 1e30" });
        }
        if is_sound { Ok(Self(shape)) } else { Err(ShapeError { shape, needs }) }
    }
}

impl Membership {
    /// From 0 to 1. NaN belongs to no set.
    pub fn degree(&self, value: f32) -> f32 {
        if value.is_nan() {
            return 0.0;
        }

        let ramp = |zero: f32, one: f32| ((value - zero) / (one - zero)).clamp(0.0, 1.0);
        let trapezoid = |start, left, right, end| match value {
            _ if value < start || value > end => 0.0,
            _ if value < left => ramp(start, left),
            _ if value > right => ramp(end, right),
            _ => 1.0,
        };

        match self.0 {
            Shape::Ramp(zero, one) => ramp(zero, one),
            Shape::SCurve(zero, one) => match ramp(zero, one) {
                share @ ..0.5 => 2.0 * share.powi(2),
                share => 1.0 - 2.0 * (1.0 - share).powi(2),
            },
            Shape::Triangle(start, peak, end) => trapezoid(start, peak, peak, end),
            Shape::Trapezoid(start, left, right, end) => trapezoid(start, left, right, end),
            Shape::Gaussian { mean, deviation } => (-0.5 * ((value - mean) / deviation).powi(2)).exp(),
        }
    }

    /// The stretch outside which it is level.
    pub(super) fn span(&self) -> RangeInclusive<f32> {
        match self.0 {
            Shape::Ramp(zero, one) | Shape::SCurve(zero, one) => zero.min(one)..=zero.max(one),
            Shape::Triangle(start, _, end) | Shape::Trapezoid(start, _, _, end) => start..=end,
            Shape::Gaussian { mean, deviation } => {
                mean - DEVIATIONS * deviation..=mean + DEVIATIONS * deviation
            }
        }
    }
}
