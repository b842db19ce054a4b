//! From signing in to signing out or quitting, and what that does to the remembered accounts.

use std::sync::Arc;
use std::time::Duration;

use iced::{Element, Task, task};
use tokio::sync::Notify;
use yanwu_client::{Address, LobbyState, Sender};
use yanwu_protocol::{LobbyEvent, Person};
use yanwu_ui::Texts;

use super::{App, Message};
use crate::account::{self, Account, Holder};
use crate::entrance::{Attempt, Entrance};
use crate::hosting::Host;
use crate::link::{self, Failure, News};
use crate::online::{self, Farewell, Online};
use crate::settings::{Recent, Settings, SettingsFile};

const FAREWELL_WITHIN: Duration = Duration::from_secs(2);

/// Dropping it closes the connection.
pub struct Link {
    attempt: Attempt,
    hurry: Arc<Notify>,
    _handle: task::Handle,
}

pub struct Session {
    pub online: Online,
    pub account: Option<Account>,
    /// The attempts to reconnect that have been begun. With none, it is connected.
    pub retries: u32,
    /// Nothing stands for this computer.
    server: Option<Address>,
    /// Whether the player is only changing accounts, and means to come back to this one.
    is_switching: bool,
}

impl Session {
    pub fn server_label(&self, settings: &Settings, texts: &Texts) -> String {
        crate::entrance::server_label(self.server.as_ref(), settings, texts)
    }

    pub fn account_dialog(
        &self,
        settings: &Settings,
        texts: &Texts,
    ) -> Option<Element<'_, account::Message>> {
        let me = &self.online.state().me;
        let holder = Holder {
            person: &me.person,
            server: self.server_label(settings, texts),
            is_kept: settings.keeps(&me.token),
            is_connected: self.retries == 0,
        };
        Some(self.account.as_ref()?.view(&holder, texts))
    }

    pub fn host(&self) -> Host {
        let me = &self.online.state().me;
        let name = if let Person::Named(name) = &me.person { Some(name.clone()) } else { None };

        Host { account: self.server.is_none().then_some(me.account), name }
    }

    fn remember(&self, is_kept: bool, settings: &mut SettingsFile) {
        let account = Recent::new(self.server.clone(), &self.online.state().me, is_kept);
        settings.edit(|settings| settings.remember(account));
    }
}

impl App {
    pub(super) fn connect(&mut self, attempt: Attempt) -> Task<Message> {
        let server = attempt.server.as_ref().map(|address| self.settings.endpoint(address));
        let hurry = Arc::new(Notify::new());
        let news = link::open(self.home.clone(), server, attempt.credentials.clone(), hurry.clone());
        let (task, handle) = Task::run(news, Message::Link).abortable();

        self.link = Some(Link { attempt, hurry, _handle: handle.abort_on_drop() });
        task
    }

    pub(super) fn retry_now(&self) {
        if let Some(link) = &self.link {
            link.hurry.notify_waiters();
        }
    }

    pub(super) fn hear(&mut self, news: News) -> Task<Message> {
        let session = match (&news, &mut self.session) {
            (News::Failed(failure), _) => return self.fail(failure.clone()),
            (_, Some(session)) => session,
            (News::SignedIn(state, sender), None) => return self.begin((**state).clone(), sender.clone()),
            (_, None) => return Task::none(),
        };

        match &news {
            News::SignedIn(..) => session.retries = 0,
            News::Interrupted => session.retries += 1,
            _ => {}
        }
        let answered = session.account.as_mut().and_then(|account| account.hear(&news));
        let is_renamed = matches!(news, News::Event(LobbyEvent::Renamed(_)));
        let is_renewed = matches!(news, News::Event(LobbyEvent::Renewed(_)));

        let heard = match news {
            News::Event(LobbyEvent::Refused(..)) if answered.is_some() => Task::none(),
            news => session.online.hear(news),
        };
        if is_renewed && session.server.is_some() {
            self.settings.edit(|settings| settings.adopt(session.online.state().server.clone()).is_some());
        }
        if is_renamed {
            session.remember(self.settings.keeps(&session.online.state().me.token), &mut self.settings);
        }
        Task::batch([heard.map(Message::Online), answered.unwrap_or_else(Task::none).map(Message::Account)])
    }

