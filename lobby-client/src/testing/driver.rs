//! Runs the real [`App`], with its tasks and subscriptions, and uses it by mouse and keyboard.
//!
//! iced_test's `Simulator` starts afresh with every view, and so would lose the focus after each key. This keeps
//! the widgets' state as a window does, and takes its events and selectors from iced_test.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use futures::StreamExt;
use futures::channel::mpsc;
use iced::advanced::renderer::Headless;
use iced::advanced::widget::Operation;
use iced::advanced::widget::operation::{Outcome, black_box};
use iced::advanced::{clipboard, subscription};
use iced::keyboard::key::Named;
use iced::time::Instant;
use iced::widget::Id;
use iced::{Event, Rectangle, Renderer, Size, Task, Theme, keyboard, mouse, window};
use iced_test::futures::subscription::Tracker;
use iced_test::runtime::user_interface::Cache;
use iced_test::runtime::{Action, UserInterface, task};
use iced_test::{Selector, simulator};
use tempfile::TempDir;
use yanwu_client::LobbyState;
use yanwu_ui::{Language, Texts, fonts};

use super::sight::{self, Sight, Thing};
use super::{GAMES, LOOPBACK, PASSWORD, PATIENCE, Server, program};
use crate::app::{App, Message};
use crate::home::Home;
use crate::settings::SettingsFile;

/// Methods that take a `key` look for that message in the lobby's language, and those that take `words`, for
/// those. Each waits for what it needs. Where no font has Chinese, the lobby speaks English, whatever is asked.
pub struct Driver {
    pub app: App,
    pub size: Size,
    pub has_quit: bool,
    folder: Arc<TempDir>,
    renderer: Renderer,
    widgets: Cache,
    cursor: mouse::Cursor,
    subscriptions: Tracker,
    outbox: mpsc::UnboundedSender<Action<Message>>,
    inbox: mpsc::UnboundedReceiver<Action<Message>>,
}

impl Driver {
    /// At the entrance, as on a new computer.
    pub async fn open(language: Language) -> Self {
        Self::listening(Some(LOOPBACK), language).await
    }

    /// Likewise, as if given `--listen`. Anything but a loopback address is only for a network namespace.
    pub async fn listening(listen: Option<SocketAddr>, language: Language) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        SettingsFile::open(folder.path()).unwrap().edit(|settings| settings.language = Some(language));

