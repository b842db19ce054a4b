//! The account dialog: a guest registers, a player changes a password, and either leaves or is deleted.

mod new_password;
pub mod registration;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use iced::Task;
use iced::widget::{Id, Text, operation};
use yanwu_client::{Error, LobbyState};
use yanwu_protocol::{AccountRequest, LobbyEvent, Password, Person, Refusal, Tag};
use yanwu_ui::parts::{quiet, warning};
use yanwu_ui::style;

use self::new_password::NewPassword;
use self::registration::{Registration, cut_password};
pub use self::view::Holder;
use crate::home::Home;
use crate::link::News;

const PASSWORD_FIELD: Id = Id::new("current-password");

#[derive(Clone, Debug)]
pub enum Message {
    Keep(bool),
    Register,
    ChangePassword,
    Delete,
    /// Signs out, but warns a guest first.
    SignOut,
    SwitchAccount,

    Registration(registration::Message),
    Password(Password),
    NewPassword(new_password::Message),
    Confirm,
    /// To the first page, and from there out.
    Back,
}

pub enum Event {
    Run(Task<Message>),
    /// And then call [`Account::wait_for`].
    Send(AccountRequest),
    Keep(bool),
    Leave {
        is_switching: bool,
    },
    Close,
}

#[derive(Default)]
pub struct Account {
    page: Page,
    /// The present one, where a page asks for it.
    password: Password,
    status: Option<Status>,
}

#[derive(Default)]
enum Page {
    #[default]
    Overview,
    Register(Box<Registration>),
    ChangePassword(NewPassword),
    Delete,
    SignOutGuest,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Waiting(Tag),
    Refused(Refusal),
    /// The connection dropped before the answer came.
    Unanswered,
    Registered,
    PasswordChanged,
}

impl Account {
    pub fn update(&mut self, message: Message, home: &Arc<Home>, state: &LobbyState) -> Option<Event> {
        if self.is_waiting() {
            return None;
        }
        self.status = None;
        let is_guest = !matches!(state.me.person, Person::Named(_));

        match (message, &mut self.page) {
            (Message::Keep(keep), _) => Some(Event::Keep(keep)),
            (Message::Register, _) => {
                let (steps, task) =
                    Registration::new(home.clone(), Some(state.server.clone()), String::new());
                self.turn_to(Page::Register(Box::new(steps)));
                Some(Event::Run(task.map(Message::Registration)))
            }
            (Message::ChangePassword, _) => self.turn_to(Page::ChangePassword(NewPassword::default())),
            (Message::Delete, _) => self.turn_to(Page::Delete),
            (Message::SignOut, _) if is_guest => self.turn_to(Page::SignOutGuest),
            (Message::SignOut, _) | (Message::Confirm, Page::SignOutGuest) => {
                Some(Event::Leave { is_switching: false })
            }
            (Message::SwitchAccount, _) => Some(Event::Leave { is_switching: true }),
            (Message::Back, Page::Overview) => Some(Event::Close),
            (Message::Back, _) => self.turn_to(Page::Overview),

            (Message::Registration(message), Page::Register(steps)) => match steps.update(message)? {
                registration::Event::Run(task) => Some(Event::Run(task.map(Message::Registration))),
                registration::Event::Keep(keep) => Some(Event::Keep(keep)),
                registration::Event::Register { name, password, code } => Some(Event::Send(match code {
                    Some(code) => AccountRequest::Invited { name, password, code },
                    None => AccountRequest::Register { name, password },
                })),
                registration::Event::Cancel => self.turn_to(Page::Overview),
            },
            (Message::Password(typed), _) => {
                self.password = cut_password(typed);
                None
            }
            (
                Message::Confirm | Message::NewPassword(new_password::Message::Submit),
                Page::ChangePassword(new),
            ) => {
                let Some(new) = new.get().cloned() else {
                    return Some(Event::Run(operation::focus(new_password::FIRST_FIELD)));
                };
                Some(Event::Send(AccountRequest::ChangePassword { old: self.password.clone(), new }))
            }
            (Message::NewPassword(message), Page::ChangePassword(new)) => new.update(message).map(Event::Run),
            (Message::Confirm, Page::Delete) if is_guest || !self.password.0.is_empty() => {
                Some(Event::Send(AccountRequest::Delete(self.password.clone())))
            }
            _ => None,
        }
    }

    /// Follows an [`Event::Send`]. With no tag, the request could not be sent.
    pub fn wait_for(&mut self, tag: Option<Tag>) {
        match tag {
            Some(tag) => self.status = Some(Status::Waiting(tag)),
            None => *self = Self { status: Some(Status::Unanswered), ..Self::default() },
        }
    }

    /// Takes the answer that it is waiting for. For any other news, nothing is returned.
    pub fn hear(&mut self, news: &News) -> Option<Task<Message>> {
        let status = match news {
            _ if !self.is_waiting() => return None,
            News::Event(LobbyEvent::Renamed(_)) => Status::Registered,
            News::Event(LobbyEvent::PasswordChanged) => Status::PasswordChanged,
            News::Event(LobbyEvent::Refused(tag, refusal)) if self.status == Some(Status::Waiting(*tag)) => {
                Status::Refused(*refusal)
            }
            News::Interrupted | News::SignedIn(..) => Status::Unanswered,
            _ => return None,
        };

        match (status, &mut self.page) {
            (Status::Refused(refusal), Page::Register(steps)) => {
                self.status = None;
                return Some(steps.fail(Error::Refused(refusal).into()).map(Message::Registration));
            }
            (Status::Refused(Refusal::WrongPassword), _) => self.password = Password::default(),
            (Status::Refused(_), _) => {}
            _ => *self = Self::default(),
        }
        self.status = Some(status);
        Some(operation::focus(PASSWORD_FIELD))
    }

    fn is_waiting(&self) -> bool {
        matches!(self.status, Some(Status::Waiting(_)))
    }

    fn turn_to(&mut self, page: Page) -> Option<Event> {
        *self = Self { page, ..Self::default() };
        Some(Event::Run(operation::focus(PASSWORD_FIELD)))
    }
}

/// A note under a field: good, bad, or as yet neither.
fn verdict<'a>(is_good: Option<bool>, words: String) -> Text<'a> {
    match is_good {
        Some(true) => quiet(words).size(14).style(style::words(|tones| tones.good)),
        Some(false) => warning(words),
        None => quiet(words).size(14),
    }
}
