//! Reads a map's folder, and nothing outside it.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use yanwu_sdk::Parcel;

pub const OUTLINE: &str = "map.toml";
const FOLDERS: [&str; 5] = ["chunks", "scripts", "models", "effects", "sounds"];
const LONGEST_NAME: usize = 255;

/// One line that names the file and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct MapFolderError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("there is no such file; a map is a folder with a {OUTLINE}")]
    NoOutline,
    #[error("it is a symbolic link, which could lead out of the map; put a copy in its place")]
    Link,
    #[error("its name is not Unicode, or is over {LONGEST_NAME} bytes long; rename it")]
    Name,
    #[error("it changed while it was being read; try again")]
    Changed,
    #[error("a map can have at most {} files", Parcel::MOST_FILES)]
    TooMany,
    #[error("a map can have at most {} MiB in all", Parcel::MOST_BYTES >> 20)]
    TooLarge,
}

/// A map's files, by names such as `chunks/0_1.toml`: its `map.toml`, and the regular files that lie directly in
/// its five folders, but for hidden ones and backups. Nothing is read until all are known to be within the limits.
pub fn read_map_folder(folder: &Path) -> Result<BTreeMap<String, Arc<[u8]>>, MapFolderError> {
    let sizes = list(folder)?;
    if sizes.values().fold(0, |sum, &size| size.saturating_add(sum)) > Parcel::MOST_BYTES as u64 {
        return Err(at(folder)(Cause::TooLarge));
    }

    let read = |(name, size): (String, u64)| {
        let path = folder.join(&name);
        Ok((name, read_exactly(&path, size).map_err(at(&path))?))
    };
    sizes.into_iter().map(read).collect()
}

/// The size of each file that belongs to the map.
fn list(folder: &Path) -> Result<BTreeMap<String, u64>, MapFolderError> {
    let outline = folder.join(OUTLINE);
    let found = inspect(&outline)?.filter(Metadata::is_file).ok_or_else(|| at(&outline)(Cause::NoOutline))?;
    let mut sizes = BTreeMap::from([(OUTLINE.to_owned(), found.len())]);

    for inner in FOLDERS {
        let parent = folder.join(inner);
        if !inspect(&parent)?.is_some_and(|found| found.is_dir()) {
            continue;
        }

        for entry in fs::read_dir(&parent).map_err(at(&parent))? {
            let entry = entry.map_err(at(&parent))?;
            let (path, name) = (entry.path(), entry.file_name());
            if let [b'.', ..] | [.., b'~'] = name.as_encoded_bytes() {
                continue;
            }

            if let Some(found) = inspect(&path)?.filter(Metadata::is_file) {
                let name = name
                    .to_str()
                    .filter(|name| name.len() <= LONGEST_NAME)
                    .ok_or_else(|| at(&path)(Cause::Name))?;
                sizes.insert(format!("{inner}/{name}"), found.len());
            }
            if sizes.len() > Parcel::MOST_FILES {
                return Err(at(folder)(Cause::TooMany));
            }
        }
    }
    Ok(sizes)
}

/// What is at a path, if anything is.
fn inspect(path: &Path) -> Result<Option<Metadata>, MapFolderError> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_symlink() => Err(at(path)(Cause::Link)),
        Ok(found) => Ok(Some(found)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(at(path)(error)),
    }
}

fn read_exactly(path: &Path, size: u64) -> Result<Arc<[u8]>, Cause> {
    let mut bytes = Vec::new();
    File::open(path)?.take(size + 1).read_to_end(&mut bytes)?;

    if bytes.len() as u64 == size { Ok(bytes.into()) } else { Err(Cause::Changed) }
}

fn at<C: Into<Cause>>(path: &Path) -> impl Fn(C) -> MapFolderError {
    move |cause| MapFolderError { path: path.to_owned(), cause: cause.into() }
}
