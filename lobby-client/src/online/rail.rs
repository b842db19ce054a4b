//! The column of sections at the window's left, and the keys that reach them.

use iced::keyboard::key::Named;
use iced::keyboard::{self, Key};
use iced::widget::text::Wrapping;
use iced::widget::{Column, button, column, container, space, stack, text, tooltip};
use iced::{Center, Element, Fill, Theme};
use yanwu_protocol::Coins;
use yanwu_ui::parts::press;
use yanwu_ui::style::{self, Tone};

use super::navigation::Section;
use super::{Message, Online};
use crate::screen::icons::{Icon, icon};
use crate::screen::pieces::badge;
use crate::screen::{Heard, Surroundings, chat};

pub const WIDTH: f32 = 88.0;

const SECTIONS: [(Section, Icon, Named); 7] = [
    (Section::Play, Icon::Gate, Named::F1),
    (Section::Watch, Icon::Eye, Named::F2),
    (Section::Tournaments, Icon::Cup, Named::F3),
    (Section::People, Icon::People, Named::F4),
    (Section::Rankings, Icon::Podium, Named::F5),
    (Section::Shop, Icon::Coin, Named::F6),
    (Section::Profile, Icon::Scroll, Named::F7),
];
const CHAT_KEY: Named = Named::F8;

/// Function keys type nothing, so they work while a field has the focus.
pub fn shortcut(event: keyboard::Event) -> Option<Message> {
    let keyboard::Event::KeyPressed { key: Key::Named(key), modifiers, repeat: false, .. } = event else {
        return None;
    };
    let section =
        SECTIONS.iter().find(|&&(.., own)| own == key).map(|&(section, ..)| Message::Section(section));

    section.or((key == CHAT_KEY).then_some(Message::ToggleChat)).filter(|_| modifiers.is_empty())
}

struct Stop {
    label: String,
    drawing: Icon,
    key: Named,
    /// How many things wait for the player there.
    waiting: usize,
    is_chosen: bool,
}

impl Online {
    pub(super) fn rail<'a>(&self, around: Surroundings) -> Element<'a, Message> {
        let sections = SECTIONS.map(|(section, drawing, key)| {
            let (label, waiting) = (around.texts.get(&format!("nav-{section:?}")), self.waiting_in(section));
            Stop { label, drawing, key, waiting, is_chosen: section == self.trail.section }
                .view(Message::Section(section))
        });
        let (label, waiting) = (around.texts.get("nav-chat"), chat::unread(&self.state));
        let chat = Stop { label, drawing: Icon::Bubble, key: CHAT_KEY, waiting, is_chosen: false };

        let stops = Column::from_iter(sections).push(space::vertical()).push(chat.view(Message::ToggleChat));
        container(stops.spacing(2))
            .padding([8, 4])
            .width(WIDTH)
            .style(style::ground(|tones| tones.aged, 0.0))
            .into()
    }

    fn waiting_in(&self, section: Section) -> usize {
        match (section, &self.state.purse) {
            (Section::People, _) => self.state.circle.asking.len(),
            (Section::Shop, Some(purse)) => usize::from(
                purse.allowance > Coins(0) && self.countdowns.left(Heard::Purse, purse.allowance_in) == 0,
            ),
            _ => 0,
        }
    }
}

impl Stop {
    fn view<'a>(self, message: Message) -> Element<'a, Message> {
        let Self { label, drawing, key, waiting, is_chosen } = self;
        let tone: Tone = if is_chosen { |tones| tones.accent } else { |tones| tones.quiet };

        let face = column![icon(drawing, 24.0, tone), text(label).size(12).wrapping(Wrapping::None)];
        let face = stack![
            face.width(Fill).align_x(Center),
            container(badge(waiting)).padding(iced::padding::left(50))
        ];

        let look = move |theme: &Theme, status| {
            let is_lit = is_chosen || matches!(status, button::Status::Hovered | button::Status::Pressed);
            button::Style {
                background: is_lit.then_some(style::tones(theme).paper.into()),
                ..style::plain(theme, status)
            }
        };
        let hint = container(text(format!("{key:?}")).size(12)).padding([2, 6]).style(style::card);

        tooltip(press(face).padding([6, 0]).style(look).on_press(message), hint, tooltip::Position::Right)
            .into()
    }
}
