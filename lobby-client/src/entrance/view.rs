//! The first screen: a title over the hills, the last accounts, and the ways in.

use iced::widget::{center, column, container, row, space, stack, text};
use iced::{Center, Element, Fill, Font, padding};
use yanwu_protocol::{Fingerprint, Password, Refusal, SignUps};
use yanwu_ui::parts::{action, dialog, divider, field, press, quiet, scroll, switch, warning, wide_action};
use yanwu_ui::{Texts, fonts, style};

use super::{Entrance, Message, NAME_FIELD, PASSWORD_FIELD, Status, recents};
use crate::painting;
use crate::screen::{Page, say};
use crate::settings::{Recent, Settings};

const FORM_WIDTH: f32 = 368.0;
/// The two columns are this tall, so that their tops are level however little they hold.
const HEIGHT: f32 = 496.0;

impl Entrance {
    pub fn view<'a>(&'a self, settings: &'a Settings, texts: &'a Texts) -> Page<'a, Message> {
        let welcome = column![title(texts), recents::list(settings, texts)].spacing(16).max_width(328);
        let form = container(scroll(self.form(settings, texts))).padding(padding::all(24).bottom(12));
        let columns = row![container(welcome).width(Fill), form.width(FORM_WIDTH).style(style::card)];
        let sheet = container(columns.spacing(24)).max_width(880).height(Fill).max_height(HEIGHT);

        Page {
            header: None,
            body: stack![painting::landscape(), center(sheet).padding([16, 24])].into(),
            dialog: self.dialog(settings, texts),
        }
    }

    fn form<'a>(&'a self, settings: &Settings, texts: &Texts) -> Element<'a, Message> {
        let name = field(&texts.get("name"), &self.name).id(NAME_FIELD).on_input(Message::Name);
        let password = field(&texts.get("password"), &self.password.0)
            .id(PASSWORD_FIELD)
            .secure(true)
            .on_input(|typed| Message::Password(Password(typed)));

        let policy = self.servers.policy();
        let register = wide_action(texts.get("register"), style::outlined).on_press(Message::Register);
        let answers = row![
            wide_action(texts.get("log-in"), if policy.guests { style::dark } else { style::primary })
                .on_press(Message::LogIn),
            (policy.sign_ups != SignUps::Closed).then_some(register),
        ];
        // It is one child either way, so that a field keeps the focus when the server's answer comes.
        let guests = if policy.guests {
            let or = row![divider(), quiet(texts.get("or-account")), divider()].spacing(8).align_y(Center);
            column![self.guest_buttons(settings, texts), or]
        } else {
            column![quiet(texts.get("accounts-only")).size(14)]
        };

        column![
            self.servers.summary(settings, texts).map(Message::Servers),
            guests.spacing(16),
            column![name.on_submit(Message::LogIn), password.on_submit(Message::LogIn), answers.spacing(8)]
                .spacing(8),
            column![
                switch(texts.get("keep-signed-in"), self.keep, Message::Keep),
                // It keeps its room while empty, so that the form does not jump.
                row![space().height(28), self.status(texts)].align_y(Center),
            ],
        ]
        .spacing(16)
        .into()
    }

    /// The main button leads back to the last guest on this server, so that nobody starts again by mistake.
    fn guest_buttons(&self, settings: &Settings, texts: &Texts) -> Element<'_, Message> {
        let is_known = |account: &&Recent| account.is_guest() && account.server == self.servers.chosen;
        let Some(guest) = settings.accounts.iter().find(is_known) else {
            return wide_action(texts.get("play-as-guest"), style::primary).on_press(Message::Guest).into();
        };
        let resume = say!(texts, "resume-guest", name = texts.person(&guest.person));

        row![
            wide_action(resume, style::primary).on_press(Message::Resume(guest.clone())),
            action(texts.get("new-guest"), style::outlined).padding([10, 16]).on_press(Message::Guest),
        ]
        .spacing(8)
        .into()
    }

    fn status(&self, texts: &Texts) -> Option<Element<'_, Message>> {
        let Some(status) = &self.status else { return self.sign_up_notice(texts) };

        Some(match status {
            Status::Connecting => {
                let cancel = press(text(texts.get("cancel")).size(13)).on_press(Message::Dismiss);
                row![quiet(texts.get("connecting")).width(Fill), cancel].align_y(Center).into()
            }
            Status::Failed(failure) => warning(failure.describe(texts)).into(),
            Status::NeedsName => warning(texts.get("needs-name")).into(),
            Status::NeedsPassword => quiet(texts.get("needs-password")).size(14).into(),
            Status::GuestExpired => warning(texts.get("guest-expired")).into(),
        })
    }

    fn sign_up_notice(&self, texts: &Texts) -> Option<Element<'_, Message>> {
        let reason = match self.servers.policy().sign_ups {
            SignUps::Open => return None,
            SignUps::Invitation => Refusal::NeedsInvitation,
            SignUps::Closed => Refusal::SignUpsClosed,
        };
        Some(quiet(texts.refusal(reason)).size(14).into())
    }

    fn dialog<'a>(&'a self, settings: &'a Settings, texts: &Texts) -> Option<Element<'a, Message>> {
        if let Some((shown, _)) = self.doubted {
            return Some(doubt(shown, texts));
        }
        if let Some(guest) = &self.removing {
            return Some(recents::confirmation(guest, texts));
        }
        match &self.registration {
            Some(registration) => Some(registration.view(self.keep, texts).map(Message::Registration)),
            None => Some(self.servers.dialog(settings, texts)?.map(Message::Servers)),
        }
    }
}

fn title<'a>(texts: &Texts) -> Element<'a, Message> {
    let name = if fonts::has_chinese() { "演武" } else { "Yanwu" };
    let stroke = container(space()).width(48).height(4).style(style::ground(|tones| tones.accent, 2.0));

    column![text(name).size(64).line_height(1.1), stroke, text(texts.get("tagline")).size(17)]
        .spacing(8)
        .into()
}

fn doubt<'a>(shown: Fingerprint, texts: &Texts) -> Element<'a, Message> {
    let body = column![text(texts.get("certificate-warning")), text(shown.to_string()).font(Font::MONOSPACE)];
    let trust = action(texts.get("certificate-trust"), style::primary).on_press(Message::Trust(shown));
    let cancel = action(texts.get("cancel"), style::dark).on_press(Message::Dismiss);

    dialog(texts.get("certificate-changed"), body.spacing(8), [trust, cancel])
}
