//! The chat panel: the lobby, the room being browsed, and private conversations.

use std::mem;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, column, container, row, space, text};
use iced::{Center, Element, Fill};
use yanwu_client::LobbyState;
use yanwu_protocol::{
    CHAT_LENGTH, Channel, ChatRequest, Contact, Conversation, Line, LobbyRequest, RoomId, clean_chat,
};
use yanwu_ui::parts::{divider, field, portrait, press, quiet, scroll};
use yanwu_ui::{fonts, style};

use super::icons::Icon;
use super::pieces::{badge, card_button, cut, empty, line, list, small, tab, within};
use super::{Anchor, Event, Route, Surroundings, person, times};

pub const FIELD: Id = Id::new("chat-line");
/// Lines that one person says within this many seconds of each other go under one name.
const ONE_BREATH: u64 = 180;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Lobby,
    Room,
    Private,
}

#[derive(Clone, Debug)]
pub enum Message {
    Tab(Tab),
    Draft(String),
    Send,
    Event(Event),
}

#[derive(Default)]
pub struct Chat {
    tab: Tab,
    /// With none, the private tab lists the conversations.
    partner: Option<Contact>,
    draft: String,
}

impl Chat {
    /// The one on show, given the room that the player is in.
    pub fn channel(&self, room: Option<RoomId>) -> Option<Channel> {
        match (self.tab, room) {
            (Tab::Private, _) => self.partner.as_ref().map(|partner| Channel::Private(partner.account)),
            (Tab::Room, Some(room)) => Some(Channel::Room(room)),
            _ => Some(Channel::Lobby),
        }
    }

    /// What asks for the conversation on show. Other histories come unasked.
    pub fn request(&self) -> Option<LobbyRequest> {
        self.partner.as_ref().map(history)
    }

    /// Returns the request for its history.
    pub fn converse(&mut self, partner: Contact) -> LobbyRequest {
        let request = history(&partner);

        *self = Self { tab: Tab::Private, partner: Some(partner), draft: String::new() };
        request
    }

    /// Puts a line that was refused back in the field.
    pub fn give_back(&mut self, line: String) {
        if self.draft.is_empty() {
            self.draft = line;
        }
    }

    pub fn update(&mut self, message: Message, room: Option<RoomId>) -> Option<Event> {
        match message {
            // What was typed for one person must not go to everyone.
            Message::Tab(tab) => *self = Self { tab, ..Self::default() },
            Message::Draft(typed) => self.draft = cut(&typed, *CHAT_LENGTH.end()),
            Message::Send => {
                let (channel, line) = (self.channel(room)?, clean_chat(&mem::take(&mut self.draft)).ok()?);
                return Some(Event::ask(Anchor::Chat, ChatRequest::Say(channel, line)));
            }
            Message::Event(event) => return Some(event),
        }
        None
    }

    pub fn view<'a>(&'a self, room: Option<RoomId>, around: Surroundings<'a>) -> Element<'a, Message> {
        let (texts, channel) = (around.texts, self.channel(room));
        let chosen = if self.tab == Tab::Room && room.is_none() { Tab::Lobby } else { self.tab };

        let tab = |one, waiting| {
            tab(texts.get(&format!("talk-{one:?}")), waiting, one == chosen).on_press(Message::Tab(one))
        };
        let tabs = row![
            tab(Tab::Lobby, 0),
            room.map(|_| tab(Tab::Room, 0)),
            tab(Tab::Private, unread(around.state)),
            space::horizontal(),
            super::pieces::cross(Message::Event(Event::ToggleChat)),
        ];

        let body = match channel {
            Some(channel) => self.talk(channel, around),
            None => {
                Element::from(scroll(conversations(&around.state.conversations, around))).map(Message::Event)
            }
        };
        column![tabs.spacing(2), divider(), body].spacing(8).padding(8).height(Fill).into()
    }

    fn talk<'a>(&'a self, channel: Channel, around: Surroundings<'a>) -> Element<'a, Message> {
        let texts = around.texts;
        let partner = self.partner.as_ref().map(|partner| {
            let link = person::link(partner, person::presence(partner.account, around), around);
            let back = small("‹".into(), style::plain).on_press(Message::Tab(Tab::Private));
            row![back, Element::from(link).map(Message::Event)].align_y(Center)
        });

        let lines = match around.state.chat.get(&channel).map(Vec::as_slice) {
            None if around.feedback::<Event>(Anchor::Chat).is_none() => {
                container(super::spinner(24.0)).center(Fill).into()
            }
            None | Some([]) => empty(Icon::Bubble, texts.get("talk-empty"), None),
            Some(lines) => scroll(transcript(lines, around)).anchor_bottom().into(),
        };

        let entry = field(&texts.get("chat-placeholder"), &self.draft).id(FIELD).size(14);
        let send = small(texts.get("send"), style::dark).padding([8, 12]);
        let entry = row![
            entry.on_input(Message::Draft).on_submit(Message::Send),
            send.on_press_maybe(clean_chat(&self.draft).is_ok().then_some(Message::Send))
        ];

        // What comes and goes is boxed, so that the field keeps its place among its siblings, and the focus.
        column![
            container(partner),
            container(lines.map(Message::Event)).height(Fill),
            container(around.feedback(Anchor::Chat)),
            entry.spacing(4)
        ]
        .spacing(4)
        .into()
    }
}

/// How many private lines wait to be read.
pub fn unread(state: &LobbyState) -> usize {
    state.conversations.iter().map(|conversation| conversation.unread as usize).sum()
}

pub fn conversations<'a>(conversations: &[Conversation], around: Surroundings) -> Element<'a, Event> {
    if conversations.is_empty() {
        return empty(Icon::Bubble, around.texts.get("no-conversations"), None);
    }

    list(conversations.iter().map(|Conversation { with, unread }| {
        let plate = person::nameplate(with, person::presence(with.account, around), around)
            .push(badge(*unread as usize));
        press(plate).padding([6, 10]).style(card_button).on_press(Event::Converse(with.clone())).into()
    }))
}

fn history(partner: &Contact) -> LobbyRequest {
    ChatRequest::History(Channel::Private(partner.account)).into()
}

fn transcript<'a>(lines: &[Line], around: Surroundings) -> Column<'a, Event> {
    let speeches = lines.chunk_by(|one, next| one.from == next.from && one.at.abs_diff(next.at) < ONE_BREATH);
    Column::from_iter(speeches.map(|speech| self::speech(speech, around))).spacing(8).width(Fill)
}

/// Some lines from one person, of which there is at least one.
fn speech<'a>(lines: &[Line], around: Surroundings) -> Element<'a, Event> {
    let Line { from, at, .. } = &lines[0];
    let tone: style::Tone =
        if from.account == around.state.me.account { |tones| tones.warning } else { |tones| tones.good };

    let name = press(within(112.0, 13.0, &around.texts.person(&from.person)).style(style::words(tone)))
        .padding(0)
        .on_press(Event::Show(Route::Profile(from.account)));
    let head = row![name, line(quiet(times::moment(*at)).size(11))].spacing(6).align_y(Center);
    let said = lines
        .iter()
        .map(|line| text(fonts::legible(&line.text)).size(14).wrapping(Wrapping::WordOrGlyph).into());

    row![portrait(&from.person, 28.0), column![head].extend(said).width(Fill)].spacing(8).into()
}
