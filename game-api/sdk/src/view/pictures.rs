//! The widgets that show pictures: a grid's cells, and canvases.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::hud::HudChange;
use super::{PictureId, Stage};
use crate::live::Message;
use crate::{Colour, Picture, Text};

/// A square of a grid, such as a skill or a slot in a bag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// Comes back as [`Input::Pressed`](super::Input::Pressed), as a button's does.
    pub id: u32,
    /// On a sheet of [`Cell::SHEET`].
    pub picture: Picture,
    /// A count or a word, at the bottom right.
    pub caption: Option<Text>,
    /// The key that does the same, at the top left.
    pub key: Option<Text>,
    /// The share of it that is shaded, from 0 to 1. The shade clears clockwise.
    pub cooldown: f32,
    /// Shown while the pointer is over it.
    pub tip: Option<Text>,
    /// Whether it is marked as the one in use.
    pub is_chosen: bool,
    /// Whether it can be pressed.
    pub is_enabled: bool,
}

impl Cell {
    /// The width and height of the sheet that a cell's picture is painted on.
    pub const SHEET: Vec2 = Vec2::splat(100.0);

    /// Just a picture, which can be pressed.
    pub fn new(id: u32, picture: Picture) -> Self {
        Self {
            id,
            picture,
            caption: None,
            key: None,
            cooldown: 0.0,
            tip: None,
            is_chosen: false,
            is_enabled: true,
        }
    }

    /// Sets [`Cell::caption`].
    pub fn with_caption(self, caption: Text) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Sets [`Cell::key`].
    pub fn with_key(self, key: Text) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Sets [`Cell::cooldown`].
    pub fn with_cooldown(self, cooldown: f32) -> Self {
        Self { cooldown, ..self }
    }

    /// Sets [`Cell::tip`].
    pub fn with_tip(self, tip: Text) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// Sets [`Cell::is_chosen`].
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// Sets [`Cell::is_enabled`].
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

/// A sheet to paint on, such as a map. What lies off the sheet is cut away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Canvas {
    /// Comes back in [`Input::Clicked`](super::Input::Clicked).
    pub id: u32,
    /// In logical pixels, which are also the units of its pictures.
    pub size: Vec2,
    /// What does not change, painted first. It is sent and prepared only once.
    pub backdrop: Option<PictureId>,
    /// What changes.
    pub picture: Picture,
    /// Written over the pictures.
    pub words: Vec<Words>,
    /// Whether it lies straight on the scene, with no paper behind it.
    pub is_bare: bool,
    /// Whether a click on it is reported. If not, a bare canvas lets it through to the scene.
    pub takes_clicks: bool,
}

/// Text on a [`Canvas`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Words {
    /// What they say.
    pub text: Text,
    /// Half way up them, at the side or the middle that [`Words::align`] names.
    pub at: Vec2,
    /// The font's size, from 6 to 96.
    pub size: f32,
    /// The colour of the letters.
    pub colour: Colour,
    /// Which part of them is at [`Words::at`].
    pub align: Align,
    /// How wide they may be.
    pub width: Option<f32>,
    /// Whether what is too wide goes on to another line. If not, it is cut off.
    pub wraps: bool,
    /// Whether they have an edge of ink, which reads over any scene.
    pub is_edged: bool,
}

/// Which part of some words is at their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Words {
    /// One line that starts at a place.
    pub fn new(text: Text, at: impl Into<Vec2>, size: f32, colour: Colour) -> Self {
        Self {
            text,
            at: at.into(),
            size,
            colour,
            align: Align::Left,
            width: None,
            wraps: false,
            is_edged: false,
        }
    }

    /// Sets [`Words::align`].
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Sets [`Words::colour`].
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Cuts them off at this width.
    pub fn within(self, width: f32) -> Self {
        Self { width: Some(width), wraps: false, ..self }
    }

    /// Breaks them into lines of this width.
    pub fn wrapped(self, width: f32) -> Self {
        Self { width: Some(width), wraps: true, ..self }
    }

    /// Sets [`Words::is_edged`].
    pub fn edged(self) -> Self {
        Self { is_edged: true, ..self }
    }
}

impl Canvas {
    /// A canvas with no backdrop.
    pub fn new(id: u32, size: impl Into<Vec2>, picture: Picture) -> Self {
        Self {
            id,
            size: size.into(),
            backdrop: None,
            picture,
            words: Vec::new(),
            is_bare: false,
            takes_clicks: true,
        }
    }

    /// Sets [`Canvas::words`].
    pub fn with_words(self, words: Vec<Words>) -> Self {
        Self { words, ..self }
    }

    /// Sets [`Canvas::is_bare`].
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// Clears [`Canvas::takes_clicks`].
    pub fn ignoring_clicks(self) -> Self {
        Self { takes_clicks: false, ..self }
    }

    /// Sets [`Canvas::backdrop`].
    pub fn over(self, backdrop: PictureId) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }
}

impl<R: Message> Stage<R> {
    /// Keeps a picture, for the backdrop of a canvas.
    pub fn add_picture(&mut self, picture: Picture) -> PictureId {
        self.add(PictureId, |id| HudChange::AddPicture(id, picture))
    }
}
