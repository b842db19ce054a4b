//! The lobby's screens, and the frame that they share.

pub mod career;
pub mod hall;
mod new_table;
pub mod room;
mod seating;
mod table_card;
mod world;

use std::collections::HashMap;
use std::fmt;

use iced::Element;
use yanwu_client::LobbyState;
use yanwu_protocol::GameListing;
use yanwu_ui::Texts;

use crate::home::Home;

/// What one screen puts in the frame.
pub struct Page<'a, M> {
    pub header: Option<Element<'a, M>>,
    pub body: Element<'a, M>,
    pub dialog: Option<Element<'a, M>>,
}

impl<'a, M: 'a> Page<'a, M> {
    pub fn map<N: 'a>(self, wrap: fn(M) -> N) -> Page<'a, N> {
        let map = |element: Element<'a, M>| element.map(wrap);
        Page { header: self.header.map(map), body: map(self.body), dialog: self.dialog.map(map) }
    }
}

/// What the screens after signing in can read.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub state: &'a LobbyState,
    pub home: &'a Home,
    pub texts: &'a Texts,
    /// For each of the server's games, by id.
    pub game_texts: &'a HashMap<String, Texts>,
}

impl<'a> Surroundings<'a> {
    pub fn texts_of(&self, game: &GameListing) -> &'a Texts {
        &self.game_texts[&game.manifest.id]
    }
}

/// A line of a list to pick from.
#[derive(Clone, PartialEq)]
struct Labelled<T>(T, String);

impl<T> fmt::Display for Labelled<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(formatter)
    }
}
