//! Registering in three steps, each checked as it is typed. A newcomer and a guest go through the same ones.

use std::sync::Arc;
use std::time::Duration;

use iced::widget::{Id, Row, column, container, operation, row, space, text};
use iced::{Center, Element, Fill, Task, task};
use yanwu_client::{Endpoint, Error};
use yanwu_protocol::{
    InvitationCode, NAME_LENGTH, Name, PASSWORD_LENGTH, Password, Person, Refusal, SignUps,
};
use yanwu_ui::parts::{action, dialog, field, heading, portrait, quiet, switch, warning};
use yanwu_ui::{Texts, style};

use super::new_password::{self, NewPassword};
use super::verdict;
use crate::home::Home;
use crate::link::{self, Failure};
use crate::screen::pieces::cut;

const NAME_FIELD: Id = Id::new("new-name");
const CODE_FIELD: Id = Id::new("invitation-code");
const CREATE_BUTTON: Id = Id::new("create-account");
/// The server is asked about a name once typing has paused for this long.
const PAUSE: Duration = Duration::from_millis(400);
/// A code, with room for whatever is pasted around it.
const CODE_LENGTH: usize = 40;

#[derive(Clone, Debug)]
pub enum Message {
    Told(SignUps),
    Name(String),
    Checked(Name, Result<(), Failure>),
    Password(new_password::Message),
    Code(InvitationCode),
    Keep(bool),
    Next,
    Back,
}

pub enum Event {
    Run(Task<Message>),
    Keep(bool),
    Register { name: String, password: Password, code: Option<InvitationCode> },
    Cancel,
}

pub struct Registration {
    home: Arc<Home>,
    /// Nothing stands for this computer.
    server: Option<Endpoint>,
    step: Step,
    name: String,
    check: Check,
    password: NewPassword,
    /// It is taken to be open until the server says otherwise.
    sign_ups: SignUps,
    code: InvitationCode,
    is_sent: bool,
    failure: Option<Failure>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Name,
    Password,
    Ready,
}

/// What is known of the name.
enum Check {
    Unfit,
    Asking {
        /// Whether the player has asked to go on already.
        is_awaited: bool,
        /// Dropping it withdraws the question.
        _handle: task::Handle,
    },
    Free,
    Refused(Refusal),
    /// The server did not say, and will when the account is made.
    Unknown,
}

/// Long enough to be seen to be too long, and no longer.
pub fn cut_name(typed: String) -> String {
    cut(&typed, 2 * NAME_LENGTH.end())
}

/// Likewise.
pub fn cut_password(Password(typed): Password) -> Password {
    Password(cut(&typed, PASSWORD_LENGTH.end() + 1))
}

impl Registration {
    pub fn new(home: Arc<Home>, server: Option<Endpoint>, name: String) -> (Self, Task<Message>) {
        let mut registration = Self {
            home,
            server,
            step: Step::Name,
            name,
            check: Check::Unfit,
            password: NewPassword::default(),
            sign_ups: SignUps::Open,
            code: InvitationCode::default(),
            is_sent: false,
            failure: None,
        };
        let task =
            Task::batch([registration.ask_policy(), registration.check_name(), operation::focus(NAME_FIELD)]);
        (registration, task)
    }

    /// Carries over a password that was typed before registering was chosen.
    pub fn with_password(self, typed: Password) -> Self {
        Self { password: NewPassword::begun(typed), ..self }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        if self.is_sent {
            return None;
        }

        match message {
            Message::Told(sign_ups) => {
                self.sign_ups = sign_ups;
                None
            }
            Message::Code(InvitationCode(typed)) => {
                (self.code.0, self.failure) = (cut(&typed, CODE_LENGTH), None);
                None
            }
            Message::Name(typed) => {
                self.name = cut_name(typed);
                Some(Event::Run(self.check_name()))
            }
            Message::Checked(name, _) if Name::parse(&self.name).as_ref() != Ok(&name) => None,
            Message::Checked(_, answer) => {
                let is_awaited = matches!(self.check, Check::Asking { is_awaited: true, .. });
                self.check = match answer.map_err(|failure| failure.refusal()) {
                    Ok(()) => Check::Free,
                    Err(Some(refusal @ (Refusal::NameTaken | Refusal::BadName))) => Check::Refused(refusal),
                    Err(_) => Check::Unknown,
                };
                if is_awaited { self.go_on() } else { None }
            }
            Message::Password(new_password::Message::Submit) | Message::Next => self.go_on(),
            Message::Password(message) => self.password.update(message).map(Event::Run),
            Message::Keep(keep) => Some(Event::Keep(keep)),
            Message::Back if self.sign_ups == SignUps::Closed => Some(Event::Cancel),
            Message::Back => Some(match self.step {
                Step::Name => Event::Cancel,
                Step::Password => Event::Run(self.turn_to(Step::Name)),
                Step::Ready => Event::Run(self.turn_to(Step::Password)),
            }),
        }
    }

