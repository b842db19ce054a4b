//! A node in this process, and clients for it.

mod caller;
mod log;
mod process;
mod raw;
mod relay;
mod seated;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub use caller::{Caller, PASSWORD, befriend, enter, member};
pub use log::logged;
pub use process::Process;
pub use raw::Raw;
pub use relay::{Conditions, Relay};
pub use seated::Seated;
use tempfile::TempDir;
use yanwu_client::{Endpoint, Lobby};
use yanwu_plugins::{Loader, Plugin};
use yanwu_protocol::{Credentials, LobbyRequest, Password, SideId, TableId, TableOptions};
use yanwu_sdk::Seat;
use yanwu_services::{Catalogue, Config, DataFolder, Node, PluginEntry, PluginError, Source};
use yanwu_store::Store;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn try_to_load(entries: &[PluginEntry]) -> (Catalogue, Vec<PluginError>) {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("libraries");
    Catalogue::load(entries, &Loader { folder, helper: env!("CARGO_BIN_EXE_yanwu-test-helper").into() })
}

fn load(entries: &[PluginEntry]) -> Catalogue {
    let (catalogue, errors) = try_to_load(entries);

    assert!(errors.is_empty(), "{errors:?}");
    catalogue
}

/// Cargo builds the test plugins beside the test itself.
pub fn test_library(name: &str) -> PathBuf {
    std::env::current_exe().unwrap().with_file_name(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"))
}

static GAMES: LazyLock<Catalogue> = LazyLock::new(|| {
    let own = ["unruly", "showcase", "armies", "realm"]
        .map(|name| PluginEntry::new(Source::Path(test_library(name))));
    load(&[PluginEntry::all_bundled(), own.into()].concat())
});

pub fn plugin(game: &str) -> Arc<Plugin> {
    GAMES.find(game).unwrap().plugin.clone()
}

/// A table in a game's default room.
pub fn table(game: &str, number: u16) -> TableId {
    TableId { room: GAMES.find(game).unwrap().rooms[0].id, number }
}

pub fn sit(table: TableId, seat: u16) -> LobbyRequest {
    LobbyRequest::Sit { table, seat: Seat(seat), password: None }
}

pub fn open(table: TableId, options: TableOptions) -> LobbyRequest {
    LobbyRequest::Open { table, seat: Seat(0), password: None, options }
}

pub fn join(table: TableId, side: u8) -> LobbyRequest {
    LobbyRequest::Join { table, side: SideId(side), password: None }
}

pub fn watch(table: TableId) -> LobbyRequest {
    LobbyRequest::Watch { table, password: None }
}

pub fn register(name: &str, password: &str) -> Credentials {
    Credentials::Register { name: name.into(), password: Password(password.into()) }
}

pub fn log_in(name: &str, password: &str) -> Credentials {
    Credentials::Password { name: name.into(), password: Password(password.into()) }
}

pub async fn guest(server: &Endpoint) -> Lobby {
    Lobby::sign_in(server, Credentials::Guest).await.unwrap()
}

pub async fn soon<T>(work: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, work).await.expect("it did not happen in time")
}

pub async fn eventually(mut has_happened: impl AsyncFnMut() -> bool) {
    soon(async {
        while !has_happened().await {
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
    })
    .await;
}

pub struct Server {
    pub endpoint: Endpoint,
    pub config: Config,
    pub node: Node,
    games: Catalogue,
    folder: TempDir,
}

impl Server {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    /// A config that lists no plugins of its own gets the bundled ones, `unruly`, `showcase`, `armies` and `realm`.
    pub async fn with(change: impl FnOnce(&mut Config)) -> Self {
        log::capture();
        let folder = tempfile::tempdir().unwrap();
        let listen = "127.0.0.1:0".parse().unwrap();

        let mut config =
            Config { listen, data_dir: folder.path().into(), plugins: Vec::new(), ..Config::default() };
        change(&mut config);
        let games = if config.plugins.is_empty() { GAMES.clone() } else { load(&config.plugins) };
        Self::run(config, games, folder).await
    }

    /// Stops, lets the test change things, and starts again on the same port.
    pub async fn restart(self, change: impl FnOnce(&mut Config)) -> Self {
        let Self { mut config, games, node, folder, .. } = self;
        node.stop().await;

        change(&mut config);
        Self::run(config, games, folder).await
    }

    pub async fn store(&self) -> Store {
        Store::open_sqlite(&DataFolder::database(&self.config.data_dir)).await.unwrap()
    }

    async fn run(mut config: Config, games: Catalogue, folder: TempDir) -> Self {
        let node = Node::start(&config, &games).await.unwrap();
        let whereabouts = node.whereabouts();
        config.listen = whereabouts.address;

        let endpoint =
            Endpoint { address: whereabouts.address.into(), fingerprint: Some(whereabouts.fingerprint) };
        Self { endpoint, config, games, node, folder }
    }
}
