//! `yanwu-kit render`: draws one file as a game window would.

pub mod framing;
mod subject;
mod survey;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use image::ImageFormat;
use yanwu_render::{Preset, Quality, Scene, Studio};
use yanwu_sdk::glam::UVec2;
use yanwu_sdk::view::{Frame, Stage};

const LONGEST_SIDE: u32 = 4096;
const LONGEST_TIME: f32 = 3600.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// A model (.gltf or .glb), a map (its folder or its map.toml) or a particle effect (.toml)
    file: PathBuf,
    /// Where the picture goes
    #[arg(long, value_name = "PNG", value_parser = parse_out)]
    out: PathBuf,
    /// A model's clip, by its number from 0 or by its name. With no clip and no time, the model is at rest
    #[arg(long, value_name = "N")]
    clip: Option<String>,
    /// Seconds into the clip or the effect. With none, an effect is shown in full flow
    #[arg(long, value_name = "S", value_parser = parse_time, allow_negative_numbers = true)]
    time: Option<f32>,
    /// The picture's width and height
    #[arg(long, value_name = "WxH", default_value = "800x600", value_parser = parse_size)]
    size: UVec2,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut scene = match survey::folder_of(&arguments.file) {
        Some(folder) => survey::scene(folder, arguments)?,
        None => still_life(arguments)?,
    };

    let mut studio = Studio::open(arguments.size)?;
    studio.draw(&mut scene, &Quality::new(Preset::High))?;
    check(&mut scene)?;

    let saved = studio.picture()?.save_with_format(&arguments.out, ImageFormat::Png);
    saved.with_context(|| format!("cannot write {}", arguments.out.display()))
}

/// A model or an effect, on a floor.
fn still_life(arguments: &Arguments) -> Result<Scene> {
    let mut stage = Stage::detached();
    let mut scene = Scene::default();
    let subject = subject::load(arguments, &mut stage)?;

    let mut frame = Frame::default();
    for (time, node) in subject.moments {
        frame.nodes = vec![node];
        stage.changes_for(frame.clone()).into_iter().for_each(|change| scene.apply(change));
        scene.advance(time);
    }
    check(&mut scene)?;

    ensure!(
        !scene.bounds().is_empty(),
        "{} shows nothing at that moment; try another --time",
        arguments.file.display()
    );

    frame.camera = framing::set_round(&scene, subject.backdrop, arguments.size, &mut stage);
    stage.changes_for(frame).into_iter().for_each(|change| scene.apply(change));
    scene.advance(subject.age);
    Ok(scene)
}

/// Fails on what was skipped, and tells of what was only left out.
fn check(scene: &mut Scene) -> Result<()> {
    for report in scene.take_reports() {
        if report.is_skipped {
            bail!("{report}");
        }
        eprintln!("{report}");
    }
    Ok(())
}

fn parse_out(text: &str) -> Result<PathBuf> {
    ensure!(text.to_lowercase().ends_with(".png"), "give a name that ends in .png");
    Ok(text.into())
}

fn parse_time(text: &str) -> Result<f32> {
    let time = text.parse().ok().filter(|time| (0.0..=LONGEST_TIME).contains(time));
    time.ok_or_else(|| anyhow!("give seconds from 0 to {LONGEST_TIME}"))
}

fn parse_size(text: &str) -> Result<UVec2> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));

    size.ok_or_else(|| anyhow!("give a size such as 800x600, of up to {LONGEST_SIDE} a side"))
}
