//! The player's coins and name, at the top of the window.

use iced::widget::{container, row, text};
use iced::{Center, Element};
use yanwu_ui::parts::{portrait, press};
use yanwu_ui::style;

use super::navigation::Section;
use super::{Message, Online};
use crate::screen::Surroundings;
use crate::screen::icons::{Icon, icon};
use crate::screen::pieces::within;

impl Online {
    pub(super) fn header<'a>(&self, around: Surroundings) -> Element<'a, Message> {
        let (texts, me) = (around.texts, &self.state.me.person);

        let coins = self.state.purse.as_ref().map(|purse| {
            let coins = row![icon(Icon::Coin, 20.0, |tones| tones.gold), text(purse.coins.0).size(14)];
            press(coins.spacing(4).align_y(Center)).padding([6, 8]).on_press(Message::Section(Section::Shop))
        });
        let name = row![portrait(me, 28.0), within(160.0, 14.0, &texts.person(me))];
        let name = press(name.spacing(6).align_y(Center)).padding([2, 8]).on_press(Message::OpenAccount);

        // Without a ground of its own, iced's software renderer leaves the name undrawn.
        container(row![coins, name].align_y(Center)).style(style::ground(|tones| tones.paper, 0.0)).into()
    }
}
