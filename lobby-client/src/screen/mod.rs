//! The screens after signing in. Each has its own messages, and asks the shell for the rest with an [`Event`].

mod arena;
pub mod chat;
mod countdowns;
pub mod dialog;
mod event;
pub mod hall;
pub mod icons;
mod people;
pub mod person;
pub mod pieces;
mod profile;
mod rankings;
mod room;
mod shop;
mod spinner;
mod surroundings;
mod table;
mod times;
mod tournaments;
mod watch;

use iced::Element;
use yanwu_client::LobbyState;
use yanwu_protocol::{LobbyEvent, LobbyRequest, RoomId, ShopRequest, TournamentRequest};

pub use self::countdowns::{Countdowns, Heard};
pub use self::event::{Anchor, Event, Fetching, Progress, Route};
pub use self::spinner::spinner;
pub use self::surroundings::Surroundings;

/// A message in words, as in `say!(texts, "coins", coins = 5_i64)`.
macro_rules! say {
    ($texts:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $texts.say(&yanwu_sdk::Text::new($key)$(.with(stringify!($name), $value))*)
    };
}
pub(crate) use say;

/// What the entrance, or all that follows it, puts in the window's frame.
pub struct Page<'a, M> {
    pub header: Option<Element<'a, M>>,
    pub body: Element<'a, M>,
    pub dialog: Option<Element<'a, M>>,
}

impl<'a, M: 'a> Page<'a, M> {
    pub fn map<N: 'a>(self, wrap: fn(M) -> N) -> Page<'a, N> {
        let map = |element: Element<'a, M>| element.map(wrap);
        Page { header: self.header.map(map), body: map(self.body), dialog: self.dialog.map(map) }
    }
}

pub enum Screen {
    Hall(hall::Hall),
    Room(room::Room),
    Watch,
    Tournaments(tournaments::Tournaments),
    Arena(arena::Arena),
    People(people::People),
    Rankings(rankings::Rankings),
    Shop,
    Profile(profile::Profile),
}

#[derive(Clone, Debug)]
pub enum Message {
    Hall(hall::Message),
    Room(room::Message),
    Tournaments(tournaments::Message),
    Arena(arena::Message),
    People(people::Message),
    Rankings(rankings::Message),
    Profile(profile::Message),
    /// From a screen that keeps nothing of its own.
    Event(Event),
}

impl Screen {
    pub fn open(route: Route, state: &LobbyState) -> Self {
        match route {
            Route::Hall => Self::Hall(hall::Hall::default()),
            Route::Room(id) => Self::Room(room::Room::new(id)),
            Route::Watch => Self::Watch,
            Route::Tournaments => Self::Tournaments(tournaments::Tournaments::default()),
            Route::Arena(id) => Self::Arena(arena::Arena::new(id)),
            Route::People => Self::People(people::People::default()),
            Route::Rankings => Self::Rankings(rankings::Rankings::new(state)),
            Route::Shop => Self::Shop,
            Route::Profile(account) => Self::Profile(profile::Profile::new(account)),
        }
    }

    pub fn route(&self) -> Route {
        match self {
            Self::Hall(_) => Route::Hall,
            Self::Room(room) => Route::Room(room.query.room),
            Self::Watch => Route::Watch,
            Self::Tournaments(_) => Route::Tournaments,
            Self::Arena(arena) => Route::Arena(arena.id),
            Self::People(_) => Route::People,
            Self::Rankings(_) => Route::Rankings,
            Self::Shop => Route::Shop,
            Self::Profile(profile) => Route::Profile(profile.account),
        }
    }

    pub fn room(&self) -> Option<RoomId> {
        if let Route::Room(id) = self.route() { Some(id) } else { None }
    }

    /// What asks the server for what it shows.
    pub fn request(&self, state: &LobbyState) -> Option<LobbyRequest> {
        match self {
            Self::Hall(_) => Some(LobbyRequest::Career { of: state.me.account, page: 0 }),
            Self::Room(room) => Some(LobbyRequest::Browse(Some(room.query.clone()))),
            Self::Watch => Some(LobbyRequest::Featured),
            Self::Tournaments(_) => Some(TournamentRequest::List.into()),
            Self::Arena(arena) => Some(arena.request()),
            Self::People(people) => people.request(),
            Self::Rankings(rankings) => rankings.request(),
            Self::Shop => Some(ShopRequest::Purse.into()),
            Self::Profile(profile) => Some(profile.request()),
        }
    }

    /// What stops the server from sending its changes.
    pub fn farewell(&self) -> Option<LobbyRequest> {
        match self {
            Self::Room(_) => Some(LobbyRequest::Browse(None)),
            Self::Arena(_) => Some(TournamentRequest::Follow(None).into()),
            _ => None,
        }
    }

    /// Whether it goes out of date unless it is asked for again.
    pub fn is_polled(&self) -> bool {
        matches!(self, Self::Watch | Self::Tournaments(_))
    }

    pub fn counts_down(&self) -> bool {
        matches!(self, Self::Tournaments(_) | Self::Arena(_) | Self::Shop)
    }

    pub fn hear(&mut self, event: &LobbyEvent) {
        if let (Self::People(people), LobbyEvent::People(event)) = (self, event) {
            people.hear(event);
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match (self, message) {
            (Self::Hall(screen), Message::Hall(message)) => screen.update(message),
            (Self::Room(screen), Message::Room(message)) => screen.update(message),
            (Self::Tournaments(screen), Message::Tournaments(message)) => Some(screen.update(message)),
            (Self::Arena(screen), Message::Arena(message)) => Some(screen.update(message)),
            (Self::People(screen), Message::People(message)) => Some(screen.update(message)),
            (Self::Rankings(screen), Message::Rankings(message)) => Some(screen.update(message)),
            (Self::Profile(screen), Message::Profile(message)) => screen.update(message),
            (_, Message::Event(event)) => Some(event),
            // Its screen has just been left.
            _ => None,
        }
    }

    pub fn view<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        match self {
            Self::Hall(screen) => screen.view(around).map(Message::Hall),
            Self::Room(screen) => screen.view(around).map(Message::Room),
            Self::Watch => watch::view(around).map(Message::Event),
            Self::Tournaments(screen) => screen.view(around).map(Message::Tournaments),
            Self::Arena(screen) => screen.view(around).map(Message::Arena),
            Self::People(screen) => screen.view(around).map(Message::People),
            Self::Rankings(screen) => screen.view(around).map(Message::Rankings),
            Self::Shop => shop::view(around).map(Message::Event),
            Self::Profile(screen) => screen.view(around).map(Message::Profile),
        }
    }
}