    /// A refusal of the name or the code leads back to it.
    pub fn fail(&mut self, failure: Failure) -> Task<Message> {
        self.is_sent = false;

        if let Some(refusal @ (Refusal::NameTaken | Refusal::BadName)) = failure.refusal() {
            self.check = Check::Refused(refusal);
            return self.turn_to(Step::Name);
        }
        let wants_code = matches!(failure.refusal(), Some(Refusal::NeedsInvitation | Refusal::BadInvitation));
        self.failure = Some(failure);

        if wants_code {
            self.sign_ups = SignUps::Invitation;
            return operation::focus(CODE_FIELD);
        }
        Task::none()
    }

    pub fn view(&self, keep: bool, texts: &Texts) -> Element<'_, Message> {
        if self.sign_ups == SignUps::Closed {
            let close = action(texts.get("close"), style::dark).on_press(Message::Back);
            return dialog(texts.get("register-title"), text(texts.refusal(Refusal::SignUpsClosed)), [close]);
        }

        let (page, can_go_on) = match self.step {
            Step::Name => (self.name_page(texts), !matches!(self.check, Check::Unfit | Check::Refused(_))),
            Step::Password => {
                (self.password.view(texts).map(Message::Password), self.password.get().is_some())
            }
            Step::Ready => (self.last_page(keep, texts), !self.is_sent && !self.lacks_code()),
        };

        let back =
            action(texts.get(if self.step == Step::Name { "cancel" } else { "back" }), style::outlined);
        let next = match self.step {
            Step::Ready => action(texts.get("create-account"), style::primary).id(CREATE_BUTTON),
            _ => action(texts.get("next-step"), style::primary),
        };
        let answers = [
            back.on_press_maybe((!self.is_sent).then_some(Message::Back)),
            next.on_press_maybe(can_go_on.then_some(Message::Next)),
        ];

