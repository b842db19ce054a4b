//! The lobby's screens, and the frame that they share.

pub mod career;
pub mod hall;
mod new_table;
pub mod room;
mod seating;
pub mod sign_in;
mod tab_order;
mod table_card;
mod world;

use std::collections::HashMap;
use std::fmt;

use iced::widget::{Column, column, container, row, space, text};
use iced::{Center, Color, Element, Fill};
use yanwu_client::LobbyState;
use yanwu_protocol::GameListing;
use yanwu_ui::parts::{action, quiet, warning};
use yanwu_ui::{Texts, fonts, style};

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

pub fn frame<'a, M: Clone + 'a>(
    header: Option<Element<'a, M>>,
    body: Element<'a, M>,
    server: Option<String>,
    problems: Vec<String>,
    texts: &Texts,
    switch_language: M,
) -> Element<'a, M> {
    let (mark, language): (_, Element<M>) = if fonts::has_chinese() {
        ("武", action(texts.get("other-language"), style::plain).on_press(switch_language).into())
    } else {
        ("Y", quiet(texts.get("no-chinese-font")).width(220).into())
    };
    let seal =
        container(text(mark).size(20).color(Color::WHITE)).center(32).style(style::fill(style::WARNING, 4.0));

    let bar = row![
        seal,
        text(texts.get("app-name")).size(22),
        server.map(quiet),
        space::horizontal(),
        header,
        language
    ];
    let problems =
        Column::from_iter(problems.into_iter().map(|problem| warning(fonts::legible(&problem)).into()));

    column![
        container(bar.spacing(8).align_y(Center)).padding([0, 24]).center_y(56),
        container(space()).width(Fill).height(1).style(style::fill(style::AGED_PAPER, 0.0)),
        container(problems).padding([0, 24]),
        body,
    ]
    .into()
}
