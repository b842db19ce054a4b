//! The models, effects and sounds that a map brings with it. A name with an extension is such a file.

use std::collections::BTreeMap;

use yanwu_sdk::live::Message;
use yanwu_sdk::view::{EffectId, Handle, MeshId, Name, Node, Playhead, Pose, SoundId, Stage};

use super::fault::Source;
use super::files::LARGEST_ASSET;
use super::{Chunk, Emitter, Fault, Kind, Map, Object, checks};

/// The folder that holds one sort of file.
#[derive(Clone, Copy)]
enum Shelf {
    Models,
    Effects,
    Sounds,
}

impl Shelf {
    /// Where the map keeps what has this name, unless it is the game's.
    fn file(self, name: &str) -> Option<Result<String, Fault>> {
        let (folder, extensions): (_, &[_]) = match self {
            Self::Models => ("models", &["glb", "gltf"]),
            Self::Effects => ("effects", &["toml"]),
            Self::Sounds => ("sounds", &["wav", "ogg", "mp3", "flac"]),
        };
        let (stem, extension) = name.rsplit_once('.')?;
        let file = format!("{folder}/{name}");

        let known = match extensions.contains(&extension) {
            true => Ok(()),
            false => Err(format!("its name must end in .{}", extensions.join(" or ."))),
        };
        Some(checks::name(stem).and(known).map_err(|cause| Fault::of_file(&file, cause)).map(|()| file))
    }
}

impl Map {
    fn asset(&self, file: &str) -> Result<Vec<u8>, Fault> {
        Source::bytes(&*self.shared.files, file, LARGEST_ASSET)
    }

    /// Finds each file that these chunks name.
    pub(super) fn check_belongings<'a>(&self, chunks: impl Iterator<Item = &'a Chunk>) -> Result<(), Fault> {
        let mut names = BTreeMap::new();

        for chunk in chunks {
            let named = (chunk.all_objects().map(|object| (Shelf::Models, &object.kind)))
                .chain(chunk.particles.iter().map(|emitter| (Shelf::Effects, &emitter.effect)))
                .chain(chunk.sounds.iter().map(|sound| (Shelf::Sounds, &sound.sound)));
            names.extend(named.map(|(shelf, name)| ((shelf as u8, name), shelf)));
        }
        let mut files = names.into_iter().filter_map(|((_, name), shelf)| shelf.file(name));
        files.try_for_each(|file| self.asset(&file?).map(drop))
    }
}

impl Kind {
    /// How one is drawn whose model is the map's own, `seconds` into its clip.
    pub fn node(&self, mesh: MeshId, seconds: f32) -> Node {
        let node = Node::new(mesh).scaled(self.scale.unwrap_or(1.0)).outlined(0.8);
        let playhead = self.clip.as_deref().map(|clip| Playhead::looped(Name::of(clip), seconds));

        playhead.map_or(node, |playhead| node.posed(Pose::new(playhead)))
    }
}

/// Those that are on a stage, by their files.
#[derive(Default)]
pub(super) struct Belongings {
    meshes: BTreeMap<String, MeshId>,
    effects: BTreeMap<String, EffectId>,
    sounds: BTreeMap<String, SoundId>,
}

/// There is nothing for what is the game's to draw.
type Found<T> = Option<Result<T, Fault>>;

impl Belongings {
    pub fn mesh(&mut self, object: &Object, map: &Map, stage: &mut Stage<impl Message>) -> Found<MeshId> {
        let add = |file: &str| Ok(stage.add_gltf(&[(file, &map.asset(file)?)]));
        Some(keep(&mut self.meshes, Shelf::Models.file(&object.kind)?, add))
    }

    pub fn effect(&mut self, emitter: &Emitter, map: &Map, stage: &mut Stage<impl Message>) -> Found<Node> {
        let add = |file: &str| Ok(stage.add_effect(file, &Source::read(&*map.shared.files, file)?.text));
        Some(keep(&mut self.effects, Shelf::Effects.file(&emitter.effect)?, add).map(|id| emitter.node(id)))
    }

    pub fn sound(&mut self, name: &str, map: &Map, stage: &mut Stage<impl Message>) -> Found<SoundId> {
        let add = |file: &str| Ok(stage.add_sound_file(file, &map.asset(file)?));
        Some(keep(&mut self.sounds, Shelf::Sounds.file(name)?, add))
    }

    /// Gives up those whose files are chosen.
    pub fn take(&mut self, is_chosen: impl Fn(&str) -> bool) -> Vec<Handle> {
        let meshes = self.meshes.extract_if(.., |file, _| is_chosen(file)).map(|(_, id)| id.into());
        let effects = self.effects.extract_if(.., |file, _| is_chosen(file)).map(|(_, id)| id.into());
        let sounds = self.sounds.extract_if(.., |file, _| is_chosen(file)).map(|(_, id)| id.into());

        meshes.chain(effects).chain(sounds).collect()
    }
}

fn keep<Id: Copy>(
    kept: &mut BTreeMap<String, Id>,
    file: Result<String, Fault>,
    add: impl FnOnce(&str) -> Result<Id, Fault>,
) -> Result<Id, Fault> {
    let file = file?;
    let id = kept.get(&file).copied().map_or_else(|| add(&file), Ok)?;

    kept.insert(file, id);
    Ok(id)
}
