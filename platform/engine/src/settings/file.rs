//! Keeps the settings in a file that several windows share.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::mem;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Edit, GameSettings, Settings, VERSION};

/// Why changes last only as long as this window. The file stays as it is.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("a newer Yanwu wrote it")]
    Newer,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct SettingsFile {
    pub path: PathBuf,
    pub problem: Option<Problem>,
    /// This window's. It does not take up what others save while it is open.
    current: Settings,
    game: String,
    unsaved: Vec<Edit>,
}

impl SettingsFile {
    /// `game` is the id of the one whose keys and switches this window uses.
    pub fn open(path: PathBuf, game: &str) -> Self {
        let mut file = Self {
            path,
            problem: None,
            current: Settings::default(),
            game: game.to_owned(),
            unsaved: Vec::new(),
        };
        match read(&file.path) {
            Ok(settings) => file.current = settings,
            Err(problem) => file.fail(problem),
        }
        file
    }

    pub fn get(&self) -> &Settings {
        &self.current
    }

    pub fn of_game(&self) -> GameSettings {
        self.current.game.get(&self.game).cloned().unwrap_or_default()
    }

    pub fn edit(&mut self, edit: Edit) {
        self.current.apply(edit.clone(), &self.game);
        self.unsaved.push(edit);
    }

    pub fn save(&mut self) {
        let edits = mem::take(&mut self.unsaved);

        if !edits.is_empty() {
            self.problem = None;
            self.amend(edits).unwrap_or_else(|problem| self.fail(problem));
        }
    }

    fn amend(&self, edits: Vec<Edit>) -> Result<(), Problem> {
        // The lock has a file of its own, because the rename replaces the other.
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.lock()?;

        let mut settings = read(&self.path)?;
        edits.into_iter().for_each(|edit| settings.apply(edit, &self.game));

        let draft_path = self.path.with_extension("new");
        let mut draft = File::create(&draft_path)?;
        draft.write_all(toml::to_string(&settings).map_err(io::Error::other)?.as_bytes())?;
        draft.sync_all()?;
        Ok(fs::rename(draft_path, &self.path)?)
    }

    fn fail(&mut self, problem: Problem) {
        tracing::warn!(path = %self.path.display(), %problem, "the settings cannot be remembered");
        self.problem = Some(problem);
    }
}

impl Drop for SettingsFile {
    fn drop(&mut self) {
        self.save();
    }
}

fn read(path: &Path) -> Result<Settings, Problem> {
    /// All that can be relied on in a newer file.
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }

    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Settings::default()),
        bytes => bytes?,
    };
    let text = str::from_utf8(&bytes).map_err(|error| Problem::Damaged(error.to_string()))?;
    let text = text.trim_start_matches('\u{FEFF}');
    let damaged = |error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        Problem::Damaged(format!("line {}: {}", before.matches('\n').count() + 1, error.message()))
    };

    if toml::from_str::<Header>(text).map_err(damaged)?.version > Some(VERSION) {
        return Err(Problem::Newer);
    }
    let settings: Settings = toml::from_str(text).map_err(damaged)?;
    settings.check().map_err(|cause| Problem::Damaged(cause.to_owned()))?;
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::super::Preset;
    use super::*;
    use crate::audio::Channel;

    fn key(id: &str, key: &str) -> Edit {
        Edit::Keys([(id.to_owned(), key.to_owned())].into())
    }

    #[test]
    fn the_first_releases_file_loses_nothing_when_it_is_saved_again() {
        let (folder, first) =
            (tempfile::tempdir().unwrap(), include_str!("../../../../tests/fixtures/1/window.toml"));
        let path = folder.path().join("window.toml");
        std::fs::write(&path, first).unwrap();

        SettingsFile::open(path.clone(), "battlefield").edit(Edit::FullScreen(false));

        let saved = std::fs::read_to_string(path).unwrap();
        let changed = first.lines().filter(|line| !saved.contains(line) && !line.starts_with("version"));
        assert_eq!(changed.collect::<Vec<_>>(), ["full_screen = true"]);
    }

    #[test]
    fn two_windows_keep_each_others_changes_and_each_game_has_its_own_keys_and_switches() {
        let folder = tempfile::tempdir().unwrap();
        let open = |game| SettingsFile::open(folder.path().join("window.toml"), game);
        let (mut table, mut replay) = (open("xiangqi"), open("xiangqi"));

        for edit in [Edit::Volume(Channel::Music, 30), key("hint", "KeyH"), Edit::Switch(1, true)] {
            table.edit(edit);
        }
        for edit in [Edit::RenderScale(Some(0.75)), key("undo", "KeyU"), Edit::Switch(2, true)] {
            replay.edit(edit);
        }
        table.save();
        drop(replay);

        let later = open("xiangqi");
        assert_eq!((later.get().volume(Channel::Music), later.get().render_scale), (30, Some(0.75)));
        assert_eq!((later.of_game().keys.len(), later.of_game().switches), (2, [1, 2].into()));
        assert_eq!(open("gomoku").of_game(), GameSettings::default());
    }

    #[test]
    fn a_file_from_a_windows_editor_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("window.toml");
        fs::write(&path, "\u{FEFF}version = 1\r\nquality = \"medium\"\r\n").unwrap();

        assert_eq!(SettingsFile::open(path, "game").get().quality, Some(Preset::Medium));
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_never_overwritten() {
        let cases: [(&[u8], _); 6] = [
            (b"version = 2\nquality = \"ultra\"", "newer"),
            (b"version = 1\nqualty = \"low\"", "line 2"),
            (b"quality = ", "line 1"),
            (b"render_scale = nan", "render_scale"),
            (b"volume.music = 101", "volume"),
            (b"\xFF\xFE", "utf-8"),
        ];
        for (contents, cause) in cases {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("window.toml");
            let mut opened_before = SettingsFile::open(path.clone(), "game");
            fs::write(&path, contents).unwrap();
            let opened_after = SettingsFile::open(path.clone(), "game");

            opened_before.edit(Edit::FullScreen(true));
            opened_before.save();

            for file in [&opened_before, &opened_after] {
                let problem = file.problem.as_ref().unwrap().to_string();
                assert!(problem.contains(cause), "{problem}");
            }
            assert!(opened_before.get().full_screen);
            assert_eq!(fs::read(&path).unwrap(), contents);
        }
    }
}
