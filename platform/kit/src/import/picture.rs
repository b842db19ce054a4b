//! Opens a picture, having first judged its size by its header.

use std::path::Path;

use anyhow::{Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader};

const LONGEST_SIDE: u32 = 65_536;
const MOST_PIXELS: u64 = 16_385 * 16_385;

/// `most_bytes` bounds what it unpacks to.
pub fn open(path: &Path, most_bytes: u64) -> Result<DynamicImage> {
    ensure!(path.is_file(), "there is no such file");

    let decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let is_small = width.max(height) <= LONGEST_SIDE && u64::from(width) * u64::from(height) <= MOST_PIXELS;

    ensure!(
        is_small && decoder.total_bytes() <= most_bytes,
        "{width} by {height} pixels is too large; scale it down to 8,193 a side or less"
    );
    Ok(DynamicImage::from_decoder(decoder)?)
}