        // Every step is as tall as the tallest, so that the buttons stay under the pointer.
        let height = if self.needs_code() { 180 } else { 128 };
        let body = column![self.progress(texts), row![space().height(height), page]].spacing(16);
        dialog(texts.get("register-title"), body, answers)
    }

    fn needs_code(&self) -> bool {
        self.sign_ups == SignUps::Invitation
    }

    fn lacks_code(&self) -> bool {
        self.needs_code() && self.code.key().is_empty()
    }

    fn go_on(&mut self) -> Option<Event> {
        let next = match (self.step, &mut self.check) {
            (Step::Name, Check::Asking { is_awaited, .. }) => {
                *is_awaited = true;
                return None;
            }
            (Step::Name, Check::Unfit | Check::Refused(_)) => return None,
            (Step::Name, Check::Free | Check::Unknown) => Step::Password,
            (Step::Password, _) => self.password.get().map(|_| Step::Ready)?,
            (Step::Ready, _) => {
                if self.lacks_code() {
                    return Some(Event::Run(operation::focus(CODE_FIELD)));
                }
                let code = self.needs_code().then(|| self.code.clone());
                let password = self.password.get()?.clone();
                (self.is_sent, self.failure) = (true, None);
                return Some(Event::Register { name: self.name.clone(), password, code });
            }
        };
        Some(Event::Run(self.turn_to(next)))
    }

    fn turn_to(&mut self, step: Step) -> Task<Message> {
        (self.step, self.failure) = (step, None);

        operation::focus(match step {
            Step::Name => NAME_FIELD,
            Step::Password => self.password.next_field(),
            Step::Ready if self.lacks_code() => CODE_FIELD,
            Step::Ready => CREATE_BUTTON,
        })
    }

    fn ask_policy(&self) -> Task<Message> {
        let (home, server) = (self.home.clone(), self.server.clone());
        let asked = async move { yanwu_client::survey(&link::locate(&home, server).await.ok()?).await.ok() };

        Task::future(asked).and_then(|surveyed| Task::done(Message::Told(surveyed.policy.sign_ups)))
    }

    fn check_name(&mut self) -> Task<Message> {
        let Ok(name) = Name::parse(&self.name) else {
            self.check = Check::Unfit;
            return Task::none();
        };
        let (home, server) = (self.home.clone(), self.server.clone());

        let (task, handle) = Task::future(async move {
            tokio::time::sleep(PAUSE).await;
            let answer = match link::locate(&home, server).await {
                Ok(server) => yanwu_client::check_name(&server, name.as_str()).await.map_err(Error::into),
                Err(failure) => Err(failure),
            };
            Message::Checked(name, answer)
        })
        .abortable();

        self.check = Check::Asking { is_awaited: false, _handle: handle.abort_on_drop() };
        task
    }

    fn progress(&self, texts: &Texts) -> Element<'_, Message> {
        let steps =
            [(Step::Name, "step-name"), (Step::Password, "step-password"), (Step::Ready, "step-ready")];

        let marks = steps.map(|(step, key)| {
            let bar: style::Tone = if step <= self.step { |tones| tones.good } else { |tones| tones.aged };
            let words: style::Tone = if step == self.step { |tones| tones.ink } else { |tones| tones.quiet };
            let bar = container(space()).width(Fill).height(4).style(style::ground(bar, 2.0));

            column![bar, quiet(texts.get(key)).style(style::words(words))].spacing(4).into()
        });
        Row::from_iter(marks).spacing(8).into()
    }

    fn name_page(&self, texts: &Texts) -> Element<'_, Message> {
        let is_unfinished = self.name.trim().chars().count() < *NAME_LENGTH.start();
        let note = match self.check {
            Check::Unfit if is_unfinished => verdict(None, texts.refusal(Refusal::BadName)),
            Check::Unfit => verdict(Some(false), texts.refusal(Refusal::BadName)),
            Check::Asking { .. } => verdict(None, texts.get("name-checking")),
            Check::Free => verdict(Some(true), texts.get("name-free")),
            Check::Refused(refusal) => verdict(Some(false), texts.refusal(refusal)),
            Check::Unknown => verdict(None, texts.get("name-unchecked")),
        };
        let entry = field(&texts.get("new-name"), &self.name).id(NAME_FIELD).on_input(Message::Name);
        let notice = self.needs_code().then(|| verdict(None, texts.refusal(Refusal::NeedsInvitation)));
        let question = column![entry.on_submit(Message::Next), note].spacing(8);

        column![row![portrait(&self.person(), 80.0), question].spacing(16), notice].spacing(16).into()
    }

    fn last_page(&self, keep: bool, texts: &Texts) -> Element<'_, Message> {
        let person = self.person();
        let note = match &self.failure {
            Some(failure) => warning(failure.describe(texts)),
            None => quiet(texts.get(if self.is_sent { "account-waiting" } else { "register-last-word" })),
        };
        let words = column![heading(texts.person(&person)).wrapping(text::Wrapping::WordOrGlyph), note];
        let code = self.needs_code().then(|| {
            field(&texts.get("invitation-code"), &self.code.0)
                .id(CODE_FIELD)
                .on_input(|typed| Message::Code(InvitationCode(typed)))
                .on_submit(Message::Next)
        });

        column![
            row![portrait(&person, 80.0), words.spacing(4)].spacing(16).align_y(Center),
            code,
            switch(texts.get("keep-signed-in"), keep, Message::Keep),
        ]
        .spacing(12)
        .into()
    }

    /// Until the name is fit to be one, it has no face.
    fn person(&self) -> Person {
        Name::parse(&self.name).map_or(Person::Departed, |name| Person::Named(name.as_str().to_owned()))
    }
}
