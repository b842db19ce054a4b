//! Draws each kind of widget that a view can describe.

use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, container, progress_bar, row, scrollable, space, text, tooltip};
use iced::{Center, Color, Element, Fill, FillPortion, Font, border};
use yanwu_sdk::view::{Choice, Emphasis, Field, Input, Plate, Widget};
use yanwu_sdk::{Colour, Text};
use yanwu_ui::parts::{action, field, quiet, small_action};
use yanwu_ui::{minutes_and_seconds, style};

use super::{Hud, Message, landmarks, seats, sheet};
use crate::panels::FIELD_LENGTH;
use crate::session::Session;

/// With less than this, a running clock turns red.
const HURRY: Duration = Duration::from_secs(10);
/// The rows of a list that are drawn, counting back from its last.
const LIST_ROWS: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Stage,
    /// Narrower, and as tall as there is room for.
    Sidebar,
}

pub fn view<'a>(
    widget: &'a Widget,
    setting: Setting,
    hud: &Hud,
    session: &'a Session,
) -> Option<Element<'a, Message>> {
    let words = |words: &Text, emphasis| {
        let colour = if emphasis == Emphasis::Quiet { style::LIGHT_INK } else { style::INK };
        text(hud.say(words, session))
            .size(size(emphasis) - if setting == Setting::Sidebar { 2.0 } else { 0.0 })
            .color(colour)
    };

    Some(match widget {
        Widget::Text(line, emphasis) => words(line, *emphasis).into(),
        Widget::Legend(colour, line, emphasis) => {
            row![dot(*colour, 14.0), words(line, *emphasis)].spacing(8).align_y(Center).into()
        }
        Widget::Buttons(choices) => {
            Row::from_iter(choices.iter().map(|choice| button(choice, setting, hud, session)))
                .spacing(4)
                .into()
        }
        Widget::Bar(colour, share) => bar(*colour, *share, 180.0, 12.0),
        Widget::Player(shown) => plate(shown, hud, session)?,
        Widget::List(rows) => list(rows, setting, hud, session),
        Widget::Grid(columns, cells) => sheet::grid(*columns, cells, setting, hud, session),
        Widget::Field(shown) => entry(shown, hud, session),
        Widget::Canvas(shown) => sheet::canvas(shown, hud, session),
        _ => return None,
    })
}

pub fn with_tip(control: Element<'_, Message>, tip: Option<String>) -> Element<'_, Message> {
    let Some(tip) = tip else { return control };
    let tip = container(text(tip).size(13).color(style::PAPER)).padding([6, 10]).max_width(260);

    tooltip(control, tip.style(style::fill(style::INK, 6.0)), tooltip::Position::Top).into()
}

fn entry<'a>(shown: &Field, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let id = shown.id;
    let typed = move |text: String| Input::Typed { id, text: text.chars().take(FIELD_LENGTH).collect() };

    field(&hud.say(&shown.placeholder, session), &shown.text)
        .id(format!("field-{id}"))
        .width(224)
        .on_input(move |text| Message::Input(typed(text)))
        .on_submit(Message::Input(Input::Submitted { id, text: shown.text.clone() }))
        .into()
}

fn bar<'a>(colour: Colour, share: f32, length: f32, girth: f32) -> Element<'a, Message> {
    let look = move |_: &_| progress_bar::Style {
        background: style::INK.into(),
        bar: style::colour(colour).into(),
        border: border::rounded(girth / 2.0),
    };
    let filled = progress_bar(0.0..=1.0, share).length(length).girth(girth).style(look);
    container(filled).padding(1).style(style::fill(style::INK, girth)).into()
}

pub fn size(emphasis: Emphasis) -> f32 {
    match emphasis {
        Emphasis::Quiet => 14.0,
        Emphasis::Strong => 22.0,
        _ => 16.0,
    }
}

fn button<'a>(choice: &Choice, setting: Setting, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let look = if choice.is_strong { style::primary } else { style::outlined };
    let make = if setting == Setting::Sidebar { small_action } else { action };
    let is_enabled = choice.is_enabled && !session.is_cut_off();

    let button = make(hud.say(&choice.label, session), look)
        .on_press_maybe(is_enabled.then_some(Message::Input(Input::Pressed(choice.id))));

    with_tip(button.into(), choice.tip.as_ref().map(|tip| hud.say(tip, session)))
}

fn plate<'a>(plate: &Plate, hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let (texts, person) = (&hud.texts, session.table.people.get(&plate.member)?);
    let sitter = session
        .table
        .listing
        .iter()
        .flat_map(|listing| listing.sitters())
        .find(|sitter| sitter.member == plate.member);

    let absence = sitter.and_then(|sitter| match (sitter.away, sitter.autopilot) {
        (true, true) => Some("seat-stand-in"),
        (true, false) => Some("seat-away"),
        (false, autopilot) => autopilot.then_some("seat-autopilot"),
    });
    let note = row![
        plate.colour.map(|colour| dot(colour, 10.0)),
        plate.note.as_ref().map(|note| quiet(hud.say(note, session)).size(12))
    ];
    let name = text(yanwu_ui::fonts::shortened(&hud.name(plate.member, person, session), 14.0, 145.0))
        .size(14)
        .wrapping(Wrapping::None);
    let words = column![
        row![name, sitter.and_then(seats::rating)].spacing(6).align_y(Center),
        note.spacing(4).align_y(Center),
        absence.map(|key| quiet(texts.get(key)).size(12).color(style::WARNING)),
    ];

    let clock = session.time_left(plate).map(|left| clock(left, plate.to_act));
    let edge = border::rounded(6).width(2).color(if plate.to_act { style::GOLD } else { Color::TRANSPARENT });
    let ground = if plate.to_act { style::CARD } else { Color::TRANSPARENT };

    let portrait = landmarks::portrait(plate.member, person, 32.0, session);
    let line = row![portrait, words, clock].spacing(8).align_y(Center);
    Some(container(line).padding([4, 8]).style(move |_| container::background(ground).border(edge)).into())
}

fn clock<'a>(left: Duration, is_running: bool) -> Element<'a, Message> {
    let ink = match is_running {
        true if left < HURRY => style::ACCENT,
        true => style::INK,
        false => style::FAINT_INK,
    };
    text(minutes_and_seconds(left.as_secs_f64().ceil() as u64))
        .size(20)
        .font(Font::MONOSPACE)
        .color(ink)
        .into()
}

fn list<'a>(rows: &[Vec<Text>], setting: Setting, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);

    let line = |cells: &Vec<Text>| {
        let words = |column| cells.get(column).map(|cell| hud.say(cell, session)).unwrap_or_default();
        let cell = |column| text(words(column)).size(14).width(Fill).into();

        row![quiet(words(0)).width(32)].extend((1..columns).map(cell)).align_y(Center).into()
    };
    let lines = Column::from_iter(rows[rows.len().saturating_sub(LIST_ROWS)..].iter().map(line));
    let lines = lines.push(rows.is_empty().then(|| quiet(hud.texts.get("list-empty"))));
    let sheet = container(scrollable(lines.spacing(2).padding([4, 8])).anchor_bottom().width(Fill))
        .style(style::card);

    match setting {
        Setting::Stage => sheet.width(220).max_height(200).into(),
        Setting::Sidebar => sheet.height(FillPortion(3)).into(),
    }
}

fn dot<'a>(colour: Colour, size: f32) -> Element<'a, Message> {
    let edge = border::rounded(size / 2.0).width(1).color(style::INK);
    container(space())
        .center(size)
        .style(move |_| container::background(style::colour(colour)).border(edge))
        .into()
}
