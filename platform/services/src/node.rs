//! Starts and stops a node: its folder, database, listener and tasks.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{interval, sleep, timeout};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use yanwu_net::{Identity, IdentityError, Listener, Sweeper};
use yanwu_protocol::{AccountId, Survey, Transport};
use yanwu_rooms::{Patience, Rooms};
use yanwu_store::{Store, StoreError};

use crate::cluster::{self, Asker, Membership};
use crate::connection::Shared;
use crate::door::Dialect;
use crate::drain::Drain;
use crate::entry::Entry;
use crate::gate::Gate;
use crate::herald::Herald;
use crate::hub::{Hub, Makings};
use crate::listings::Listings;
use crate::manners::Manners;
use crate::operator::Operator;
use crate::people::People;
use crate::{Catalogue, Config, DataFolder, Door, SecretUrl, Whereabouts, pruning, reloading};

const STOP_WITHIN: Duration = Duration::from_secs(10);
const RENEW_LOCK_EVERY: Duration = Duration::from_millis(500);
const TIDY_EVERY: Duration = Duration::from_secs(300);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use the data folder {}: {cause}", path.display())]
    DataFolder { path: PathBuf, cause: io::Error },
    #[error("another Yanwu server is using the data folder {}; stop it, or choose another folder", .0.display())]
    InUse(PathBuf),
    #[error("cannot open the database {name}: {cause}")]
    Database { name: String, cause: StoreError },
    #[error(
        "this server's data is in PostgreSQL; set YANWU_DATABASE or `database`, or delete {} to use SQLite again",
        .0.display()
    )]
    OnPostgres(PathBuf),
    #[error("cannot reach NATS at {url}: {cause}")]
    Nats { url: SecretUrl, cause: String },
    #[error(transparent)]
    Identity(#[from] IdentityError),
    #[error("cannot listen on {address}: {cause}; choose another address")]
    Listen { address: SocketAddr, cause: io::Error },
}

/// Why a node should be stopped though nobody has asked for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    Drained,
    /// The other nodes took it for dead, another server has its database, or a task that it needs has panicked. A new one
    /// can start in its place.
    Expelled,
}

/// A running node. Dropping it stops it without waiting.
pub struct Node {
    whereabouts: Whereabouts,
    shared: Arc<Shared>,
    identity: Identity,
    transport: Transport,
    tasks: TaskTracker,
    running: DropGuard,
    drain: Drain,
    expelled: CancellationToken,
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
        let unreadable = |cause| unusable_database(config, cause);
        let store = open_store(config).await?.serve(config.cluster.is_some()).await.map_err(unreadable)?;
        let nats = match &config.cluster {
            Some(cluster) => Some(cluster::connect(&cluster.nats).await?),
            None => None,
        };

        let unavailable = |cause| StartError::Listen { address: config.listen, cause };
        let transport = if config.udp { Transport::Quic } else { Transport::Tcp };
        let listener = Listener::bind(config.listen, &identity, transport).map_err(unavailable)?;
        let address = listener.address().map_err(unavailable)?;
        let websocket = match config.websocket {
            Some(address) => {
                let bound = Listener::bind(address, &identity, Transport::Tcp);
                Some(bound.map_err(|cause| StartError::Listen { address, cause })?)
            }
            None => None,
        };
        let whereabouts = Whereabouts { address, fingerprint: identity.fingerprint() };
        folder.announce(whereabouts)?;

        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        let running = stopping.clone().drop_guard();
        let games: Vec<_> = catalogue.games().map(|game| game.listing()).collect();
        let (listings, limits) = (Listings::default(), &config.limits);
        games.iter().for_each(|game| listings.set(&game.manifest.id, Some(game.clone())));
        let mut rooms =
            Rooms::new(&games, Patience { stand_in: limits.stand_in, grace: limits.grace }, rand::make_rng());

        let (store, tie, asker, acquainted) = match nats {
            Some(nats) => {
                let Membership { me, store, tie, asker, acquainted } =
                    cluster::start(nats, store.join().await.map_err(unreadable)?, catalogue, &tasks);
                rooms.join(me);
                (store, Some(tie), asker, Some(acquainted))
            }
            None => (store, None, Asker::default(), None),
        };
        let expelled = tie.as_ref().map(|tie| tie.expelled.clone()).unwrap_or_default();

        // A pass from one node is used by a client that dialled another.
        let role = config.cluster.as_ref().map(|cluster| cluster.role);
        let public_address = config.public_address.clone().or(role.map(|_| address.into()));
        let own = Config { public_address: public_address.clone(), ..config.clone() };
        let entry = Arc::new(Entry::new(store.clone(), &own, identity.clone(), listener.has_quic()));

        let (catalogue, drain) = (catalogue.clone(), Drain::default());
        let makings = Makings {
            entry: entry.clone(),
            store: store.clone(),
            catalogue: catalogue.clone(),
            listings: listings.clone(),
            tie,
            expelled: expelled.clone(),
            tasks: tasks.clone(),
        };
        let sweeper = Sweeper::new().map_err(unavailable)?;
        let sockets = sweeper.sockets().clone();
        let hub = Hub::spawn(rooms, sweeper, makings).await.map_err(unreadable)?;
        let shared = Arc::new(Shared {
            people: People::new(store.clone(), hub.clone()),
            hub,
            store,
            entry,
            catalogue,
            listings,
            asker,
            role,
            manners: Manners::new(),
            gate: Gate::new(&config.limits),
            sockets,
            // No two nodes count through the same numbers.
            connections_so_far: rand::random_range(0..u64::MAX / 2).into(),
            limits: config.limits.clone(),
            survey: survey(config),
            stopping: stopping.clone(),
        });

