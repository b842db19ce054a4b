//! A texture's pixels.

use std::cell::OnceCell;
use std::io::Cursor;

use image::{ImageReader, Limits, RgbaImage};
use wgpu::{AddressMode, FilterMode};
use yanwu_sdk::view::Texture;

use crate::report::{Cause, require};

const LONGEST_SIDE: u32 = 8192;

pub struct Image {
    /// In sRGB.
    pub pixels: RgbaImage,
    pub sampling: Sampling,
    pub uploaded: OnceCell<wgpu::BindGroup>,
}

#[derive(Clone, Copy)]
pub struct Sampling {
    /// Across, and down.
    pub wrap: [AddressMode; 2],
    pub magnify: FilterMode,
}

impl Sampling {
    pub const CLAMPED: Self = Self { wrap: [AddressMode::ClampToEdge; 2], magnify: FilterMode::Linear };
    pub const REPEATING: Self = Self { wrap: [AddressMode::Repeat; 2], magnify: FilterMode::Linear };
}

impl Image {
    pub fn new(texture: &Texture) -> Result<Self, Cause> {
        let (width, colours) = match texture {
            Texture::File(bytes) => return Self::decode(bytes, Sampling::REPEATING),
            Texture::Pixels(width, colours) => (*width, colours),
            _ => return Err("it is of a kind that this window does not know".into()),
        };
        let height = (colours.len() as u32).checked_div(width).unwrap_or(0);

        require!(
            height > 0 && colours.len().is_multiple_of(width as usize),
            "{} pixels do not make whole rows of {width}",
            colours.len()
        );
        require!(width.max(height) <= LONGEST_SIDE, "it is more than {LONGEST_SIDE} pixels wide or high");

        let pixels = RgbaImage::from_fn(width, height, |x, y| colours[(y * width + x) as usize].0.into());
        Ok(Self { pixels, sampling: Sampling::REPEATING, uploaded: OnceCell::new() })
    }

    /// One white pixel.
    pub fn blank() -> Self {
        let pixels = RgbaImage::from_pixel(1, 1, [u8::MAX; 4].into());
        Self { pixels, sampling: Sampling::REPEATING, uploaded: OnceCell::new() }
    }

    pub fn decode(file: &[u8], sampling: Sampling) -> Result<Self, Cause> {
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));

        let mut reader =
            ImageReader::new(Cursor::new(file)).with_guessed_format().map_err(|error| error.to_string())?;
        reader.limits(limits);
        let decoded = reader.decode().map_err(|error| {
            format!("a picture must be a PNG or JPEG of up to {LONGEST_SIDE} pixels a side ({error})")
        })?;

        Ok(Self { pixels: decoded.into_rgba8(), sampling, uploaded: OnceCell::new() })
    }
}
