//! Text and controls over the scene.

use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Canvas, Cell, PictureId};
use crate::boundary::Change;
use crate::{Colour, Member, Picture, Text};

/// What a view tells its window about the HUD.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "it is no part of what authors may rely on")]
pub enum HudChange {
    /// By its index in the frame. It comes before any replacement, which an older window may not know.
    RemoveWidget(u32),
    PutWidget(u32, Anchor, Widget),
    Labels(Vec<Label>),
    AddPicture(PictureId, Picture),
}

impl From<HudChange> for Change {
    fn from(change: HudChange) -> Self {
        Self::Hud(change)
    }
}

/// Where on the stage a panel is. Widgets with one anchor share a panel, from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Centre,
    BottomLeft,
    Bottom,
    BottomRight,
    /// Beside the stage, in the column with the seats and the chat.
    Side,
}

/// How much a piece of text stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Emphasis {
    /// A hint.
    Quiet,
    /// Ordinary text.
    Normal,
    /// A headline.
    Strong,
}

/// One row of a panel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Widget {
    /// A line of text.
    Text(Text, Emphasis),
    /// A line of text after a dot of colour, such as a player's side.
    Legend(Colour, Text, Emphasis),
    /// Buttons, side by side.
    Buttons(Vec<Choice>),
    /// A bar, filled from 0 to 1.
    Bar(Colour, f32),
    /// A player's portrait and name.
    Player(Plate),
    /// Rows of cells, such as a list of moves. The first column is narrow, for a number. It scrolls, and
    /// follows its last row.
    List(Vec<Vec<Text>>),
    /// Cells, this many to a row. It scrolls if it is tall.
    Grid(u8, Vec<Cell>),
    /// A line for the player to type in.
    Field(Field),
    /// A picture that reports clicks.
    Canvas(Canvas),
}

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// Comes back as [`Input::Pressed`](super::Input::Pressed). The top 256 ids are the SDK's.
    pub id: u32,
    /// What it says.
    pub label: Text,
    /// Whether it is the one to click.
    pub is_strong: bool,
    /// Whether it can be pressed.
    pub is_enabled: bool,
    /// Shown while the pointer is over it.
    pub tip: Option<Text>,
}

impl Choice {
    /// An ordinary button.
    pub fn new(id: u32, label: Text) -> Self {
        Self { id, label, is_strong: false, is_enabled: true, tip: None }
    }

    /// Sets [`Choice::is_strong`].
    pub fn strong(self) -> Self {
        Self { is_strong: true, ..self }
    }

    /// Sets [`Choice::is_enabled`].
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Sets [`Choice::tip`].
    pub fn with_tip(self, tip: Text) -> Self {
        Self { tip: Some(tip), ..self }
    }
}

/// A text field. The view keeps its text: it takes each [`Input::Typed`](super::Input::Typed), and shows
/// that, or what it makes of it, in the next frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Field {
    /// Comes back with what is typed. No two fields in a frame may share one.
    pub id: u32,
    /// Shown while it is empty.
    pub placeholder: Text,
    /// What it holds.
    pub text: String,
}

impl Field {
    /// A field that holds `text`.
    pub fn new(id: u32, placeholder: Text, text: &str) -> Self {
        Self { id, placeholder, text: text.to_owned() }
    }
}

/// A name plate. In a table game the SDK fills in the turn and the clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plate {
    /// Whose it is.
    pub member: Member,
    /// The colour of their side.
    pub colour: Option<Colour>,
    /// A few words under the name.
    pub note: Option<Text>,
    /// Whether it is their turn.
    pub to_act: bool,
    /// Their time as of the last update. The window counts it down during their turn.
    pub clock: Option<Duration>,
}

impl Plate {
    /// Just the portrait and the name.
    pub fn new(member: Member) -> Self {
        Self { member, colour: None, note: None, to_act: false, clock: None }
    }

    /// Sets [`Plate::colour`].
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    /// Sets [`Plate::note`].
    pub fn noting(self, note: Text) -> Self {
        Self { note: Some(note), ..self }
    }
}

/// Something written above a point in the world, such as a name plate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// The point.
    pub at: Vec3,
    /// What it says, if anything. One that is quiet or has a bar is a name, and is lifted clear of earlier names.
    pub text: Option<(Text, Emphasis)>,
    /// A small bar, filled from 0 to 1.
    pub bar: Option<f32>,
    /// The colour of the bar, or of the text if there is no bar.
    pub colour: Colour,
}
