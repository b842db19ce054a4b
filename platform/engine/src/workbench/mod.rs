//! A window for a tool with no table: a scene on the left, with the tool's iced panels over it.

mod host;

use std::path::PathBuf;
use std::time::Duration;

use glam::Vec2;
pub use host::run;
use iced::Element;
use iced::widget::Id;
use yanwu_render::{Preset, Quality, Scene};
use yanwu_sdk::boundary::Change;
use yanwu_sdk::view::Button;

pub trait Workbench {
    type Message;

    /// The panel on the right, beside which the scene is drawn.
    const PANEL_WIDTH: f32;

    fn title(&self) -> String;
    fn view(&self) -> Element<'_, Self::Message>;

    /// A text field that should have the keyboard, whatever is clicked.
    fn field_to_fill(&self) -> Option<Id>;

    fn update(&mut self, message: Self::Message);
    fn act(&mut self, act: Act);

    /// Catches up with its own work, before a frame or instead of one.
    fn advance(&mut self, now: Duration, stage: Vec2) -> Urge;

    /// The scene as it is to be drawn, and what has been done to its sounds.
    fn compose(&mut self, now: Duration) -> (&mut Scene, Vec<Change>);

    /// `suited` is the preset that suits the adapter.
    fn quality(&self, suited: Preset) -> Quality;
}

/// What a tool wants of its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urge {
    Rest,
    Draw,
    Close,
}

/// What the user does, apart from working the widgets.
#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// A button is about to go down, or a key that types nothing. It comes before any widget's message.
    Begin,
    /// In logical pixels.
    Point(Option<Vec2>),
    Press(Button),
    Release(Button),
    Wheel(f32),
    /// What a key types, in lower case, or else its W3C name.
    Key(String),
    Modifiers(Modifiers),
    Focus(bool),
    Drop(PathBuf),
    Close,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Ctrl, or Command.
    pub command: bool,
    pub shift: bool,
}
