//! How servers are shown: the chosen one on the first screen, and all of them in a dialog.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, button, column, container, row, space, text};
use iced::{Center, Element, Fill, Theme};
use yanwu_client::{Address, Error};
use yanwu_sdk::Text;
use yanwu_ui::parts::{action, dialog, field, heading, over_everything, press, quiet, scroll, warning};
use yanwu_ui::style::Tone;
use yanwu_ui::{Texts, fonts, style};

use super::servers::{ADDRESS_FIELD, List, Message, Problem, Report, Servers};
use crate::link::Failure;
use crate::screen::pieces::{cross, fitted};
use crate::settings::{MOST_SERVERS, Settings};

/// No address stands for this computer.
pub fn server_label(server: Option<&Address>, settings: &Settings, texts: &Texts) -> String {
    let Some(address) = server else { return texts.get("this-computer") };
    let name = settings.server(address).and_then(|server| server.name.as_deref());

    name.map_or_else(|| address.to_string(), fonts::legible)
}

impl Servers {
    /// The chosen server, as a button that opens the list.
    pub fn summary<'a>(&self, settings: &Settings, texts: &Texts) -> Element<'a, Message> {
        let chosen = self.chosen.as_ref();
        let (tone, state) = health(self.report(chosen), texts);
        let change = quiet(texts.get("change-server")).style(style::words(|tones| tones.good));

        let line = entry(tone, server_label(chosen, settings, texts), state).push(change);
        press(line).padding([8, 12]).width(Fill).style(style::outlined).on_press(Message::Open).into()
    }

    pub fn dialog<'a>(&'a self, settings: &Settings, texts: &Texts) -> Option<Element<'a, Message>> {
        let list = self.list.as_ref()?;
        if let Some(address) = &list.removing {
            return Some(confirmation(address, settings, texts));
        }

        let top = row![
            heading(texts.get("servers")).width(Fill),
            action(texts.get("close"), style::outlined).on_press(Message::Close)
        ];
        let lines = self.shown(settings).into_iter().map(|server| self.line(server, list, settings, texts));
        let address = field(&texts.get("server-address"), &list.typed).id(ADDRESS_FIELD);
        let adding = row![
            address.on_input(Message::Typed).on_submit(Message::Add),
            action(texts.get("add-server"), style::primary).on_press(Message::Add)
        ];

        let note = match list.problem {
            Some(Problem::BadAddress) => warning(texts.get("bad-address")),
            Some(Problem::Full) => warning(texts.say(&Text::new("servers-full").with("most", MOST_SERVERS))),
            None => quiet(texts.get(if self.is_browsing() { "nearby-searching" } else { "nearby-off" })),
        };
        let sheet = column![
            top.align_y(Center),
            container(scroll(Column::from_iter(lines).spacing(4))).max_height(304),
            column![adding.spacing(8).align_y(Center), note].spacing(8),
        ];
        Some(over_everything(container(sheet.spacing(16)).padding(24).width(560)))
    }

    fn line<'a>(
        &self,
        server: Option<Address>,
        list: &List,
        settings: &Settings,
        texts: &Texts,
    ) -> Element<'a, Message> {
        let saved = server.as_ref().and_then(|address| settings.server(address));
        let neighbour = server.as_ref().and_then(|address| list.neighbour(address));
        let (tone, state) = health(self.report(server.as_ref()), texts);

        let host = neighbour.and_then(|found| found.host.as_deref());
        let label = host.map_or_else(|| server_label(server.as_ref(), settings, texts), fonts::legible);
        let origin = match saved {
            _ if server.is_none() => Some("server-own"),
            _ if neighbour.is_some() => Some("server-nearby"),
            Some(saved) if saved.suggested => Some("server-suggested"),
            _ => Some("server-saved").filter(|_| saved.is_some_and(|saved| saved.name.is_none())),
        };
        let address = server.as_ref().map(ToString::to_string).filter(|address| *address != label);
        let about: Vec<_> = origin.map(|key| texts.get(key)).into_iter().chain(address).collect();

        let look = if server == self.chosen { marked } else { style::plain };
        let choose =
            press(entry(tone, label, about.join(" · ")).push(quiet(state))).padding([8, 12]).width(Fill);
        let remove = saved.map(|saved| cross(Message::AskToRemove(saved.address.clone())));

        row![choose.style(look).on_press(Message::Choose(server)), container(row![remove]).width(32)]
            .spacing(4)
            .align_y(Center)
            .into()
    }
}

fn entry<'a>(lamp: Tone, label: String, about: String) -> Row<'a, Message> {
    let lamp = container(space()).width(10).height(10).style(style::ground(lamp, 5.0));
    let words = column![fitted(fonts::SIZE, label, |tones| tones.ink), quiet(about).wrapping(Wrapping::None)];

    row![lamp, container(words).width(Fill).clip(true)].spacing(12).align_y(Center)
}

/// The colour of a server's lamp, and the same in words.
fn health(report: Option<&Report>, texts: &Texts) -> (Tone, String) {
    let trouble = match report {
        None => return (|tones| tones.rule, texts.get("server-asking")),
        Some(Ok(surveyed)) => {
            let state = Text::new("server-state")
                .with("players", surveyed.survey.players)
                .with("ping", surveyed.ping.as_millis().max(1) as i64);
            return (|tones| tones.good, texts.say(&state));
        }
        Some(Err(Failure::Local(_) | Failure::Connection(Error::Network(_)))) => "server-unreachable",
        Some(Err(Failure::Connection(Error::CertificateChanged(_)))) => "server-changed",
        Some(Err(Failure::Connection(Error::Refused(_) | Error::Dismissed(_)))) => "server-busy",
        Some(Err(_)) => "server-incompatible",
    };
    (|tones| tones.accent, texts.get(trouble))
}

fn marked(theme: &Theme, status: button::Status) -> button::Style {
    let look = style::outlined(theme, status);
    button::Style { background: look.background.or(Some(style::tones(theme).paper.into())), ..look }
}

fn confirmation<'a>(address: &Address, settings: &Settings, texts: &Texts) -> Element<'a, Message> {
    let question = Text::new("remove-question").with("name", server_label(Some(address), settings, texts));
    let remove = action(texts.get("remove"), style::primary).on_press(Message::Remove(address.clone()));
    let cancel = action(texts.get("cancel"), style::dark).on_press(Message::Close);

    dialog(texts.say(&question), text(texts.get("remove-server-warning")), [remove, cancel])
}
