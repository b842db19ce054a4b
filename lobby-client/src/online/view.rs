//! The shell: the rail, the screen and the chat panel side by side, over the bars.

use iced::widget::{column, container, opaque, row, sensor, space, stack, text};
use iced::{Element, Fill};
use yanwu_sdk::Pace;
use yanwu_ui::parts::{action, dialog};
use yanwu_ui::{Texts, style};

use super::{Farewell, Message, Online, rail};
use crate::screen::{Page, Surroundings};

/// In a narrower window, the chat panel covers part of the screen.
pub const WIDE: f32 = 1000.0;
const CHAT_WIDTH: f32 = 264.0;

impl Online {
    pub fn view<'a>(&'a self, texts: &'a Texts) -> Page<'a, Message> {
        let is_docked = self.is_chat_open && self.is_wide();
        let around = Surroundings {
            state: &self.state,
            countdowns: &self.countdowns,
            home: &self.home,
            texts,
            game_texts: &self.game_texts,
            progress: self.requests.progress(),
            download: self.download.as_ref().map(|(game, fetching, _)| (game.as_str(), fetching)),
            width: self.width - rail::WIDTH - if is_docked { CHAT_WIDTH } else { 0.0 },
            can_go_back: self.trail.can_go_back(),
        };

        let screen =
            container(self.trail.screen().view(around).map(Message::Screen)).width(Fill).height(Fill);
        let chat = self.is_chat_open.then(|| self.chat_panel(around));
        let (beside, over) = if is_docked { (chat, None) } else { (None, chat) };

        let over = row![self.notices.view(around), over];
        let middle = column![stack![screen, over], self.bars(around)];
        let body =
            sensor(row![self.rail(around), middle, beside]).on_resize(|size| Message::Resized(size.width));

        let question = self.dialog.as_ref().map(|open| open.view(around).map(Message::Dialog));
        Page {
            header: Some(self.header(around)),
            body: body.into(),
            dialog: self.confirming.map(|farewell| confirmation(farewell, around)).or(question),
        }
    }

    pub(super) fn is_wide(&self) -> bool {
        self.width >= WIDE
    }

    fn chat_panel<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        let edge = container(space()).width(1).height(Fill).style(style::ground(|tones| tones.rule, 0.0));
        let panel = row![edge, self.chat.view(self.trail.room(), around).map(Message::Chat)];

        opaque(container(panel).width(CHAT_WIDTH).style(style::ground(|tones| tones.card, 0.0)))
    }
}

fn confirmation<'a>(farewell: Farewell, around: Surroundings) -> Element<'a, Message> {
    let texts = around.texts;
    let go = action(texts.get("leave-yes"), style::primary).on_press(Message::Depart(farewell));
    let stay = action(texts.get("leave-no"), style::dark).on_press(Message::Escape);

    let question = match farewell {
        Farewell::LeaveTable => "leave-question",
        Farewell::SignOut => "sign-out-question",
        Farewell::Quit => "quit-question",
    };

    // The lobby does not know who else is at the table.
    let game = around.state.place.and_then(|place| around.game_in(place.table.room));
    let is_live = game.is_some_and(|game| game.manifest.pace != Pace::Turns);
    let warning = if is_live { "leave-warning-live" } else { "leave-warning" };

    dialog(texts.get(question), text(texts.get(warning)), [go, stay])
}
