//! Hosting for friends: the switch, what it shows, and the warning before they are cut off.

mod door;
pub mod nearby;
#[cfg(test)]
mod tests;
mod view;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use iced::{Subscription, Task, clipboard, time};
use yanwu_protocol::AccountId;

pub use self::door::{DoorError, OpenDoor, Reach, Signpost};
use crate::home::Home;

/// How often the open dialog counts the friends and reads the addresses again.
const REFRESH: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub enum Message {
    Show,
    Switch(bool),
    Opened(Result<Signpost, DoorError>),
    Closed,
    Copy(SocketAddr),
    Refresh,
    /// Answered by [`Event::Quit`], after a warning if others are playing.
    AskToQuit,
    /// How many others there are, and the step that waits to know.
    Counted(usize, Option<Ending>),
    End(Ending),
    Dismiss,
}

/// A step that cuts friends off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    SwitchOff,
    Quit,
}

pub enum Event {
    Run(Task<Message>),
    Quit,
}

/// The player at this lobby.
#[derive(Default)]
pub struct Host {
    /// If they are signed in to this computer's server.
    pub account: Option<AccountId>,
    /// If they have one.
    pub name: Option<String>,
}

pub struct Hosting {
    home: Arc<Home>,
    door: Door,
    addresses: Vec<SocketAddr>,
    others: usize,
    copied: Option<SocketAddr>,
    is_shown: bool,
    confirming: Option<Ending>,
}

enum Door {
    Shut,
    /// Being opened or shut.
    Moving,
    Open(Signpost),
    Stuck(DoorError),
}

impl Hosting {
    pub fn new(home: Arc<Home>) -> Self {
        Self {
            home,
            door: Door::Shut,
            addresses: Vec::new(),
            others: 0,
            copied: None,
            is_shown: false,
            confirming: None,
        }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.door, Door::Open(_))
    }

    pub fn has_dialog(&self) -> bool {
        self.is_shown || self.confirming.is_some()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        if self.is_shown && self.is_open() {
            time::every(REFRESH).map(|_| Message::Refresh)
        } else {
            Subscription::none()
        }
    }

    pub fn update(&mut self, message: Message, host: Host) -> Option<Event> {
        let home = self.home.clone();

        let task = match message {
            Message::Show => {
                (self.is_shown, self.copied) = (true, None);
                self.count(host, None)
            }
            Message::Switch(true) if matches!(self.door, Door::Shut | Door::Stuck(_)) => {
                self.door = Door::Moving;
                Task::perform(async move { home.open_door(host.name).await }, Message::Opened)
            }
            Message::Switch(false) if self.is_open() => self.count(host, Some(Ending::SwitchOff)),
            Message::Switch(_) => return None,
            Message::Opened(opened) => {
                self.door = opened.map_or_else(Door::Stuck, Door::Open);
                self.count(host, None)
            }
            Message::Closed => {
                self.door = Door::Shut;
                return None;
            }
            Message::Copy(address) => {
                self.copied = Some(address);
                clipboard::write(address.to_string())
            }
            Message::Refresh => self.count(host, None),

            // Behind a shut door there can be only other lobbies of this computer, and one of them takes over.
            Message::AskToQuit if !self.is_open() && home.config.listen.ip().is_loopback() => {
                return self.end(Ending::Quit);
            }
            Message::AskToQuit => self.count(host, Some(Ending::Quit)),
            Message::Counted(0, Some(ending)) | Message::End(ending) => return self.end(ending),
            Message::Counted(others, ending) => {
                (self.others, self.confirming) = (others, ending.or(self.confirming));
                return None;
            }
            Message::Dismiss => {
                self.is_shown &= self.confirming.take().is_some();
                return None;
            }
        };
        Some(Event::Run(task))
    }

    fn count(&mut self, host: Host, ending: Option<Ending>) -> Task<Message> {
        if let Door::Open(signpost) = self.door {
            self.addresses = signpost.addresses();
        }
        let home = self.home.clone();

        Task::perform(async move { home.others(host.account).await }, move |others| {
            Message::Counted(others, ending)
        })
    }

    fn end(&mut self, ending: Ending) -> Option<Event> {
        self.confirming = None;

        if ending == Ending::Quit {
            self.is_shown = false;
            return Some(Event::Quit);
        }
        let home = self.home.clone();
        self.door = Door::Moving;
        Some(Event::Run(Task::perform(async move { home.close_door().await }, |()| Message::Closed)))
    }
}
