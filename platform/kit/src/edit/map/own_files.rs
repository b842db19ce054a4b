//! Brings a designer's own model, effect or sound into a map, as one file that needs no other.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use yanwu_render::{Bounds, Effect, Scene};
use yanwu_sdk::glam::{Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Frame, Node, Stage};
use yanwu_world::map::{Footprint, Kind, Obstacle};

use super::sheet::Sheet;
use super::things::tidy;
use super::tools::{Planting, Tool, Toolbox};
use crate::edit::form::rounded;

pub const ADDABLE: [&str; 7] = ["glb", "gltf", "toml", "wav", "ogg", "mp3", "flac"];

/// A map takes no larger file.
const LARGEST: usize = 16 << 20;
/// A model whose longest side is outside these metres was made in other units.
const LIKELY_SIZES: [f32; 2] = [0.2, 40.0];
const USUAL_SIZE: f32 = 3.0;
/// One that is taller hides what is behind it.
const CHEST: f32 = 1.4;

/// A file with the same name is replaced. The toolbox is left ready to place it.
pub fn add(path: &Path, sheet: &mut Sheet, toolbox: &mut Toolbox) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ensure!(ADDABLE.contains(&&*extension), "its name must end in .{}", ADDABLE.join(", ."));
    let (name, mut bytes) = (format!("{}.{extension}", plain_stem(path)?), read(path)?);

    let folder = match &*extension {
        "glb" | "gltf" => {
            bytes = whole_model(bytes, path)?;
            let kind = measure(&name, &bytes)?;

            sheet.outline.kinds.entry(name.clone()).or_insert(kind);
            (toolbox.tool, toolbox.planting, toolbox.shelf) = (Tool::Models, Planting::Place, None);
            (toolbox.object.kind, toolbox.search) = (name.clone(), String::new());
            "models"
        }
        "toml" => {
            Effect::parse(str::from_utf8(&bytes).context("it is not UTF-8")?)
                .map_err(|cause| anyhow!(cause))?;
            (toolbox.tool, toolbox.effect) = (Tool::Particles, name.clone());
            "effects"
        }
        _ => {
            (toolbox.tool, toolbox.sound) = (Tool::Sound, name.clone());
            "sounds"
        }
    };
    sheet.put_file(format!("{folder}/{name}"), bytes);
    Ok(())
}

fn plain_stem(path: &Path) -> Result<String> {
    const LONGEST: usize = 64;

    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words =
        stem.split(|own: char| !own.is_ascii_alphanumeric() && own != '_').filter(|word| !word.is_empty());
    let plain = Vec::from_iter(words).join("-");

    ensure!(
        (1..=LONGEST).contains(&plain.len()),
        "give it a name of up to {LONGEST} Latin letters and digits"
    );
    Ok(plain)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ensure!(path.is_file(), "there is no file {}", path.display());

    File::open(path)?.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST, "{} is over {} MiB", path.display(), LARGEST >> 20);
    Ok(bytes)
}

/// With the buffers and pictures that lie beside it written into it.
fn whole_model(bytes: Vec<u8>, path: &Path) -> Result<Vec<u8>> {
    if yanwu_render::contents_of(&bytes).map_err(|cause| anyhow!(cause))?.files.is_empty() {
        return Ok(bytes);
    }
    let Ok(mut model) = serde_json::from_slice::<Value>(&bytes) else {
        bail!("it names other files; export it with its textures embedded");
    };

    let mut size = bytes.len();
    for list in ["buffers", "images"] {
        let entries = model.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();

        for uri in entries.filter_map(|entry| entry.get_mut("uri")) {
            let Some(name) = uri.as_str().filter(|name| !name.starts_with("data:")) else { continue };
            let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
            ensure!(Path::new(&*name).is_relative(), "it needs {name}, which is not beside it");

            let encoded = BASE64_STANDARD.encode(read(&path.with_file_name("").join(&*name))?);
            size += encoded.len();
            ensure!(size <= LARGEST, "with its files it is over {} MiB", LARGEST >> 20);
            *uri = format!("data:application/octet-stream;base64,{encoded}").into();
        }
    }
    Ok(serde_json::to_vec(&model)?)
}

/// A kind with a likely scale, the model's first clip, and a box round it for a footprint.
fn measure(name: &str, bytes: &[u8]) -> Result<Kind> {
    let (mut stage, mut scene, mut frame) = (Stage::detached(), Scene::default(), Frame::default());
    frame.add(Node::new(stage.add_gltf(&[(name, bytes)])));
    stage.changes_for(frame).into_iter().for_each(|change| scene.apply(change));
    scene.advance(Duration::ZERO);

    if let Some(report) = scene.take_reports().into_iter().find(|report| report.is_skipped) {
        bail!("{report}");
    }
    let bounds @ Bounds { low, high } = scene.bounds();
    let longest = bounds.half_size().max_element() * 2.0;
    ensure!(!bounds.is_empty() && longest > 0.0, "there is nothing in it to draw");

    let is_in_metres = (LIKELY_SIZES[0]..=LIKELY_SIZES[1]).contains(&longest);
    let scale = if is_in_metres { 1.0 } else { 10_f32.powf((USUAL_SIZE / longest).log10().round()) };
    let [low, high] = [low, high].map(|corner| Vec3::from(corner) * scale);

    let blocks = if high.y > CHEST { Obstacle::High } else { Obstacle::Low };
    let mut footprint = Footprint::aligned(tidy(low.xz()), tidy(high.xz()), blocks);
    footprint.height = Some(rounded(high.y.max(0.1), 2));

    let mut kind = Kind::default();
    (kind.shade, kind.footprints, kind.scale) = ([1.2, 0.35], vec![footprint], Some(scale));
    kind.clip = yanwu_render::contents_of(bytes).ok().and_then(|contents| contents.clips.into_iter().next());
    Ok(kind)
}
