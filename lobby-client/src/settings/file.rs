//! `settings.toml`, which several lobbies may share.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{MOST_ACCOUNTS, MOST_SERVERS, Settings, VERSION};

pub const FILE: &str = "settings.toml";
const LOCK: &str = "settings.lock";

#[derive(Clone)]
pub struct SettingsFile {
    folder: PathBuf,
    settings: Settings,
    /// Why the last change is only in memory.
    unsaved: Option<String>,
}

#[derive(Deserialize)]
struct Versioned {
    #[serde(default)]
    version: u32,
}

impl SettingsFile {
    /// A file that cannot be read is an error, and is left as it is: it holds tokens and pinned certificates.
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self { folder: folder.to_owned(), settings: read(&folder.join(FILE))?, unsaved: None })
    }

    /// Changes the settings as they now are on disk, so that another lobby's changes are kept.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let stored = lock(&self.folder).and_then(|lock| Ok((lock, read(&self.folder.join(FILE))?)));
        if let (Ok((_, stored)), None) = (&stored, &self.unsaved) {
            self.settings = stored.clone();
        }

        let outcome = change(&mut self.settings);

        let saved = stored.and_then(|(lock, stored)| {
            let written = if self.settings == stored { Ok(()) } else { self.write() };
            // Closing alone would not release it while a child that is just starting shares the handle.
            lock.unlock()?;
            written
        });
        self.unsaved = saved.err().map(|error| format!("{error:#}"));
        outcome
    }

    /// Takes in what another lobby has saved.
    pub fn reload(&mut self) {
        self.edit(|_| ());
    }

    pub fn unsaved(&self) -> Option<&str> {
        self.unsaved.as_deref()
    }

    fn write(&self) -> Result<()> {
        // Only its owner can read a temporary file, and it stays so when it is renamed.
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;

        file.write_all(toml::to_string(&self.settings)?.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(self.folder.join(FILE))?;
        Ok(())
    }
}

impl Deref for SettingsFile {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK))?;

    file.lock()?;
    Ok(file)
}

fn read(path: &Path) -> Result<Settings> {
    let advice = || format!("cannot read {}; mend it, or delete it to start afresh", path.display());

    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Settings::default()),
        text => text.with_context(advice)?,
    };
    let text = text.trim_start_matches('\u{FEFF}');

    // First, since a newer file's other keys may mean something else.
    let Versioned { version } = parse(text).with_context(advice)?;
    ensure!(version <= VERSION, "{} was written by a newer Yanwu; upgrade this one", path.display());

    let mut settings: Settings = parse(text).with_context(advice)?;
    settings.servers.truncate(MOST_SERVERS);
    settings.accounts.truncate(MOST_ACCOUNTS);
    Ok(settings)
}

/// toml's own error quotes the line, which may hold a token.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        anyhow!("line {}: {}", before.filter(|&byte| byte == b'\n').count() + 1, error.message())
    })
}
