//! The lobby after signing in: which screen is shown, what it asks of the server, and the game's window.

mod bars;
mod downloading;
mod header;
mod hearing;
mod navigation;
mod notices;
mod rail;
mod requests;
#[cfg(test)]
mod tests;
mod view;
mod windows;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use iced::widget::operation;
use iced::{Subscription, Task, keyboard, task, time};
use yanwu_client::{LobbyState, Sender};
use yanwu_engine::child::Ending;
use yanwu_protocol::{ChatRequest, ClientMessage, Credentials, LobbyRequest, RoomId, TableOptions, Tag};
use yanwu_ui::{Language, Texts};

use self::navigation::{Section, Trail};
use self::notices::Notices;
use self::requests::Requests;
use self::windows::Windows;
use crate::home::Home;
use crate::screen::chat::{self, Chat};
use crate::screen::dialog::{self, Dialog};
use crate::screen::{self, Anchor, Countdowns, Event, Fetching};

/// How often a list that the server does not keep up to date is asked for again.
const POLL: Duration = Duration::from_secs(4);

/// A way of going that gives up the player's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    LeaveTable,
    SignOut,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Message {
    Screen(screen::Message),
    Dialog(dialog::Message),
    Chat(chat::Message),
    Event(Event),
    Section(Section),
    ToggleChat,
    CloseToast(usize),
    /// Closes the dialog or a chat panel that covers the screen, or else goes back.
    Escape,
    Resized(f32),
    Tick,
    Poll,
    Fetching(Option<Fetching>),
    WindowEnded(Ending),
    ReplayEnded(Ending),
    /// Departs, but asks first if the player has a seat.
    Ask(Farewell),
    /// The app takes this one.
    Depart(Farewell),
    /// And this one.
    OpenAccount,
}

pub struct Online {
    home: Arc<Home>,
    state: LobbyState,
    countdowns: Countdowns,
    requests: Requests,
    language: Language,
    game_texts: HashMap<String, Texts>,
    /// The window's.
    width: f32,
    trail: Trail,
    dialog: Option<Dialog>,
    confirming: Option<Farewell>,
    /// How the player last set a table up, in each room.
    habits: HashMap<RoomId, TableOptions>,
    chat: Chat,
    is_chat_open: bool,
    notices: Notices,
    windows: Windows,
    /// With its game's id. Dropping the handle gives it up.
    download: Option<(String, Fetching, task::Handle)>,
    /// The wait for a pause in typing. Dropping it ends the wait.
    typing: Option<task::Handle>,
}

impl Online {
    pub fn new(home: Arc<Home>, state: LobbyState, sender: Sender, language: Language) -> Self {
        let mut online = Self {
            home,
            state,
            countdowns: Countdowns::default(),
            requests: Requests::new(sender),
            language,
            game_texts: HashMap::new(),
            width: view::WIDE,
            trail: Trail::default(),
            dialog: None,
            confirming: None,
            habits: HashMap::new(),
            chat: Chat::default(),
            is_chat_open: true,
            notices: Notices::default(),
            windows: Windows::default(),
            download: None,
            typing: None,
        };
        online.translate(language);
        online.catch_up();
        online
    }

    pub fn state(&self) -> &LobbyState {
        &self.state
    }

    pub fn send(&self, request: impl Into<LobbyRequest>) {
        self.requests.send(request);
    }

    pub fn send_tagged(&self, request: impl Into<LobbyRequest>) -> Option<Tag> {
        self.requests.send_tagged(request)
    }

    pub fn into_sender(self) -> Option<Sender> {
        self.requests.sender
    }

    /// What signs in to this account again.
    pub fn credentials(&self) -> Credentials {
        Credentials::Token(self.state.me.token.clone())
    }

    pub fn translate(&mut self, language: Language) {
        let manifests = self.state.games.iter().map(|game| &game.manifest);

        self.language = language;
        self.game_texts =
            manifests.map(|manifest| (manifest.id.clone(), Texts::of_game(manifest, language))).collect();
    }

    pub fn subscription(&self) -> Subscription<Message> {
        let screen = self.trail.screen();
        let is_counting = screen.counts_down()
            || !self.notices.is_empty()
            || !self.state.invitations.is_empty()
            || self.requests.is_hushed();

        Subscription::batch(
            [
                Some(keyboard::listen().filter_map(rail::shortcut)),
                is_counting.then(|| time::every(Duration::from_secs(1)).map(|_| Message::Tick)),
                screen.is_polled().then(|| time::every(POLL).map(|_| Message::Poll)),
            ]
            .into_iter()
            .flatten(),
        )
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.react(message);
        self.settle();
        task
    }

