//! Starts and stops a node: its folder, database, listener and tasks.

use std::collections::HashSet;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{interval, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use yanwu_net::{Identity, IdentityError, Listener};
use yanwu_protocol::{AccountId, RoomId, Survey, Transport};
use yanwu_rooms::{Patience, Rooms};
use yanwu_sdk::Pace;
use yanwu_store::{Store, StoreError};

use crate::connection::Shared;
use crate::door::Dialect;
use crate::entry::Entry;
use crate::gate::Gate;
use crate::hub::Hub;
use crate::manners::Manners;
use crate::people::People;
use crate::runner::Runner;
use crate::{Catalogue, Config, DataFolder, Door, Whereabouts, recovery, reloading};

const STOP_WITHIN: Duration = Duration::from_secs(10);
const TIDY_EVERY: Duration = Duration::from_secs(300);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use the data folder {}: {cause}", path.display())]
    DataFolder { path: PathBuf, cause: io::Error },
    #[error("another Yanwu server is using the data folder {}; stop it, or choose another folder", .0.display())]
    InUse(PathBuf),
    #[error("cannot open the database {}: {cause}", path.display())]
    Database { path: PathBuf, cause: StoreError },
    #[error(transparent)]
    Identity(#[from] IdentityError),
    #[error("cannot listen on {address}: {cause}; choose another address")]
    Listen { address: SocketAddr, cause: io::Error },
}

/// A running node. Dropping it stops it without waiting.
pub struct Node {
    whereabouts: Whereabouts,
    shared: Arc<Shared>,
    identity: Identity,
    transport: Transport,
    tasks: TaskTracker,
    running: DropGuard,
    _door: Door,
    websocket: Option<Door>,
    _folder: DataFolder,
}

impl Node {
    pub async fn start(config: &Config, catalogue: &Catalogue) -> Result<Self, StartError> {
        let folder = DataFolder::lock(&config.data_dir)?;
        let identity = match &config.tls {
            Some(tls) => Identity::load(&tls.certificate, &tls.key)?,
            None => Identity::own(folder.path())?,
        };
        let path = DataFolder::database(folder.path());
        let unreadable = |cause| StartError::Database { path: path.clone(), cause };
        let store = Store::open_sqlite(&path).await.map_err(unreadable)?;

        let unavailable = |cause| StartError::Listen { address: config.listen, cause };
        let transport = if config.udp { Transport::Quic } else { Transport::Tcp };
        let listener = Listener::bind(config.listen, &identity, transport).await.map_err(unavailable)?;
        let address = listener.address().map_err(unavailable)?;
        let websocket = match config.websocket {
            Some(address) => {
                let bound = Listener::bind(address, &identity, Transport::Tcp).await;
                Some(bound.map_err(|cause| StartError::Listen { address, cause })?)
            }
            None => None,
        };
        let whereabouts = Whereabouts { address, fingerprint: identity.fingerprint() };
        folder.announce(whereabouts)?;

        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        let quic_rooms = if listener.has_quic() { live_rooms(catalogue) } else { HashSet::new() };
        let entry = Arc::new(Entry::new(store.clone(), config, identity.fingerprint(), quic_rooms));
        let games: Vec<_> = catalogue.games().map(|game| game.listing()).collect();
        let patience = Patience { stand_in: config.limits.stand_in, grace: config.limits.grace };
        let (mut rooms, mut runner) =
            (Rooms::new(&games, patience, rand::make_rng()), Runner::new(catalogue));
        recovery::recover(&store, catalogue, &mut rooms, &mut runner).await.map_err(unreadable)?;

        let hub = Hub::spawn(rooms, runner, entry.clone(), store.clone(), &tasks);
        let shared = Arc::new(Shared {
            people: People::new(store.clone(), hub.clone()),
            hub,
            store,
            entry,
            catalogue: catalogue.clone(),
            manners: Manners::new(),
            gate: Gate::new(&config.limits),
            connections_so_far: 0.into(),
            limits: config.limits.clone(),
            survey: survey(config, games.len()),
            stopping: stopping.clone(),
        });
        tasks.spawn(stopping.clone().run_until_cancelled_owned(tidy(shared.clone())));

        tasks.spawn(stopping.clone().run_until_cancelled_owned(reloading::watch(shared.clone())));
        let running = stopping.drop_guard();
        let open =
            |listener, dialect| Door::open(listener, dialect, shared.clone(), &tasks).map_err(unavailable);
        let _door = open(listener, Dialect::Frames)?;
        let websocket = websocket.map(|listener| open(listener, Dialect::WebSocket)).transpose()?;
        Ok(Self {
            whereabouts,
            shared,
            identity,
            transport,
            tasks,
            running,
            _door,
            websocket,
            _folder: folder,
        })
    }

    pub fn whereabouts(&self) -> Whereabouts {
        self.whereabouts
    }

    /// Where it speaks JSON, if it does.
    pub fn websocket(&self) -> Option<SocketAddr> {
        self.websocket.as_ref().map(Door::address)
    }

    /// Listens at another address too, for as long as the door is kept.
    pub async fn open_door(&self, address: SocketAddr) -> io::Result<Door> {
        let listener = Listener::bind(address, &self.identity, self.transport).await?;
        Door::open(listener, Dialect::Frames, self.shared.clone(), &self.tasks)
    }

    /// How many accounts are signed in, besides this one.
    pub async fn others(&self, than: Option<AccountId>) -> usize {
        self.shared.hub.ask(move |rooms| rooms.others(than)).await
    }

    /// Says goodbye to every client, and waits for every move that it has taken to be stored.
    pub async fn stop(self) {
        let store = self.shared.store.clone();
        drop((self.running, self.shared));
        self.tasks.close();

        let stopped = async {
            self.tasks.wait().await;
            store.close().await;
        };
        if timeout(STOP_WITHIN, stopped).await.is_err() {
            tracing::error!(
                "stopped before everything was stored; games resume from the last move that was shown"
            );
        }
    }
}

fn live_rooms(catalogue: &Catalogue) -> HashSet<RoomId> {
    let live = catalogue.games().filter(|game| game.plugin.manifest().pace != Pace::Turns);
    let mut rooms = HashSet::new();

    for game in live {
        rooms.extend(game.rooms.iter().map(|room| room.id));
        rooms.extend(game.zones.iter().map(|zone| zone.id));
    }
    rooms
}

fn survey(config: &Config, games: usize) -> Survey {
    let others = config.servers.iter().map(ToString::to_string).collect();
    Survey { name: config.name.clone(), players: 0, games: games as u32, others }
}

async fn tidy(shared: Arc<Shared>) {
    let mut times = interval(TIDY_EVERY);

    loop {
        times.tick().await;
        shared.manners.tidy();
        shared.entry.tidy().await;
    }
}
