//! Reads the file that is to be drawn.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use yanwu_render::Effect;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::{Name, Node, Playhead, Pose, Stage};
use yanwu_sdk::{Colour, palette};

use super::Arguments;

/// All of a model's files must fit in one message from a view to its window.
const LARGEST: u64 = yanwu_sdk::codec::STAGE_LIMIT as u64;
/// An effect that ends is drawn this long after it starts, unless a time is given.
const BURST_AGE: f32 = 0.25;
/// One that needs to travel goes round a circle of this radius, at this speed.
const CIRCUIT: (f32, f32) = (2.5, 6.0);

pub struct Subject {
    /// Its node at each step, up to its age.
    pub moments: Vec<(Duration, Node)>,
    /// How long it has been in the scene.
    pub age: Duration,
    pub backdrop: Colour,
}

pub fn load(arguments: &Arguments, stage: &mut Stage<()>) -> Result<Subject> {
    let (path, name) = (&arguments.file, arguments.file.display().to_string());

    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "gltf" | "glb" => model(arguments, &name, stage),
        "toml" => effect(arguments, &name, stage),
        _ => bail!(
            "{name} is neither a model (.gltf or .glb), a map (its folder) nor a particle effect (.toml)"
        ),
    }
}

fn effect(arguments: &Arguments, name: &str, stage: &mut Stage<()>) -> Result<Subject> {
    const STEPS: u8 = 200;

    ensure!(arguments.clip.is_none(), "an effect has no clips; leave out --clip");
    let text = String::from_utf8(read(&arguments.file)?)
        .with_context(|| format!("{name} is not UTF-8; save it as that"))?;
    let effect =
        Effect::parse(&text).map_err(|cause| anyhow!("{name} cannot be used: {}", cause.trim_end()))?;

    let life = effect.longest_life();
    let age = arguments.time.unwrap_or(if effect.is_endless() { life * 1.1 } else { BURST_AGE });
    let (radius, speed) = if effect.needs_travel() { CIRCUIT } else { (1.0, 0.0) };
    let node = Node::effect(stage.add_effect(name, &text)).at(Vec3::Z * radius);

    // Only the last lifetime shows, so the steps are spent on that.
    let times = (0..=STEPS).rev().map(|left| (age - life * f32::from(left) / f32::from(STEPS)).max(0.0));
    let moment = |time: f32| {
        (Duration::from_secs_f32(time), node.turned(Quat::from_rotation_y(time * speed / radius)))
    };
    let moments = [0.0].into_iter().chain(times).map(moment).collect();

    Ok(Subject { moments, age: Duration::from_secs_f32(age), backdrop: palette::ROOF_TILE })
}

fn model(arguments: &Arguments, name: &str, stage: &mut Stage<()>) -> Result<Subject> {
    let own = read(&arguments.file)?;
    let contents =
        yanwu_render::contents_of(&own).map_err(|cause| anyhow!("{name} cannot be used: {cause}"))?;

    let mut files = vec![(name, own)];
    for other in &contents.files {
        let path = arguments.file.with_file_name("").join(other);
        let bytes = read(&path).with_context(|| format!("{name} needs {other}"))?;
        ensure!(
            fs::canonicalize(&arguments.out).ok() != Some(fs::canonicalize(&path)?),
            "--out would replace {other}, which {name} needs"
        );
        files.push((other, bytes));
        ensure!(
            files.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() <= LARGEST,
            "{name} and its files are over {} MiB",
            LARGEST >> 20
        );
    }
    let files: Vec<_> = files.iter().map(|(name, bytes)| (*name, bytes.as_slice())).collect();
    let mut node = Node::new(stage.add_gltf(&files)).outlined(1.0);

    if arguments.clip.is_some() || arguments.time.is_some() {
        let clip = find_clip(&contents.clips, arguments.clip.as_deref().unwrap_or("0"))
            .with_context(|| name.to_owned())?;
        node = node.posed(Pose::new(Playhead::once(Name::of(clip), arguments.time.unwrap_or(0.0))));
    }
    println!("clips: {}\nbones: {}", contents.clips.join(", "), contents.bones.join(", "));
    Ok(Subject { moments: vec![(Duration::ZERO, node)], age: Duration::ZERO, backdrop: palette::MIST })
}

fn find_clip<'a>(clips: &'a [String], wanted: &str) -> Result<&'a String> {
    ensure!(!clips.is_empty(), "it has no clips; leave out --clip and --time");
    let by_number = wanted.parse().ok().and_then(|number: usize| clips.get(number));

    by_number.or_else(|| clips.iter().find(|name| name.eq_ignore_ascii_case(wanted))).with_context(|| {
        let listed: Vec<_> =
            clips.iter().enumerate().map(|(number, name)| format!("{number} {name:?}")).collect();
        format!("it has no clip {wanted}; its clips are {}", listed.join(", "))
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let cannot = || format!("cannot read {}", path.display());
    let facts = fs::metadata(path).with_context(cannot)?;
    ensure!(facts.is_file(), "{} is not a file", path.display());
    ensure!(facts.len() <= LARGEST, "{} is over {} MiB", path.display(), LARGEST >> 20);

    fs::read(path).with_context(cannot)
}
