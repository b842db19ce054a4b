//! A new password, typed twice.

use iced::widget::{Id, column, operation};
use iced::{Element, Task};
use yanwu_protocol::{PASSWORD_LENGTH, Password, Refusal};
use yanwu_ui::Texts;
use yanwu_ui::parts::field;

use super::registration::cut_password;
use super::verdict;

pub const FIRST_FIELD: Id = Id::new("new-password");
const SECOND_FIELD: Id = Id::new("password-again");

#[derive(Clone, Debug)]
pub enum Message {
    First(Password),
    Second(Password),
    ToSecond,
    /// Whoever shows the fields takes this one.
    Submit,
}

#[derive(Default)]
pub struct NewPassword {
    first: Password,
    second: Password,
}

impl NewPassword {
    /// One that has been typed once.
    pub fn begun(first: Password) -> Self {
        Self { first, second: Password::default() }
    }

    /// The password, if it is fit and was typed the same twice.
    pub fn get(&self) -> Option<&Password> {
        (self.is_fit() && self.first == self.second).then_some(&self.first)
    }

    /// Where typing goes on.
    pub fn next_field(&self) -> Id {
        if self.is_fit() { SECOND_FIELD } else { FIRST_FIELD }
    }

    fn is_fit(&self) -> bool {
        PASSWORD_LENGTH.contains(&self.first.0.chars().count())
    }

    pub fn update<M>(&mut self, message: Message) -> Option<Task<M>> {
        match message {
            Message::First(typed) => self.first = cut_password(typed),
            Message::Second(typed) => self.second = cut_password(typed),
            Message::ToSecond => return Some(operation::focus(SECOND_FIELD)),
            Message::Submit => {}
        }
        None
    }

    pub fn view(&self, texts: &Texts) -> Element<'_, Message> {
        let (Password(first), Password(second)) = (&self.first, &self.second);
        let length = first.chars().count();

        let note = if !self.is_fit() {
            let is_wrong = length > *PASSWORD_LENGTH.end() || !second.is_empty();
            verdict(is_wrong.then_some(false), texts.refusal(Refusal::BadPassword))
        } else if first == second {
            verdict(Some(true), texts.get("passwords-match"))
        } else if first.starts_with(second) {
            verdict(None, texts.get("password-repeat"))
        } else {
            verdict(Some(false), texts.get("passwords-differ"))
        };

        let secret = |key, value, typed: fn(Password) -> Message| {
            field(&texts.get(key), value).secure(true).on_input(move |text| typed(Password(text)))
        };
        column![
            secret("new-password", first, Message::First).id(FIRST_FIELD).on_submit(Message::ToSecond),
            secret("password-again", second, Message::Second).id(SECOND_FIELD).on_submit(Message::Submit),
            note,
        ]
        .spacing(8)
        .into()
    }
}
