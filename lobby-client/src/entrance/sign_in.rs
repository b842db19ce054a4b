//! Choosing a server, and getting in: as a guest, by logging in, or by registering.

use iced::advanced::widget::Id;
use iced::widget::{button, center, column, container, pick_list, row, scrollable, space, stack, text};
use iced::{Center, Element, Fill, Font};
use yanwu_client::{Address, Endpoint, Error};
use yanwu_protocol::{Credentials, Fingerprint, Name, PASSWORD_LENGTH, Password, Refusal};
use yanwu_sdk::Text;
use yanwu_ui::parts::{action, dialog, field, quiet, warning, wide_action};
use yanwu_ui::{Texts, style};

use super::tab_order::tab_order;
use super::{Labelled, Page};
use crate::link::Failure;
use crate::painting;
use crate::settings::Settings;

const ADDRESS_FIELD: Id = Id::new("address");
const NAME_FIELD: Id = Id::new("name");

#[derive(Clone, Debug)]
pub enum Message {
    Choose(Option<Address>),
    ForgetServer,
    /// Opens the dialog for a new server, or changes what is typed in it.
    Address(String),
    AddServer,
    Registering(bool),
    Name(String),
    Password(Password),
    PasswordAgain(Password),
    Guest,
    Submit,
    Trust(Fingerprint),
    Dismiss,
}

pub enum Event {
    Connect(Credentials),
    Focus(Id),
}

#[derive(Default)]
pub struct SignIn {
    registering: bool,
    name: String,
    password: Password,
    password_again: Password,
    new_address: Option<String>,
    connecting: bool,
    /// The last attempt, to be made again if the player accepts a new certificate.
    attempt: Option<Credentials>,
    problem: Option<Problem>,
}

enum Problem {
    Failed(Failure),
    PasswordsDiffer,
    BadAddress,
}

impl SignIn {
    /// `session` is the sign-in that was lost, if there was one.
    pub fn fail(&mut self, failure: Failure, session: Option<Credentials>) {
        self.attempt = session.or(self.attempt.take());
        self.connecting = false;
        self.problem = Some(Problem::Failed(failure));
    }

    pub fn update(&mut self, message: Message, settings: &mut Settings) -> Option<Event> {
        if self.connecting {
            return None;
        }
        self.problem = None;

        match message {
            Message::Choose(address) => settings.chosen = address,
            Message::ForgetServer => settings.forget_chosen(),
            Message::Address(typed) => {
                return self.new_address.replace(typed).is_none().then_some(Event::Focus(ADDRESS_FIELD));
            }
            Message::AddServer => match self.new_address.as_ref()?.parse() {
                Ok(address) => {
                    settings.choose(Endpoint { address, fingerprint: None });
                    self.new_address = None;
                }
                Err(_) => self.problem = Some(Problem::BadAddress),
            },
            Message::Registering(registering) => {
                self.registering = registering;
                return Some(Event::Focus(NAME_FIELD));
            }
            Message::Name(name) => self.name = name,
            Message::Password(password) => self.password = password,
            Message::PasswordAgain(password) => self.password_again = password,
            Message::Guest => return self.connect(Credentials::Guest),
            Message::Submit => match self.credentials() {
                Ok(credentials) => return self.connect(credentials),
                Err(problem) => self.problem = Some(problem),
            },
            Message::Trust(fingerprint) => {
                settings
                    .choose(Endpoint { address: settings.chosen.clone()?, fingerprint: Some(fingerprint) });
                return self.attempt.take().and_then(|credentials| self.connect(credentials));
            }
            Message::Dismiss => self.new_address = None,
        }
        None
    }

