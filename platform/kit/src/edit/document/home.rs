//! A document on disk. A crash at any moment leaves the old one or the new one.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use yanwu_world::map::Outline;

use super::{Changes, Files};

/// The one file of an effect's document.
pub const EFFECT: &str = "effect.toml";

/// In a map's folder. Once it is whole the save has happened, and the files can be brought into line at any time.
const JOURNAL: &str = ".saving";
const PACKET_FORMAT: u32 = 1;
/// Well past the largest effect, so that its reader is what refuses one.
const LARGEST_EFFECT: u64 = 1 << 20;
const LARGEST_PACKET: u64 = 128 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    Map(PathBuf),
    Effect(PathBuf),
}

/// [`Changes`] as one JSON file, with their bytes in base64.
#[derive(Serialize, Deserialize)]
struct Packet {
    format: u32,
    files: BTreeMap<String, Option<String>>,
}

impl Home {
    /// A folder or a `map.toml` is a map, and any other `.toml` is an effect. It need not exist.
    pub fn at(path: &Path) -> Result<Self> {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        let path = path.context("give the path of a map or an effect")?;
        let is =
            |part: Option<&std::ffi::OsStr>, text| part.is_some_and(|own| own.eq_ignore_ascii_case(text));

        if is(path.file_name(), Outline::FILE) {
            return Ok(Self::Map(path.with_file_name("").components().collect()));
        }
        if is(path.extension(), "toml") && !path.is_dir() {
            return Ok(Self::Effect(path));
        }
        ensure!(
            !path.is_file(),
            "{} is neither a map (its folder) nor a particle effect (.toml)",
            path.display()
        );
        Ok(Self::Map(path))
    }

    pub fn path(&self) -> &Path {
        let (Self::Map(path) | Self::Effect(path)) = self;
        path
    }

    pub fn name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The folder that it is in.
    pub fn surroundings(&self) -> &Path {
        self.path().parent().unwrap_or(self.path())
    }

    /// Whether there is nothing there to lose. A map's art may be made before the map.
    pub fn is_vacant(&self) -> bool {
        let is_spare = |entry: fs::DirEntry| {
            matches!(
                entry.file_name().as_encoded_bytes(),
                [b'.', ..] | b"effects" | b"models" | b"sounds" | b"scripts"
            )
        };
        fs::read_dir(self.path()).map_or(!self.path().exists(), |entries| entries.flatten().all(is_spare))
    }

    pub(super) fn read(&self) -> Result<Files> {
        Ok(match self {
            _ if self.is_vacant() => Files::new(),
            Self::Map(folder) => yanwu_services::read_map_folder(folder)?,
            Self::Effect(file) => [(EFFECT.to_owned(), read(file, LARGEST_EFFECT)?.into())].into(),
        })
    }

    pub(super) fn write(&self, changes: &Changes) -> Result<()> {
        match self {
            _ if changes.is_empty() => Ok(()),
            Self::Map(_) => self.begin_saving(changes).and_then(|()| self.finish_saving()),
            Self::Effect(file) => changes.values().try_for_each(|bytes| replace(file, bytes.as_deref())),
        }
    }

    pub(super) fn begin_saving(&self, changes: &Changes) -> Result<()> {
        replace(&self.path().join(JOURNAL), Some(&pack(changes)?))
    }

    /// Completes a save that has begun, if one has.
    pub(super) fn finish_saving(&self) -> Result<()> {
        let journal = self.path().join(JOURNAL);
        let Some(changes) = unpack(&journal)? else { return Ok(()) };

        changes.iter().try_for_each(|(name, bytes)| replace(&self.path().join(name), bytes.as_deref()))?;
        replace(&journal, None)
    }

    /// With no changes, nothing is left beside it.
    pub(super) fn keep(&self, changes: &Changes) -> Result<()> {
        let packet = (!changes.is_empty()).then(|| pack(changes)).transpose()?;
        replace(&hidden_beside(self.path(), "unsaved"), packet.as_deref())
    }

    pub(super) fn kept(&self) -> Result<Option<Changes>> {
        unpack(&hidden_beside(self.path(), "unsaved"))
    }
}

fn pack(changes: &Changes) -> Result<Vec<u8>> {
    let files = changes
        .iter()
        .map(|(name, bytes)| (name.clone(), bytes.as_ref().map(|own| BASE64_STANDARD.encode(own))));
    Ok(serde_json::to_vec(&Packet { format: PACKET_FORMAT, files: files.collect() })?)
}

fn unpack(path: &Path) -> Result<Option<Changes>> {
    let entry = |(name, bytes): (String, Option<String>)| {
        let is_inside = Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "it names {name:?}, which is outside the map");
        Ok((name, bytes.map(|bytes| BASE64_STANDARD.decode(bytes)).transpose()?.map(Into::into)))
    };
    let changes = || {
        let Packet { format, files } = serde_json::from_slice(&read(path, LARGEST_PACKET)?)?;
        ensure!(format == PACKET_FORMAT, "it has format {format}, and this Yanwu reads {PACKET_FORMAT}");
        files.into_iter().map(entry).collect::<Result<Changes>>()
    };

    let changes = path.is_file().then(changes).transpose();
    changes.with_context(|| format!("cannot use {}; move it away to go on without it", path.display()))
}

fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));

    let length = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(length as u64 <= most, "{} is over {} MiB", path.display(), most >> 20);
    Ok(bytes)
}

/// Writes a file whole or not at all, or with no bytes deletes it.
fn replace(path: &Path, bytes: Option<&[u8]>) -> Result<()> {
    let write = |bytes| -> io::Result<()> {
        let (draft, folder) = (hidden_beside(path, "new"), path.with_file_name(""));
        fs::create_dir_all(&folder)?;

        let mut file = File::create(&draft)?;
        file.write_all(bytes).and_then(|()| file.sync_all()).inspect_err(|_| _ = fs::remove_file(&draft))?;
        fs::rename(&draft, path)?;

        // Windows cannot open a folder, and has no need to.
        File::open(folder).map_or(Ok(()), |folder| folder.sync_all())
    };

    match bytes.map_or_else(|| fs::remove_file(path), write) {
        Err(error) if bytes.is_none() && error.kind() == ErrorKind::NotFound => Ok(()),
        done => done.with_context(|| format!("cannot write {}", path.display())),
    }
}

fn hidden_beside(path: &Path, extension: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default();
    path.with_file_name(OsString::from_iter([".".as_ref(), name, ".".as_ref(), extension.as_ref()]))
}
