//! One game as a node hosts it: its library, with the operator's rooms, settings and maps.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;
use std::time::SystemTime;

use sha2::{Digest, Sha256};
use yanwu_plugins::{Loader, Plugin, Tag};
use yanwu_protocol::{GameListing, RoomId, RoomListing, TableId, ZoneListing};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::{GameOption, Manifest};

use crate::catalogue::Problem;
use crate::maps::{Maps, MapsError, ServedMap};
use crate::{PluginEntry, Source};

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

impl Hosted {
    pub fn id(&self) -> &str {
        &self.plugin.manifest().id
    }

    /// The names of the operator's maps.
    pub fn map_names(&self) -> impl Iterator<Item = &str> {
        self.maps.all().map(|map| map.listing.name.as_str())
    }

    /// `maps_for` is given the game's id, if it takes maps.
    pub(crate) fn load(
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

    pub(crate) fn zone(&self, room: RoomId) -> Option<&str> {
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
