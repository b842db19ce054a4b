//! The lobby as a whole: the entrance, then everything after it, inside one frame.

mod frame;
mod session;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use iced::widget::stack;
use iced::{Element, Size, Subscription, Task, Theme, window};
use yanwu_ui::style::Mode;
use yanwu_ui::{Language, Texts, fonts};

use self::session::{Link, Session};
use crate::entrance::{self, Entrance};
use crate::home::Home;
use crate::hosting::{self, Hosting};
use crate::link::News;
use crate::online::{self, Farewell};
use crate::settings::SettingsFile;
use crate::{account, keyboard};

const SIZE: Size = Size::new(1280.0, 720.0);
const SMALLEST: Size = Size::new(720.0, 560.0);

#[derive(Clone, Debug)]
pub enum Message {
    Entrance(entrance::Message),
    Online(online::Message),
    Account(account::Message),
    Hosting(hosting::Message),
    Link(News),
    RetryNow,
    SwitchLanguage,
    SwitchTheme,
    Escape,
    CloseRequested,
}

pub struct App {
    home: Arc<Home>,
    settings: SettingsFile,
    language: Language,
    texts: Texts,
    mode: Mode,
    /// Whether to say that Chinese needs a font.
    wants_font: bool,
    entrance: Entrance,
    hosting: Hosting,
    link: Option<Link>,
    session: Option<Session>,
}

pub fn run(home: Arc<Home>, settings: SettingsFile) -> iced::Result {
    let window = window::Settings {
        size: SIZE,
        min_size: Some(SMALLEST),
        exit_on_close_request: false,
        ..Default::default()
    };

    iced::application(move || App::new(home.clone(), settings.clone()), App::update, App::view)
        .title(App::title)
        .theme(App::theme)
        .subscription(App::subscription)
        .settings(iced::Settings {
            default_font: fonts::TEXT,
            default_text_size: fonts::SIZE.into(),
            ..Default::default()
        })
        .window(window)
        .run()
}

impl App {
    /// It names the server that the player is signed in to.
    fn title(&self) -> String {
        let name = self.texts.get("app-name");

        match &self.session {
            Some(session) => format!("{name} · {}", session.server_label(&self.settings, &self.texts)),
            None => name,
        }
    }

    pub fn new(home: Arc<Home>, settings: SettingsFile) -> (Self, Task<Message>) {
        let language = Language::resolve(settings.language);
        let (entrance, survey) = Entrance::new(home.clone(), &settings);
        let app = Self {
            home: home.clone(),
            language,
            texts: Texts::new(language),
            mode: settings.theme,
            settings,
            wants_font: false,
            entrance,
            hosting: Hosting::new(home.clone()),
            link: None,
            session: None,
        };

        // If the server cannot start, signing in tries again, and says why.
        let start_server = Task::future(async move { home.server().await }).discard();
        (app, Task::batch([start_server, survey.map(Message::Entrance)]))
    }

    pub fn theme(&self) -> Theme {
        self.mode.theme()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let screen = match &self.session {
            Some(session) => session.online.subscription().map(Message::Online),
            None => self.entrance.subscription().map(Message::Entrance),
        };
        let closing = window::close_requests().map(|_| Message::CloseRequested);

        Subscription::batch([screen, self.hosting.subscription().map(Message::Hosting), closing])
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Entrance(message) => return self.at_entrance(message),
            Message::Online(message) => return self.while_online(message),
            Message::Account(message) => return self.in_account(message),
            Message::Hosting(message) => return self.while_hosting(message),
            Message::Link(news) => return self.hear(news),
            Message::Escape => return self.escape(),
            Message::CloseRequested => return self.while_hosting(hosting::Message::AskToQuit),
            Message::RetryNow => self.retry_now(),
            Message::SwitchLanguage => self.switch_language(),
            Message::SwitchTheme => self.switch_theme(),
        }
        Task::none()
    }

    pub fn view(&self) -> Element<'_, Message> {
        let texts = &self.texts;
        let page = match &self.session {
            Some(session) => session.online.view(texts).map(Message::Online),
            None => self.entrance.view(&self.settings, texts).map(Message::Entrance),
        };

        let account = || self.session.as_ref()?.account_dialog(&self.settings, texts);
        let dialog = (self.hosting.dialog(texts).map(|dialog| dialog.map(Message::Hosting)))
            .or_else(|| account().map(|dialog| dialog.map(Message::Account)))
            .or(page.dialog);

        keyboard::navigable(stack![self.frame(page.header, page.body)].push(dialog), Message::Escape)
    }

    fn at_entrance(&mut self, message: entrance::Message) -> Task<Message> {
        match self.entrance.update(message, &mut self.settings) {
            Some(entrance::Event::Run(task)) => task.map(Message::Entrance),
            Some(entrance::Event::Connect(attempt)) => self.connect(*attempt),
            Some(entrance::Event::HangUp) if self.session.is_none() => {
                self.link = None;
                Task::none()
            }
            _ => Task::none(),
        }
    }

    fn while_hosting(&mut self, message: hosting::Message) -> Task<Message> {
        let host = self.session.as_ref().map(Session::host).unwrap_or_default();

        match self.hosting.update(message, host) {
            Some(hosting::Event::Run(task)) => task.map(Message::Hosting),
            Some(hosting::Event::Quit) if self.session.is_some() => self.ask(Farewell::Quit),
            Some(hosting::Event::Quit) => self.depart(Farewell::Quit),
            None => Task::none(),
        }
    }

    /// It goes to whatever is on top.
    fn escape(&mut self) -> Task<Message> {
        match &self.session {
            _ if self.hosting.has_dialog() => self.while_hosting(hosting::Message::Dismiss),
            Some(session) if session.account.is_some() => self.in_account(account::Message::Back),
            Some(_) => self.while_online(online::Message::Escape),
            None => self.at_entrance(entrance::Message::Dismiss),
        }
    }

    fn switch_language(&mut self) {
        if !fonts::has_chinese() {
            self.wants_font = !self.wants_font;
            return;
        }
        self.language =
            if self.language == Language::English { Language::Chinese } else { Language::English };
        self.texts = Texts::new(self.language);
        self.settings.edit(|settings| settings.language = Some(self.language));

        if let Some(session) = &mut self.session {
            session.online.translate(self.language);
        }
    }

    fn switch_theme(&mut self) {
        self.mode = if self.mode == Mode::Light { Mode::Dark } else { Mode::Light };
        self.settings.edit(|settings| settings.theme = self.mode);
    }
}

#[cfg(test)]
impl App {
    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn texts(&self) -> &Texts {
        &self.texts
    }

    pub fn online(&self) -> Option<&online::Online> {
        self.session.as_ref().map(|session| &session.online)
    }
}
