//! What every screen can read.

use std::collections::HashMap;

use iced::widget::{column, container, row};
use iced::{Center, Element, Fill};
use yanwu_client::LobbyState;
use yanwu_protocol::{AccountId, GameListing, Person, Place, Presence, RoomId};
use yanwu_ui::parts::{quiet, warning};
use yanwu_ui::{Texts, style};

use super::pieces::small;
use super::{Anchor, Countdowns, Event, Progress, say, spinner};
use crate::home::Home;

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub state: &'a LobbyState,
    pub countdowns: &'a Countdowns,
    pub home: &'a Home,
    pub texts: &'a Texts,
    /// For each of the server's games, by id.
    pub game_texts: &'a HashMap<String, Texts>,
    /// That of the player's last request.
    pub progress: Option<(&'a Anchor, Progress)>,
    /// The game that is being downloaded, or last failed to be.
    pub download: Option<(&'a str, &'a super::Fetching)>,
    /// What the screen has of the window's.
    pub width: f32,
    pub can_go_back: bool,
}

impl<'a> Surroundings<'a> {
    /// Yanwu's own, if the server no longer has the game.
    pub fn texts_of(&self, game: &str) -> &'a Texts {
        self.game_texts.get(game).unwrap_or(self.texts)
    }

    pub fn title(&self, game: &str) -> String {
        self.texts_of(game).get_or("title", game)
    }

    pub fn is_registered(&self) -> bool {
        matches!(self.state.me.person, Person::Named(_))
    }

    /// Only a friend can be known to be.
    pub fn is_online(&self, account: AccountId) -> bool {
        self.state.presence.get(&account).is_some_and(|&at| at != Presence::Offline)
    }

    /// Whether the player leads their party, or has none.
    pub fn leads(&self) -> bool {
        self.state.party.first().is_none_or(|leader| leader.account == self.state.me.account)
    }

    /// The game that is played in a room or a zone.
    pub fn game_in(&self, room: RoomId) -> Option<&'a GameListing> {
        let in_zone = || self.state.zone(room).map(|(game, _)| game);
        self.state.room(room).map(|(game, _)| game).or_else(in_zone)
    }

    /// Whether this computer has a copy that can show it.
    pub fn has(&self, game: &GameListing) -> bool {
        self.home.copy_of(game).is_ok()
    }

    /// Why it has none.
    pub fn lack(&self, game: &GameListing) -> Option<String> {
        self.home.copy_of(game).err().map(|lack| self.texts.say(&lack.reason))
    }

    /// A table with its game, or a zone with its world.
    pub fn whereabouts(&self, Place { table, .. }: Place) -> String {
        if let Some((game, zone)) = self.state.zone(table.room) {
            let own = self.texts_of(&game.manifest.id);
            return say!(self.texts, "where-zone", world = own.world(), zone = own.zone(&zone.name));
        }
        let game = self.game_in(table.room).map(|game| self.title(&game.manifest.id));
        say!(self.texts, "where-table", game = game.unwrap_or_default(), number = table.number)
    }

    /// The wait for a request made there, or why it came to nothing.
    pub fn feedback<M: 'a>(&self, anchor: Anchor) -> Option<Element<'a, M>> {
        Some(match self.progress_at(&anchor)? {
            Progress::Waiting => {
                row![spinner(14.0), quiet(self.texts.get("one-moment"))].spacing(6).align_y(Center).into()
            }
            Progress::Refused(refusal) => warning(self.texts.refusal(refusal)).into(),
            Progress::Offline => warning(self.texts.get("not-sent")).into(),
        })
    }

    /// Stands for what the screen has asked for, until that comes.
    pub fn loading(&self) -> Element<'a, Event> {
        let retry = small(self.texts.get("ask-again"), style::outlined).on_press(Event::Refresh);
        let content = match self.feedback(Anchor::Screen) {
            Some(problem) => column![problem, retry],
            None => column![spinner(28.0), quiet(self.texts.get("loading"))],
        };

        container(content.spacing(12).align_x(Center)).padding(48).center_x(Fill).into()
    }

    fn progress_at(&self, anchor: &Anchor) -> Option<Progress> {
        self.progress.filter(|&(at, _)| at == anchor).map(|(_, progress)| progress)
    }
}
