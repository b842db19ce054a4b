//! Where play starts: each of the server's games and worlds on a card.

mod game;
mod party;
mod world;

use iced::widget::{column, container, row, space, stack};
use iced::{Center, Element};
use yanwu_sdk::live::Strength;
use yanwu_ui::parts::{choices, heading, quiet};
use yanwu_ui::style;

use super::icons::Icon;
use super::pieces::{empty, page, tiles};
use super::{Anchor, Event, Surroundings};
use crate::painting;

const NARROWEST_CARD: f32 = 272.0;

#[derive(Clone, Debug)]
pub enum Message {
    Strength(Strength),
    Event(Event),
}

#[derive(Default)]
pub struct Hall {
    /// The computer's.
    strength: Strength,
}

impl Hall {
    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Strength(strength) => self.strength = strength,
            Message::Event(event) => return Some(event),
        }
        None
    }

    pub fn view<'a>(&self, around: Surroundings<'a>) -> Element<'a, Message> {
        let (games, texts) = (&around.state.games, around.texts);

        let strengths =
            choices(Strength::ALL.map(|one| (one, texts.strength(one))), self.strength, Message::Strength);
        let strengths = row![quiet(texts.get("computer-strength")), strengths].spacing(8).align_y(Center);
        let title = row![heading(texts.get("choose-game")), space::horizontal(), strengths].align_y(Center);

        let worlds = games.iter().filter_map(|game| world::card(game, around));
        let cards = worlds.chain(games.iter().map(|game| game::card(game, self.strength, around)));
        let body = if games.is_empty() {
            empty(Icon::Gate, texts.get("no-games"), None)
        } else {
            let party = column![party::view(around), around.feedback(Anchor::Top)].spacing(4);
            let party = container(party).padding([6, 12]).style(style::card);
            column![party, tiles(cards, NARROWEST_CARD, around)].spacing(8).into()
        };

        stack![painting::hills(), page(title, body.map(Message::Event), None)].into()
    }
}
