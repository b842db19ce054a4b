//! The servers to choose from: this computer, those in the settings, and those found nearby.

use std::sync::Arc;
use std::time::Duration;

use iced::widget::{Id, operation};
use iced::{Subscription, Task, time};
use yanwu_client::{Address, Endpoint, Surveyed};
use yanwu_protocol::Policy;

use crate::home::Home;
use crate::hosting::Reach;
use crate::hosting::nearby::{self, Neighbour};
use crate::link::{self, Failure};
use crate::screen::pieces::cut;
use crate::settings::{Settings, SettingsFile};

pub const ADDRESS_FIELD: Id = Id::new("address");
const REFRESH: Duration = Duration::from_secs(15);
/// The longest host name, and a port.
const ADDRESS_LENGTH: usize = 259;

/// In each, no address stands for this computer.
#[derive(Clone, Debug)]
pub enum Message {
    Open,
    Close,
    Choose(Option<Address>),
    Typed(String),
    Add,
    /// Removes a server, but asks first if accounts would go with it.
    AskToRemove(Address),
    Remove(Address),
    Refresh,
    Surveyed(Option<Address>, Report),
    Nearby(Vec<Neighbour>),
}

pub type Report = Result<Surveyed, Failure>;

impl Message {
    /// Whether it comes by itself, and not from the player.
    pub fn is_news(&self) -> bool {
        matches!(self, Self::Refresh | Self::Surveyed(..) | Self::Nearby(_))
    }
}

pub struct Servers {
    home: Arc<Home>,
    pub chosen: Option<Address>,
    reports: Vec<(Option<Address>, Report)>,
    /// There is one while the whole list is shown.
    pub list: Option<List>,
}

#[derive(Default)]
pub struct List {
    pub nearby: Vec<Neighbour>,
    pub typed: String,
    pub problem: Option<Problem>,
    pub removing: Option<Address>,
}

#[derive(Clone, Copy)]
pub enum Problem {
    BadAddress,
    Full,
}

impl Servers {
    pub fn new(home: Arc<Home>, settings: &Settings) -> Self {
        Self { home, chosen: settings.chosen.clone(), reports: Vec::new(), list: None }
    }

    /// The network hears from this lobby only while the player looks at the list.
    pub fn subscription(&self) -> Subscription<Message> {
        let refresh = time::every(REFRESH).map(|_| Message::Refresh);
        let browse = self.is_browsing().then(|| Subscription::run(nearby::browse).map(Message::Nearby));

        Subscription::batch(browse.into_iter().chain([refresh]))
    }

    pub fn is_browsing(&self) -> bool {
        self.list.is_some() && self.home.reach == Reach::Network
    }

    pub fn update(&mut self, message: Message, settings: &mut SettingsFile) -> Task<Message> {
        let shown_before = self.shown(settings);

        match (message, &mut self.list) {
            (Message::Open, _) => {
                self.list = Some(List::default());
                settings.reload();
                return Task::batch([self.survey(settings), operation::focus(ADDRESS_FIELD)]);
            }
            (Message::Close, _) => self.dismiss(),
            (Message::Refresh, _) => return self.survey(settings),
            (Message::Surveyed(server, report), _) => {
                if let (Some(address), Ok(surveyed)) = (&server, &report) {
                    settings.edit(|settings| settings.learn(address, &surveyed.survey));
                }
                self.reports.retain(|(known, _)| *known != server && shown_before.contains(known));
                self.reports.push((server, report));
            }
            (Message::Choose(server), _) => self.choose(server, settings),

            (_, None) => {}
            (Message::Nearby(nearby), Some(list)) => {
                list.nearby = nearby.into_iter().filter(|found| !found.is_at(&self.home)).collect();
            }
            (Message::Typed(typed), Some(list)) => {
                (list.typed, list.problem) = (cut(&typed, ADDRESS_LENGTH), None);
            }
            (Message::Add, Some(list)) => match list.typed.parse() {
                Ok(address) => self.choose(Some(address), settings),
                Err(_) => list.problem = Some(Problem::BadAddress),
            },
            (Message::AskToRemove(address), Some(list))
                if settings.accounts.iter().any(|account| account.server.as_ref() == Some(&address)) =>
            {
                list.removing = Some(address);
            }
            (Message::AskToRemove(address) | Message::Remove(address), Some(list)) => {
                list.removing = None;
                self.chosen.take_if(|chosen| *chosen == address);
                settings.edit(|settings| settings.forget_server(&address));
            }
        }

        let new = self.shown(settings).into_iter().filter(|server| !shown_before.contains(server));
        Task::batch(new.map(|server| self.ask(server, settings)))
    }

    /// Closes the question about a server, or else the list.
    pub fn dismiss(&mut self) {
        self.list.take_if(|list| list.removing.take().is_none());
    }

    /// Asks every server that is shown how it is.
    pub fn survey(&self, settings: &Settings) -> Task<Message> {
        Task::batch(self.shown(settings).into_iter().map(|server| self.ask(server, settings)))
    }

    pub fn report(&self, server: Option<&Address>) -> Option<&Report> {
        self.reports.iter().find(|(known, _)| known.as_ref() == server).map(|(_, report)| report)
    }

    /// The chosen server's. One that has not said is taken to let everyone in.
    pub fn policy(&self) -> Policy {
        match self.report(self.chosen.as_ref()) {
            Some(Ok(surveyed)) => surveyed.policy,
            _ => Policy::default(),
        }
    }

    /// This computer, then those nearby, then the rest. With the list closed, only the chosen one.
    pub fn shown(&self, settings: &Settings) -> Vec<Option<Address>> {
        let Some(list) = &self.list else { return vec![self.chosen.clone()] };
        let nearby = list.nearby.iter().map(|found| &found.address);
        let saved = settings.servers.iter().map(|server| &server.address);
        let far = saved.filter(|&address| list.neighbour(address).is_none());

        [None].into_iter().chain(nearby.chain(far).cloned().map(Some)).collect()
    }

    fn choose(&mut self, server: Option<Address>, settings: &mut SettingsFile) {
        let Some(list) = &mut self.list else { return };

        let has_room = settings.edit(|settings| {
            if let Some(address) = server.clone() {
                let host = list.neighbour(&address).and_then(|found| found.host.clone());
                let adopted = settings.adopt(Endpoint { address, fingerprint: None })?;
                adopted.name = host.or(adopted.name.take());
            }
            settings.chosen = server.clone();
            Some(())
        });

        match has_room {
            Some(()) => (self.chosen, self.list) = (server, None),
            None => list.problem = Some(Problem::Full),
        }
    }

    fn ask(&self, server: Option<Address>, settings: &Settings) -> Task<Message> {
        let (home, endpoint) = (self.home.clone(), server.as_ref().map(|address| settings.endpoint(address)));
        let report = async move { Ok(yanwu_client::survey(&link::locate(&home, endpoint).await?).await?) };

        Task::perform(report, move |report| Message::Surveyed(server, report))
    }
}

impl List {
    pub fn neighbour(&self, address: &Address) -> Option<&Neighbour> {
        self.nearby.iter().find(|found| &found.address == address)
    }
}
