//! The games under way that are most worth watching, and the zones that have players.

use iced::widget::{column, row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{GameListing, LobbyRequest, TableId, ZoneListing};
use yanwu_ui::parts::quiet;
use yanwu_ui::style;

use super::icons::Icon;
use super::pieces::{self, empty, line, page, small, subheading, tiles};
use super::{Anchor, Event, Surroundings, say, table};

pub fn view(around: Surroundings<'_>) -> Element<'_, Event> {
    let texts = around.texts;
    let worlds: Vec<_> = around.state.games.iter().filter_map(|game| world(game, around)).collect();

    let tables = match &around.state.featured {
        None => Some(around.loading()),
        Some(tables) if tables.is_empty() => {
            worlds.is_empty().then(|| empty(Icon::Eye, texts.get("nothing-to-watch"), None))
        }
        Some(tables) => Some(table::cards(&Vec::from_iter(tables), table::Setting::Featured, around)),
    };

    let top = pieces::top(texts.get("watch-now"), texts.get("watch-about"), around);
    page(top, column![tables].extend(worlds).spacing(16), None)
}

fn world<'a>(game: &GameListing, around: Surroundings<'a>) -> Option<Element<'a, Event>> {
    let crowd =
        |zone: &ZoneListing| around.state.crowds.get(&zone.id).copied().filter(|&players| players > 0);
    let zones: Vec<_> =
        game.zones.iter().filter_map(|one| Some(zone(one, crowd(one)?, game, around))).collect();

    let title = subheading(around.texts_of(&game.manifest.id).world());
    (around.has(game) && !zones.is_empty())
        .then(|| column![title, tiles(zones, 256.0, around)].spacing(8).into())
}

fn zone<'a>(
    zone: &ZoneListing,
    players: u32,
    game: &GameListing,
    around: Surroundings<'a>,
) -> Element<'a, Event> {
    let (id, anchor) = (&game.manifest.id, Anchor::Table(TableId { room: zone.id, number: 0 }));
    let request = LobbyRequest::WatchZone { game: id.clone(), zone: zone.name.clone() };

    let players = say!(around.texts, "zone-players", players = i64::from(players));
    let words = column![line(text(around.texts_of(id).zone(&zone.name))), quiet(players)].width(Fill);
    let watch = small(around.texts.get("watch"), style::primary).on_press(Event::Go(anchor.clone(), request));

    pieces::card(column![row![words, watch].spacing(8).align_y(Center), around.feedback(anchor)].spacing(4))
        .into()
}
