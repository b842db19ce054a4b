//! The server's games, each on a card with its rooms, below their worlds.

use iced::widget::{Column, Row, button, column, container, row, scrollable, stack, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{GameListing, LobbyRequest, RoomId, RoomListing};
use yanwu_sdk::Text;
use yanwu_sdk::live::Strength;
use yanwu_ui::parts::{heading, quiet, small_action, warning, wide_action};
use yanwu_ui::style;

use super::{Surroundings, world};
use crate::painting;

/// Five fit across a new window.
const CARD_WIDTH: f32 = 184.0;

#[derive(Clone, Debug)]
pub enum Message {
    Strength(Strength),
    PlayComputer(String),
    Enter(RoomId),
    /// Enters a world, or watches one of its zones.
    Visit(LobbyRequest),
}

pub fn view(strength: Strength, around: Surroundings<'_>) -> Element<'_, Message> {
    let (games, texts) = (&around.state.games, around.texts);
    let title = heading(texts.get(if games.is_empty() { "no-games" } else { "choose-game" }));

    let choice = |choice| {
        let look = if choice == strength { style::chosen } else { style::plain };
        small_action(texts.strength(choice), look).width(72).on_press(Message::Strength(choice)).into()
    };
    let strengths = row![quiet(texts.get("computer-strength"))]
        .extend(Strength::ALL.map(choice))
        .spacing(4)
        .align_y(Center);
    let strengths = (!games.is_empty())
        .then(|| container(strengths).padding(iced::padding::all(4).left(12)).style(style::card));

    let cards =
        Row::from_iter(games.iter().map(|game| card(game, around))).spacing(12).wrap().vertical_spacing(12);
    let worlds = games.iter().filter_map(|game| Some(world::banner(game, around)?.map(Message::Visit)));
    let page =
        column![row![title, strengths].spacing(24).align_y(Center)].extend(worlds).push(cards).spacing(16);

    stack![painting::landscape(), scrollable(container(page).padding(24).center_x(Fill)).height(Fill)].into()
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

    let about = |key| around.texts_of(game).get(key);
    let blurb = container(text(about("blurb")).size(14).color(style::LIGHT_INK)).height(94).clip(true);
    let words = column![heading(about("title")), blurb, ways_in].spacing(4).padding(4);

    container(column![painting::picture(&manifest.picture, CARD_WIDTH - 16.0), words].spacing(4))
        .padding(8)
        .width(CARD_WIDTH)
        .style(style::card)
        .into()
}

fn room_button<'a>(room: &RoomListing, around: Surroundings) -> Element<'a, Message> {
    let people = around.state.crowds.get(&room.id).copied().unwrap_or(0);
    let summary = Text::new("room-summary").with("tables", room.tables).with("people", i64::from(people));

    let words = column![text(around.texts.room(room)), text(around.texts.say(&summary)).size(12)].width(Fill);
    button(row![words, text("›")].align_y(Center))
        .padding([6, 12])
        .style(style::dark)
        .on_press(Message::Enter(room.id))
        .into()
}
