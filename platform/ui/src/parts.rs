//! Small pieces of interface.

use iced::widget::text::Wrapping;
use iced::widget::{
    Button, Text, TextInput, button, center, column, container, opaque, row, space, text, text_input,
};
use iced::{Center, Color, Element, Fill, Theme};
use yanwu_protocol::Person;
use yanwu_sdk::palette;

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

pub fn field<'a, M: Clone + 'a>(placeholder: &str, value: &str) -> TextInput<'a, M> {
    text_input(placeholder, value).padding([8, 10]).style(style::field)
}

/// A disc with someone's initial, in a colour that follows from their name.
pub fn portrait<'a, M: 'a>(person: &Person, texts: &Texts, size: f32) -> Element<'a, M> {
    const GROUNDS: [yanwu_sdk::Colour; 5] =
        [palette::AZURITE, palette::MALACHITE, palette::TIMBER, palette::LACQUER, palette::OCHRE];

    let name = texts.person(person);
    let ground = match person {
        Person::Computer => palette::ROOF_TILE,
        Person::Guest(number) => GROUNDS[usize::from(*number) % GROUNDS.len()],
        Person::Named(name) => GROUNDS[name.bytes().map(usize::from).sum::<usize>() % GROUNDS.len()],
    };
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();

    container(text(initial).size(size * 0.48).color(Color::WHITE))
        .center(size)
        .style(style::fill(style::colour(ground), size / 2.0))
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

    opaque(center(sheet.style(style::card)).style(style::fill(style::INK.scale_alpha(0.72), 0.0)))
}