        Self::in_folder(folder, listen).await
    }

    /// At the entrance, with this server chosen.
    pub async fn at(server: &Server, language: Language) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        SettingsFile::open(folder.path()).unwrap().edit(|settings| {
            settings.adopt(server.endpoint.clone());
            (settings.language, settings.chosen) = (Some(language), Some(server.endpoint.address.clone()));
        });
        Self::in_folder(folder, Some(LOOPBACK)).await
    }

    pub async fn guest(server: &Server, language: Language) -> Self {
        let mut driver = Self::at(server, language).await;

        driver.press("play-as-guest").await;
        driver.signed_in().await;
        driver
    }

    /// Signed in to a new account of this name.
    pub async fn registered(server: &Server, name: &str, language: Language) -> Self {
        server.register(name).await;
        let mut driver = Self::at(server, language).await;

        driver.log_in(name, PASSWORD).await;
        driver.signed_in().await;
        driver
    }

    /// A second lobby on the same folder, or after this one has quit, its next start.
    pub async fn another(&self) -> Self {
        Self::in_folder(self.folder.clone(), Some(LOOPBACK)).await
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn home(&self) -> &Home {
        self.app.home()
    }

    pub fn texts(&self) -> &Texts {
        self.app.texts()
    }

    pub fn state(&self) -> &LobbyState {
        self.app.online().expect("the lobby is signed in").state()
    }

    pub async fn log_in(&mut self, name: &str, password: &str) {
        self.fill("name", name).await;
        self.fill("password", password).await;
        self.key(Named::Enter);
    }

    pub async fn signed_in(&mut self) {
        self.until("signing in", |driver| driver.app.online().is_some()).await;
    }

    pub async fn quit(&mut self) {
        self.send(Message::CloseRequested);
        self.until("the lobby to quit", |driver| driver.has_quit).await;
    }

    pub async fn press(&mut self, key: &str) {
        self.click(&self.texts().get(key)).await;
    }

    /// Clicks the first enabled button or field with just these words that no dialog covers.
    pub async fn click(&mut self, words: &str) {
        self.click_where(words, |thing| thing.words == words).await;
    }

    /// The second click comes before the lobby has heard anything more.
    pub async fn double_click(&mut self, words: &str) {
        self.click(words).await;
        self.input(simulator::click());
    }

    pub async fn click_id(&mut self, id: Id) {
        self.click_where(&format!("{id:?}"), |thing| thing.id.as_ref() == Some(&id)).await;
    }

    /// Types into the empty field that has this placeholder.
    pub async fn fill(&mut self, key: &str, words: &str) {
        self.press(key).await;
        self.type_text(words);
    }

    pub fn type_text(&mut self, words: &str) {
        self.input(simulator::typewrite(words));
    }

    pub fn key(&mut self, key: Named) {
        self.key_with(keyboard::Modifiers::empty(), key);
    }

    pub fn key_with(&mut self, held: keyboard::Modifiers, key: impl Into<keyboard::Key>) {
        self.input(simulator::tap_key(key, None).map(|mut event| {
            if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
                *modifiers = held;
            }
            event
        }));
    }

    pub async fn read(&mut self, key: &str) {
        self.see(&self.texts().get(key)).await;
    }

    /// Waits for a text with these words in it.
    pub async fn see(&mut self, words: &str) {
        self.until(&format!("{words:?}"), |driver| driver.sight().has(words)).await;
    }

    pub async fn see_no(&mut self, words: &str) {
        self.until(&format!("{words:?} to go"), |driver| !driver.sight().has(words)).await;
    }

    /// The first words of whatever has the focus.
    pub fn focused(&mut self) -> Option<String> {
        self.sight()
            .things
            .into_iter()
            .find(|thing| thing.is_focused && !thing.words.is_empty())
            .map(|thing| thing.words)
    }

    /// Fails if any text is a message's key, lacks a value, has no room, or runs off the side of the window.
    pub fn check_page(&mut self) {
        for Thing { words, bounds, .. } in
            self.sight().things.into_iter().filter(|thing| !thing.words.is_empty())
        {
            let is_key = words.starts_with(|c: char| c.is_ascii_lowercase())
                && words.contains('-')
                && words.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
            assert!(!is_key && !words.contains("{$"), "{words:?} is not translated");

            let fits = bounds.x >= 0.0 && bounds.x + bounds.width <= self.size.width + 0.5;
            assert!(
                fits && bounds.width >= 1.0 && bounds.height >= 8.0,
                "{words:?} is cut off at {bounds:?}"
            );
        }
    }

    pub async fn until(&mut self, what: &str, has_come: impl Fn(&mut Self) -> bool) {
        let deadline = tokio::time::Instant::now() + PATIENCE;

        loop {
            while let Ok(action) = self.inbox.try_recv() {
                self.perform(action);
            }
            self.input([Event::Window(window::Event::RedrawRequested(Instant::now()))]);
            if has_come(self) {
                return;
            }

            match tokio::time::timeout_at(deadline, self.inbox.next()).await {
                Ok(Some(action)) if tokio::time::Instant::now() < deadline => self.perform(action),
                _ => panic!("gave up waiting for {what}; the lobby shows {:?}", self.sight().words()),
            }
        }
    }

    pub fn send(&mut self, message: Message) {
        let task = self.app.update(message);
        self.run(task);
    }

    pub fn sight(&mut self) -> Sight {
        let mut search = sight::select.find_all();
        self.with_widgets(|widgets, renderer| widgets.operate(renderer, &mut black_box(&mut search)));

        let Outcome::Some(found) = search.finish() else { unreachable!("a search always ends") };
        Sight::of(found)
    }

    async fn in_folder(folder: Arc<TempDir>, listen: Option<SocketAddr>) -> Self {
        let home = Home::with_games(GAMES.clone(), folder.path().to_owned(), program(), listen);
        let (app, task) = App::new(Arc::new(home), SettingsFile::open(folder.path()).unwrap());
        let renderer = Renderer::new(fonts::TEXT, fonts::SIZE.into(), Some("tiny-skia")).await.unwrap();
        let (outbox, inbox) = mpsc::unbounded();

        let mut driver = Self {
            app,
            size: Size::new(800.0, 600.0),
            has_quit: false,
            folder,
            renderer,
            widgets: Cache::default(),
            cursor: mouse::Cursor::Unavailable,
            subscriptions: Tracker::new(),
            outbox,
            inbox,
        };
        driver.run(task);
        driver
    }

    async fn click_where(&mut self, what: &str, is_it: impl Fn(&Thing) -> bool) {
        let find = |driver: &mut Self| driver.sight().live().find(|thing| is_it(thing)).cloned();
        self.until(&format!("{what:?} to click"), |driver| find(driver).is_some()).await;

        // Tab scrolls, and comes to everything in the end.
        let in_sight = (0..500).find_map(|_| {
            let visible =
                find(self)?.visible.and_then(|part| part.intersection(&Rectangle::with_size(self.size)));
            visible.is_none().then(|| self.key(Named::Tab));
            visible
        });
        let position = in_sight.unwrap_or_else(|| panic!("{what:?} cannot be scrolled into sight")).center();

        self.cursor = mouse::Cursor::Available(position);
        self.input(
            [Event::Mouse(mouse::Event::CursorMoved { position })].into_iter().chain(simulator::click()),
        );
    }

    pub(super) fn input(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let (mut messages, cursor) = (Vec::new(), self.cursor);
            let (_, statuses) = self.with_widgets(|widgets, renderer| {
                widgets.update(
                    std::slice::from_ref(&event),
                    cursor,
                    renderer,
                    &mut clipboard::Null,
                    &mut messages,
                )
            });

            let window = window::Id::unique();
            self.subscriptions.broadcast(subscription::Event::Interaction {
                window,
                event,
                status: statuses[0],
            });
            messages.into_iter().for_each(|message| self.send(message));
        }
    }

    fn run(&mut self, task: Task<Message>) {
        let recipes = subscription::into_recipes(self.app.subscription().map(Action::Output));
        for subscription in self.subscriptions.update(recipes.into_iter(), self.outbox.clone()) {
            tokio::spawn(subscription);
        }

        if let Some(actions) = task::into_stream(task) {
            tokio::spawn(actions.map(Ok).forward(self.outbox.clone()));
        }
    }

    fn perform(&mut self, action: Action<Message>) {
        match action {
            Action::Output(message) => self.send(message),
            Action::Widget(mut operation) => {
                self.with_widgets(|widgets, renderer| widgets.operate(renderer, &mut *operation));
                if let Outcome::Chain(next) = operation.finish() {
                    self.perform(Action::Widget(next));
                }
            }
            Action::Exit => self.has_quit = true,
            _ => {}
        }
    }

    fn with_widgets<T>(
        &mut self,
        work: impl FnOnce(&mut UserInterface<Message, Theme, Renderer>, &mut Renderer) -> T,
    ) -> T {
        let kept = std::mem::take(&mut self.widgets);
        let mut widgets = UserInterface::build(self.app.view(), self.size, kept, &mut self.renderer);

        let outcome = work(&mut widgets, &mut self.renderer);
        self.widgets = widgets.into_cache();
        outcome
    }
}
