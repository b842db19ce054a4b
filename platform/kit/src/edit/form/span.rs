//! The numbers that a row offers.

use std::ops::RangeInclusive;

/// The values that a slider spans. A typed number may lie outside them.
#[derive(Clone)]
pub struct Span {
    range: RangeInclusive<f32>,
    /// The digits after the point.
    pub(super) digits: i32,
    /// Above 1, more of the slider goes to small values.
    bend: f32,
    pub(super) unit: &'static str,
}

impl Span {
    pub const fn even(range: RangeInclusive<f32>, digits: i32) -> Self {
        Self { range, digits, bend: 1.0, unit: "" }
    }

    pub const fn fine_at_first(range: RangeInclusive<f32>, digits: i32) -> Self {
        Self { range, digits, bend: 2.5, unit: "" }
    }

    pub const fn of(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    pub(super) fn read(&self, label: &str, text: &str) -> Result<f32, String> {
        match text.trim().replace(',', ".").parse::<f32>() {
            Ok(number) if number < 0.0 && *self.range.start() >= 0.0 => {
                Err(format!("{label} cannot be less than 0."))
            }
            Ok(number) if number.is_finite() => Ok(number),
            _ => Err(format!("{label} takes a number, which {text:?} is not.")),
        }
    }

    pub(super) fn share_of(&self, value: f32) -> f32 {
        let (low, high) = self.range.clone().into_inner();
        ((value - low) / (high - low)).clamp(0.0, 1.0).powf(self.bend.recip())
    }

    pub(super) fn value_at(&self, share: f32) -> f32 {
        let (low, high) = self.range.clone().into_inner();
        rounded(low + (high - low) * share.powf(self.bend), self.digits)
    }
}

/// So that files stay readable.
pub fn rounded(number: f32, digits: i32) -> f32 {
    // Adding 0 turns -0 into 0.
    (number * 10_f32.powi(digits)).round() / 10_f32.powi(digits) + 0.0
}
