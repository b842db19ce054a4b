//! `yanwu-kit map export`: the heights that a map stores, as a 16-bit picture.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::{ImageBuffer, ImageFormat, Luma};
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::{Chunk, Outline};

use super::saving::located;
use super::sketch::{grid, points_in};

#[derive(clap::Args)]
pub struct Arguments {
    /// A map's folder, or its map.toml
    map: PathBuf,
    /// The picture to write
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
}

pub fn run(Arguments { map, out }: &Arguments) -> Result<()> {
    let folder = if map.ends_with(Outline::FILE) { map.parent().unwrap_or(Path::new("")) } else { map };
    let folder = folder.to_owned();
    let outline = Outline::read(&folder).map_err(|fault| located(fault, &folder))?;
    let UVec2 { x: width, y: height } = outline.points;

    let mut picture = ImageBuffer::new(width, height);
    for index in grid(UVec2::ZERO, outline.chunks()) {
        let chunk = Chunk::read(&folder, &outline, index).map_err(|fault| located(fault, &folder))?;

        for (point, level) in points_in(&outline, index).zip(chunk.heights) {
            picture.put_pixel(point.x, point.y, Luma([level]));
        }
    }

    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png)?;
    fs::write(out, bytes.into_inner()).with_context(|| format!("cannot write {}", out.display()))?;

    let ([low, high], spacing) = (outline.heights, outline.spacing);
    let water = outline.water.map(|water| format!(" --water {}", water.level)).unwrap_or_default();
    println!("Wrote {}: {width} by {height} pixels of 16 bits.", out.display());
    println!("To import it at the same scale, give --spacing {spacing} --heights {low},{high}{water}");
    Ok(())
}
