//! The games that a node hosts, loaded as its config lists them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

use tokio::sync::{Mutex, MutexGuard};
use yanwu_plugins::{Cause, Fault, Loader};
use yanwu_protocol::{RoomListing, TableId};
use yanwu_sdk::Pace;

use crate::hosted::Hosted;
use crate::maps::{Maps, MapsError};
use crate::{PluginEntry, Source};

/// One line that names the library and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("cannot load {library}: {problem}")]
pub struct PluginError {
    library: Source,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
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

impl Catalogue {
    /// Loads what it can, and returns an error for each entry that it cannot. This blocks.
    pub fn load(entries: &[PluginEntry], loader: &Loader) -> (Self, Vec<PluginError>) {
        let (mut games, mut errors) = (Vec::<Arc<Hosted>>::new(), Vec::new());

        for entry in entries {
            let loaded = Hosted::load(entry, loader, |_| Ok(Arc::new(Maps::read(entry)?)));
            let hosted = loaded.and_then(|new| match games.iter().find(|first| first.id() == new.id()) {
                Some(first) => Err(same_id_as(first)),
                None => Ok(new),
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
            (None, Some(first)) if self.is_enabled(first.id()) => Err(same_id_as(&first)),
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

fn same_id_as(first: &Hosted) -> Problem {
    Problem::SameId { id: first.id().to_owned(), first: first.entry.source.clone() }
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