        let chores = Chores { tasks: &tasks, stopping: &stopping };
        let libraries = DataFolder::libraries(&config.data_dir);
        chores.spawn(tidy(shared.clone()));
        chores.spawn(keep_lock(shared.store.clone(), expelled.clone()));
        chores.spawn(pruning::keep_pruning(shared.store.clone(), shared.catalogue.clone(), libraries));
        if config.tls.is_some() {
            chores.spawn(identity.clone().follow_files());
        }
        chores.spawn(reloading::watch(shared.clone()));
        chores.spawn(drain.clone().see_through(shared.clone()));

        if let (Some(role), Some(address), Some(acquainted)) = (role, public_address, acquainted) {
            let mut herald = Herald::new(address.to_string(), role, identity.clone(), drain.clone());

            herald.report(&shared).await;
            chores.spawn(herald.run(shared.clone()));
            // Gossip only ends after the hub.
            let _ = acquainted.await;
        }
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
            drain,
            expelled,
            _door,
            websocket,
            _folder: folder,
        })
    }

    pub fn whereabouts(&self) -> Whereabouts {
        Whereabouts { fingerprint: self.identity.fingerprint(), ..self.whereabouts }
    }

    pub fn operator(&self) -> Operator {
        Operator::new(self.shared.clone(), self.drain.clone(), self.whereabouts.address)
    }

    /// Where it speaks JSON, if it does.
    pub fn websocket(&self) -> Option<SocketAddr> {
        self.websocket.as_ref().map(Door::address)
    }

    /// Listens at another address too, for as long as the door is kept.
    pub fn open_door(&self, address: SocketAddr) -> io::Result<Door> {
        let listener = Listener::bind(address, &self.identity, self.transport)?;
        Door::open(listener, Dialect::Frames, self.shared.clone(), &self.tasks)
    }

    /// How many accounts are signed in, besides this one.
    pub async fn others(&self, than: Option<AccountId>) -> usize {
        self.shared.hub.ask(move |rooms| rooms.others(than)).await
    }

    pub async fn lapsed(&self) -> Lapse {
        tokio::select! {
            () = self.drain.done.cancelled() => Lapse::Drained,
            () = self.expelled.cancelled() => Lapse::Expelled,
        }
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

/// Work that goes on until the node stops.
struct Chores<'a> {
    tasks: &'a TaskTracker,
    stopping: &'a CancellationToken,
}

impl Chores<'_> {
    fn spawn(&self, chore: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(chore));
    }
}

/// PostgreSQL if the config names it, or else the SQLite file in the data folder, which must exist.
pub async fn open_store(config: &Config) -> Result<Store, StartError> {
    if config.database.is_none() {
        DataFolder::check_sqlite(&config.data_dir)?;
    }
    let opened = match (&config.database, std::path::absolute(DataFolder::database(&config.data_dir))) {
        (Some(url), _) => Store::open_postgres(&url.0).await,
        (None, Ok(path)) => Store::open_sqlite(&path).await,
        (None, Err(_)) => Err(StoreError::RelativePath),
    };
    let store = opened.map_err(|cause| unusable_database(config, cause))?;

    if config.database.is_some() {
        DataFolder::note_postgres(&config.data_dir)?;
    }
    Ok(store)
}

fn unusable_database(config: &Config, cause: StoreError) -> StartError {
    StartError::Database { name: config.database_name(), cause }
}

fn survey(config: &Config) -> Survey {
    let others = config.servers.iter().map(ToString::to_string).collect();
    Survey { name: config.name.clone(), others, ..Survey::default() }
}

/// A database that is down is no reason to stop. One that another server has taken meanwhile is.
async fn keep_lock(store: Store, expelled: CancellationToken) {
    while !matches!(store.renew_lock().await, Err(StoreError::InUse)) {
        sleep(RENEW_LOCK_EVERY).await;
    }
    tracing::error!("another server has taken the database, so this one waits until that has gone");
    expelled.cancel();
}

async fn tidy(shared: Arc<Shared>) {
    let mut times = interval(TIDY_EVERY);

    loop {
        times.tick().await;
        shared.manners.tidy();
        shared.entry.tidy().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_node_whose_hub_panics_gives_way_to_a_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    let config = Config { listen, data_dir: folder.path().to_owned(), ..Config::default() };
    let loader = yanwu_plugins::Loader { folder: folder.path().to_owned(), helper: PathBuf::new() };
    let (catalogue, _) = Catalogue::load(&[], &loader);

    let node = Node::start(&config, &catalogue).await.unwrap();
    let hub = node.shared.hub.clone();
    tokio::spawn(async move { hub.ask::<()>(|_| panic!("a planted fault")).await });

    assert_eq!(timeout(STOP_WITHIN, node.lapsed()).await, Ok(Lapse::Expelled));
    node.stop().await;
    assert_eq!(Node::start(&config, &catalogue).await.unwrap().others(None).await, 0);
}
