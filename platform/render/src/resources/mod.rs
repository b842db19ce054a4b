//! What a view adds once and shows many times, each checked as it arrives.

mod image;
mod keys;
mod land;
mod library;
mod model;
mod shader;
mod skeleton;

use std::sync::LazyLock;

use glam::Vec4;
pub use land::{LEVELS, Land, PAGE};
pub use library::Library;
pub use model::{Model, Piece, Point};
pub use shader::Shader;
pub use skeleton::{Joint, Skeleton, Stance};
use yanwu_sdk::Colour;

pub use self::image::{Image, Sampling};

/// A colour as light adds up, with its opacity.
pub fn linear(Colour([red, green, blue, opacity]): Colour) -> Vec4 {
    static DECODED: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| match byte as f32 / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        })
    });
    let [red, green, blue] = [red, green, blue].map(|byte| DECODED[usize::from(byte)]);

    Vec4::new(red, green, blue, f32::from(opacity) / 255.0)
}
