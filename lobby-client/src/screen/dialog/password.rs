//! Asking for a locked table's password.

use yanwu_protocol::{LobbyRequest, PASSWORD_LENGTH, Password};
use yanwu_ui::parts::field;

use super::{FIELD, NARROW, Sheet};
use crate::screen::pieces::cut;
use crate::screen::{Anchor, Event, Surroundings};

#[derive(Clone, Debug)]
pub enum Message {
    Guess(Password),
    Submit,
}

pub struct Locked {
    request: LobbyRequest,
    guess: Password,
}

/// Whether a request can be made again with a password.
pub fn fits(request: &LobbyRequest) -> bool {
    with_password(request.clone(), Password::default()).is_some()
}

impl Locked {
    pub fn new(request: LobbyRequest) -> Self {
        Self { request, guess: Password::default() }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Guess(typed) => {
                self.guess = Password(cut(&typed.0, *PASSWORD_LENGTH.end()));
                None
            }
            Message::Submit => {
                Some(Event::Go(Anchor::Dialog, with_password(self.request.clone(), self.guess.clone())?))
            }
        }
    }

    pub(super) fn sheet<'a>(&self, around: Surroundings) -> Sheet<'a, Message> {
        let entry = field(&around.texts.get("password"), &self.guess.0)
            .id(FIELD)
            .secure(true)
            .on_input(|typed| Message::Guess(Password(typed)))
            .on_submit(Message::Submit);

        Sheet {
            title: around.texts.get("locked-question"),
            body: entry.into(),
            width: NARROW,
            confirm: Some(("locked-enter", Some(Message::Submit))),
        }
    }
}

fn with_password(mut request: LobbyRequest, given: Password) -> Option<LobbyRequest> {
    use LobbyRequest::{Join, Sit, Visit, Watch};
    let (Sit { password, .. } | Join { password, .. } | Watch { password, .. } | Visit { password, .. }) =
        &mut request
    else {
        return None;
    };

    *password = Some(given);
    Some(request)
}
