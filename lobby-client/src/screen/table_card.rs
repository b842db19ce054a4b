//! One table's card: its number, its seats and its terms.

use iced::widget::{button, column, container, row, text};
use iced::{Center, Element, Fill, Theme};
use yanwu_protocol::{GameListing, TableListing, Watching};
use yanwu_sdk::Text;
use yanwu_ui::parts::quiet;
use yanwu_ui::style;

use super::Surroundings;
use super::room::{Destination, Spot};
use super::seating::Seating;

const WIDTH: f32 = 232.0;

pub fn view<'a>(
    listing: &TableListing,
    game: &GameListing,
    around: Surroundings,
) -> Element<'a, Destination> {
    let (texts, game_texts, manifest) = (around.texts, around.texts_of(game), &game.manifest);
    let is_mine = around.state.place.is_some_and(|place| place.table == listing.id);
    let may_watch = !is_mine && listing.options.watching != Watching::Forbidden;

    let title = text(texts.say(&Text::new("table-number").with("number", listing.id.number))).width(Fill);
    let lock = listing.locked.then(|| quiet(texts.get("table-locked")).color(style::WARNING));
    let watch = button(text(texts.get("watch")).size(13)).padding([4, 12]).style(style::outlined);
    let head = row![title, lock, watch.on_press_maybe(may_watch.then_some(Spot::Gallery))]
        .spacing(8)
        .align_y(Center);

    let seats = Seating { listing, manifest, texts, game_texts }.view();
    let terms = quiet(game_texts.terms(&listing.options, manifest).join(" · ")).size(12).color(style::PINE);
    let terms = container(terms.center()).height(32).clip(true);

    let edge = move |theme: &Theme| {
        let card = style::card(theme);
        if is_mine { card.border(card.border.color(style::INK).width(2)) } else { card }
    };
    let card = container(column![head, seats, terms].spacing(4).align_x(Center))
        .padding(iced::padding::all(12).bottom(4))
        .width(WIDTH)
        .style(edge);

    let (table, locked, is_new) = (listing.id, listing.locked && !is_mine, listing.seated() == 0);
    Element::from(card).map(move |spot| Destination { table, spot, locked, is_new })
}
