//! Text and controls over the scene.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Colour, Text};

/// Where on the stage a panel is. Widgets with one anchor share a panel, from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Anchor {
    TopLeft,
    Top,
    TopRight,
    Centre,
    BottomLeft,
    Bottom,
    BottomRight,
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
    /// A button, whose id comes back as [`Input::Pressed`](super::Input::Pressed).
    Button(u32, Text),
    /// A bar, filled from 0 to 1.
    Bar(Colour, f32),
}

/// Something written above a point in the world, such as a name plate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// The point.
    pub at: Vec3,
    /// What it says, if anything.
    pub text: Option<(Text, Emphasis)>,
    /// A small bar, filled from 0 to 1.
    pub bar: Option<f32>,
    /// The colour of the bar, or of the text if there is no bar.
    pub colour: Colour,
}
