//! The lobby as a whole: signing in, then everything after it.

use std::sync::Arc;
use std::time::Duration;

use iced::widget::{operation, stack};
use iced::{Element, Size, Task, task, window};

use yanwu_protocol::Credentials;
use yanwu_sdk::Text;
use yanwu_ui::{Language, Texts, fonts, style};

use crate::home::Home;
use crate::link::{self, News};
use crate::online::{self, Farewell, Online};
use crate::screen::sign_in::{self, SignIn};
use crate::screen::{self, Page};
use crate::settings::Settings;

const FAREWELL_WITHIN: Duration = Duration::from_secs(2);
const SIZE: Size = Size::new(1024.0, 680.0);
const SMALLEST: Size = Size::new(720.0, 560.0);

#[derive(Clone, Debug)]
pub enum Message {
    SignIn(sign_in::Message),
    Online(online::Message),
    Link(News),
    SwitchLanguage,

    CloseRequested,
}

pub struct App {
    home: Arc<Home>,
    settings: Settings,
    language: Language,
    texts: Texts,
    sign_in: SignIn,
    online: Option<Online>,
    /// Dropping it closes the connection.
    link: Option<task::Handle>,
    /// Why the settings were not saved.
    unsaved: Option<String>,
}

pub fn run(home: Arc<Home>, settings: Settings) -> iced::Result {
    let window = window::Settings {
        size: SIZE,
        min_size: Some(SMALLEST),
        exit_on_close_request: false,
        ..Default::default()
    };

    iced::application(move || App::new(home.clone(), settings.clone()), App::update, App::view)
        .title(|app: &App| app.texts.get("app-name"))
        .theme(style::theme())
        .subscription(|_| window::close_requests().map(|_| Message::CloseRequested))
        .settings(iced::Settings {
            default_font: fonts::TEXT,
            default_text_size: fonts::SIZE.into(),
            ..Default::default()
        })
        .window(window)
        .run()
}

impl App {
    fn new(home: Arc<Home>, settings: Settings) -> (Self, Task<Message>) {
        let language = Language::resolve(settings.language);
        let app = Self {
            home: home.clone(),
            settings,
            language,
            texts: Texts::new(language),
            sign_in: SignIn::default(),
            online: None,
            link: None,
            unsaved: None,
        };

        // If the server cannot start, signing in tries again, and says why.
        (app, Task::future(async move { home.server().await }).discard())
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        let before = self.settings.clone();

        let task = match (message, &mut self.online) {
            (Message::SignIn(message), _) => match self.sign_in.update(message, &mut self.settings) {
                Some(sign_in::Event::Connect(credentials)) => self.connect(credentials),
                Some(sign_in::Event::Focus(field)) => operation::focus(field),
                None => Task::none(),
            },
            (Message::Online(online::Message::Depart(farewell)), Some(online)) => {
                online.take_leave(farewell);
                self.depart(farewell)
            }
            (Message::Online(message), Some(online)) => online.update(message).map(Message::Online),
            (Message::Online(_), None) => Task::none(),
            (Message::Link(news), _) => self.hear(news),
            (Message::SwitchLanguage, _) => self.switch_language(),

            (Message::CloseRequested, Some(online)) => {
                online.update(online::Message::Ask(Farewell::Quit)).map(Message::Online)
            }
            (Message::CloseRequested, None) => self.depart(Farewell::Quit),
        };

        if self.settings != before {
            self.unsaved = self.settings.write(&self.home.folder).err().map(|error| error.to_string());
        }
        task
    }

    fn view(&self) -> Element<'_, Message> {
        let texts = &self.texts;
        let unsaved = self
            .unsaved
            .iter()
            .map(|cause| texts.say(&Text::new("settings-unsaved").with("cause", cause.as_str())));
        let problems = self.home.problems.iter().cloned().chain(unsaved).collect();

        let page: Page<Message> = match &self.online {
            Some(online) => online.view(texts).map(Message::Online),
            None => self.sign_in.view(&self.settings, texts).map(Message::SignIn),
        };
        let server = self.online.as_ref().and(self.settings.chosen.as_ref()).map(ToString::to_string);
        let framed = screen::frame(page.header, page.body, server, problems, texts, Message::SwitchLanguage);
        stack![framed].push(page.dialog).into()
    }

    fn connect(&mut self, credentials: Credentials) -> Task<Message> {
        let news = link::open(self.home.clone(), self.settings.chosen_server().cloned(), credentials);
        let (task, handle) = Task::run(news, Message::Link).abortable();

        self.link = Some(handle.abort_on_drop());
        task
    }

    fn hear(&mut self, news: News) -> Task<Message> {
        if let News::SignedIn(state, _) = &news
            && self.settings.chosen_server().is_some()
        {
            self.settings.choose(state.server.clone());
        }

        match (news, &mut self.online) {
            (News::Failed(failure), _) => {
                self.sign_in.fail(failure, self.online.take().map(|online| online.credentials()));
            }
            (news, Some(online)) => return online.hear(news).map(Message::Online),
            (News::SignedIn(state, sender), None) => {
                self.sign_in = SignIn::default();
                self.online = Some(Online::new(self.home.clone(), *state, sender, self.language));
            }
            (_, None) => {}
        }
        Task::none()
    }

    fn depart(&mut self, farewell: Farewell) -> Task<Message> {
        if farewell == Farewell::LeaveTable {
            return Task::none();
        }
        let sender = self.online.take().and_then(Online::into_sender);
        self.link = None;
        if farewell == Farewell::SignOut {
            return Task::none();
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

    fn switch_language(&mut self) -> Task<Message> {
        self.language =
            if self.language == Language::English { Language::Chinese } else { Language::English };
        self.settings.language = Some(self.language);
        self.texts = Texts::new(self.language);

        if let Some(online) = &mut self.online {
            online.translate(self.language);
        }
        Task::none()
    }
}
