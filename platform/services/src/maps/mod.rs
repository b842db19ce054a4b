//! The maps that an operator serves for one game. They are read as it loads, and kept packed.

mod folder;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use folder::OUTLINE;
pub use folder::{MapFolderError, read_map_folder};
use yanwu_protocol::{Fingerprint, MapListing};
use yanwu_sdk::{GameOption, MapId, Parcel};

use crate::{MapSource, PluginEntry};

const MOST_MAPS: usize = 200;
/// In the files of all of them, since a game may keep each map that it has been given.
const MOST_BYTES: usize = 512 << 20;
/// Packed, of those that reloads have replaced.
const MOST_FORMER_BYTES: usize = 128 << 20;
const LONGEST_NAME: usize = 64;
/// For a single map, whose folder may be called anything.
const UNTITLED: &str = "untitled";

#[derive(Debug, thiserror::Error)]
pub enum MapsError {
    #[error(transparent)]
    Map(#[from] MapFolderError),
    #[error("cannot read the folder of maps {}: {cause}", folder.display())]
    Unreadable { folder: PathBuf, cause: io::Error },
    #[error("{} is one map; `maps` must be the folder that holds such folders", .0.display())]
    OneMap(PathBuf),
    #[error("{} has no maps; each is a folder in it, with a {OUTLINE}", .0.display())]
    Empty(PathBuf),
    #[error("{} has more than {MOST_MAPS} maps, or more than {} MiB of them", .0.display(), MOST_BYTES >> 20)]
    TooMany(PathBuf),
    #[error("rename {}: a map's folder is named with up to {LONGEST_NAME} of a-z, 0-9, - and _", .0.display())]
    Name(PathBuf),
    #[error("the setting `map` names one of the plugin's `maps`, and it has none; add maps = \"FOLDER\"")]
    NoMaps,
    #[error("the setting `map` is {setting}, and must be one of {names}")]
    Unknown { setting: serde_json::Value, names: String },
}

#[derive(Default)]
pub struct Maps {
    by_name: BTreeMap<String, ServedMap>,
    /// The one that every table has, if the operator says so.
    fixed: Option<String>,
    /// Those that a reload has replaced or dropped, the latest first. Games under way may be on them.
    former: Vec<ServedMap>,
}

#[derive(Clone)]
pub struct ServedMap {
    pub folder: PathBuf,
    pub listing: MapListing,
    packed: Arc<[u8]>,
}

impl Maps {
    /// This blocks.
    pub fn read(entry: &PluginEntry) -> Result<Self, MapsError> {
        let setting = entry.settings.get(GameOption::MAP);

        match &entry.maps {
            None if setting.is_some() => Err(MapsError::NoMaps),
            None => Ok(Self::default()),
            Some(MapSource::Only(folder)) => {
                let name = name_of(folder).unwrap_or(UNTITLED).to_owned();
                let by_name = pack(folder, [(name.clone(), folder.clone())].into())?;
                Ok(Self { by_name, fixed: Some(name), former: Vec::new() })
            }
            Some(MapSource::AllIn(parent)) => {
                let folders = list(parent)?;
                let fixed = setting.map(|setting| choose(setting, &folders)).transpose()?;
                Ok(Self { by_name: pack(parent, folders)?, fixed, former: Vec::new() })
            }
        }
    }

    /// Keeps those of an earlier reading for windows to fetch, though no new table can choose them.
    pub fn remember(&mut self, earlier: &Self) {
        let is_gone = |old: &&ServedMap| self.all().all(|map| map.listing != old.listing);
        let mut bytes = 0;

        let former = earlier.fetchable().filter(is_gone).take_while(|old| {
            bytes += old.packed.len();
            bytes <= MOST_FORMER_BYTES
        });
        self.former = former.cloned().collect();
    }

    pub fn all(&self) -> impl Iterator<Item = &ServedMap> {
        self.by_name.values()
    }

