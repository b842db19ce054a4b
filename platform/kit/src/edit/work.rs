//! An open document, with the editor that suits it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use yanwu_engine::workbench::{Act, Modifiers};
use yanwu_render::Lens;
use yanwu_sdk::glam::Vec2;
use yanwu_world::map::Outline;

use super::document::{Document, Files, Home};
use super::effect::EffectEditor;
use super::form::{Memory, Widget};
use super::map::MapEditor;
use super::orbit::Orbit;
use super::set::Set;
use super::{Message, effect, map};
use crate::artist::{Artist, is_bundled};

/// Of a new map, in metres.
pub const USUAL_SIZE: u16 = 128;
const USUAL_GAME: &str = "battlefield";

pub struct Work {
    pub document: Document,
    pub editor: Box<dyn Editor>,
}

/// How the scene is being looked at.
#[derive(Clone, Copy, Default)]
pub struct Viewing {
    pub now: Duration,
    /// In logical pixels.
    pub stage: Vec2,
    /// Unless it is over a panel.
    pub pointer: Option<Vec2>,
    pub modifiers: Modifiers,
    /// Whether the window has the keyboard.
    pub is_watched: bool,
}

/// An error is for the user to read, and leaves the document as it was.
pub trait Editor {
    /// Shows these files from now on, unless they make no sense.
    fn accept(&mut self, files: &Files) -> Result<()>;

    fn update(&mut self, message: Message, document: &mut Document) -> Result<()>;

    /// Takes what the desk and the camera have no use for.
    fn act(&mut self, act: Act, viewing: Viewing, document: &mut Document) -> Result<()>;

    /// Returns whether it needs drawing.
    fn advance(&mut self, viewing: Viewing, document: &mut Document) -> Result<bool>;

    /// Brings its set up to date.
    fn compose(&mut self, viewing: Viewing) -> Result<()>;

    fn set(&mut self) -> &mut Set;
    fn orbit(&self) -> &Orbit;
    fn orbit_mut(&mut self) -> &mut Orbit;

    fn panels<'a>(&'a self, memory: &'a Memory) -> Panels<'a>;

    fn lens(&self, stage: Vec2) -> Lens {
        Lens::new(&self.orbit().camera(), stage)
    }
}

/// An editor's share of the window.
pub struct Panels<'a> {
    /// At the right of the top bar.
    pub commands: Vec<Widget<'a>>,
    pub left: Widget<'a>,
    pub right: Widget<'a>,
    /// Drawn over the scene.
    pub marks: Option<Widget<'a>>,
    /// What can be done now, and a figure or two.
    pub hint: String,
    pub reading: String,
    pub keys: &'static [(&'static str, &'static str)],
}

impl Work {
    /// Begins a new one if nothing is there. `size` is that of a new map.
    pub fn open(home: Home, game: Option<&str>, size: u16) -> Result<Self> {
        let open = || {
            let document = Document::open(home.clone())?;
            let game = game.map_or_else(|| game_of(&document), |game| Ok(game.to_owned()))?;
            Self::with(Artist::hire(&game)?, document, size)
        };
        open().with_context(|| format!("cannot open {}", home.path().display()))
    }

    pub fn with(artist: Artist, mut document: Document, size: u16) -> Result<Self> {
        let is_map = matches!(document.home(), Home::Map(_));
        if document.files().is_empty() {
            document.begin_with(if is_map { map::blank(&artist, size) } else { effect::blank() });
        }

        let editor: Box<dyn Editor> = match is_map {
            true => Box::new(MapEditor::open(artist, document.files())?),
            false => Box::new(EffectEditor::open(artist, document.files())?),
        };
        Ok(Self { document, editor })
    }
}

/// A map may be a stranger's, so what it names is never taken for a library's path.
fn game_of(document: &Document) -> Result<String> {
    if matches!(document.home(), Home::Effect(_)) || document.files().is_empty() {
        return Ok(USUAL_GAME.to_owned());
    }
    let game = Outline::read(document.files())?.game;

    ensure!(
        is_bundled(&game),
        "its game, {game:?}, is not a bundled one; give that game's library with --game"
    );
    Ok(game)
}
