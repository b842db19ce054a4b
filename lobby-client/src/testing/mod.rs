//! For tests: a real server, and the real lobby with no window.
//!
//! Every lobby here is kept to loopback, so none speaks mDNS.

mod driver;
mod entering;
mod sight;

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use tempfile::TempDir;
use yanwu_client::{Endpoint, Error, Lobby};
use yanwu_plugins::Loader;
use yanwu_plugins::pack::Signer;
use yanwu_protocol::{Credentials, Password};
use yanwu_services::operator::Action;
use yanwu_services::{Catalogue, Config, Node, PluginEntry, Source};
use yanwu_ui::Language;

pub use self::driver::Driver;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// That of every account that tests register.
pub const PASSWORD: &str = "pescadores";
pub const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];
const LOOPBACK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// The table games only: the live ones are slow to load.
static GAMES: LazyLock<Catalogue> = LazyLock::new(|| load(&["doudizhu", "gomoku", "xiangqi"].map(bundled)));

fn bundled(id: &str) -> PluginEntry {
    PluginEntry::new(Source::Bundled(id.to_owned()))
}

fn load(entries: &[PluginEntry]) -> Catalogue {
    // Cargo builds it for the integration tests.
    let helper = program().parent().unwrap().with_file_name(format!("yanwu{}", std::env::consts::EXE_SUFFIX));
    let loader = Loader { folder: program().with_file_name("lobby-test-libraries"), helper };
    let (games, errors) = Catalogue::load(entries, &loader);

    assert!(errors.is_empty(), "{errors:?}");
    games
}

/// Stands in for `yanwu` as the game window. The test binary takes that command for the name
/// of a test that it does not have, and so ends at once, with success.
fn program() -> PathBuf {
    std::env::current_exe().unwrap()
}

fn write_pack(folder: &Path, game: &str, signer: &Signer) -> PathBuf {
    let (plugin, path) =
        (load(&[bundled(game)]).find(game).unwrap().plugin.clone(), folder.join("game.yanwu"));

    fs::write(&path, signer.pack(plugin.manifest(), &[&fs::read(plugin.path()).unwrap()]).unwrap()).unwrap();
    path
}

/// A server that is not the lobby's own.
pub struct Server {
    pub endpoint: Endpoint,
    pub config: Config,
    games: Catalogue,
    node: Option<Node>,
    _folder: TempDir,
}

impl Server {
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(change: impl FnOnce(&mut Config)) -> Self {
        Self::of(GAMES.clone(), change).await
    }

    /// With one bundled game, in one room of this many tables.
    pub async fn hosting(game: &str, tables: u16) -> Self {
        let mut entry = bundled(game);
        entry.rooms[0].tables = tables;

        // Only one test at a time writes the libraries out.
        LazyLock::force(&GAMES);
        Self::of(load(&[entry]), |_| {}).await
    }

    /// With one bundled game, from a pack.
    pub async fn with_pack(game: &str, signer: &Signer) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let pack = write_pack(folder.path(), game, signer);

        Self::in_folder(folder, load(&[PluginEntry::new(Source::Path(pack))]), |_| {}).await
    }

    /// Starts again with another pack in that one's place.
    pub async fn repack(&mut self, game: &str, signer: &Signer) {
        self.stop().await;
        self.games = load(&[PluginEntry::new(Source::Path(write_pack(&self.config.data_dir, game, signer)))]);
        self.start_again().await;
    }

    async fn of(games: Catalogue, change: impl FnOnce(&mut Config)) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), games, change).await
    }

    async fn in_folder(folder: TempDir, games: Catalogue, change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config { listen: LOOPBACK, data_dir: folder.path().to_owned(), ..Config::default() };
        config.limits.sign_ins_per_minute = NonZeroU32::MAX;
        config.limits.sign_ups_per_hour = NonZeroU32::MAX;
        change(&mut config);

        let node = Node::start(&config, &games).await.unwrap();
        let whereabouts = node.whereabouts();
        config.listen = whereabouts.address;

        let endpoint = Endpoint { address: config.listen.into(), fingerprint: Some(whereabouts.fingerprint) };
        Self { endpoint, config, games, node: Some(node), _folder: folder }
    }

    pub async fn stop(&mut self) {
        self.node.take().unwrap().stop().await;
    }

    /// At the same address.
    pub async fn start_again(&mut self) {
        let node = Node::start(&self.config, &self.games).await.unwrap();

        self.endpoint.fingerprint = Some(node.whereabouts().fingerprint);
        self.node = Some(node);
    }

    /// As its operator.
    pub async fn act(&self, action: Action) {
        self.node.as_ref().unwrap().operator().act(action, LOOPBACK.ip()).await.unwrap();
    }

    /// Another player, with no interface.
    pub async fn sign_in(&self, credentials: Credentials) -> Result<Lobby, Error> {
        Lobby::sign_in(&self.endpoint, credentials).await
    }

    pub async fn guest(&self) -> Lobby {
        self.sign_in(Credentials::Guest).await.unwrap()
    }

    pub async fn register(&self, name: &str) -> Lobby {
        let credentials =
            Credentials::Register { name: name.to_owned(), password: Password(PASSWORD.to_owned()) };
        self.sign_in(credentials).await.unwrap()
    }
}

/// Waits until something has come about on the server.
pub async fn eventually(what: &str, has_come: impl AsyncFn() -> bool) {
    let waiting = async {
        while !has_come().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"));
}
