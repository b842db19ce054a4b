//! This computer: its folder, the games that it has, and its own server.

use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::sync::Mutex;
use yanwu_client::Endpoint;
use yanwu_plugins::{Loader, Plugin};
use yanwu_protocol::AccountId;
use yanwu_sdk::{Manifest, Text};
use yanwu_services::{Catalogue, Config, DataFolder, Node, PluginEntry, Source, StartError, Whereabouts};

use crate::hosting::{DoorError, OpenDoor, Reach, Signpost};

/// The server's folder, inside the lobby's.
const SERVER: &str = "server";

pub struct Home {
    pub folder: PathBuf,
    /// This binary, which is also the game window.
    pub program: PathBuf,
    pub config: Config,
    pub games: Catalogue,
    /// One line for each library that did not load.
    pub problems: Vec<String>,
    pub reach: Reach,
    node: Mutex<Option<Node>>,
    door: Mutex<Option<OpenDoor>>,
}

impl Home {
    /// Loads the bundled games, and any library in the `games` folder.
    pub fn open(folder: PathBuf, program: PathBuf, listen: Option<SocketAddr>) -> Self {
        let added = libraries_in(&folder.join("games")).into_iter().map(Source::Path).map(PluginEntry::new);
        let plugins: Vec<_> = PluginEntry::all_bundled().into_iter().chain(added).collect();

        let loader = Loader { folder: DataFolder::libraries(&folder.join(SERVER)), prober: program.clone() };
        let (games, errors) = Catalogue::load(&plugins, &loader);
        let problems = errors.iter().map(ToString::to_string).collect();

        Self { problems, ..Self::with_games(games, folder, program, listen) }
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

        Self { folder, program, config, games, problems: Vec::new(), reach: Reach::given(listen), node, door }
    }

    /// This computer's copy of a server's game, or why it has none that can show it.
    pub fn copy_of(&self, game: &Manifest) -> Result<&Arc<Plugin>, Text> {
        let missing =
            || Text::new("game-missing").with("folder", self.folder.join("games").display().to_string());
        let plugin = &self.games.find(&game.id).ok_or_else(missing)?.plugin;

        if plugin.manifest().message_version < game.message_version {
            return Err(Text::new("game-too-old"));
        }
        Ok(plugin)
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
    let is_library =
        |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(DLL_EXTENSION));

    let mut libraries: Vec<_> = paths.filter(is_library).collect();
    libraries.sort();
    libraries
}
