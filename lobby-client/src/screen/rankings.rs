//! Each game's best players.

use std::cmp::Reverse;

use iced::widget::{column, row, text};
use iced::{Center, Element, Right};
use yanwu_client::LobbyState;
use yanwu_protocol::{Leaderboard, LobbyRequest, Ranked};
use yanwu_sdk::Pace;
use yanwu_ui::parts::{choices, quiet};
use yanwu_ui::style;

use super::icons::Icon;
use super::pieces::{self, Pages, empty, list, page, rank, small, strip};
use super::{Anchor, Event, Surroundings, person, say};

#[derive(Clone, Debug)]
pub enum Message {
    Game(String),
    Page(u32),
    Event(Event),
}

pub struct Rankings {
    /// There is none if the server has no rated game.
    game: Option<String>,
    page: u32,
}

impl Rankings {
    /// It opens on the game most played in the career that was last shown, which is usually the player's.
    pub fn new(state: &LobbyState) -> Self {
        let ratings: Vec<_> = state.career.iter().flat_map(|career| &career.ratings).collect();
        let played =
            |game: &String| ratings.iter().find(|rating| rating.game == *game).map(|rating| rating.games);

        Self { game: rated_games(state).min_by_key(|game| Reverse(played(game))).cloned(), page: 0 }
    }

    pub fn request(&self) -> Option<LobbyRequest> {
        Some(LobbyRequest::Leaderboard { game: self.game.clone()?, page: self.page })
    }

    pub fn update(&mut self, message: Message) -> Event {
        match message {
            Message::Game(game) => (self.game, self.page) = (Some(game), 0),
            Message::Page(page) => self.page = page,
            Message::Event(event) => return event,
        }
        Event::Refresh
    }

    pub fn view<'a>(&self, around: Surroundings<'a>) -> Element<'a, Message> {
        let texts = around.texts;
        let title =
            Element::from(pieces::top(texts.get("nav-Rankings"), texts.get("rankings-about"), around));
        let Some(game) = &self.game else {
            return page(title, empty(Icon::Podium, texts.get("no-rated-games"), None), None)
                .map(Message::Event);
        };

        let games = rated_games(around.state).map(|id| (id, around.title(id)));
        let board = around.state.leaderboard.as_ref().filter(|board| board.game == *game);
        let top = column![
            title.map(Message::Event),
            choices(games, game, |id| Message::Game(id.clone())),
            board.and(around.feedback(Anchor::Screen))
        ];

        let body = match board {
            None => around.loading(),
            Some(board) if board.players.is_empty() => empty(Icon::Podium, texts.get("nobody-ranked"), None),
            Some(board) => list(board.players.iter().map(|player| entry(player, around))),
        };
        let foot = board.map(|board| {
            let pages = Pages { page: board.page, has_more: board.has_more, count: None };
            column![own_place(board, around).map(Message::Event), pages.view(Message::Page, texts)]
                .spacing(8)
                .align_x(Center)
                .into()
        });
        page(top.spacing(8), body.map(Message::Event), foot)
    }
}

fn rated_games(state: &LobbyState) -> impl Iterator<Item = &String> {
    let manifests = state.games.iter().map(|game| &game.manifest);
    manifests
        .filter(|manifest| manifest.pace == Pace::Turns || manifest.has_ratings)
        .map(|manifest| &manifest.id)
}

fn own_place<'a>(board: &Leaderboard, around: Surroundings) -> Element<'a, Event> {
    match &board.own {
        Some(own) if board.players.contains(own) => iced::widget::space().into(),
        Some(own) => entry(own, around),
        None if around.is_registered() => quiet(around.texts.get("not-ranked")).into(),
        None => {
            let register =
                small(around.texts.get("register-now"), style::primary).on_press(Event::OpenAccount);
            row![quiet(around.texts.get("guest-unranked")), register].spacing(12).align_y(Center).into()
        }
    }
}

fn entry<'a>(player: &Ranked, around: Surroundings) -> Element<'a, Event> {
    let line = row![
        rank(player.rank),
        person::link(&player.contact, None, around),
        quiet(say!(around.texts, "rated-games", count = i64::from(player.rating.games))),
        text(person::rating(&player.rating)).size(18).width(64).align_x(Right),
    ];
    strip(line.spacing(8).align_y(Center), player.contact.account == around.state.me.account)
        .padding([2, 12])
        .into()
}
