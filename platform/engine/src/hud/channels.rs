//! A zone's chat: lines in their channels' colours, and a picker for the channel to speak on.

use iced::Element;
use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, button, column, text};
use yanwu_sdk::live::ChatLine;
use yanwu_sdk::{Channel, Colour, palette};
use yanwu_ui::parts::quiet;
use yanwu_ui::{fonts, style};

use super::{Hud, Message, chat};
use crate::session::Session;

pub fn lines<'a>(hud: &Hud, session: &Session) -> Column<'a, Message> {
    Column::from_iter(session.table.relayed.iter().map(|said| line(said, hud, session)))
}

/// Only a player can speak, and only in a game that has channels.
pub fn entry<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let channels = &session.manifest().channels;
    let chosen = channels.get(hud.channel).filter(|_| session.table.sitter().is_some())?;

    let choice = |(index, channel): (usize, &Channel)| {
        let choice = button(text(hud.game_texts.channel(&channel.key)).size(12)).padding([3, 7]);
        let tint = on_paper(channel);

        choice
            .on_press(Message::SpeakOn(index))
            .style(if index == hud.channel {
                Box::new(style::tinted(tint)) as button::StyleFn<'a, iced::Theme>
            } else {
                Box::new(style::lettered(tint))
            })
            .into()
    };
    let picker =
        Row::from_iter(channels.iter().enumerate().map(choice)).spacing(3).wrap().vertical_spacing(3);

    let hint = format!("channel-{}-hint", chosen.key);
    let hint = hud.game_texts.get_or(&hint, &hud.texts.get("chat-placeholder"));
    Some(column![picker, chat::draft(&hint, hud)].spacing(4).into())
}

fn line<'a>(said: &ChatLine, hud: &Hud, session: &Session) -> Element<'a, Message> {
    let channel = session.manifest().channels.iter().find(|channel| channel.key == said.channel);
    let colour = channel.map_or(style::INK, |channel| style::colour(on_paper(channel)));

    let speaker = (!said.speaker.is_empty()).then(|| {
        let heading = [fonts::legible(&said.speaker), hud.game_texts.channel(&said.channel)];
        quiet(heading.join(" · ")).size(12).color(colour)
    });
    let words = text(fonts::legible(&said.words)).size(14).color(colour).wrapping(Wrapping::WordOrGlyph);

    column![speaker, words].into()
}

/// Dark enough to read.
fn on_paper(channel: &Channel) -> Colour {
    channel.colour.mix(palette::INK, 0.2)
}