    /// Tells the server that the player is going.
    pub fn take_leave(&mut self, farewell: Farewell) {
        self.confirming = None;

        if self.state.place.is_some() {
            self.requests.ask(Anchor::Bar, LobbyRequest::Leave);
        }
        if let (Farewell::SignOut, Some(sender)) = (farewell, &self.requests.sender) {
            sender.send(ClientMessage::SignOut);
        }
    }

    fn react(&mut self, message: Message) -> Task<Message> {
        let is_asking = self.dialog.is_some() || self.confirming.is_some();
        let mut event = None;

        match message {
            Message::Screen(message) => event = self.trail.screen_mut().update(message),
            Message::Dialog(message) => event = self.dialog.as_mut().and_then(|open| open.update(message)),
            Message::Chat(message) => event = self.chat.update(message, self.trail.room()),
            Message::Event(given) => event = Some(given),

            Message::Section(_) | Message::ToggleChat if is_asking => {}
            Message::Section(section) => return self.turn_to(section),
            Message::ToggleChat => return self.show_chat(!self.is_chat_open),
            Message::CloseToast(index) => self.notices.close(index),
            Message::Escape if self.confirming.is_some() => self.confirming = None,
            Message::Escape if is_asking => event = Some(Event::Close),
            Message::Escape if self.is_chat_open && !self.is_wide() => self.is_chat_open = false,
            Message::Escape => event = Some(Event::Back),

            Message::Resized(width) => self.resize(width),
            Message::Tick => {
                self.notices.expire();
                self.requests.expire();
            }
            Message::Poll => self.refresh(),
            Message::Fetching(news) => self.note_download(news),
            Message::WindowEnded(ending) => self.windows.ended(ending),
            Message::ReplayEnded(Ending::Closed) => {}
            Message::ReplayEnded(_) => self.notices.add(notices::Toast::ReplayFailed),

            Message::Ask(farewell) if self.has_seat_at_table() => self.confirming = Some(farewell),
            Message::Ask(farewell) => return Task::done(Message::Depart(farewell)),
            Message::Depart(_) | Message::OpenAccount => {}
        }
        event.map_or_else(Task::none, |event| self.carry_out(event))
    }

    fn carry_out(&mut self, event: Event) -> Task<Message> {
        match event {
            Event::Ask(anchor, request) => {
                if let (LobbyRequest::Chat(ChatRequest::Say(_, line)), None) =
                    (&request, &self.requests.sender)
                {
                    self.chat.give_back(line.clone());
                }
                self.requests.ask(anchor, request);
            }
            Event::Go(anchor, request) => {
                if let LobbyRequest::Open { table, options, .. } = &request {
                    self.habits.insert(table.room, options.clone());
                }
                self.requests.go(anchor, request);
            }
            Event::Refresh => return self.load(),
            Event::Typed => return self.refresh_after_pause(),
            Event::Show(route) => return self.show(route),
            Event::Back => return self.go_back(),
            Event::Open(prompt) => {
                self.requests.forget();
                self.dialog = Dialog::open(prompt, &self.state, &self.home, &self.habits);
                return operation::focus(dialog::FIELD);
            }
            Event::Close => self.dialog = None,
            Event::Download(offer) => return self.start_download(*offer),
            Event::Converse(contact) => {
                self.requests.ask(Anchor::Chat, self.chat.converse(contact));
                return self.show_chat(true);
            }
            Event::ToggleChat => return self.show_chat(!self.is_chat_open),
            Event::OpenAccount => return Task::done(Message::OpenAccount),
        }
        Task::none()
    }

    fn show_chat(&mut self, is_open: bool) -> Task<Message> {
        self.is_chat_open = is_open;
        if is_open { operation::focus(chat::FIELD) } else { Task::none() }
    }

    /// The chat panel opens where it fits beside the screen, and closes where it would cover it.
    fn resize(&mut self, width: f32) {
        let was_wide = self.is_wide();
        self.width = width;

        if self.is_wide() != was_wide {
            self.is_chat_open = !was_wide;
        }
    }

    /// Leaving a world loses nothing.
    fn has_seat_at_table(&self) -> bool {
        self.state.place.is_some_and(|place| place.seated && self.state.zone(place.table.room).is_none())
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}
