//! How someone has fared in each game.

use iced::widget::{Row, button, column, container, row, space, text};
use iced::{Center, Element, Fill, Length, Theme};
use yanwu_protocol::{Career, Rating, Record};
use yanwu_ui::parts::{press, quiet};
use yanwu_ui::style::{self, Tone};

use super::{Message, chart};
use crate::screen::pieces::{self, card_button, line, tiles};
use crate::screen::{Surroundings, person, say};

pub fn view<'a>(career: &'a Career, charted: Option<&str>, around: Surroundings) -> Element<'a, Message> {
    let rating_in = |game: &str| career.ratings.iter().find(|rating| rating.game == game);
    let charted =
        charted.and_then(rating_in).or_else(|| career.ratings.iter().max_by_key(|rating| rating.games));

    let cards = career.records.iter().map(|record| {
        let is_charted = charted.is_some_and(|rating| rating.game == record.game);
        card(record, rating_in(&record.game), is_charted, around)
    });
    let chart = charted.filter(|rating| !rating.history.is_empty()).map(|rating| {
        let title = say!(around.texts, "rating-in", game = around.title(&rating.game));
        let games = say!(around.texts, "rated-games", count = i64::from(rating.games));
        let title = row![text(title).width(Fill), quiet(games)].align_y(Center);

        pieces::card(column![title, chart::view(&rating.history)].spacing(8))
    });

    column![tiles(cards, 208.0, around), chart].spacing(8).into()
}

fn card<'a>(
    record: &Record,
    rating: Option<&Rating>,
    is_charted: bool,
    around: Surroundings,
) -> Element<'a, Message> {
    let &Record { won, lost, drew, escaped, .. } = record;
    let [won_of, lost_of, drew_of, escaped_of] = [won, lost, drew, escaped].map(i64::from);
    let tally =
        say!(around.texts, "record", won = won_of, drew = drew_of, lost = lost_of, escaped = escaped_of);

    let figure = rating
        .map_or_else(|| quiet(around.texts.get("unrated")), |rating| text(person::rating(rating)).size(18));
    let title = row![line(text(around.title(&record.game))).width(Fill), figure].height(24).align_y(Center);
    let shares = shares([
        (won, |tones| tones.pine),
        (drew, |tones| tones.rule),
        (lost, |tones| tones.accent),
        (escaped, |tones| tones.ink),
    ]);

    let look = move |theme: &Theme, status| {
        let (card, tones) = (card_button(theme, status), style::tones(theme));
        let border = if is_charted { card.border.color(tones.good).width(2) } else { card.border };
        button::Style { border, text_color: tones.ink, ..card }
    };
    press(column![title, shares, line(quiet(tally).size(12))].spacing(6))
        .padding([8, 12])
        .style(look)
        .on_press_maybe(rating.map(|_| Message::Chart(record.game.clone())))
        .into()
}

/// A bar, divided in proportion.
fn shares<'a>(parts: [(u32, Tone); 4]) -> Row<'a, Message> {
    let total: u64 = parts.iter().map(|&(count, _)| u64::from(count)).sum();

    let parts = parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, tone)| {
        let portion = (100 * u64::from(count)).div_ceil(total) as u16;
        container(space())
            .width(Length::FillPortion(portion))
            .height(6)
            .style(style::ground(tone, 3.0))
            .into()
    });
    Row::from_iter(parts).spacing(2)
}
