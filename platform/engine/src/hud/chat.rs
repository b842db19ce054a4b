//! The table's chat, and the field that adds to it.

use iced::advanced::widget::Id;
use iced::widget::text::Wrapping;
use iced::widget::{Column, TextInput, button, column, container, row, scrollable, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{TableLine, Throw};
use yanwu_sdk::{Pace, Text};
use yanwu_ui::parts::{field, quiet};
use yanwu_ui::{fonts, style, wares};

use super::{Hud, Message, channels, sheet};
use crate::session::{Remark, Session};

pub const CHAT_FIELD: Id = Id::new("chat");

pub fn lines<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    let lines = match session.table.zone() {
        Some(_) => channels::lines(hud, session),
        None => table_lines(hud, session),
    };

    container(scrollable(lines.spacing(6).width(Fill)).anchor_bottom().spacing(4)).align_bottom(Fill).into()
}

pub fn entry<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    match session.table.zone() {
        Some(_) => channels::entry(hud, session),
        None => Some(table_entry(hud, session)),
    }
}

pub fn draft<'a>(placeholder: &str, hud: &Hud) -> TextInput<'a, Message> {
    field(placeholder, &hud.draft).id(CHAT_FIELD).on_input(Message::Typed).on_submit(Message::Say)
}

fn table_lines<'a>(hud: &Hud, session: &Session) -> Column<'a, Message> {
    let (table, manifest) = (&session.table, session.manifest());
    let has_secrets = manifest.pace == Pace::Turns || !manifest.sides.is_empty();
    let is_aside = table.is_running() && table.sitter().is_none() && has_secrets;
    let advice = if is_aside { Some("chat-aside") } else { session.talk.is_empty().then_some("chat-empty") };

    let lines = session.talk.iter().map(|remark| match remark {
        Remark::Said(said) => line(said, hud, session),
        Remark::Thrown(throw) => gift_line(throw, hud, session),
    });
    Column::from_iter(lines).push(advice.map(|key| quiet(hud.texts.get(key))))
}

fn table_entry<'a>(hud: &Hud, session: &Session) -> Element<'a, Message> {
    let field = draft(&hud.texts.get("chat-placeholder"), hud);

    let switch = session.side().map(|side| {
        let key = if hud.speaks_to_side { "chat-to-side" } else { "chat-to-all" };
        let switch = button(text(hud.texts.get(key)).size(13).width(Fill).center())
            .padding([10, 0])
            .width(48)
            .on_press(Message::SpeakToSide(!hud.speaks_to_side));
        let switch = if hud.speaks_to_side {
            switch.style(style::tinted(side.colour))
        } else {
            switch.style(style::outlined)
        };

        container(switch).padding(iced::padding::left(4))
    });
    row![field, switch].align_y(Center).into()
}

fn gift_line<'a>(Throw { gift, from, at }: &Throw, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let texts = &hud.texts;
    let words = Text::new(&format!("thrown-{gift:?}"))
        .with("from", hud.name(from.0, &from.1, session))
        .with("at", hud.name(at.0, &at.1, session));

    row![sheet::icon(wares::picture(*gift), 20.0), quiet(texts.say(&words)).wrapping(Wrapping::WordOrGlyph)]
        .spacing(6)
        .align_y(Center)
        .into()
}

fn line<'a>(said: &TableLine, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let (texts, name) = (&hud.texts, hud.texts.person(&said.from.person));
    let words = text(fonts::legible(&said.text)).size(14).wrapping(Wrapping::WordOrGlyph);

    let (speaker, words) = match said.side.and_then(|side| side.described(session.manifest())) {
        Some(side) => {
            let speaker = Text::new("chat-side").with("name", name).with("side", hud.game_texts.side(side));
            let colour = style::colour(side.colour.mix(yanwu_sdk::palette::INK, 0.2));
            (quiet(texts.say(&speaker)).color(colour), words.color(colour))
        }
        None if said.is_aside => (quiet(texts.say(&Text::new("chat-spectator").with("name", name))), words),
        None => (quiet(name), words),
    };
    column![speaker.size(12), words].into()
}
