//! Small pieces of interface.

use iced::widget::text::Wrapping;
use iced::widget::{
    Column, Id, Row, Scrollable, Text, TextInput, button, center, column, container, opaque, row, scrollable,
    space, text, text_input,
};
use iced::{Center, Color, Element, Fill, Theme, padding};
use yanwu_sdk::Side;

pub use crate::portrait::portrait;
pub use crate::press::{Press, press};
use crate::{Texts, style};

/// Marks what [`over_everything`] shows, so that the keyboard can be kept inside it.
pub const DIALOG: Id = Id::new("dialog");

pub fn heading<'a>(words: String) -> Text<'a> {
    text(words).size(22)
}

pub fn quiet<'a>(words: String) -> Text<'a> {
    text(words).size(13).style(style::words(|tones| tones.quiet))
}

pub fn warning<'a>(words: String) -> Text<'a> {
    text(words).size(14).style(style::words(|tones| tones.warning)).wrapping(Wrapping::WordOrGlyph)
}

/// A button as wide as its words.
pub fn action<'a, M: 'a>(words: String, look: fn(&Theme, button::Status) -> button::Style) -> Press<'a, M> {
    press(text(words).wrapping(Wrapping::None)).padding([8, 16]).style(look)
}

/// A button as wide as its column.
pub fn wide_action<'a, M: 'a>(
    words: String,
    look: fn(&Theme, button::Status) -> button::Style,
) -> Press<'a, M> {
    press(text(words).width(Fill).center()).padding([10, 16]).width(Fill).style(look)
}

/// A low button that shares the width of its row.
pub fn small_action<'a, M: 'a>(
    words: String,
    look: fn(&Theme, button::Status) -> button::Style,
) -> Press<'a, M> {
    press(text(words).size(13).wrapping(Wrapping::None).width(Fill).center())
        .padding([5, 2])
        .width(Fill)
        .style(look)
}

pub fn field<'a, M: Clone + 'a>(placeholder: &str, value: &str) -> TextInput<'a, M> {
    text_input(placeholder, value).padding([8, 10]).style(style::field)
}

/// Something that is on or off, with its label after it.
pub fn switch<'a, M: Clone + 'a>(
    label: String,
    is_on: bool,
    on_toggle: impl FnOnce(bool) -> M,
) -> Press<'a, M> {
    let knob = container(space()).width(14).height(14).style(style::fill(style::FIELD, 7.0));
    let tone: style::Tone = if is_on { |tones| tones.pine } else { |tones| tones.faint };
    let track = container(knob)
        .padding(padding::all(2).left(if is_on { 16 } else { 2 }))
        .width(32)
        .style(style::ground(tone, 9.0));

    press(row![track, text(label).size(14)].spacing(8).align_y(Center))
        .padding([5, 6])
        .style(style::plain)
        .on_press(on_toggle(!is_on))
}

/// One of several values, each with its label, in a row that wraps.
pub fn choices<'a, T: PartialEq, M: Clone + 'a>(
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
    on_choose: impl Fn(T) -> M,
) -> Element<'a, M> {
    let segments = options.into_iter().map(|(value, label)| {
        let look = if value == chosen { style::chosen } else { style::outlined };
        let label = text(label).size(14).wrapping(Wrapping::None);

        press(label).padding([5, 10]).style(look).on_press(on_choose(value)).into()
    });
    Row::from_iter(segments).spacing(4).wrap().into()
}

/// The same, in a box that scrolls if they take more than a few rows.
pub fn many_choices<'a, T: PartialEq, M: Clone + 'a>(
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
    on_choose: impl Fn(T) -> M,
) -> Element<'a, M> {
    container(scroll(choices(options, chosen, on_choose))).max_height(146).into()
}

/// A thin line across.
pub fn divider<'a, M: 'a>() -> Element<'a, M> {
    container(space()).width(Fill).height(1).style(style::ground(|tones| tones.aged, 0.0)).into()
}

/// Scrolls up and down, with a slim bar beside the content when it is needed.
pub fn scroll<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).spacing(6);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).style(style::scrollbar)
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
    answers: impl IntoIterator<Item = Press<'a, M>>,
) -> Element<'a, M> {
    let answers =
        row![space::horizontal()].extend(answers.into_iter().map(Element::from)).spacing(8).align_y(Center);
    let sheet = container(column![heading(title), body.into(), answers].spacing(16)).padding(24).width(440);

    over_everything(sheet)
}

/// A game's message `rules`, after a prefix such as `world-`. Each line is a paragraph, or after `# `, a heading.
pub fn rules_page<'a, M: Clone + 'a>(game: &Texts, prefix: &str, close: M) -> Element<'a, M> {
    let rules = game.get(&format!("{prefix}rules"));
    let paragraphs = rules.lines().map(|line| match line.strip_prefix("# ") {
        Some(title) => container(text(title.to_owned()).size(17).style(style::words(|tones| tones.warning)))
            .padding(padding::top(8))
            .into(),
        None => text(line.to_owned()).into(),
    });

    let top = row![
        heading(game.get(&format!("{prefix}title"))).width(Fill),
        action(game.get("close"), style::primary).on_press(close)
    ];
    let page = scrollable(Column::from_iter(paragraphs).spacing(6)).spacing(12);
    over_everything(container(column![top.align_y(Center), page].spacing(12)).padding(24).max_width(680))
}

/// A card in the middle, with all else dimmed and out of reach.
pub fn over_everything<'a, M: 'a>(sheet: container::Container<'a, M>) -> Element<'a, M> {
    opaque(
        center(sheet.style(style::card)).id(DIALOG).padding(16).style(style::ground(|tones| tones.veil, 0.0)),
    )
}
