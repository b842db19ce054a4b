//! A backup's file: a tar archive in one zstd frame, whose checksum covers every byte.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempDir};

/// Raised when the members change. The database has a version of its own.
const FORMAT: u32 = 1;

const LABEL: &str = "backup.json";
const KEY: &str = "identity.pem";
const DATABASE: &str = "yanwu.db";
const LIBRARIES: &str = "libraries/";

const MOST_LABEL_BYTES: u64 = 4 << 10;
const MOST_KEY_BYTES: u64 = 64 << 10;
const MOST_LIBRARY_BYTES: u64 = 1 << 30;
const MOST_DATABASE_BYTES: u64 = 1 << 40;
const MOST_LIBRARIES: usize = 1000;

/// The first member.
#[derive(Serialize, Deserialize)]
struct Label {
    format: u32,
    /// These two are for people.
    #[serde(default)]
    yanwu: String,
    #[serde(default)]
    made_at: String,
}

/// A backup's members, as files.
pub struct Contents {
    /// SQLite, whatever the server uses.
    pub database: PathBuf,
    pub key: Option<PathBuf>,
    pub libraries: Vec<PathBuf>,
}

impl Contents {
    /// The file appears whole or not at all, only its owner can read it, and it replaces none.
    pub fn pack(&self, path: &Path) -> Result<()> {
        let file = NamedTempFile::new_in(folder_of(path))?;
        let mut encoder = zstd::Encoder::new(file, zstd::DEFAULT_COMPRESSION_LEVEL)?;
        encoder.include_checksum(true)?;
        let mut archive = tar::Builder::new(encoder);

        let now = jiff::Timestamp::now();
        let label =
            Label { format: FORMAT, yanwu: env!("CARGO_PKG_VERSION").into(), made_at: format!("{now:.0}") };
        let label = serde_json::to_vec(&label)?;
        archive.append_data(&mut header(label.len() as u64, now), LABEL, &label[..])?;

        ensure!(
            self.libraries.len() <= MOST_LIBRARIES,
            "games are running on more than {MOST_LIBRARIES} builds"
        );
        let libraries = self.libraries.iter().map(|library| {
            (format!("{LIBRARIES}{}", library.file_name().unwrap_or_default().display()), library)
        });
        let key = self.key.iter().map(|key| (KEY.to_owned(), key));

        for (name, source) in key.chain(libraries).chain([(DATABASE.to_owned(), &self.database)]) {
            let member = File::open(source).with_context(|| format!("cannot read {}", source.display()))?;
            let size = member.metadata()?.len();

            check_size(&name, size)?;
            archive.append_data(&mut header(size, now), name, member)?;
        }

        let file = archive.into_inner()?.finish()?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path)?;
        Ok(())
    }

    /// Returns only once all of the file has been checked. No name in it becomes a path.
    pub fn unpack(path: &Path, scratch: &TempDir) -> Result<Self> {
        const DAMAGED: &str = "it is damaged, or is not a Yanwu backup";

        let mut archive = tar::Archive::new(zstd::Decoder::new(File::open(path)?)?);
        let mut members = archive.entries().context(DAMAGED)?.raw(true);

        let format = read_label(members.next().context(DAMAGED)?).context(DAMAGED)?.format;
        ensure!(format <= FORMAT, "it was made by a newer Yanwu, in format {format}; upgrade this one");

        let (mut database, mut key, mut libraries) = (None, None, Vec::new());
        for member in members {
            let mut member = member.context(DAMAGED)?;
            let name = String::from_utf8_lossy(&member.path_bytes()).into_owned();
            check_size(&name, member.size()).context(DAMAGED)?;

            let mut file = NamedTempFile::new_in(scratch)?;
            io::copy(&mut member, &mut file).map_err(|cause| match cause.kind() {
                io::ErrorKind::StorageFull => anyhow::anyhow!("{} is full", scratch.path().display()),
                _ => anyhow::Error::new(cause).context(DAMAGED),
            })?;
            let (_, file) = file.keep()?;

            match name.as_str() {
                DATABASE if database.is_none() => database = Some(file),
                KEY if key.is_none() => key = Some(file),
                _ if !name.starts_with(LIBRARIES) || libraries.len() == MOST_LIBRARIES => bail!(DAMAGED),
                _ => libraries.push(file),
            }
        }

        // The checksum comes after the archive's end.
        io::copy(&mut archive.into_inner(), &mut io::sink()).context(DAMAGED)?;
        Ok(Self { database: database.context(DAMAGED)?, key, libraries })
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn header(size: u64, now: jiff::Timestamp) -> tar::Header {
    let mut header = tar::Header::new_gnu();

    header.set_size(size);
    header.set_mode(0o600);
    header.set_mtime(now.as_second().unsigned_abs());
    header
}

fn read_label(member: io::Result<tar::Entry<impl Read>>) -> Result<Label> {
    let member = member?;

    ensure!(*member.path_bytes() == *LABEL.as_bytes(), "it does not begin with {LABEL}");
    Ok(serde_json::from_reader(member.take(MOST_LABEL_BYTES))?)
}

fn check_size(name: &str, size: u64) -> Result<()> {
    let most = match name {
        DATABASE => MOST_DATABASE_BYTES,
        KEY => MOST_KEY_BYTES,
        _ => MOST_LIBRARY_BYTES,
    };

    ensure!(size <= most, "{name:?} has more than {most} bytes");
    Ok(())
}
