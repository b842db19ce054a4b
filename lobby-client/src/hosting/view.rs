//! The hosting dialog, and its warning.

use std::net::SocketAddr;

use iced::widget::{Column, column, container, row, text};
use iced::{Center, Element, Fill};
use yanwu_sdk::Text;
use yanwu_ui::parts::{action, dialog, press, quiet, switch, warning};
use yanwu_ui::{Texts, style};

use super::{Door, DoorError, Ending, Hosting, Message, Reach, Signpost};

impl Hosting {
    pub fn dialog(&self, texts: &Texts) -> Option<Element<'_, Message>> {
        if let Some(ending) = self.confirming {
            return Some(self.confirmation(ending, texts));
        }
        if !self.is_shown {
            return None;
        }

        let state: Element<_> = match &self.door {
            Door::Shut => quiet(texts.get("hosting-off")).size(14).into(),
            Door::Moving => quiet(texts.get("hosting-moving")).size(14).into(),
            Door::Open(signpost) => self.directions(*signpost, texts),
            Door::Stuck(DoorError::Elsewhere) => warning(texts.get("hosting-elsewhere")).into(),
            Door::Stuck(DoorError::Failed(cause)) => {
                warning(texts.say(&Text::new("hosting-failed").with("cause", cause.as_str()))).into()
            }
        };
        let body = column![switch(texts.get("hosting-switch"), self.is_open(), Message::Switch), state];
        let close = action(texts.get("close"), style::dark).on_press(Message::Dismiss);

        Some(dialog(texts.get("hosting-title"), body.spacing(8), [close]))
    }

    fn directions(&self, signpost: Signpost, texts: &Texts) -> Element<'_, Message> {
        let how = match self.home.reach {
            Reach::Loopback(_) => warning(texts.get("hosting-loopback")),
            _ if self.addresses.is_empty() => warning(texts.get("hosting-no-network")),
            _ if signpost.is_announced => text(texts.get("hosting-announced")).size(14),
            _ => text(texts.get("hosting-unannounced")).size(14),
        };
        let addresses = Column::from_iter(self.addresses.iter().map(|&address| self.address(address, texts)));
        let others = texts.say(&Text::new("hosting-others").with("count", self.others));
        let firewall = texts.say(&Text::new("hosting-firewall").with("port", signpost.port().to_string()));

        column![
            how,
            addresses.spacing(4),
            text(others).size(14).style(style::words(|tones| tones.good)),
            quiet(firewall),
        ]
        .spacing(8)
        .into()
    }

    fn address(&self, address: SocketAddr, texts: &Texts) -> Element<'_, Message> {
        let label = texts.get(if self.copied == Some(address) { "address-copied" } else { "address-copy" });
        let copy = press(text(label).size(13)).style(style::outlined).on_press(Message::Copy(address));
        let line = row![text(address.to_string()).size(20).width(Fill), copy].align_y(Center);

        container(line).padding([6, 12]).style(style::ground(|tones| tones.paper, style::RADIUS)).into()
    }

    fn confirmation(&self, ending: Ending, texts: &Texts) -> Element<'_, Message> {
        let (question, answer) = match ending {
            Ending::SwitchOff => ("hosting-stop-question", "hosting-stop-yes"),
            Ending::Quit => ("hosting-quit-question", "hosting-quit-yes"),
        };
        let warning = texts.say(&Text::new("hosting-warning").with("count", self.others));
        let end = action(texts.get(answer), style::primary).on_press(Message::End(ending));
        let stay = action(texts.get("hosting-go-on"), style::dark).on_press(Message::Dismiss);

        dialog(texts.get(question), text(warning), [end, stay])
    }
}
