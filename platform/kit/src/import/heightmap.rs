//! Reads a PNG as a map's heights: a pixel is a point, and its grey is the number that the map stores.

use anyhow::Result;
use image::DynamicImage;
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::Outline;

use super::relief::Relief;
use super::report::Report;
use super::sketch::{FREEBOARD, Sketch};
use super::{Arguments, MOST_POINTS, picture};
use crate::artist::Artist;

const MOST_BYTES: u64 = 1 << 30;
/// Channels that differ by less than this are a grey that an editor has rounded.
const TINGE: u16 = 4 * 257;
/// Unless heights are given, this share of the land is no steeper than that share of what can be walked.
const GENTLE_LAND: f32 = 0.8;
const GENTLE_SLOPE: f32 = 0.6;
/// In metres.
const LEAST_RELIEF: f32 = 1.0;

pub fn read(arguments: &Arguments, artist: &Artist, report: &mut Report) -> Result<Sketch> {
    let relief = greys(&picture::open(&arguments.file, MOST_BYTES)?, report);
    let relief = fitted(relief, arguments.points, report);

    let mut outline = arguments.outline(artist, relief.size);
    if arguments.heights.is_none() {
        outline.heights = gentle_heights(&relief, &artist.blank_outline(relief.size, outline.spacing));
    }

    let [low, high] = outline.heights;
    report.say(format!("Black is at {low} m and white at {high} m; --heights LOW,HIGH sets them."));
    if let Some(water) = &outline.water {
        let surface = outline.level_of(water.level);
        let share =
            100 * relief.levels.iter().filter(|&&level| level < surface).count() / relief.levels.len();
        report
            .say(format!("Water at {} m covers {share}% of the land; --water METRES sets it.", water.level));
    }
    Ok(Sketch::new(outline, relief.levels))
}

fn greys(picture: &DynamicImage, report: &mut Report) -> Relief {
    let (size, channels) = (UVec2::new(picture.width(), picture.height()), picture.color().channel_count());
    let bits = picture.color().bits_per_pixel() / u16::from(channels);
    report.say(format!("Picture: {} by {} pixels of {bits} bits; to heights", size.x, size.y));

    let levels = match picture.as_flat_samples_u16() {
        Some(deep) => brightnesses(deep.samples, channels, |sample| sample, report),
        None => brightnesses(picture.as_bytes(), channels, |sample| u16::from(sample) * 257, report),
    };
    Relief { size, levels }
}

fn brightnesses<T: Copy>(samples: &[T], channels: u8, widen: fn(T) -> u16, report: &mut Report) -> Vec<u16> {
    let (mut is_coloured, mut is_see_through) = (false, false);

    let brightness = |pixel: &[T]| {
        let (colour, alpha) = pixel.split_at(if channels < 3 { 1 } else { 3 });
        is_see_through |= alpha.first().is_some_and(|&alpha| widen(alpha) < u16::MAX);

        let &[red, green, blue] = colour else { return widen(pixel[0]) };
        let (red, green, blue) = (widen(red), widen(green), widen(blue));
        is_coloured |= red.abs_diff(green).max(green.abs_diff(blue)) > TINGE;

        // The weights are those of Rec. 709. They add up to the divisor, so a grey keeps its value.
        ((2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)) / 10_000) as u16
    };
    let levels = samples.chunks_exact(channels.into()).map(brightness).collect();

    if is_coloured {
        report.unused("the picture's colours", "it is not grey, so its brightness was taken as the height");
    }
    if is_see_through {
        report.unused("the picture's transparency", "land has no holes");
    }
    levels
}

/// At the size that was asked for, or else at the nearest that a map can have.
fn fitted(relief: Relief, longer_side: Option<u32>, report: &mut Report) -> Relief {
    let own = relief.size.max_element();
    let wanted = longer_side.unwrap_or(own.min(MOST_POINTS));
    let size = ((relief.size * wanted + own / 2) / own).max(UVec2::splat(2));

    if size == relief.size {
        return relief;
    }
    let why = if longer_side.is_some() { "asked" } else { "a map has from 2 to 8,193 along a side" };
    report.say(format!("Resampled to {} by {} points, as {why}.", size.x, size.y));
    relief.resampled(size)
}

/// A picture says nothing of its scale. These keep it above the game's water, and most of it walkable.
fn gentle_heights(relief: &Relief, starter: &Outline) -> [f32; 2] {
    let low = starter.water.as_ref().map_or(0.0, |water| water.level + FREEBOARD);
    let gentle_rise = starter.steepest.to_radians().tan() * GENTLE_SLOPE * starter.spacing;

    // No hill is higher than a quarter of the map's length.
    let tallest = (starter.heights[1] - low).min((starter.end() - starter.origin).max_element() / 4.0);
    let range = (gentle_rise / relief.usual_rise(GENTLE_LAND)).min(tallest).max(LEAST_RELIEF);
    [low, low + range.floor()]
}
