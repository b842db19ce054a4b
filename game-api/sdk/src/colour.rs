//! Colours, as a painter's tools give them.

use serde::{Deserialize, Serialize};

/// Red, green and blue in sRGB, and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// As a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xFFFFFF);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour with an opacity from 0 to 1.
    pub fn with_opacity(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }

    /// The colour that lies `amount` of the way, from 0 to 1, to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);

        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount).round() as u8
        }))
    }
}
