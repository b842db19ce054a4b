//! The questions that the screens ask, one at a time.

mod download;
mod invite;
mod new_table;
mod options;
mod organise;
pub mod password;
mod report;

use std::collections::HashMap;

use iced::Element;
use iced::widget::{Id, column, container, row, space, text};
use yanwu_client::LobbyState;
use yanwu_protocol::{Contact, LobbyRequest, Occasion, PeopleRequest, RoomId, TableId, TableOptions};
use yanwu_sdk::Seat;
use yanwu_ui::parts::{Press, action, heading, over_everything, rules_page, scroll};
use yanwu_ui::style;

use super::{Anchor, Event, Surroundings, say};
use crate::home::Home;

/// The field that has the focus when a dialog opens.
pub const FIELD: Id = Id::new("dialog-field");

/// What a dialog is opened with.
#[derive(Clone, Debug)]
pub enum Prompt {
    /// Of the game with this id.
    Rules(String),
    /// Number 0 stands for the room's first empty table.
    NewTable(TableId, Seat),
    /// For this request to a locked table.
    Password(LobbyRequest),
    InviteWhere(Contact),
    InviteWhom(Occasion),
    Block(Contact),
    Unfriend(Contact),
    Report(Contact),
    Organise,
    /// The game with this id.
    Download(String),
}

pub enum Dialog {
    Rules(String),
    NewTable(Box<new_table::NewTable>),
    Password(password::Locked),
    InviteWhere(Contact),
    InviteWhom(Occasion),
    /// With the key of the deed, and the request that does it.
    Parting(Contact, &'static str, PeopleRequest),
    Report(report::Report),
    Organise(organise::Organise),
    Download(String, Box<Result<crate::downloads::Offer, yanwu_sdk::Text>>),
}

#[derive(Clone, Debug)]
pub enum Message {
    NewTable(new_table::Message),
    Password(password::Message),
    Report(report::Message),
    Organise(organise::Message),
    Event(Event),
}

impl Dialog {
    /// There is none if this computer lacks the game. `habits` are the options last chosen in each room.
    pub fn open(
        prompt: Prompt,
        state: &LobbyState,
        home: &Home,
        habits: &HashMap<RoomId, TableOptions>,
    ) -> Option<Self> {
        Some(match prompt {
            Prompt::Rules(game) => Self::Rules(game),
            Prompt::NewTable(table, seat) => {
                let form =
                    options::Form::for_table(state.room(table.room)?.0, home, habits.get(&table.room))?;
                Self::NewTable(Box::new(new_table::NewTable::new(table, seat, form)))
            }
            Prompt::Password(request) => Self::Password(password::Locked::new(request)),
            Prompt::InviteWhere(guest) => Self::InviteWhere(guest),
            Prompt::InviteWhom(occasion) => Self::InviteWhom(occasion),
            Prompt::Block(other) => {
                Self::Parting(other.clone(), "block", PeopleRequest::Block(other.account))
            }
            Prompt::Unfriend(other) => {
                Self::Parting(other.clone(), "unfriend", PeopleRequest::Unfriend(other.account))
            }
            Prompt::Report(contact) => Self::Report(report::Report::new(contact)),
            Prompt::Download(game) => {
                let offer = home.downloads.offer(state.game(&game)?, &state.server.address);
                Self::Download(game, Box::new(offer))
            }
            Prompt::Organise => Self::Organise(organise::Organise::new(state, home)?),
        })
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match (self, message) {
            (Self::NewTable(dialog), Message::NewTable(message)) => dialog.update(message),
            (Self::Password(dialog), Message::Password(message)) => dialog.update(message),
            (Self::Report(dialog), Message::Report(message)) => dialog.update(message),
            (Self::Organise(dialog), Message::Organise(message)) => dialog.update(message),
            (_, Message::Event(event)) => Some(event),
            _ => None,
        }
    }

    pub fn view<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        match self {
            Self::Rules(game) => rules_page(around.texts_of(game), "", Message::Event(Event::Close)),
            Self::NewTable(dialog) => dialog.sheet(around).view(Message::NewTable, around),
            Self::Password(dialog) => dialog.sheet(around).view(Message::Password, around),
            Self::InviteWhere(guest) => invite::occasions(guest, around).view(Message::Event, around),
            Self::InviteWhom(occasion) => invite::friends(occasion, around).view(Message::Event, around),
            Self::Parting(other, key, request) => {
                parting(other, key, request, around).view(Message::Event, around)
            }
            Self::Download(game, offer) => download::sheet(game, offer, around).view(Message::Event, around),
            Self::Report(dialog) => dialog.sheet(around).view(Message::Report, around),
            Self::Organise(dialog) => dialog.sheet(around).view(Message::Organise, around),
        }
    }
}

/// What one dialog shows. Its body scrolls if the window is too low for it.
struct Sheet<'a, M> {
    title: String,
    body: Element<'a, M>,
    width: f32,
    /// The key of the words on the button that goes ahead, and what that sends if it can be pressed.
    confirm: Option<(&'static str, Option<M>)>,
}

const NARROW: f32 = 440.0;
const WIDE: f32 = 640.0;

impl<'a, M: Clone + 'a> Sheet<'a, M> {
    fn view(self, wrap: fn(M) -> Message, around: Surroundings<'a>) -> Element<'a, Message> {
        /// Fits the lowest window, with the title and the buttons.
        const TALLEST_BODY: f32 = 376.0;
        let texts = around.texts;

        let close =
            action(texts.get(if self.confirm.is_some() { "cancel" } else { "close" }), style::outlined);
        let confirm: Option<Press<_>> = self
            .confirm
            .map(|(key, message)| action(texts.get(key), style::primary).on_press_maybe(message.map(wrap)));
        let answers = row![
            container(around.feedback(Anchor::Dialog).unwrap_or(space().into())).width(iced::Fill),
            close.on_press(Message::Event(Event::Close)),
            confirm
        ];

        let body = container(scroll(self.body.map(wrap))).max_height(TALLEST_BODY);
        let sheet = column![heading(self.title), body, answers.spacing(8).align_y(iced::Center)];
        over_everything(container(sheet.spacing(16)).padding(24).width(self.width))
    }
}

fn parting<'a>(
    other: &Contact,
    key: &'static str,
    request: &PeopleRequest,
    around: Surroundings,
) -> Sheet<'a, Event> {
    Sheet {
        title: say!(around.texts, &format!("{key}-question"), name = around.texts.person(&other.person)),
        body: text(around.texts.get(&format!("{key}-warning"))).into(),
        width: NARROW,
        confirm: Some((key, Some(Event::go(Anchor::Dialog, request.clone())))),
    }
}
