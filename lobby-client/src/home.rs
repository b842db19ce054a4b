//! This computer: its folder, the games that it has, and its own server.

use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::Mutex;
use yanwu_client::Endpoint;
use yanwu_plugins::pack::Contents;
use yanwu_plugins::{Loader, Plugin};
use yanwu_protocol::{AccountId, GameListing};
use yanwu_sdk::Text;
use yanwu_services::{Catalogue, Config, DataFolder, Node, PluginEntry, Source, StartError, Whereabouts};

use crate::downloads::{self, Downloads};
use crate::hosting::{DoorError, OpenDoor, Reach, Signpost};

/// The server's folder, inside the lobby's.
const SERVER: &str = "server";

pub struct Home {
    pub folder: PathBuf,
    /// This binary, which is also the game window.
    pub program: PathBuf,
    pub config: Config,
    pub games: Catalogue,
    pub downloads: Downloads,
    /// One line for each library that did not load.
    pub problems: Vec<String>,
    pub reach: Reach,
    node: Mutex<Option<Node>>,
    door: Mutex<Option<OpenDoor>>,
}

/// Why this computer cannot show a server's game.
pub struct Lack {
    pub reason: Text,
    pub can_download: bool,
}

impl Home {
    /// Loads the bundled games, and any library or pack in the `games` folder.
    pub fn open(folder: PathBuf, program: PathBuf, listen: Option<SocketAddr>) -> Self {
        let added = libraries_in(&folder.join("games")).into_iter().map(Source::Path).map(PluginEntry::new);
        let plugins: Vec<_> = PluginEntry::all_bundled().into_iter().chain(added).collect();

        let loader = Loader { folder: DataFolder::libraries(&folder.join(SERVER)), helper: program.clone() };
        let (games, errors) = Catalogue::load(&plugins, &loader);
        let mut home = Self::with_games(games, folder, program, listen);

        home.problems.extend(errors.iter().map(ToString::to_string));
        home
    }

    /// With no address, the server listens on a free loopback port.
    pub fn with_games(
        games: Catalogue,
        folder: PathBuf,
        program: PathBuf,
        listen: Option<SocketAddr>,
    ) -> Self {
        let config = Config {
            listen: listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into()),
            data_dir: folder.join(SERVER),
            ..Config::default()
        };
        let (node, door) = Default::default();
        let (downloads, problems) = Downloads::open(folder.join("downloads"), games.loader().clone());

        Self { folder, program, config, games, downloads, problems, reach: Reach::given(listen), node, door }
    }

    /// This computer's copy of a server's game. A download never stands in for a game that is its own.
    pub fn copy_of(&self, GameListing { manifest, seal, .. }: &GameListing) -> Result<Arc<Plugin>, Lack> {
        let own = self.games.find(&manifest.id).map(|hosted| hosted.plugin.clone());
        let seal = seal.as_ref().filter(|_| own.is_none());
        let copy = own.or_else(|| self.downloads.find(seal?.publisher, &manifest.id));
        let has_build =
            |seal| Contents::claimed_by(seal).is_ok_and(|contents| contents.for_this_system().is_ok());

        let (reason, can_download) = match (copy, seal.map(has_build)) {
            (Some(copy), _) if copy.manifest().message_version >= manifest.message_version => {
                return Ok(copy);
            }
            (_, Some(false)) => (downloads::no_build(), false),
            (Some(_), has_build) => (Text::new("game-too-old"), has_build.is_some()),
            (None, Some(true)) => (Text::new("game-downloadable"), true),
            (None, None) => (
                Text::new("game-missing").with("folder", self.folder.join("games").display().to_string()),
                false,
            ),
        };
        Err(Lack { reason, can_download })
    }

    /// This computer's server. It is started here, unless another lobby is already running it.
    pub async fn server(&self) -> Result<Endpoint, String> {
        let mut node = self.node.lock().await;

        let whereabouts = match node.as_ref() {
            Some(node) => node.whereabouts(),
            None => match self.start_node().await {
                Ok(started) => node.insert(started).whereabouts(),
                Err(StartError::InUse(folder)) => {
                    Whereabouts::read(&folder).map_err(|error| error.to_string())?
                }
                Err(error) => return Err(error.to_string()),
            },
        };

        let Whereabouts { mut address, fingerprint } = whereabouts;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Ok(Endpoint { address: address.into(), fingerprint: Some(fingerprint) })
    }

    /// Lets friends in, and tells the network whose server it is.
    pub async fn open_door(&self, host: Option<String>) -> Result<Signpost, DoorError> {
        self.server().await.map_err(DoorError::Failed)?;
        let node = self.node.lock().await;
        let door = OpenDoor::open(node.as_ref().ok_or(DoorError::Elsewhere)?, self.reach, host).await?;

        Ok(self.door.lock().await.insert(door).signpost())
    }

    pub async fn close_door(&self) {
        if let Some(door) = self.door.lock().await.take() {
            door.close().await;
        }
    }

    /// How many accounts besides this one are signed in to the server, if this lobby runs it.
    pub async fn others(&self, than: Option<AccountId>) -> usize {
        match self.node.lock().await.as_ref() {
            Some(node) => node.others(than).await,
            None => 0,
        }
    }

    pub async fn stop_server(&self) {
        self.close_door().await;
        if let Some(node) = self.node.lock().await.take() {
            node.stop().await;
        }
    }

    /// With no port given, it takes the last one again if it can, so that game windows find their tables.
    async fn start_node(&self) -> Result<Node, StartError> {
        if let (0, Ok(last)) = (self.config.listen.port(), Whereabouts::read(&self.config.data_dir)) {
            let listen = SocketAddr::new(self.config.listen.ip(), last.address.port());

            match Node::start(&Config { listen, ..self.config.clone() }, &self.games).await {
                Err(StartError::Listen { .. }) => {}
                started => return started,
            }
        }
        Node::start(&self.config, &self.games).await
    }
}

fn libraries_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_library = |path: &PathBuf| {
        path.extension().is_some_and(|ending| {
            [DLL_EXTENSION, "yanwu"].iter().any(|known| ending.eq_ignore_ascii_case(known))
        })
    };

    let mut libraries: Vec<_> = paths.filter(is_library).collect();
    libraries.sort();
    libraries
}