    pub fn view<'a>(&'a self, settings: &Settings, texts: &Texts) -> Page<'a, Message> {
        let rule = || container(space()).width(Fill).height(1).style(style::fill(style::AGED_PAPER, 0.0));
        let status = match &self.problem {
            _ if self.connecting => Some(quiet(texts.get("connecting"))),
            Some(Problem::BadAddress) | None => None,
            Some(problem) => Some(warning(describe(problem, texts))),
        };

        let form = column![
            text(texts.get("tagline")).size(17),
            servers(settings, texts),
            wide_action(texts.get("play-as-guest"), style::primary).on_press(Message::Guest),
            row![rule(), quiet(texts.get("or-account")), rule()].spacing(8).align_y(Center),
            tab_order(self.account(texts)),
            // It keeps its room while empty, so that the form does not jump.
            row![space().height(20), status],
        ];
        let card = container(scrollable(form.spacing(12).padding(iced::padding::all(24).bottom(12))))
            .width(400)
            .style(style::card);

        Page {
            header: None,
            body: stack![painting::landscape(), center(card).padding(8)].into(),
            dialog: self.dialog(texts),
        }
    }

    fn connect(&mut self, credentials: Credentials) -> Option<Event> {
        self.connecting = true;
        self.attempt = Some(credentials.clone());
        Some(Event::Connect(credentials))
    }

    fn credentials(&self) -> Result<Credentials, Problem> {
        let (name, password) = (self.name.clone(), self.password.clone());
        let refused = |refusal| Problem::Failed(Error::Refused(refusal).into());

        Name::parse(&name).map_err(refused)?;
        if !PASSWORD_LENGTH.contains(&password.0.chars().count()) {
            return Err(refused(if self.registering {
                Refusal::BadPassword
            } else {
                Refusal::WrongPassword
            }));
        }

        match self.registering {
            false => Ok(Credentials::Password { name, password }),
            true if password == self.password_again => Ok(Credentials::Register { name, password }),
            true => Err(Problem::PasswordsDiffer),
        }
    }

    fn account(&self, texts: &Texts) -> Element<'_, Message> {
        let secret = |placeholder: String, value: &Password, typed: fn(Password) -> Message| {
            field(&placeholder, &value.0)
                .secure(true)
                .on_input(move |text| typed(Password(text)))
                .on_submit(Message::Submit)
        };
        let (submit, switch, password) = if self.registering {
            (
                "create-account",
                "have-account",
                Text::new("new-password").with("least", *PASSWORD_LENGTH.start() as i64),
            )
        } else {
            ("log-in", "register", Text::new("password"))
        };

        column![
            field(&texts.get("name"), &self.name)
                .id(NAME_FIELD)
                .on_input(Message::Name)
                .on_submit(Message::Submit),
            secret(texts.say(&password), &self.password, Message::Password),
            self.registering.then(|| secret(
                texts.get("password-again"),
                &self.password_again,
                Message::PasswordAgain
            )),
            row![
                wide_action(texts.get(submit), style::dark).on_press(Message::Submit),
                wide_action(texts.get(switch), style::outlined)
                    .on_press(Message::Registering(!self.registering)),
            ]
            .spacing(8),
        ]
        .spacing(8)
        .into()
    }

    fn dialog(&self, texts: &Texts) -> Option<Element<'_, Message>> {
        let cancel = |look| action(texts.get("cancel"), look).on_press(Message::Dismiss);

        if let Some(Problem::Failed(Failure::Connection(Error::CertificateChanged(shown)))) = self.problem {
            let body = column![
                text(texts.get("certificate-warning")),
                text(shown.to_string()).font(Font::MONOSPACE)
            ];
            let trust =
                action(texts.get("certificate-trust"), style::primary).on_press(Message::Trust(shown));
            return Some(dialog(
                texts.get("certificate-changed"),
                body.spacing(8),
                [trust, cancel(style::dark)],
            ));
        }

        let entry = field(&texts.get("server-address"), self.new_address.as_ref()?).id(ADDRESS_FIELD);
        let problem = self.problem.as_ref().map(|problem| warning(describe(problem, texts)));
        let body =
            column![entry.on_input(Message::Address).on_submit(Message::AddServer), problem].spacing(8);

        let add = action(texts.get("add-server-yes"), style::primary).on_press(Message::AddServer);
        Some(dialog(texts.get("add-server"), body, [cancel(style::outlined), add]))
    }
}

fn servers<'a>(settings: &Settings, texts: &Texts) -> Element<'a, Message> {
    let choice = |server: Option<&Endpoint>| match server {
        Some(server) => Labelled(Some(server.address.clone()), server.address.to_string()),
        None => Labelled(None, texts.get("this-computer")),
    };
    let choices: Vec<_> = [None].into_iter().chain(settings.servers.iter().map(Some)).map(choice).collect();
    let list = pick_list(choices, Some(choice(settings.chosen_server())), |Labelled(address, _)| {
        Message::Choose(address)
    });

    let link = |key, message| {
        button(text(texts.get(key)).size(13).color(style::PINE))
            .padding([2, 6])
            .style(style::plain)
            .on_press(message)
    };
    let caption = row![
        quiet(texts.get("server")).width(Fill),
        settings.chosen_server().map(|_| link("remove-server", Message::ForgetServer)),
        link("add-server-link", Message::Address(String::new())),
    ];
    column![
        caption.align_y(Center),
        list.width(Fill).padding([8, 10]).style(style::picker).menu_style(style::choices)
    ]
    .spacing(4)
    .into()
}

fn describe(problem: &Problem, texts: &Texts) -> String {
    let because = |key, cause: &str| texts.say(&Text::new(key).with("cause", cause));

    match problem {
        Problem::PasswordsDiffer => texts.get("passwords-differ"),
        Problem::BadAddress => texts.get("bad-address"),
        Problem::Failed(Failure::Local(cause)) => because("local-failed", cause),
        Problem::Failed(Failure::Connection(error)) => match error {
            Error::Network(cause) => because("unreachable", cause),
            Error::Refused(refusal) | Error::Dismissed(refusal) => texts.refusal(*refusal),
            Error::CertificateChanged(_) => texts.get("certificate-changed"),
            _ => texts.get("wrong-version"),
        },
    }
}
