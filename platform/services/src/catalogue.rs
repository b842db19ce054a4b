//! The games that a node hosts, loaded as its config lists them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, MutexGuard};
use yanwu_plugins::{Cause, Fault, Loader, Plugin, Tag};
use yanwu_protocol::{GameListing, RoomId, RoomListing, TableId, ZoneListing};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::{GameOption, Manifest, Pace};

use crate::maps::{Maps, MapsError, ServedMap};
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
    #[error("the game cannot be played on an operator's maps; remove `maps`")]
    TakesNoMaps,
    #[error(transparent)]
    Maps(#[from] MapsError),
    #[error("the map {} is faulty: {fault}", folder.display())]
    Map { folder: PathBuf, fault: Fault },
    #[error("it changes the game's {0}, which takes a restart")]
    Changed(&'static str),
    #[error("its `message_version` is lower than the running build's")]
    Older,
}

/// Its clones share one list, in which a game can be added, replaced or disabled.
#[derive(Clone)]
pub struct Catalogue {
    loader: Loader,
    shelf: Arc<RwLock<Shelf>>,
    turn: Arc<Mutex<()>>,
}

struct Shelf {
    games: Vec<Arc<Hosted>>,
    /// They stay in the list, for the tables that still play them.
    disabled: BTreeSet<String>,
}

pub struct Hosted {
    pub plugin: Arc<Plugin>,
    pub entry: PluginEntry,
    pub rooms: Vec<RoomListing>,
    pub zones: Vec<ZoneListing>,
    /// A new build keeps them, unless the operator has asked for it.
    pub(crate) maps: Arc<Maps>,
    /// Its file's, from just before that was read.
    pub(crate) stamp: Option<Stamp>,
}

/// Tells one version of a file from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp(SystemTime, u64);

impl Stamp {
    pub fn of(source: &Source) -> Option<Self> {
        let Source::Path(path) = source else { return None };
        let metadata = fs::metadata(path).ok()?;

        Some(Self(metadata.modified().ok()?, metadata.len()))
    }
}

impl Catalogue {
    /// Loads what it can, and returns an error for each entry that it cannot. This blocks.
    pub fn load(entries: &[PluginEntry], loader: &Loader) -> (Self, Vec<PluginError>) {
        let (mut games, mut errors) = (Vec::<Arc<Hosted>>::new(), Vec::new());

        for entry in entries {
            let hosted =
                Hosted::load(entry, loader, |_| Ok(Arc::new(Maps::read(entry)?))).and_then(|hosted| {
                    match games.iter().find(|first| first.id() == hosted.id()) {
                        Some(first) => Err(Problem::SameId {
                            id: first.id().to_owned(),
                            first: first.entry.source.clone(),
                        }),
                        None => Ok(hosted),
                    }
                });
            match hosted {
                Ok(hosted) => games.push(Arc::new(hosted)),
                Err(problem) => errors.push(PluginError { library: entry.source.clone(), problem }),
            }
        }
        let shelf = Arc::new(RwLock::new(Shelf { games, disabled: BTreeSet::new() }));
        (Self { loader: loader.clone(), shelf, turn: Arc::default() }, errors)
    }

    /// Those that are enabled, as they are now.
    pub fn games(&self) -> impl Iterator<Item = Arc<Hosted>> + use<> {
        let enabled: Vec<_> = self.all().filter(|game| self.is_enabled(game.id())).collect();
        enabled.into_iter()
    }

    /// With those that are disabled.
    pub(crate) fn all(&self) -> impl Iterator<Item = Arc<Hosted>> + use<> {
        self.shelf.read().unwrap_or_else(PoisonError::into_inner).games.clone().into_iter()
    }

    pub(crate) fn is_enabled(&self, id: &str) -> bool {
        !self.shelf.read().unwrap_or_else(PoisonError::into_inner).disabled.contains(id)
    }

    /// It may be disabled.
    pub fn find(&self, id: &str) -> Option<Arc<Hosted>> {
        self.all().find(|game| game.id() == id)
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    /// The game that is played at a table, if there is such a table.
    pub(crate) fn host_of(&self, table: TableId) -> Option<Arc<Hosted>> {
        let has_table =
            |room: &RoomListing| room.id == table.room && (1..=room.tables).contains(&table.number);
        self.all().find(|game| game.rooms.iter().any(has_table) || game.zone(table.room).is_some())
    }

    /// Hold it from choosing a change to the list until that is made.
    pub(crate) async fn take_turn(&self) -> MutexGuard<'_, ()> {
        self.turn.lock().await
    }

    /// Loads a game's file again, if what is there now can take over its tables. This blocks.
    pub(crate) fn successor_of(&self, old: &Hosted) -> Result<Hosted, PluginError> {
        let fits = |new: Hosted| check_succession(old, &new).map(|()| new);
        let loaded = Hosted::load(&old.entry, &self.loader, |_| Ok(old.maps.clone())).and_then(fits);

        loaded.map_err(|problem| PluginError { library: old.entry.source.clone(), problem })
    }

    /// Loads a library and its maps, to replace a game, or else to be a new one or a disabled one again. This blocks.
    pub(crate) fn load_afresh(
        &self,
        entry: &PluginEntry,
        replaced: Option<Arc<Hosted>>,
    ) -> Result<Hosted, PluginError> {
        let read_maps = |id: &str| {
            let mut maps = Maps::read(entry)?;
            self.find(id).inspect(|old| maps.remember(&old.maps));
            Ok(Arc::new(maps))
        };
        let fits = |new: Hosted| match (replaced, self.find(new.id())) {
            (None, Some(first)) if self.is_enabled(first.id()) => {
                Err(Problem::SameId { id: first.id().to_owned(), first: first.entry.source.clone() })
            }
            (Some(old), _) | (None, Some(old)) => check_succession(&old, &new).map(|()| new),
            (None, None) => Ok(new),
        };

        let loaded = Hosted::load(entry, &self.loader, read_maps).and_then(fits);
        loaded.map_err(|problem| PluginError { library: entry.source.clone(), problem })
    }

    /// Adds a game, or replaces and enables the one with its id.
    pub(crate) fn put(&self, new: Arc<Hosted>) {
        let mut shelf = self.shelf.write().unwrap_or_else(PoisonError::into_inner);

        shelf.disabled.remove(new.id());
        match shelf.games.iter_mut().find(|old| old.id() == new.id()) {
            Some(old) => *old = new,
            None => shelf.games.push(new),
        }
    }

    pub(crate) fn disable(&self, id: &str) {
        self.shelf.write().unwrap_or_else(PoisonError::into_inner).disabled.insert(id.to_owned());
    }
}

/// People are sitting at its tables, so those must keep their shape. Their lobbies would refuse another key.
fn check_succession(old: &Hosted, new: &Hosted) -> Result<(), Problem> {
    let [old_key, new_key] = [old, new].map(|game| game.plugin.pack().map(|pack| pack.seal.publisher));
    let has_other_rooms = old.rooms != new.rooms;
    let [old, new] = [old, new].map(|game| game.listing().manifest);
    let changes = [
        ("id", old.id != new.id),
        ("pace", (old.pace == Pace::Turns) != (new.pace == Pace::Turns)),
        ("seats", (&old.seats, &old.more_seats) != (&new.seats, &new.more_seats)),
        ("sides", old.sides.len() != new.sides.len()),
        ("rooms", has_other_rooms),
        ("zones", old.zones != new.zones),
        ("publisher's key", old_key.is_some() && old_key != new_key),
    ];
    match changes.into_iter().find(|&(_, has_changed)| has_changed) {
        Some((what, _)) => Err(Problem::Changed(what)),
        None if new.message_version < old.message_version => Err(Problem::Older),
        None => Ok(()),
    }
}

impl Hosted {
    pub fn id(&self) -> &str {
        &self.plugin.manifest().id
    }

    /// The names of the operator's maps.
    pub fn map_names(&self) -> impl Iterator<Item = &str> {
        self.maps.all().map(|map| map.listing.name.as_str())
    }

    /// `maps_for` is given the game's id, if it takes maps.
    fn load(
        entry: &PluginEntry,
        loader: &Loader,
        maps_for: impl FnOnce(&str) -> Result<Arc<Maps>, MapsError>,
    ) -> Result<Self, Problem> {
        let stamp = Stamp::of(&entry.source);
        let plugin = Arc::new(match &entry.source {
            Source::Bundled(id) => loader.load_bytes(bundled(id)?, entry.isolation)?,
            Source::Path(path) => loader.load_file(path, entry.isolation)?,
        });

        let Manifest { id, zones, has_maps, .. } = plugin.manifest();
        let maps = match has_maps {
            true => maps_for(id)?,
            false if entry.maps.is_some() => return Err(Problem::TakesNoMaps),
            false => Arc::default(),
        };
        let rooms = entry.rooms.iter().map(|room| RoomListing {
            id: room_id(id, room.name.as_deref()),
            name: room.name.clone(),
            tables: room.tables,
        });
        let zones =
            zones.iter().map(|name| ZoneListing { id: zone_id(id, name), name: name.clone() }).collect();
        let hosted = Self { rooms: rooms.collect(), zones, plugin, entry: entry.clone(), maps, stamp };

        hosted.try_out()?;
        Ok(hosted)
    }

    /// Better now than when the first players sit down.
    fn try_out(&self) -> Result<(), Problem> {
        let try_on = |map| {
            let tag = self.tag(TableId { room: RoomId(0), number: 0 });
            self.plugin.create_game(&self.setup_on(map, &BTreeMap::new()), tag).map(drop)
        };

        try_on(None).map_err(Problem::Settings)?;
        self.maps.all().try_for_each(|map| {
            try_on(Some(map)).map_err(|fault| Problem::Map { folder: map.folder.clone(), fault })
        })
    }

    /// What the operator has set is not offered as an option, and any seats that it gives, every table has.
    pub(crate) fn listing(&self) -> GameListing {
        let mut manifest = self.plugin.manifest().clone();
        manifest.options.retain(|option| !self.entry.settings.contains_key(&option.key));

        for more in manifest.more_seats.extract_if(.., |more| self.entry.settings.contains_key(&more.key)) {
            let setting = &self.entry.settings[&more.key];
            if setting.as_str().map_or_else(|| setting.to_string(), str::to_owned) == more.value {
                manifest.seats = *manifest.seats.start()..=more.most.max(*manifest.seats.end());
            }
        }

        let maps = self.maps.choices();
        GameListing {
            manifest: if maps.is_empty() { manifest } else { manifest.with_option(GameOption::MAP, &maps) },
            rooms: self.rooms.clone(),
            zones: self.zones.clone(),
            seal: self.plugin.pack().map(|pack| pack.seal.clone()),
        }
    }

    /// The setup for a new game, with a seed of its own. A zone has no table options, not even the operator's.
    /// This blocks while it unpacks a map.
    pub(crate) fn setup(&self, choices: &BTreeMap<String, String>) -> Setup {
        self.setup_on(self.maps.chosen(choices).filter(|_| !choices.contains_key(GameOption::ZONE)), choices)
    }

    fn setup_on(&self, map: Option<&ServedMap>, choices: &BTreeMap<String, String>) -> Setup {
        let mut settings = self.entry.settings.clone();
        settings.remove(GameOption::ZONE);
        if choices.contains_key(GameOption::ZONE) {
            settings.retain(|key, _| self.plugin.manifest().options.iter().all(|option| option.key != *key));
        }

        let choices = choices.iter().map(|(key, value)| (key.clone(), value.as_str().into()));
        let mut settings: serde_json::Map<_, _> = choices.chain(settings).collect();

        if self.plugin.manifest().has_maps {
            settings.remove(GameOption::MAP);
            settings.extend(map.map(|map| (GameOption::MAP.to_owned(), map.setting())));
        }
        Setup { settings, seed: rand::random() }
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
