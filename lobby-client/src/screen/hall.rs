//! The server's games, each on a card with its rooms.

use iced::widget::{Column, Row, button, column, container, row, scrollable, stack, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{GameListing, RoomId, RoomListing};
use yanwu_sdk::Text;
use yanwu_ui::parts::{heading, quiet, warning, wide_action};
use yanwu_ui::style;

use super::Surroundings;
use crate::painting;

const CARD_WIDTH: f32 = 360.0;

#[derive(Clone, Debug)]
pub enum Message {
    PlayComputer(String),
    Enter(RoomId),
}

pub fn view(around: Surroundings<'_>) -> Element<'_, Message> {
    let games = &around.state.games;
    let title = heading(around.texts.get(if games.is_empty() { "no-games" } else { "choose-game" }));
    let cards =
        Row::from_iter(games.iter().map(|game| card(game, around))).spacing(24).wrap().vertical_spacing(24);

    let page = container(column![title, cards].spacing(16)).padding(24).center_x(Fill);
    stack![painting::landscape(), scrollable(page).height(Fill)].into()
}

fn card<'a>(game: &'a GameListing, around: Surroundings) -> Element<'a, Message> {
    let (texts, manifest) = (around.texts, &game.manifest);

    let ways_in = match around.home.copy_of(manifest) {
        Err(reason) => column![warning(texts.say(&reason))],
        Ok(_) => {
            let play = wide_action(texts.get("play-computer"), style::primary)
                .on_press(Message::PlayComputer(manifest.id.clone()));
            let rooms = Column::from_iter(game.rooms.iter().map(|room| room_button(room, around))).spacing(4);
            let can_play_alone = manifest.has_bot || *manifest.seats.start() == 1;

            column![can_play_alone.then_some(play), quiet(texts.get("rooms")), rooms].spacing(8)
        }
    };

    let blurb = text(around.about(game, "blurb")).color(style::LIGHT_INK).height(44);
    let words = column![heading(around.about(game, "title")), blurb, ways_in].spacing(4).padding(8);

    container(column![painting::picture(&manifest.picture, CARD_WIDTH - 16.0), words].spacing(4))
        .padding(8)
        .width(CARD_WIDTH)
        .style(style::card)
        .into()
}

fn room_button<'a>(room: &RoomListing, around: Surroundings) -> Element<'a, Message> {
    let people = around.state.crowds.get(&room.id).copied().unwrap_or(0);
    let summary = Text::new("room-summary").with("tables", room.tables).with("people", i64::from(people));

    let line =
        row![text(around.texts.room(room)).width(Fill), text(around.texts.say(&summary)).size(13), text("›")];
    button(line.spacing(8).align_y(Center))
        .padding([10, 12])
        .style(style::dark)
        .on_press(Message::Enter(room.id))
        .into()
}
