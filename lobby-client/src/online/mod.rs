//! The lobby after signing in: browsing, going to a table, and looking after its window.

mod view;
mod windows;

use std::collections::HashMap;
use std::sync::Arc;

use iced::widget::operation;
use iced::{Task, task};
use yanwu_client::{LobbyState, Sender};
use yanwu_protocol::{ClientMessage, Credentials, Departure, LobbyEvent, LobbyRequest, Refusal, RoomId};
use yanwu_sdk::live::Strength;
use yanwu_ui::{Language, Texts};

use crate::game_window::Ending;
use crate::home::Home;
use crate::link::News;
use crate::screen::room::{self, Room};
use crate::screen::{career, hall};

/// A way of going that gives up the player's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    LeaveTable,
    SignOut,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Message {
    Hall(hall::Message),
    Room(room::Message),
    Career(career::Message),
    Reopen,
    WindowEnded(Ending),
    ReplayEnded(Ending),
    /// Departs, but asks first if the player has a seat.
    Ask(Farewell),
    /// The app takes this one.
    Depart(Farewell),
    Dismiss,
}

enum Window {
    /// Dropping the handle ends the process.
    Open {
        _handle: task::Handle,
    },
    Ended(Ending),
}

enum Notice {
    Refused(Refusal),
    Departed(Departure),
    ReplayFailed,
}

pub struct Online {
    home: Arc<Home>,
    state: LobbyState,
    /// There is none while reconnecting.
    sender: Option<Sender>,
    language: Language,
    game_texts: HashMap<String, Texts>,
    /// With none, the hall is shown.
    room: Option<Room>,
    /// With one, past games are shown over either.
    career_page: Option<u32>,
    strength: Strength,
    /// Whether a pass has been asked for. Until it comes, a second click asks for nothing.
    awaiting_pass: bool,
    window: Window,
    /// Dropping it ends the process.
    replay_window: Option<task::Handle>,
    notice: Option<Notice>,
    confirming: Option<Farewell>,
}

impl Online {
    pub fn new(home: Arc<Home>, state: LobbyState, sender: Sender, language: Language) -> Self {
        let mut online = Self {
            home,
            state,
            sender: Some(sender),
            language,
            game_texts: HashMap::new(),
            room: None,
            awaiting_pass: false,
            window: Window::Ended(Ending::Closed),
            replay_window: None,
            career_page: None,
            strength: Strength::default(),
            notice: None,
            confirming: None,
        };
        online.translate(language);
        online.refresh_career();
        online
    }

    pub fn into_sender(self) -> Option<Sender> {
        self.sender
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

    pub fn update(&mut self, message: Message) -> Task<Message> {
        if !matches!(message, Message::WindowEnded(_) | Message::ReplayEnded(_)) {
            self.notice = None;
        }

        match message {
            Message::Hall(hall::Message::PlayComputer(game)) => {
                self.ask_for_pass(LobbyRequest::PlayComputer(game, self.strength));
            }
            Message::Hall(hall::Message::Visit(request)) => self.ask_for_pass(request),
            Message::Hall(hall::Message::Strength(strength)) => self.strength = strength,
            Message::Hall(hall::Message::Enter(id)) => self.browse(self.enter(id)),
            Message::Career(career::Message::Back) => self.career_page = None,
            Message::Career(career::Message::Page(page)) => {
                self.career_page = Some(page);
                self.refresh_career();
            }
            Message::Career(career::Message::Replay(game)) => {
                self.send(ClientMessage::Lobby(LobbyRequest::Replay(game)))
            }
            Message::ReplayEnded(Ending::Closed) => {}
            Message::ReplayEnded(_) => self.notice = Some(Notice::ReplayFailed),
            Message::Room(message) => match self.room.as_mut().and_then(|room| room.update(message)) {
                Some(room::Event::Back) => self.browse(None),
                Some(room::Event::Go(request)) => self.ask_for_pass(request),
                Some(room::Event::Focus(field)) => return operation::focus(field),
                None => {}
            },
            Message::Reopen => self.ask_for_pass(LobbyRequest::Return),
            Message::WindowEnded(ending) => self.window = Window::Ended(ending),
            Message::Ask(farewell) if self.has_seat_at_table() => {
                self.confirming = Some(farewell);
            }
            Message::Ask(farewell) => return Task::done(Message::Depart(farewell)),
            Message::Depart(_) | Message::Dismiss => self.confirming = None,
        }
        Task::none()
    }

    /// Tells the server that the player is going.
    pub fn take_leave(&mut self, farewell: Farewell) {
        self.confirming = None;

        if self.state.place.is_some() {
            self.send(ClientMessage::Lobby(LobbyRequest::Leave));
        }
        if farewell != Farewell::LeaveTable {
            self.send(ClientMessage::SignOut);
        }
    }

    pub fn hear(&mut self, news: News) -> Task<Message> {
        match news {
            News::SignedIn(state, sender) => {
                (self.state, self.sender) = (*state, Some(sender));
                self.translate(self.language);

                let room = self.room.take().filter(|room| self.state.room(room.id).is_some());
                self.browse(room);
                self.refresh_career();
            }
            News::Event(LobbyEvent::CareerChanged) => self.refresh_career(),
            News::Event(LobbyEvent::Replay(replay)) => return self.open_replay(replay),
            News::Event(LobbyEvent::Pass(pass)) => return self.open_window(&pass),
            News::Event(event) => {
                self.state.apply(&event);
                if let LobbyEvent::Unplaced(departure) = event {
                    self.notice = Some(Notice::Departed(departure));
                }
            }
            News::Refused(refusal) => {
                self.awaiting_pass = false;
                if !self.room.as_mut().is_some_and(|room| room.refused(refusal)) {
                    self.notice = Some(Notice::Refused(refusal));
                }
            }
            News::Interrupted | News::Failed(_) => (self.sender, self.awaiting_pass) = (None, false),
        }
        Task::none()
    }

    /// Leaving a world loses nothing.
    fn has_seat_at_table(&self) -> bool {
        self.state.place.is_some_and(|place| place.seated && self.state.zone(place.table.room).is_none())
    }

    fn enter(&self, id: RoomId) -> Option<Room> {
        let (game, _) = self.state.room(id)?;
        Some(Room::new(id, game, self.home.copy_of(&game.manifest).ok()?.clone()))
    }

    fn refresh_career(&self) {
        self.send(ClientMessage::Lobby(LobbyRequest::Career { page: self.career_page.unwrap_or(0) }));
    }

    fn browse(&mut self, room: Option<Room>) {
        self.send(ClientMessage::Lobby(LobbyRequest::Browse(room.as_ref().map(|room| room.id))));
        self.state.tables.clear();
        self.room = room;
    }

    fn ask_for_pass(&mut self, request: LobbyRequest) {
        if self.sender.is_some() && !self.awaiting_pass {
            self.awaiting_pass = true;
            self.send(ClientMessage::Lobby(request));
        }
    }

    fn send(&self, message: ClientMessage) {
        if let Some(sender) = &self.sender {
            sender.send(message);
        }
    }
}
