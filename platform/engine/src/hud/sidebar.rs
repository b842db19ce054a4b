//! The column beside the stage: who is here, and the chat.

use iced::advanced::widget::Id;
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, scrollable, space, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Sitter, TableListing, TableRequest};
use yanwu_sdk::{Pace, Text};
use yanwu_ui::parts::{field, heading, portrait, quiet, warning, wide_action};
use yanwu_ui::{fonts, style};

use super::{Hud, Message};
use crate::session::Session;

pub const WIDTH: f32 = 256.0;
pub const CHAT_FIELD: Id = Id::new("chat");

pub fn view<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    let texts = &hud.texts;
    let place = format!("{} · {}", hud.room, texts.say(&Text::new("table-number").with("number", hud.table)));

    let entry = field(&texts.get("chat-placeholder"), &hud.draft)
        .id(CHAT_FIELD)
        .on_input(Message::Typed)
        .on_submit(Message::Say);
    // The field keeps its place in the tree, and so its focus, whatever comes and goes above it.
    let notes = column![
        session.refusal.map(|refusal| warning(texts.refusal(refusal))),
        (!hud.composing.is_empty()).then(|| text(hud.composing.clone())),
    ];

    let page = column![
        column![heading(hud.game_texts.get("title")), quiet(place)],
        column![session.table.listing.as_ref().map(|listing| company(listing, hud, session))],
        container(space()).width(Fill).height(1).style(style::fill(style::rule(), 0.0)),
        chat(hud, session),
        column![container(notes), entry].spacing(4),
        wide_action(texts.get("leave"), style::outlined).on_press(Message::Leave),
    ];
    container(page.spacing(12))
        .padding(16)
        .width(WIDTH)
        .height(Fill)
        .style(style::fill(style::PAPER, 0.0))
        .into()
}

fn company<'a>(listing: &TableListing, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let (texts, manifest) = (&hud.texts, session.manifest());
    let free = listing.seats.len() - listing.sitters().count();

    let counts = [("seats-free", free as i64), ("spectators", listing.spectators.into())];
    let counts = counts
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|&(key, count)| texts.say(&Text::new(key).with("count", count)));
    let counts = counts.chain(listing.locked.then(|| texts.get("table-locked")));
    let counts = Some(counts.collect::<Vec<_>>().join(" · ")).filter(|line| !line.is_empty());

    let seats_are_open = free > 0 && (!listing.playing || manifest.pace != Pace::Turns);
    let may_add = seats_are_open && manifest.has_bot && session.table.sitter().is_some() && session.can_act();
    let add = wide_action(texts.get("add-computer"), style::dark)
        .on_press(Message::Request(TableRequest::AddComputer));

    let sitters =
        Column::from_iter(listing.sitters().map(|sitter| seat(sitter, listing, hud, session))).spacing(6);
    column![
        container(scrollable(sitters).spacing(4)).max_height(200),
        counts.map(quiet),
        may_add.then_some(add)
    ]
    .spacing(8)
    .into()
}

fn seat<'a>(sitter: &Sitter, listing: &TableListing, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let texts = &hud.texts;
    let mut name = texts.person(&sitter.person);
    if sitter.member == session.table.me {
        name = texts.say(&Text::new("seat-you").with("name", name));
    }

    let status = match sitter {
        Sitter { away: true, .. } => Some(quiet(texts.get("seat-away"))),
        Sitter { score: Some(score), .. } if listing.playing || session.table.outcome.is_some() => {
            Some(quiet(texts.say(&Text::new("seat-score").with("score", i64::from(*score)))))
        }
        _ if listing.playing => None,
        Sitter { ready: true, .. } => Some(quiet(texts.get("seat-ready")).color(style::PINE)),
        Sitter { ready: false, .. } => Some(quiet(texts.get("seat-not-ready"))),
    };

    let name = text(name).size(14).width(Fill).wrapping(Wrapping::WordOrGlyph);
    row![portrait(&sitter.person, texts, 28.0), name, status].spacing(8).align_y(Center).into()
}

fn chat<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    if session.table.chat.is_empty() {
        return container(quiet(hud.texts.get("chat-empty"))).align_bottom(Fill).into();
    }

    let lines = session.table.chat.iter().map(|line| {
        let words = text(fonts::legible(&line.text)).size(14).wrapping(Wrapping::WordOrGlyph);
        column![quiet(hud.texts.person(&line.from)).size(12), words].into()
    });
    container(scrollable(Column::from_iter(lines).spacing(6).width(Fill)).anchor_bottom().spacing(4))
        .align_bottom(Fill)
        .into()
}
