//! One game being played: its server, the author's seat, and the window.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Result};
use futures::FutureExt;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use yanwu_client::{Endpoint, Lobby};
use yanwu_engine::child::{self, Ending};
use yanwu_engine::{Launch, Purpose};
use yanwu_protocol::{Credentials, Departure, LobbyEvent, LobbyRequest};
use yanwu_sdk::live::Strength;
use yanwu_services::{Catalogue, Config, DataFolder, Node, PluginEntry};
use yanwu_ui::Language;

use crate::library;

pub struct Sitting {
    node: Node,
    lobby: Lobby,
    window: Option<AbortOnDropHandle<Ending>>,
    pub has_failed: bool,
}

/// The one game that a server in the folder `data` is to offer.
pub fn catalogue_of(entry: PluginEntry, data: &Path) -> Result<Catalogue> {
    let loader = library::loader(&DataFolder::libraries(data))?;
    let (catalogue, mut errors) = Catalogue::load(&[entry], &loader);

    errors.pop().map_or(Ok(catalogue), |error| Err(error.into()))
}

/// A process can ask for it once.
pub fn cancelled_by_ctrl_c() -> Result<CancellationToken> {
    let token = CancellationToken::new();
    let handler = token.clone();

    ctrlc::set_handler(move || handler.cancel()).context("cannot listen for Ctrl-C")?;
    Ok(token)
}

impl Sitting {
    /// The author is a new guest, unless they have been here before. A game with a world is entered there,
    /// unless it has been given a map.
    pub async fn begin(catalogue: &Catalogue, data: &Path, author: Option<Credentials>) -> Result<Self> {
        let config = Config {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            data_dir: data.to_owned(),
            ..Config::default()
        };
        let node = Node::start(&config, catalogue).await?;
        let whereabouts = node.whereabouts();
        let server =
            Endpoint { address: whereabouts.address.into(), fingerprint: Some(whereabouts.fingerprint) };

        let game = catalogue.games().next().context("no game is loaded")?;
        let (id, has_world) = (game.id().to_owned(), !game.zones.is_empty() && game.entry.maps.is_none());
        let mut lobby = Lobby::sign_in(&server, author.unwrap_or(Credentials::Guest)).await?;
        let request = if has_world {
            LobbyRequest::EnterWorld(id)
        } else {
            LobbyRequest::PlayComputer(id, Strength::Normal)
        };
        let pass =
            lobby.get_pass(request).await.context("you cannot be seated; a game for several needs a bot")?;

        let (ticket, transport, number) = (pass.ticket, pass.transport, pass.table.number);
        let purpose = match has_world {
            true => Purpose::World { server, ticket, transport },
            false => Purpose::Table { server, ticket, transport, room: game.rooms[0].clone(), number },
        };
        let launch = Launch {
            purpose,
            library: game.plugin.path().to_owned(),
            exports: data.join("exports"),
            settings: data.join("window.toml"),
            map_cache: data.join("map-cache"),
            language: Language::resolve(None),
            ends_with_parent: true,
        };
        let window = tokio::spawn(child::run_child(std::env::current_exe()?, launch));

        Ok(Self { node, lobby, window: Some(AbortOnDropHandle::new(window)), has_failed: false })
    }

    pub fn address(&self) -> SocketAddr {
        self.node.whereabouts().address
    }

    /// How the window ended, the first time that this is asked afterwards.
    pub fn window_ending(&mut self) -> Option<Ending> {
        while let Some(Ok(news)) = self.lobby.next().now_or_never() {
            self.has_failed |= news == LobbyEvent::Unplaced(Departure::GameFailed);
        }

        self.window.take_if(|window| window.is_finished())?.now_or_never()?.ok()
    }

    /// Gives up the seat, so that the next server has no game to restore. Returns what signs the author in there.
    pub async fn end(mut self) -> Credentials {
        self.window = None;
        self.lobby.send(LobbyRequest::Leave);
        while self.lobby.state().place.is_some() {
            if matches!(self.lobby.next().await, Ok(LobbyEvent::Unplaced(_)) | Err(_)) {
                break;
            }
        }
        self.node.stop().await;
        Credentials::Token(self.lobby.state().me.token.clone())
    }
}
