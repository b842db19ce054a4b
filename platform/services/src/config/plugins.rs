//! The `[[plugin]]` entries.

use std::collections::HashSet;
use std::fmt;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;
use yanwu_plugins::Isolation;

const MAX_ROOMS: usize = 100;
const MAX_TABLES: u16 = 10_000;
const MAX_ROOM_NAME: usize = 40;
const DEFAULT_TABLES: u16 = 24;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenPlugin")]
pub struct PluginEntry {
    pub source: Source,
    /// With none, it runs in the server's own process.
    pub isolation: Option<Isolation>,
    /// The game's own, which only it can check.
    pub settings: serde_json::Map<String, serde_json::Value>,
    pub rooms: Vec<RoomEntry>,
    pub maps: Option<MapSource>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Bundled(String),
    Path(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub enum MapSource {
    /// A folder of maps, for tables to choose from.
    AllIn(PathBuf),
    /// One map's own folder, for every table.
    Only(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenRoom")]
pub struct RoomEntry {
    /// With none, each lobby names the room in its own language.
    pub name: Option<String>,
    pub tables: u16,
}

impl PluginEntry {
    /// The game with its default settings, in one room. It is isolated unless it is bundled.
    pub fn new(source: Source) -> Self {
        let rooms = vec![RoomEntry { name: None, tables: DEFAULT_TABLES }];
        let isolation = matches!(source, Source::Path(_)).then(Isolation::default);

        Self { source, isolation, settings: serde_json::Map::new(), rooms, maps: None }
    }

    pub fn all_bundled() -> Vec<Self> {
        yanwu_bundle::GAMES.iter().map(|game| Self::new(Source::Bundled(game.id.to_owned()))).collect()
    }

    pub(super) fn paths(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let library = match &mut self.source {
            Source::Path(path) => Some(path),
            Source::Bundled(_) => None,
        };
        let maps = self.maps.as_mut().map(|(MapSource::AllIn(path) | MapSource::Only(path))| path);

        library.into_iter().chain(maps)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bundled(id) => write!(formatter, "the bundled game {id:?}"),
            Self::Path(path) => path.display().fmt(formatter),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPlugin {
    bundled: Option<String>,
    #[serde(default, deserialize_with = "super::paths::optional_path")]
    path: Option<PathBuf>,
    isolate: Option<bool>,
    memory_mib: Option<NonZeroU32>,
    patience_seconds: Option<NonZeroU32>,
    #[serde(default, deserialize_with = "super::paths::optional_path")]
    maps: Option<PathBuf>,
    #[serde(default)]
    settings: serde_json::Map<String, serde_json::Value>,
    #[serde(default)]
    room: Vec<RoomEntry>,
}

impl TryFrom<WrittenPlugin> for PluginEntry {
    type Error = String;

    fn try_from(written: WrittenPlugin) -> Result<Self, String> {
        let WrittenPlugin {
            bundled,
            path,
            isolate,
            memory_mib,
            patience_seconds,
            maps,
            settings,
            room: rooms,
        } = written;
        let entry = match (bundled, path) {
            (Some(id), None) => Self::new(Source::Bundled(id.trim().to_lowercase())),
            (None, Some(path)) => Self::new(Source::Path(path)),
            _ => return Err("a [[plugin]] needs either `bundled` or `path`, and not both".to_owned()),
        };

        if rooms.len() > MAX_ROOMS {
            return Err(format!("a plugin can have at most {MAX_ROOMS} rooms"));
        }
        let mut names = HashSet::new();
        if let Some(twin) = rooms.iter().find(|room| !names.insert(&room.name)) {
            return Err(match &twin.name {
                Some(name) => format!("two rooms of this plugin are named {name:?}"),
                None => "only one room of a plugin can go without a `name`".to_owned(),
            });
        }
        let usual = Isolation::default();
        let isolation = isolate.unwrap_or(entry.isolation.is_some()).then(|| Isolation {
            memory_mib: memory_mib.map_or(usual.memory_mib, NonZeroU32::get),
            patience: patience_seconds
                .map_or(usual.patience, |seconds| Duration::from_secs(seconds.get().into())),
        });
        if isolation.is_none() && memory_mib.or(patience_seconds).is_some() {
            return Err("`memory_mib` and `patience_seconds` need `isolate = true`".to_owned());
        }

        let rooms = if rooms.is_empty() { entry.rooms } else { rooms };
        Ok(Self { source: entry.source, isolation, settings, rooms, maps: maps.map(MapSource::AllIn) })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRoom {
    name: Option<String>,
    tables: Option<i64>,
}

impl TryFrom<WrittenRoom> for RoomEntry {
    type Error = String;

    fn try_from(WrittenRoom { name, tables }: WrittenRoom) -> Result<Self, String> {
        let name = name.map(|name| name.trim().to_owned());
        if name.as_ref().is_some_and(|name| !(1..=MAX_ROOM_NAME).contains(&name.chars().count())) {
            return Err(format!("a room's `name` must have 1 to {MAX_ROOM_NAME} characters"));
        }

        match u16::try_from(tables.unwrap_or(DEFAULT_TABLES.into())) {
            Ok(tables @ 1..=MAX_TABLES) => Ok(Self { name, tables }),
            _ => Err(format!("a room's `tables` must be from 1 to {MAX_TABLES}")),
        }
    }
}
