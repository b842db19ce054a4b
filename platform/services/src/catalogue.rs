//! The games that a node hosts, loaded as its config lists them.

use std::collections::BTreeMap;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use yanwu_plugins::{Cause, Fault, Loader, Plugin, Tag};
use yanwu_protocol::{GameListing, RoomId, RoomListing, TableId, ZoneListing};
use yanwu_sdk::GameOption;
use yanwu_sdk::boundary::Setup;

use crate::{PluginEntry, Source};

/// One line that names the library and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("cannot load {library}: {problem}")]
pub struct PluginError {
    library: Source,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("there is no such game; the bundled ones are {0}")]
    NotBundled(String),
    #[error(transparent)]
    Library(#[from] Cause),
    #[error("its id, {id:?}, is already that of {first}; list only one of them")]
    SameId { id: String, first: Source },
    #[error("the game refuses its settings: {0}")]
    Settings(Fault),
}

#[derive(Clone)]
pub struct Catalogue {
    loader: Loader,
    games: Vec<Arc<Hosted>>,
}

pub struct Hosted {
    pub plugin: Arc<Plugin>,
    pub source: Source,
    pub rooms: Vec<RoomListing>,
    pub zones: Vec<ZoneListing>,
    settings: serde_json::Map<String, serde_json::Value>,
}

impl Catalogue {
    /// Loads what it can, and returns an error for each entry that it cannot. This blocks.
    pub fn load(entries: &[PluginEntry], loader: &Loader) -> (Self, Vec<PluginError>) {
        let mut catalogue = Self { loader: loader.clone(), games: Vec::new() };
        let mut errors = Vec::new();

        for entry in entries {
            if let Err(problem) = catalogue.add(entry) {
                errors.push(PluginError { library: entry.source.clone(), problem });
            }
        }
        (catalogue, errors)
    }

    pub fn games(&self) -> impl Iterator<Item = &Arc<Hosted>> {
        self.games.iter()
    }

    pub fn find(&self, id: &str) -> Option<&Arc<Hosted>> {
        self.games().find(|game| game.plugin.manifest().id == id)
    }

    /// The game that is played at a table, if there is such a table.
    pub(crate) fn host_of(&self, table: TableId) -> Option<&Arc<Hosted>> {
        let has_table =
            |room: &RoomListing| room.id == table.room && (1..=room.tables).contains(&table.number);
        self.games().find(|game| game.rooms.iter().any(has_table) || game.zone(table.room).is_some())
    }

    pub(crate) fn loader(&self) -> &Loader {
        &self.loader
    }

    fn add(&mut self, entry: &PluginEntry) -> Result<(), Problem> {
        let plugin = Arc::new(match &entry.source {
            Source::Bundled(id) => self.loader.load_bytes(bundled(id)?)?,
            Source::Path(path) => self.loader.load_file(path)?,
        });

        let id = &plugin.manifest().id;
        if let Some(first) = self.find(id) {
            return Err(Problem::SameId { id: id.clone(), first: first.source.clone() });
        }

        let rooms = entry.rooms.iter().map(|room| RoomListing {
            id: room_id(id, room.name.as_deref()),
            name: room.name.clone(),
            tables: room.tables,
        });
        let rooms: Vec<_> = rooms.collect();
        let zones = plugin.manifest().zones.iter();
        let zones = zones.map(|name| ZoneListing { id: zone_id(id, name), name: name.clone() }).collect();

        let trial = TableId { room: RoomId(0), number: 0 };
        let hosted =
            Hosted { plugin, rooms, zones, source: entry.source.clone(), settings: entry.settings.clone() };

        // Better now than when the first players sit down.
        hosted
            .plugin
            .create_game(&hosted.setup(&BTreeMap::new()), hosted.tag(trial))
            .map_err(Problem::Settings)?;
        self.games.push(Arc::new(hosted));
        Ok(())
    }
}

impl Hosted {
    /// What the operator has set is not offered as an option, and any seats that it gives, every table has.
    pub(crate) fn listing(&self) -> GameListing {
        let mut manifest = self.plugin.manifest().clone();
        manifest.options.retain(|option| !self.settings.contains_key(&option.key));

        for more in manifest.more_seats.extract_if(.., |more| self.settings.contains_key(&more.key)) {
            let setting = &self.settings[&more.key];
            if setting.as_str().map_or_else(|| setting.to_string(), str::to_owned) == more.value {
                manifest.seats = *manifest.seats.start()..=more.most.max(*manifest.seats.end());
            }
        }

        GameListing { manifest, rooms: self.rooms.clone(), zones: self.zones.clone() }
    }

    /// The setup for a new game, with a seed of its own. A zone has no table options, not even the operator's.
    pub(crate) fn setup(&self, choices: &BTreeMap<String, String>) -> Setup {
        let mut settings = self.settings.clone();
        settings.remove(GameOption::ZONE);
        if choices.contains_key(GameOption::ZONE) {
            settings.retain(|key, _| self.plugin.manifest().options.iter().all(|option| option.key != *key));
        }

        let choices = choices.iter().map(|(key, value)| (key.clone(), value.as_str().into()));
        Setup { settings: choices.chain(settings).collect(), seed: rand::random() }
    }

    pub(crate) fn tag(&self, table: TableId) -> Tag {
        let room = self.rooms.iter().find(|room| room.id == table.room).and_then(|room| room.name.as_deref());
        let room = room.or(self.zone(table.room)).unwrap_or("main");

        Tag { game: self.plugin.manifest().id.clone(), table: format!("{room}/{}", table.number) }
    }

    fn zone(&self, room: RoomId) -> Option<&str> {
        self.zones.iter().find(|zone| zone.id == room).map(|zone| zone.name.as_str())
    }
}

fn bundled(id: &str) -> Result<&'static [u8], Problem> {
    let games = yanwu_bundle::GAMES;
    let unknown = || Problem::NotBundled(games.iter().map(|game| game.id).collect::<Vec<_>>().join(", "));

    games.iter().find(|game| game.id == id).map(|game| game.library).ok_or_else(unknown)
}

/// No game's id has a colon, so this is never an operator's room.
fn zone_id(game: &str, name: &str) -> RoomId {
    room_id(&format!("{game}:zone"), Some(name))
}

/// Stored tickets and results hold these ids, so the recipe must never change.
fn room_id(game: &str, name: Option<&str>) -> RoomId {
    let hash = Sha256::digest(format!("{game}/{}", name.unwrap_or_default()));
    RoomId(i64::from_be_bytes(std::array::from_fn(|index| hash[index])))
}
