//! Getting in: as a guest, by a password, by a kept token, or by registering.

mod recents;
mod server_list;
mod servers;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use iced::widget::{Id, operation};
use iced::{Subscription, Task};
use yanwu_client::{Address, Endpoint, Error};
use yanwu_protocol::{Credentials, Fingerprint, Name, PASSWORD_LENGTH, Password, Person, Refusal};

pub use self::server_list::server_label;
use self::servers::Servers;
use crate::account::registration::{self, Registration};
use crate::home::Home;
use crate::link::Failure;
use crate::settings::{Recent, Settings, SettingsFile};

const NAME_FIELD: Id = Id::new("name");
const PASSWORD_FIELD: Id = Id::new("password");

#[derive(Clone, Debug)]
pub enum Message {
    Servers(servers::Message),
    Registration(registration::Message),
    Name(String),
    Password(Password),
    Keep(bool),
    Guest,
    LogIn,
    Register,
    Resume(Recent),
    /// Removes an account from the list, but asks first about a guest.
    AskToRemove(Recent),
    Remove(Recent),
    Trust(Fingerprint),
    /// Closes whatever is on top, or gives up connecting.
    Dismiss,
}

pub enum Event {
    Run(Task<Message>),
    Connect(Box<Attempt>),
    HangUp,
}

#[derive(Clone)]
pub struct Attempt {
    /// Nothing stands for this computer.
    pub server: Option<Address>,
    pub credentials: Credentials,
    /// Whether to store the token that comes of it.
    pub keep: bool,
    /// Whose token it is, if it is one.
    pub account: Option<Recent>,
}

pub struct Entrance {
    home: Arc<Home>,
    servers: Servers,
    name: String,
    password: Password,
    keep: bool,
    registration: Option<Registration>,
    removing: Option<Recent>,
    /// A certificate that has changed, and the attempt to make again if the player accepts it.
    doubted: Option<(Fingerprint, Attempt)>,
    status: Option<Status>,
}

enum Status {
    Connecting,
    Failed(Failure),
    NeedsName,
    NeedsPassword,
    GuestExpired,
}

impl Entrance {
    pub fn new(home: Arc<Home>, settings: &Settings) -> (Self, Task<Message>) {
        let servers = Servers::new(home.clone(), settings);
        let survey = servers.survey(settings).map(Message::Servers);
        let entrance = Self {
            home,
            servers,
            name: String::new(),
            password: Password::default(),
            keep: settings.keep_signed_in,
            registration: None,
            removing: None,
            doubted: None,
            status: None,
        };
        (entrance, survey)
    }

    pub fn subscription(&self) -> Subscription<Message> {
        self.servers.subscription().map(Message::Servers)
    }

    pub fn forget_what_was_typed(&mut self) {
        (self.password, self.registration) = Default::default();
    }

    pub fn update(&mut self, message: Message, settings: &mut SettingsFile) -> Option<Event> {
        match message {
            Message::Servers(message) if message.is_news() => return self.with_servers(message, settings),
            Message::Dismiss => return self.dismiss(),
            _ if self.is_connecting() => return None,
            _ => self.status = None,
        }

        match message {
            Message::Servers(message) => return self.with_servers(message, settings),
            Message::Registration(message) => return self.with_registration(message, settings),
            Message::Name(name) => self.name = registration::cut_name(name),
            Message::Password(password) => self.password = registration::cut_password(password),
            Message::Keep(keep) => self.set_keep(keep, settings),
            Message::Guest => return self.sign_in(Credentials::Guest),
            Message::LogIn => return self.log_in(),
            Message::Register => {
                let server = self.servers.chosen.as_ref().map(|address| settings.endpoint(address));
                let (registration, task) = Registration::new(self.home.clone(), server, self.name.clone());

                self.registration = Some(registration.with_password(self.password.clone()));
                return Some(Event::Run(task.map(Message::Registration)));
            }
            Message::Resume(account) => return self.resume(account, settings),
            Message::AskToRemove(account) if account.is_guest() => self.removing = Some(account),
            Message::AskToRemove(account) | Message::Remove(account) => {
                self.removing = None;
                return Some(Event::Run(recents::remove(account, self.home.clone(), settings)));
            }
            Message::Trust(fingerprint) => {
                let (_, attempt) = self.doubted.take()?;
                let server = Endpoint { address: attempt.server.clone()?, fingerprint: Some(fingerprint) };

                settings.edit(|settings| settings.adopt(server).is_some());
                return self.connect(attempt);
            }
            Message::Dismiss => {}
        }
        None
    }

