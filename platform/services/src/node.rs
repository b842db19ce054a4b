//! Starts and stops a node: its folder, database, listener and tasks.

use std::collections::HashSet;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{interval, sleep, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use yanwu_net::{Identity, IdentityError, Listener};
use yanwu_protocol::{RoomId, ServerMessage, Transport, frame};
use yanwu_rooms::{ConnectionId, Patience, Rooms};
use yanwu_sdk::Pace;
use yanwu_store::{Store, StoreError};

use crate::connection::{self, Shared};
use crate::entry::Entry;
use crate::gate::Gate;
use crate::hub::Hub;
use crate::runner::Runner;
use crate::{Catalogue, Config, DataFolder, Whereabouts, recovery};

const STOP_WITHIN: Duration = Duration::from_secs(10);
/// How long a stopping node keeps its UDP port, for the last packets of the connections that it closes.
const LINGER: Duration = Duration::from_secs(3);
const TIDY_EVERY: Duration = Duration::from_secs(300);
/// Accepting fails when the process is out of files, and would again at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(500);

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
    store: Store,
    tasks: TaskTracker,
    running: DropGuard,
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
        let best = if config.udp { Transport::Quic } else { Transport::Tcp };
        let listener = Listener::bind(config.listen, &identity, best).await.map_err(unavailable)?;
        let address = listener.address().map_err(unavailable)?;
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

        let shared = Shared {
            hub: Hub::spawn(rooms, runner, entry.clone(), store.clone(), &tasks),
            store: store.clone(),
            catalogue: catalogue.clone(),
            entry: entry.clone(),
            limits: config.limits.clone(),
            games: games.into_iter().map(|game| frame::encode(&ServerMessage::Game(game))).collect(),
            stopping: stopping.clone(),
        };
        tasks.spawn(listen(listener, Arc::new(shared), tasks.clone()));
        tasks.spawn(stopping.clone().run_until_cancelled_owned(tidy(entry)));

        Ok(Self { whereabouts, store, tasks, running: stopping.drop_guard(), _folder: folder })
    }

    pub fn whereabouts(&self) -> Whereabouts {
        self.whereabouts
    }

    /// Says goodbye to every client, and waits for every move that it has taken to be stored.
    pub async fn stop(self) {
        drop(self.running);
        self.tasks.close();

        let stopped = async {
            self.tasks.wait().await;
            self.store.close().await;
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

async fn listen(listener: Listener, shared: Arc<Shared>, tasks: TaskTracker) {
    let stopping = shared.stopping.clone();

    stopping.run_until_cancelled(accept(&listener, shared, tasks)).await;
    let _ = timeout(LINGER, listener.close()).await;
}

async fn accept(listener: &Listener, shared: Arc<Shared>, tasks: TaskTracker) {
    let gate = Gate::new(&shared.limits);

    for id in (0..).map(ConnectionId) {
        match listener.accept().await {
            Ok(caller) => match gate.admit(caller.peer.ip()) {
                Some(admission) => {
                    tasks.spawn(connection::serve(id, caller, admission, shared.clone()));
                }
                None => tracing::debug!(peer = %caller.peer, "refused a connection past the limit"),
            },
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn tidy(entry: Arc<Entry>) {
    let mut times = interval(TIDY_EVERY);

    loop {
        times.tick().await;
        entry.tidy().await;
    }
}
