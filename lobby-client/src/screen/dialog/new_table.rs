//! Setting a table up, as the first to sit at it.

use iced::widget::column;
use yanwu_protocol::{LobbyRequest, PASSWORD_LENGTH, Password, TableId};
use yanwu_sdk::{Pace, Seat};
use yanwu_ui::parts::{field, quiet};

use super::options::{self, Form, labelled};
use super::{Sheet, WIDE};
use crate::screen::pieces::cut;
use crate::screen::{Anchor, Event, Surroundings, say};

#[derive(Clone, Debug)]
pub enum Message {
    Form(options::Message),
    Password(Password),
    Submit,
}

pub struct NewTable {
    table: TableId,
    seat: Seat,
    form: Form,
    password: Password,
}

impl NewTable {
    pub fn new(table: TableId, seat: Seat, form: Form) -> Self {
        Self { table, seat, form, password: Password::default() }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Form(message) => self.form.update(message),
            Message::Password(typed) => self.password = Password(cut(&typed.0, *PASSWORD_LENGTH.end())),
            Message::Submit => {
                let (options, password) = (self.form.check()?, Some(self.password.clone()));
                let request = LobbyRequest::Open { table: self.table, seat: self.seat, password, options };
                return Some(Event::Go(Anchor::Dialog, request));
            }
        }
        None
    }

    pub(super) fn sheet<'a>(&self, around: Surroundings) -> Sheet<'a, Message> {
        let texts = around.texts;
        let password = field(&texts.get("optional"), &self.password.0)
            .size(14)
            .secure(true)
            .on_input(|typed| Message::Password(Password(typed)))
            .on_submit(Message::Submit);
        let advice = (self.form.manifest.pace == Pace::Turns)
            .then(|| quiet(texts.get(if around.is_registered() { "rated-hint" } else { "guest-hint" })));

        let body = column![
            self.form.view(around).map(Message::Form),
            labelled(texts.get("password"), password),
            advice
        ];
        let title = match self.table.number {
            0 => texts.get("make-table"),
            number => say!(texts, "new-table", number = number),
        };
        Sheet {
            title,
            body: body.spacing(8).into(),
            width: WIDE,
            confirm: Some(("sit-down", Some(Message::Submit))),
        }
    }
}