    pub fn fail(&mut self, failure: Failure, attempt: Attempt, settings: &mut SettingsFile) -> Task<Message> {
        self.status = None;
        self.servers.chosen = attempt.server.clone();

        if let (Failure::Connection(Error::CertificateChanged(shown)), Some(_)) = (&failure, &attempt.server)
        {
            self.doubted = Some((*shown, attempt));
            return Task::none();
        }
        if let Some(registration) = &mut self.registration {
            return registration.fail(failure).map(Message::Registration);
        }

        let refusal = failure.refusal();
        self.status = Some(Status::Failed(failure));

        match (refusal, attempt.credentials, attempt.account) {
            (Some(Refusal::Deleted), _, Some(account)) => {
                settings.edit(|settings| settings.forget_account(&account))
            }
            (Some(Refusal::Expired), Credentials::Token(token), Some(account)) => {
                settings.edit(|settings| settings.forget_token(&token));
                let Person::Named(name) = account.person else {
                    self.status = Some(Status::GuestExpired);
                    return Task::none();
                };
                self.keep = attempt.keep;
                return self.ask_for_password(name);
            }
            (Some(Refusal::WrongPassword), ..) => return self.ask_for_password(self.name.clone()),
            _ => {}
        }
        Task::none()
    }

    fn is_connecting(&self) -> bool {
        matches!(self.status, Some(Status::Connecting))
    }

    fn dismiss(&mut self) -> Option<Event> {
        if self.is_connecting() {
            (self.status, self.registration) = (None, None);
            return Some(Event::HangUp);
        }
        (self.registration, self.removing, self.doubted) = (None, None, None);
        self.servers.dismiss();
        None
    }

    fn with_servers(&mut self, message: servers::Message, settings: &mut SettingsFile) -> Option<Event> {
        Some(Event::Run(self.servers.update(message, settings).map(Message::Servers)))
    }

    fn with_registration(
        &mut self,
        message: registration::Message,
        settings: &mut SettingsFile,
    ) -> Option<Event> {
        match self.registration.as_mut()?.update(message)? {
            registration::Event::Run(task) => return Some(Event::Run(task.map(Message::Registration))),
            registration::Event::Register { name, password, code } => {
                return self.sign_in(match code {
                    Some(code) => Credentials::Invited { name, password, code },
                    None => Credentials::Register { name, password },
                });
            }
            registration::Event::Keep(keep) => self.set_keep(keep, settings),
            registration::Event::Cancel => self.registration = None,
        }
        None
    }

    fn set_keep(&mut self, keep: bool, settings: &mut SettingsFile) {
        self.keep = keep;
        settings.edit(|settings| settings.keep_signed_in = keep);
    }

    fn log_in(&mut self) -> Option<Event> {
        let (name, password) = (self.name.clone(), self.password.clone());

        let (status, field) = if name.trim().is_empty() {
            (Status::NeedsName, NAME_FIELD)
        } else if password.0.is_empty() {
            (Status::NeedsPassword, PASSWORD_FIELD)
        } else if Name::parse(&name).is_err() || !PASSWORD_LENGTH.contains(&password.0.chars().count()) {
            (Status::Failed(Error::Refused(Refusal::WrongPassword).into()), PASSWORD_FIELD)
        } else {
            return self.sign_in(Credentials::Password { name, password });
        };
        self.status = Some(status);
        Some(Event::Run(operation::focus(field)))
    }

    fn resume(&mut self, account: Recent, settings: &Settings) -> Option<Event> {
        self.servers.chosen = account.server.clone();

        match (&account.token, &account.person) {
            (Some(token), _) => self.connect(Attempt {
                server: account.server.clone(),
                credentials: Credentials::Token(token.secret()),
                keep: true,
                account: Some(account),
            }),
            (None, Person::Named(name)) => {
                self.status = Some(Status::NeedsPassword);
                let survey = self.servers.survey(settings).map(Message::Servers);
                Some(Event::Run(Task::batch([self.ask_for_password(name.clone()), survey])))
            }
            (None, _) => None,
        }
    }

    fn ask_for_password(&mut self, name: String) -> Task<Message> {
        (self.name, self.password) = (name, Password::default());
        operation::focus(PASSWORD_FIELD)
    }

    fn sign_in(&mut self, credentials: Credentials) -> Option<Event> {
        // A guest has no password to come back with.
        let keep = self.keep || matches!(credentials, Credentials::Guest);

        self.connect(Attempt { server: self.servers.chosen.clone(), credentials, keep, account: None })
    }

    fn connect(&mut self, attempt: Attempt) -> Option<Event> {
        self.status = Some(Status::Connecting);
        Some(Event::Connect(Box::new(attempt)))
    }
}
