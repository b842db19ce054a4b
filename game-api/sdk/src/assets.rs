//! An author's own pictures, models and sounds, carried inside the game's library.

use include_dir::Dir;

use crate::live::Message;
use crate::view::{EffectId, MeshId, SoundId, Stage, Texture, TextureId};

/// The files of the crate's `assets/` folder, as [`assets!`](crate::assets!) embeds them. A name is a path in
/// that folder, with `/` between its parts.
///
/// Each method panics, and lists what there is, if no file has the name.
#[derive(Debug)]
pub struct Assets(#[doc(hidden)] pub Dir<'static>);

/// Embeds the crate's `assets/` folder.
///
/// ```text
/// static ASSETS: yanwu_sdk::Assets = yanwu_sdk::assets!();
/// ```
///
/// Cargo notices a change there only if `build.rs` prints `cargo::rerun-if-changed=assets`.
#[macro_export]
macro_rules! assets {
    () => {{
        use $crate::include_dir;
        $crate::Assets(include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets"))
    }};
}

impl Assets {
    /// A file's bytes.
    pub fn get(&self, name: &str) -> &'static [u8] {
        let files = files_in(&self.0, "");
        let names = || files.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        let found = files.iter().find(|(own, _)| own == name);

        found.unwrap_or_else(|| panic!("there is no asset {name:?}; there are: {}", names())).1
    }

    /// Puts a PNG or JPEG file on the stage.
    pub fn texture(&self, name: &str, stage: &mut Stage<impl Message>) -> TextureId {
        stage.add_texture(Texture::File(self.get(name).to_vec()))
    }

    /// Puts a `.glb` file on the stage, or a `.gltf` with the other files of its folder.
    pub fn model(&self, name: &str, stage: &mut Stage<impl Message>) -> MeshId {
        let folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
        let beside = if name.ends_with(".gltf") { files_in(&self.0, folder) } else { Vec::new() };
        let beside = beside.iter().map(|(name, bytes)| (name.as_str(), *bytes));

        stage.add_gltf(&Vec::from_iter([(name, self.get(name))].into_iter().chain(beside)))
    }

    /// Puts a WAV, Ogg Vorbis, MP3 or FLAC file on the stage.
    pub fn sound(&self, name: &str, stage: &mut Stage<impl Message>) -> SoundId {
        stage.add_sound_file(name, self.get(name))
    }

    /// Puts a particle effect's file on the stage.
    pub fn effect(&self, name: &str, stage: &mut Stage<impl Message>) -> EffectId {
        stage.add_effect(name, &String::from_utf8_lossy(self.get(name)))
    }
}

/// Those whose names start with `prefix`, without it.
fn files_in(folder: &Dir<'static>, prefix: &str) -> Vec<(String, &'static [u8])> {
    let own = folder
        .files()
        .filter_map(|file| Some((file.path().to_str()?.strip_prefix(prefix)?.to_owned(), file.contents())));
    own.chain(folder.dirs().flat_map(|inner| files_in(inner, prefix))).collect()
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;
    use crate::boundary::{Change, SceneChange};
    use crate::view::Frame;

    static PAWN: [DirEntry; 2] =
        [DirEntry::File(File::new("pawn/body.bin", b"")), DirEntry::File(File::new("pawn/pawn.gltf", b""))];
    static ALL: [DirEntry; 2] =
        [DirEntry::Dir(Dir::new("pawn", &PAWN)), DirEntry::File(File::new("click.ogg", b""))];

    #[test]
    fn a_model_comes_first_among_the_files_of_its_folder() {
        let mut stage = Stage::detached();
        Assets(Dir::new("", &ALL)).model("pawn/pawn.gltf", &mut stage);

        let [Change::Scene(SceneChange::AddGltf(_, files))] = &stage.changes_for(Frame::default())[..] else {
            panic!()
        };
        assert_eq!(
            Vec::from_iter(files.iter().map(|(name, _)| name)),
            ["pawn/pawn.gltf", "body.bin", "pawn.gltf"]
        );
    }
}
