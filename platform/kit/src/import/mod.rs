//! `yanwu-kit map`: makes a map from a heightmap or a Tiled map, and a heightmap from a map.

mod export;
mod footing;
mod heightmap;
mod picture;
mod relief;
mod report;
mod saving;
mod sketch;
mod tmx;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use yanwu_sdk::glam::UVec2;
use yanwu_world::map::Outline;

use self::report::Report;
pub use self::saving::located;
use crate::artist::Artist;

/// The format's limits.
const MOST_POINTS: u32 = 8193;
const SPACINGS: RangeInclusive<f32> = 0.25..=16.0;
const HEIGHTS: RangeInclusive<f32> = -10_000.0..=10_000.0;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a map from a greyscale PNG or a Tiled map
    Import(Arguments),
    /// Write a map's heights as a 16-bit greyscale PNG
    Export(export::Arguments),
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A .png heightmap or a .tmx map
    file: PathBuf,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Whose surfaces, models and spawns to use: a bundled game's id, or a library's path
    #[arg(long, default_value = "battlefield")]
    game: String,
    /// Between two points. A pixel is one point, and a tile two by two
    #[arg(long, value_name = "METRES", default_value = "1", value_parser = |text: &str| metres(text, SPACINGS))]
    spacing: f32,
    /// What black and white stand for, in metres [default: dry, and gentle enough to walk on]
    #[arg(long, value_name = "LOW,HIGH", value_parser = low_and_high, allow_hyphen_values = true)]
    heights: Option<[f32; 2]>,
    /// The height of the water [default: the game's]
    #[arg(long, value_name = "METRES", value_parser = |text: &str| metres(text, HEIGHTS))]
    #[arg(allow_hyphen_values = true)]
    water: Option<f32>,
    /// Resample a heightmap to this many points along its longer side
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=i64::from(MOST_POINTS)))]
    points: Option<u32>,
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Import(arguments) => import(arguments),
        Command::Export(arguments) => export::run(arguments),
    }
}

fn import(arguments: &Arguments) -> Result<()> {
    let Arguments { file, out, game, .. } = arguments;
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let read = match extension.as_str() {
        "png" => heightmap::read,
        "tmx" | "xml" => tmx::read,
        "tmj" | "json" => bail!("{} is JSON; in Tiled, save the map as a .tmx file", file.display()),
        _ => bail!("{} is neither a .png heightmap nor a .tmx map; save it as one", file.display()),
    };
    ensure!(file.is_file(), "there is no file {}", file.display());
    saving::ensure_free(out)?;

    let (mut artist, mut report) = (Artist::hire(game)?, Report::default());
    let sketch = read(arguments, &artist, &mut report);
    let sketch = sketch.with_context(|| format!("cannot import {}", file.display()))?;
    saving::save(&sketch, out, &mut artist, &mut report)?;

    Ok(write!(io::stdout(), "{report}")?)
}

impl Arguments {
    /// The game's new map with this many points, as the flags would have it.
    fn outline(&self, artist: &Artist, points: UVec2) -> Outline {
        let mut outline = artist.blank_outline(points, self.spacing);

        outline.heights = self.heights.unwrap_or(outline.heights);
        if let (Some(water), Some(level)) = (&mut outline.water, self.water) {
            water.level = level;
        }
        outline
    }
}

fn metres(text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
}

fn low_and_high(text: &str) -> Result<[f32; 2], String> {
    let (low, high) = text.split_once(',').ok_or("give two numbers, as in -5,30")?;
    let (low, high) = (metres(low, HEIGHTS)?, metres(high, HEIGHTS)?);

    if low < high { Ok([low, high]) } else { Err("the first must be lower than the second".into()) }
}
