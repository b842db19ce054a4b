//! A world's card: the way in, and the zones that have someone to watch.

use iced::Element;
use iced::widget::column;
use yanwu_protocol::{GameListing, LobbyRequest};
use yanwu_sdk::palette;
use yanwu_ui::style;

use super::game::{face, way_in};
use crate::screen::{Anchor, Event, Route, Surroundings, pieces, say};

/// There is none unless the game has a world, and this computer has the game.
pub fn card<'a>(game: &'a GameListing, around: Surroundings<'a>) -> Option<Element<'a, Event>> {
    game.zones.first().filter(|_| around.has(game))?;
    let (id, texts) = (&game.manifest.id, around.texts);
    let (own, anchor) = (around.texts_of(id), Anchor::World(id.clone()));

    let players: u32 = game.zones.iter().filter_map(|zone| around.state.crowds.get(&zone.id)).sum();
    let facts = [texts.get("shared-world"), say!(texts, "zone-players", players = i64::from(players))];

    let enter = way_in(texts.get("enter-world"), style::primary)
        .style(style::tinted(palette::AZURITE))
        .on_press(Event::go(anchor.clone(), LobbyRequest::EnterWorld(id.clone())));
    let watch = way_in(texts.get(if players > 0 { "watch-world" } else { "world-empty" }), style::outlined)
        .padding([6.6, 2.0])
        .on_press_maybe((players > 0).then_some(Event::Show(Route::Watch)));

    let face =
        face(&game.manifest.world_picture, own.world(), facts.map(Some), own.get_or("world-blurb", ""));
    Some(
        pieces::card(column![face, column![enter, watch].spacing(4), around.feedback(anchor)].spacing(8))
            .into(),
    )
}
