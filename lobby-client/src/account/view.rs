//! The account dialog's pages.

use iced::widget::text::Wrapping;
use iced::widget::{Text, column, container, row, space, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{Password, Person, Refusal};
use yanwu_ui::parts::{
    Press, action, dialog, divider, field, heading, over_everything, portrait, press, quiet, switch,
    wide_action,
};
use yanwu_ui::{Texts, style};

use super::new_password::NewPassword;
use super::{Account, Message, PASSWORD_FIELD, Page, Status, verdict};

/// Whose account it is.
pub struct Holder<'a> {
    pub person: &'a Person,
    pub server: String,
    pub is_kept: bool,
    pub is_connected: bool,
}

impl Holder<'_> {
    fn is_guest(&self) -> bool {
        !matches!(self.person, Person::Named(_))
    }
}

impl Account {
    pub fn view(&self, holder: &Holder, texts: &Texts) -> Element<'_, Message> {
        match &self.page {
            Page::Overview => self.overview(holder, texts),
            Page::Register(steps) => steps.view(holder.is_kept, texts).map(Message::Registration),
            Page::ChangePassword(new) => self.changing_password(new, texts),
            Page::Delete => self.deleting(holder, texts),
            Page::SignOutGuest => {
                let register = action(texts.get("register"), style::dark).on_press(Message::Register);
                let answers = [self.cancel(texts), register, self.confirm("sign-out", true, texts)];
                dialog(
                    texts.get("guest-sign-out-question"),
                    text(texts.get("guest-sign-out-warning")),
                    answers,
                )
            }
        }
    }

    fn overview(&self, holder: &Holder, texts: &Texts) -> Element<'_, Message> {
        let name = heading(texts.person(holder.person)).wrapping(Wrapping::WordOrGlyph);
        let server = quiet(holder.server.clone()).wrapping(Wrapping::WordOrGlyph);
        let who = row![portrait(holder.person, 80.0), column![name, server].width(Fill)];

        let asking = |message| holder.is_connected.then_some(message);
        let main = if holder.is_guest() {
            column![
                text(texts.get("guest-pitch")).size(14),
                wide_action(texts.get("register"), style::primary).on_press_maybe(asking(Message::Register)),
            ]
        } else {
            let change = wide_action(texts.get("change-password"), style::outlined);
            column![change.on_press_maybe(asking(Message::ChangePassword))]
        };
        let leaving = row![
            holder.is_kept.then(|| {
                wide_action(texts.get("switch-account"), style::outlined).on_press(Message::SwitchAccount)
            }),
            wide_action(texts.get("sign-out"), style::outlined).on_press(Message::SignOut),
        ];

        let delete = text(texts.get("delete-account")).size(14).style(style::words(|tones| tones.warning));
        let foot = row![
            press(delete).padding([8, 6]).on_press_maybe(asking(Message::Delete)),
            space::horizontal(),
            action(texts.get("close"), style::dark).on_press(Message::Back),
        ];

        let sheet = column![
            who.spacing(16).align_y(Center),
            self.status(texts),
            main.push(leaving.spacing(8)).spacing(8),
            switch(texts.get("keep-signed-in"), holder.is_kept, Message::Keep),
            divider(),
            foot.align_y(Center),
        ];
        over_everything(container(sheet.spacing(16)).padding(24).width(440))
    }

    fn changing_password<'a>(&'a self, new: &'a NewPassword, texts: &Texts) -> Element<'a, Message> {
        let is_about_old = self.status == Some(Status::Refused(Refusal::WrongPassword));
        let body = column![
            quiet(texts.get("change-password-note")).size(14),
            column![self.password_field(texts), self.status(texts).filter(|_| is_about_old)].spacing(4),
            new.view(texts).map(Message::NewPassword),
            self.status(texts).filter(|_| !is_about_old),
        ];
        let is_complete = new.get().is_some() && !self.password.0.is_empty();
        let answers = [self.cancel(texts), self.confirm("change-password-yes", is_complete, texts)];

        dialog(texts.get("change-password"), body.spacing(8), answers)
    }

    fn deleting(&self, holder: &Holder, texts: &Texts) -> Element<'_, Message> {
        let body = column![
            text(texts.get("delete-warning")),
            (!holder.is_guest()).then(|| self.password_field(texts)),
            self.status(texts),
        ];
        let is_complete = holder.is_guest() || !self.password.0.is_empty();
        let answers = [self.cancel(texts), self.confirm("delete-yes", is_complete, texts)];

        dialog(texts.get("delete-question"), body.spacing(12), answers)
    }

    fn password_field(&self, texts: &Texts) -> Element<'_, Message> {
        field(&texts.get("current-password"), &self.password.0)
            .id(PASSWORD_FIELD)
            .secure(true)
            .on_input(|typed| Message::Password(Password(typed)))
            .on_submit(Message::Confirm)
            .into()
    }

    fn status(&self, texts: &Texts) -> Option<Text<'_>> {
        Some(match self.status? {
            Status::Waiting(_) => verdict(None, texts.get("account-waiting")),
            Status::Refused(Refusal::WrongPassword) => {
                verdict(Some(false), texts.get("wrong-current-password"))
            }
            Status::Refused(refusal) => verdict(Some(false), texts.refusal(refusal)),
            Status::Unanswered => verdict(Some(false), texts.get("account-unanswered")),
            Status::Registered => verdict(Some(true), texts.get("registered")),
            Status::PasswordChanged => verdict(Some(true), texts.get("password-changed")),
        })
    }

    fn cancel(&self, texts: &Texts) -> Press<'_, Message> {
        action(texts.get("cancel"), style::outlined)
            .on_press_maybe((!self.is_waiting()).then_some(Message::Back))
    }

    fn confirm(&self, key: &str, is_complete: bool, texts: &Texts) -> Press<'_, Message> {
        let message = (is_complete && !self.is_waiting()).then_some(Message::Confirm);
        action(texts.get(key), style::primary).on_press_maybe(message)
    }
}
