//! The lobby's sections, and the way from screen to screen within one.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use iced::Task;
use iced::widget::operation::{self, RelativeOffset};
use yanwu_protocol::{RoomId, ShopRequest};

use super::{Message, Online};
use crate::screen::{Anchor, Event, Route, Screen, hall, pieces};

/// How many screens back the way leads.
const DEEPEST: usize = 16;
const PAUSE_IN_TYPING: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Play,
    Watch,
    Tournaments,
    People,
    Rankings,
    Shop,
    Profile,
}

/// A section's first screen, and those opened from it. Each stays as it was left.
pub struct Trail {
    pub section: Section,
    first: Screen,
    later: Vec<Screen>,
    /// The first screens of other sections.
    aside: HashMap<Section, Screen>,
}

impl Default for Trail {
    fn default() -> Self {
        let first = Screen::Hall(hall::Hall::default());
        Self { section: Section::Play, first, later: Vec::new(), aside: HashMap::new() }
    }
}

impl Trail {
    pub fn screen(&self) -> &Screen {
        self.later.last().unwrap_or(&self.first)
    }

    pub fn screen_mut(&mut self) -> &mut Screen {
        self.later.last_mut().unwrap_or(&mut self.first)
    }

    pub fn can_go_back(&self) -> bool {
        !self.later.is_empty()
    }

    /// The player stays in a room, and in its chat, while looking at someone met there.
    pub fn room(&self) -> Option<RoomId> {
        self.later.iter().find_map(Screen::room)
    }
}

impl Online {
    pub(super) fn turn_to(&mut self, section: Section) -> Task<Message> {
        let route = match section {
            Section::Play => Route::Hall,
            Section::Watch => Route::Watch,
            Section::Tournaments => Route::Tournaments,
            Section::People => Route::People,
            Section::Rankings => Route::Rankings,
            Section::Shop => Route::Shop,
            Section::Profile => Route::Profile(self.state.me.account),
        };

        while self.leave_screen() {}
        let trail = &mut self.trail;

        if section != trail.section {
            let first = trail.aside.remove(&section).unwrap_or_else(|| Screen::open(route, &self.state));
            trail
                .aside
                .insert(mem::replace(&mut trail.section, section), mem::replace(&mut trail.first, first));
        }
        self.uncover()
    }

    pub(super) fn show(&mut self, route: Route) -> Task<Message> {
        if self.trail.later.len() == DEEPEST {
            self.leave_screen();
        }
        if self.trail.screen().route() != route {
            self.trail.later.push(Screen::open(route, &self.state));
        }
        self.uncover()
    }

    pub(super) fn go_back(&mut self) -> Task<Message> {
        if self.leave_screen() { self.load() } else { Task::none() }
    }

    /// Asks for what the screen shows, at the player's wish, and shows it from the top.
    pub(super) fn load(&mut self) -> Task<Message> {
        self.typing = None;
        self.requests.forget();

        if let Some(request) = self.trail.screen().request(&self.state) {
            self.requests.ask(Anchor::Screen, request);
        }
        operation::snap_to(pieces::PAGE, RelativeOffset::START)
    }

    /// Asks for it again, unnoticed.
    pub(super) fn refresh(&self) {
        if let Some(request) = self.trail.screen().request(&self.state) {
            self.send(request);
        }
    }

    /// Asks for all that a new connection has yet to be told.
    pub(super) fn catch_up(&self) {
        let room = self.trail.later.iter().rev().skip(1).find(|screen| screen.room().is_some());
        let asked = [room, Some(self.trail.screen())].into_iter().flatten();

        self.send(ShopRequest::Purse);
        for request in asked.filter_map(|screen| screen.request(&self.state)).chain(self.chat.request()) {
            self.send(request);
        }
    }

    pub(super) fn refresh_after_pause(&mut self) -> Task<Message> {
        let pause = async { tokio::time::sleep(PAUSE_IN_TYPING).await };
        let (task, handle) = Task::perform(pause, |()| Event::Refresh.into()).abortable();

        self.typing = Some(handle.abort_on_drop());
        task
    }

    fn uncover(&mut self) -> Task<Message> {
        self.is_chat_open &= self.is_wide();
        self.load()
    }

    /// Returns whether there was one to go back from.
    fn leave_screen(&mut self) -> bool {
        let Some(left) = self.trail.later.pop() else { return false };

        if let Some(request) = left.farewell() {
            self.send(request);
        }
        true
    }
}