    /// The choices of the option `map`, the default first. With no maps there are none.
    pub fn choices(&self) -> Vec<&str> {
        match &self.fixed {
            Some(fixed) => vec![fixed],
            None if self.by_name.is_empty() => Vec::new(),
            None => {
                [GameOption::OWN_MAP].into_iter().chain(self.by_name.keys().map(String::as_str)).collect()
            }
        }
    }

    /// The map of a table with these options, unless that is the game's own.
    pub fn chosen(&self, choices: &BTreeMap<String, String>) -> Option<&ServedMap> {
        self.by_name.get(self.fixed.as_ref().or(choices.get(GameOption::MAP))?)
    }

    pub fn find(&self, id: &MapId) -> Option<&MapListing> {
        self.fetchable().map(|map| &map.listing).find(|listing| id.matches(&listing.name, listing.version()))
    }

    pub fn packed(&self, sha256: Fingerprint) -> Option<&[u8]> {
        self.fetchable().find(|map| map.listing.sha256 == sha256).map(|map| &map.packed[..])
    }

    fn fetchable(&self) -> impl Iterator<Item = &ServedMap> {
        self.all().chain(&self.former)
    }
}

impl ServedMap {
    /// As its game gets it. This blocks.
    pub fn setting(&self) -> serde_json::Value {
        let parcel: Parcel =
            self.listing.unpack(&self.packed).expect("its folder was read within the limits");
        serde_json::to_value(parcel).expect("a parcel is plain JSON")
    }
}

/// Each map's folder, by its name.
fn list(parent: &Path) -> Result<BTreeMap<String, PathBuf>, MapsError> {
    let unreadable = |cause| MapsError::Unreadable { folder: parent.to_owned(), cause };
    let is_map = |folder: &Path| folder.join(OUTLINE).symlink_metadata().is_ok();
    if is_map(parent) {
        return Err(MapsError::OneMap(parent.to_owned()));
    }

    let mut folders = BTreeMap::new();
    for entry in fs::read_dir(parent).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let folder = entry.path();

        if is_map(&folder) && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            let name = name_of(&folder).ok_or_else(|| MapsError::Name(folder.clone()))?;
            folders.insert(name.to_owned(), folder);
        }
    }

    match folders.len() {
        0 => Err(MapsError::Empty(parent.to_owned())),
        1..=MOST_MAPS => Ok(folders),
        _ => Err(MapsError::TooMany(parent.to_owned())),
    }
}

/// Whether a map in this folder could be served.
pub fn check_map_name(folder: &Path) -> Result<(), String> {
    name_of(folder)
        .map(drop)
        .ok_or_else(|| format!("a map is named with up to {LONGEST_NAME} of a-z, 0-9, - and _"))
}

fn name_of(folder: &Path) -> Option<&str> {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    folder.file_name()?.to_str().filter(|name| name.len() <= LONGEST_NAME && name.bytes().all(is_plain))
}

fn choose(setting: &serde_json::Value, folders: &BTreeMap<String, PathBuf>) -> Result<String, MapsError> {
    let name = setting.as_str().filter(|&name| folders.contains_key(name));
    let names = || Vec::from_iter(folders.keys().map(String::as_str)).join(", ");

    name.map(str::to_owned).ok_or_else(|| MapsError::Unknown { setting: setting.clone(), names: names() })
}

fn pack(parent: &Path, folders: BTreeMap<String, PathBuf>) -> Result<BTreeMap<String, ServedMap>, MapsError> {
    let (mut maps, mut bytes) = (BTreeMap::new(), 0);

    for (name, folder) in folders {
        let files = read_map_folder(&folder)?;
        bytes += files.values().map(|file| file.len()).sum::<usize>();
        if bytes > MOST_BYTES {
            return Err(MapsError::TooMany(parent.to_owned()));
        }

        let (listing, packed) = MapListing::pack(&name, &files);
        maps.insert(name, ServedMap { folder, listing, packed: packed.into() });
    }
    Ok(maps)
}
