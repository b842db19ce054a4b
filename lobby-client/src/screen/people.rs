//! Friends, requests, conversations and blocks, and a search for anyone else.

use std::cmp::Reverse;

use iced::widget::{Row, column, row};
use iced::{Center, Element};
use yanwu_protocol::{Contact, LobbyRequest, NAME_LENGTH, PeopleEvent, PeopleRequest, Presence};
use yanwu_ui::parts::field;

use super::icons::Icon;
use super::person::{self, Relation};
use super::pieces::{self, Pages, cut, empty, list, page, strip, tab};
use super::{Anchor, Event, Surroundings, chat, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Friends,
    Requests,
    Messages,
    Blocked,
}

#[derive(Clone, Debug)]
pub enum Message {
    Tab(Tab),
    Search(String),
    Page(u32),
    Event(Event),
}

#[derive(Default)]
pub struct People {
    tab: Tab,
    page: u32,
    /// While it has anything, its results take the tab's place.
    search: String,
    /// The last results, with what was searched for.
    found: Option<(String, Vec<Contact>)>,
}

impl People {
    pub fn request(&self) -> Option<LobbyRequest> {
        self.sought().map(|name| PeopleRequest::Find(name.to_owned()).into())
    }

    pub fn hear(&mut self, event: &PeopleEvent) {
        if let PeopleEvent::Found(sought, found) = event {
            self.found = Some((sought.clone(), found.clone()));
        }
    }

    pub fn update(&mut self, message: Message) -> Event {
        match message {
            Message::Tab(tab) => *self = Self { tab, ..Self::default() },
            Message::Page(page) => self.page = page,
            Message::Search(typed) => {
                (self.search, self.page) = (cut(&typed, *NAME_LENGTH.end()), 0);
                return Event::Typed;
            }
            Message::Event(event) => return event,
        }
        Event::Refresh
    }

    pub fn view<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        let (state, texts) = (around.state, around.texts);
        let online = state.presence.values().filter(|&&presence| presence != Presence::Offline).count();
        let about = say!(
            texts,
            "friends-online",
            online = online as i64,
            friends = state.circle.friends.len() as i64
        );

        let search =
            field(&texts.get("find-people"), &self.search).on_input(Message::Search).size(14).width(240);
        let title = Element::from(pieces::top(texts.get("nav-People"), about, around)).map(Message::Event);

        let tabs = [
            (Tab::Friends, 0),
            (Tab::Requests, state.circle.asking.len()),
            (Tab::Messages, chat::unread(state)),
            (Tab::Blocked, 0),
        ];
        let tabs = tabs.map(|(one, waiting)| {
            let is_chosen = one == self.tab && self.sought().is_none();
            tab(texts.get(&format!("people-{one:?}")), waiting, is_chosen).on_press(Message::Tab(one)).into()
        });
        let top = column![row![title, search].spacing(12).align_y(Center), Row::from_iter(tabs).spacing(4)];

        let (body, pages) = self.body(around);
        page(
            top.spacing(8),
            body.map(Message::Event),
            pages.and_then(|pages| pages.view(Message::Page, texts)),
        )
    }

    fn sought(&self) -> Option<&str> {
        Some(self.search.trim()).filter(|name| !name.is_empty())
    }

    fn body<'a>(&'a self, around: Surroundings<'a>) -> (Element<'a, Event>, Option<Pages>) {
        let (state, circle) = (around.state, &around.state.circle);

        let (mut contacts, if_empty): (Vec<_>, _) = match (self.sought(), &self.found, self.tab) {
            (Some(sought), Some((answered, found)), _) if sought == answered => {
                (found.iter().collect(), "nobody-found")
            }
            (Some(_), ..) => return (around.loading(), None),
            (_, _, Tab::Friends) => (circle.friends.iter().collect(), "no-friends"),
            (_, _, Tab::Requests) => (circle.asking.iter().chain(&circle.asked).collect(), "no-requests"),
            (_, _, Tab::Blocked) => (circle.blocked.iter().collect(), "no-blocks"),
            (_, _, Tab::Messages) => {
                let (shown, pages) = Pages::of(&state.conversations, self.page);
                return (chat::conversations(shown, around), Some(pages));
            }
        };
        if contacts.is_empty() {
            return (empty(Icon::People, around.texts.get(if_empty), None), None);
        }

        contacts.sort_by_key(|contact| Reverse(around.is_online(contact.account)));

        let (shown, pages) = Pages::of(&contacts, self.page);
        (list(shown.iter().map(|contact| entry(contact, around))), Some(pages))
    }
}

fn entry<'a>(contact: &Contact, around: Surroundings<'a>) -> Element<'a, Event> {
    let note = match Relation::to(contact.account, around) {
        Relation::Asking => Some(around.texts.get("relation-asking")),
        Relation::Asked => Some(around.texts.get("relation-asked")),
        _ => person::presence(contact.account, around),
    };

    let line = row![person::link(contact, note, around)].extend(person::actions(contact, around));
    strip(column![line.spacing(4).align_y(Center), around.feedback(Anchor::Person(contact.account))], false)
        .into()
}
