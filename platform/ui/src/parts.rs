//! Small pieces of interface.

use iced::widget::text::Wrapping;
use iced::widget::{
    Button, Column, Text, TextInput, button, center, column, container, opaque, row, scrollable, space, text,
    text_input,
};
use iced::{Center, Color, Element, Fill, Theme};
use yanwu_protocol::Person;
use yanwu_sdk::{Side, palette};

use crate::{Texts, style};

pub fn heading<'a>(words: String) -> Text<'a> {
    text(words).size(22)
}

pub fn quiet<'a>(words: String) -> Text<'a> {
    text(words).size(13).color(style::LIGHT_INK)
}

pub fn warning<'a>(words: String) -> Text<'a> {
    text(words).size(14).color(style::WARNING).wrapping(Wrapping::WordOrGlyph)
}

/// A button as wide as its words.
pub fn action<'a, M: 'a>(words: String, look: fn(&Theme, button::Status) -> button::Style) -> Button<'a, M> {
    button(text(words).wrapping(Wrapping::None)).padding([8, 16]).style(look)
}

/// A button as wide as its column.
pub fn wide_action<'a, M: 'a>(
    words: String,
    look: fn(&Theme, button::Status) -> button::Style,
) -> Button<'a, M> {
    button(text(words).width(Fill).center()).padding([10, 16]).width(Fill).style(look)
}

/// A low button that shares the width of its row.
pub fn small_action<'a, M: 'a>(
    words: String,
    look: fn(&Theme, button::Status) -> button::Style,
) -> Button<'a, M> {
    button(text(words).size(13).wrapping(Wrapping::None).width(Fill).center())
        .padding([5, 2])
        .width(Fill)
        .style(look)
}

pub fn field<'a, M: Clone + 'a>(placeholder: &str, value: &str) -> TextInput<'a, M> {
    text_input(placeholder, value).padding([8, 10]).style(style::field)
}

/// A disc with someone's initial, in a colour that follows from their name.
pub fn portrait<'a, M: 'a>(person: &Person, texts: &Texts, size: f32) -> Element<'a, M> {
    const GROUNDS: [yanwu_sdk::Colour; 5] =
        [palette::AZURITE, palette::MALACHITE, palette::TIMBER, palette::LACQUER, palette::OCHRE];

    let name = texts.person(person);
    let ground = match person {
        Person::Computer(_) => palette::ROOF_TILE,
        Person::Guest(number) => GROUNDS[usize::from(*number) % GROUNDS.len()],
        Person::Named(name) => GROUNDS[name.bytes().map(usize::from).sum::<usize>() % GROUNDS.len()],
    };
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();

    container(text(initial).size(size * 0.48).color(Color::WHITE))
        .center(size)
        .style(style::fill(style::colour(ground), size / 2.0))
        .into()
}

/// A side's name on its colour. The texts must be the game's own.
pub fn banner<'a, M: 'a>(side: &Side, texts: &Texts) -> Element<'a, M> {
    container(text(texts.side(side)).size(13).color(Color::WHITE).wrapping(Wrapping::None))
        .padding([1, 8])
        .max_width(110)
        .clip(true)
        .style(style::fill(style::colour(side.colour), 4.0))
        .into()
}

/// A question over everything else, which takes every click until it is answered.
pub fn dialog<'a, M: Clone + 'a>(
    title: String,
    body: impl Into<Element<'a, M>>,
    answers: impl IntoIterator<Item = Button<'a, M>>,
) -> Element<'a, M> {
    let answers =
        row![space::horizontal()].extend(answers.into_iter().map(Element::from)).spacing(8).align_y(Center);
    let sheet = container(column![heading(title), body.into(), answers].spacing(16)).padding(24).width(440);

    over_everything(sheet)
}

/// A game's message `rules`. Each line is a paragraph, or after `# `, a heading.
pub fn rules_page<'a, M: Clone + 'a>(game: &Texts, close: M) -> Element<'a, M> {
    let rules = game.get("rules");
    let paragraphs = rules.lines().map(|line| match line.strip_prefix("# ") {
        Some(title) => container(text(title.to_owned()).size(17).color(style::WARNING))
            .padding(iced::padding::top(8))
            .into(),
        None => text(line.to_owned()).into(),
    });

    let top = row![
        heading(game.get("title")).width(Fill),
        action(game.get("close"), style::primary).on_press(close)
    ];
    let page = scrollable(Column::from_iter(paragraphs).spacing(6)).spacing(12);
    over_everything(container(column![top.align_y(Center), page].spacing(12)).padding(24).max_width(680))
}

/// A card in the middle, with all else dimmed and out of reach.
pub fn over_everything<'a, M: 'a>(sheet: container::Container<'a, M>) -> Element<'a, M> {
    opaque(center(sheet.style(style::card)).padding(16).style(style::fill(style::INK.scale_alpha(0.72), 0.0)))
}
