//! Reads the file that is to be drawn.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use yanwu_sdk::view::{Name, Node, Playhead, Pose, Stage};
use yanwu_sdk::{Colour, palette};

use super::Arguments;

/// All of a model's files must fit in one message from a view to its window.
const LARGEST: u64 = yanwu_sdk::codec::STAGE_LIMIT as u64;
/// An effect is drawn this long after it starts, unless a time is given.
const EFFECT_AGE: f32 = 0.25;

pub struct Subject {
    pub node: Node,
    /// How long it has been in the scene.
    pub age: Duration,
    pub backdrop: Colour,
}

pub fn load(arguments: &Arguments, stage: &mut Stage<()>) -> Result<Subject> {
    let (path, name) = (&arguments.file, arguments.file.display().to_string());

    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "gltf" | "glb" => model(arguments, &name, stage),
        "toml" => {
            ensure!(arguments.clip.is_none(), "an effect has no clips; leave out --clip");
            let text = String::from_utf8(read(path)?)
                .with_context(|| format!("{name} is not UTF-8; save it as that"))?;

            Ok(Subject {
                node: Node::effect(stage.add_effect(&name, &text)),
                age: Duration::from_secs_f32(arguments.time.unwrap_or(EFFECT_AGE)),
                backdrop: palette::ROOF_TILE,
            })
        }
        _ => bail!("{name} is neither a model (.gltf or .glb) nor a particle effect (.toml)"),
    }
}

fn model(arguments: &Arguments, name: &str, stage: &mut Stage<()>) -> Result<Subject> {
    let own = read(&arguments.file)?;
    let contents =
        yanwu_render::contents_of(&own).map_err(|cause| anyhow!("{name} cannot be used: {cause}"))?;

    let mut files = vec![(name, own)];
    for other in &contents.files {
        let bytes = read(&arguments.file.with_file_name("").join(other))
            .with_context(|| format!("{name} needs {other}"))?;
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
    Ok(Subject { node, age: Duration::ZERO, backdrop: palette::MIST })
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
