//! The widgets that show pictures: a grid's cells, and canvases.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::hud::HudChange;
use super::{PictureId, Stage};
use crate::live::Message;
use crate::{Picture, Text};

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
}

impl Canvas {
    /// A canvas with no backdrop.
    pub fn new(id: u32, size: impl Into<Vec2>, picture: Picture) -> Self {
        Self { id, size: size.into(), backdrop: None, picture }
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
