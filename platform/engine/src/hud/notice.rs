//! The operator's latest word that the player has not dismissed. It is in the sidebar, where it hides none of the game.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, text};
use iced::{Element, Fill};
use yanwu_ui::parts::wide_action;
use yanwu_ui::style;

use super::{Hud, Message};
use crate::session::Session;

pub fn view<'a>(hud: &Hud, session: &Session) -> Option<Element<'a, Message>> {
    let words = text(hud.texts.notice(session.notices.last()?)).size(13).color(style::PAPER);
    let close = wide_action(hud.texts.get("close"), style::primary).on_press(Message::DismissNotice);

    let card = container(column![words.wrapping(Wrapping::WordOrGlyph), close].spacing(8));
    Some(card.padding(8).width(Fill).style(style::fill(style::INK, 8.0)).into())
}
