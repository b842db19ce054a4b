//! Internal: the game window. It connects to one table or opens one replay, drives that game's view, and
//! draws what the view describes, with iced as its HUD.

mod app;
mod audio;
pub mod child;
mod exports;
mod faults;
mod gifts;
mod hud;
mod input;
mod keys;
mod lettering;
mod link;
mod panels;
mod playback;
mod screen;
mod session;
mod settings;
mod showing;
mod window;
pub mod workbench;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use winit::event_loop::EventLoop;
use yanwu_client::Endpoint;
use yanwu_plugins::{Cause, Fault};
use yanwu_protocol::{PackedReplay, RoomListing, Secret, Transport};
use yanwu_sdk::Member;
use yanwu_ui::Language;

/// What the lobby tells a new window. It holds a ticket, so it travels on standard input.
#[derive(Debug, Serialize, Deserialize)]
pub struct Launch {
    pub purpose: Purpose,
    /// The lobby's own probed copy of the game.
    pub library: PathBuf,
    /// Where the files that a view exports go.
    pub exports: PathBuf,
    /// The file in which game windows remember their settings.
    pub settings: PathBuf,
    /// The folder in which they keep the maps that servers send.
    pub map_cache: PathBuf,
    pub language: Language,
    /// Whether the window ends if its parent is killed, as it should when the server is in that process alone.
    #[serde(default)]
    pub ends_with_parent: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Purpose {
    Table {
        server: Endpoint,
        ticket: Secret,
        transport: Transport,
        room: RoomListing,
        number: u16,
    },
    /// A game's world, in which the window goes from zone to zone.
    World {
        server: Endpoint,
        ticket: Secret,
        transport: Transport,
    },
    /// From the side of the member that the player was.
    Replay {
        me: Member,
        replay: PackedReplay,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Graphics(#[from] yanwu_render::NoAdapter),
    #[error("only the lobby can open a game window: {0}")]
    Launch(serde_json::Error),
    #[error("cannot open a window: {0}")]
    Window(String),
    #[error("cannot load the game: {0}")]
    Library(#[from] Cause),
    #[error("the game's view failed: {0}")]
    View(#[from] Fault),
    #[error("cannot start the network thread: {0}")]
    Network(std::io::Error),
}

/// Runs the window until it closes. A process can do so once.
fn run(launch: Launch) -> Result<(), Error> {
    let event_loop = event_loop()?;
    let mut app = app::App::new(launch, event_loop.create_proxy())?;

    event_loop.run_app(&mut app).map_err(|error| Error::Window(error.to_string()))?;
    app.into_result()
}

/// Whether windows can be opened here. This uses up the process's one event loop.
pub fn check_display() -> Result<(), Error> {
    event_loop().map(drop)
}

fn event_loop() -> Result<EventLoop<()>, Error> {
    EventLoop::new().map_err(|error| Error::Window(error.to_string()))
}