    pub(super) fn while_online(&mut self, message: online::Message) -> Task<Message> {
        let Some(session) = &mut self.session else { return Task::none() };

        match message {
            online::Message::Depart(Farewell::LeaveTable) => session.online.take_leave(Farewell::LeaveTable),
            online::Message::Depart(farewell) => return self.depart(farewell),
            online::Message::OpenAccount => session.account = Some(Account::default()),
            online::Message::Section(_) | online::Message::ToggleChat
                if session.account.is_some() || self.hosting.has_dialog() => {}
            message => return session.online.update(message).map(Message::Online),
        }
        Task::none()
    }

    pub(super) fn in_account(&mut self, message: account::Message) -> Task<Message> {
        let Some(session) = &mut self.session else { return Task::none() };
        let Some(account) = &mut session.account else { return Task::none() };

        match account.update(message, &self.home, session.online.state()) {
            Some(account::Event::Run(task)) => return task.map(Message::Account),
            Some(account::Event::Send(request)) => account.wait_for(session.online.send_tagged(request)),
            Some(account::Event::Keep(is_kept)) => session.remember(is_kept, &mut self.settings),
            Some(account::Event::Close) => session.account = None,
            Some(account::Event::Leave { is_switching }) => {
                session.is_switching = is_switching;
                return self.ask(Farewell::SignOut);
            }
            None => {}
        }
        Task::none()
    }

    /// Departs, but first asks a player who would lose a seat.
    pub(super) fn ask(&mut self, farewell: Farewell) -> Task<Message> {
        if let Some(session) = &mut self.session {
            session.account = None;
        }
        self.while_online(online::Message::Ask(farewell))
    }

    pub(super) fn depart(&mut self, farewell: Farewell) -> Task<Message> {
        let sender = self.session.take().and_then(|session| self.take_leave(session, farewell));
        self.link = None;
        if farewell != Farewell::Quit {
            return self.return_to_entrance();
        }

        let home = self.home.clone();
        let wind_down = async move {
            // The server must hear that the seat is free before this process ends.
            if let Some(sender) = sender {
                let _ = tokio::time::timeout(FAREWELL_WITHIN, sender.closed()).await;
            }
            home.stop_server().await;
        };
        Task::future(wind_down).then(|()| iced::exit())
    }

    /// The token is revoked, unless it is kept and the player did not ask to sign out.
    fn take_leave(&mut self, mut session: Session, farewell: Farewell) -> Option<Sender> {
        let token = session.online.state().me.token.clone();
        let is_kept = self.settings.edit(|settings| {
            if farewell == Farewell::SignOut && !session.is_switching {
                settings.forget_token(&token);
            }
            settings.keeps(&token)
        });

        session.online.take_leave(if is_kept { Farewell::Quit } else { Farewell::SignOut });
        session.online.into_sender()
    }

    fn begin(&mut self, state: LobbyState, sender: Sender) -> Task<Message> {
        let Some(Link { attempt, .. }) = &mut self.link else { return Task::none() };
        let (server, account) =
            (attempt.server.clone(), Recent::new(attempt.server.clone(), &state.me, attempt.keep));

        self.settings.edit(|settings| {
            if server.is_some() {
                settings.adopt(state.server.clone());
            }
            settings.chosen = server.clone();
            settings.remember(account);
        });

        let online = Online::new(self.home.clone(), state, sender, self.language);
        attempt.credentials = online.credentials();
        self.entrance.forget_what_was_typed();
        self.session = Some(Session { online, account: None, retries: 0, server, is_switching: false });
        Task::none()
    }

    fn fail(&mut self, failure: Failure) -> Task<Message> {
        let Some(Link { mut attempt, .. }) = self.link.take() else { return Task::none() };
        let mut survey = Task::none();

        if let Some(session) = self.session.take() {
            let me = &session.online.state().me;
            attempt.keep = self.settings.keeps(&me.token);
            attempt.account = Some(Recent::new(session.server, me, false));
            survey = self.return_to_entrance();
        }
        Task::batch([survey, self.entrance.fail(failure, attempt, &mut self.settings).map(Message::Entrance)])
    }

    fn return_to_entrance(&mut self) -> Task<Message> {
        let (entrance, survey) = Entrance::new(self.home.clone(), &self.settings);

        self.entrance = entrance;
        survey.map(Message::Entrance)
    }
}
