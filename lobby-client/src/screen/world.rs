//! A game's world, on a banner across the hall: the way in, and its zones with who is there.

use iced::widget::{Row, button, column, container, row, scrollable, text};
use iced::{Center, Element, Fill, Theme};
use yanwu_protocol::{GameListing, LobbyRequest, ZoneListing};
use yanwu_sdk::{Text, palette};
use yanwu_ui::parts::{heading, quiet};
use yanwu_ui::style;

use super::Surroundings;

/// That of five games' cards.
const WIDTH: f32 = 968.0;
/// Two rows of zones. More of them scroll.
const ZONES_HEIGHT: f32 = 88.0;

/// There is none unless the game has a world, and this computer has the game.
pub fn banner<'a>(game: &GameListing, around: Surroundings) -> Option<Element<'a, LobbyRequest>> {
    game.zones.first()?;
    around.home.copy_of(&game.manifest).ok()?;
    let game_texts = around.texts_of(game);

    let blurb = text(game_texts.get_or("world-blurb", "")).size(14).color(style::LIGHT_INK).width(Fill);
    let enter = button(text(around.texts.get("enter-world")).size(17))
        .padding([10, 28])
        .style(style::tinted(palette::AZURITE))
        .on_press(LobbyRequest::EnterWorld(game.manifest.id.clone()));
    let top = row![heading(game_texts.world()), blurb, enter].spacing(16).align_y(Center);

    let zones = Row::from_iter(game.zones.iter().map(|zone| zone_tag(zone, game, around)));
    let zones = scrollable(zones.spacing(8).width(Fill).wrap().vertical_spacing(4)).spacing(4);

    let edge = |theme: &Theme| {
        let card = style::card(theme);
        card.border(card.border.color(style::colour(palette::AZURITE)))
    };
    let page = column![top, container(zones).max_height(ZONES_HEIGHT)].spacing(6);
    Some(container(page).padding([10, 12]).max_width(WIDTH).style(edge).into())
}

fn zone_tag<'a>(zone: &ZoneListing, game: &GameListing, around: Surroundings) -> Element<'a, LobbyRequest> {
    let players = around.state.crowds.get(&zone.id).copied().unwrap_or(0);
    let players = around.texts.say(&Text::new("zone-players").with("players", i64::from(players)));

    let watch = button(text(around.texts.get("watch")).size(13))
        .padding([3, 8])
        .style(style::outlined)
        .on_press(LobbyRequest::WatchZone { game: game.manifest.id.clone(), zone: zone.name.clone() });
    let words = column![text(around.texts_of(game).zone(&zone.name)).size(14), quiet(players).size(12)];

    container(row![words, watch].spacing(12).align_y(Center))
        .padding([3, 8])
        .style(style::fill(style::PAPER, 6.0))
        .into()
}
