//! One room's tables.

use iced::advanced::widget::Id;
use iced::widget::{Row, column, container, row, scrollable, text, tooltip};
use iced::{Center, Element, Fill};
use yanwu_protocol::{LobbyRequest, PASSWORD_LENGTH, Password, Refusal, RoomId, TableId};
use yanwu_sdk::Seat;
use yanwu_ui::parts::{action, dialog, field, heading, quiet, warning};
use yanwu_ui::{Texts, style};

use super::{Surroundings, table_card};
use crate::painting;

const PASSWORD_FIELD: Id = Id::new("table-password");

/// Where the player wants to go. With no seat, it is to watch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    pub table: TableId,
    pub seat: Option<Seat>,
    pub locked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Back,
    Pick(Destination),
    Lock(Password),
    Guess(Password),
    Unlock,
    Dismiss,
}

pub enum Event {
    Back,
    Go(LobbyRequest),
    Focus(Id),
}

pub struct Room {
    pub id: RoomId,
    /// The password for a table that this player is the first to sit at.
    lock: Password,
    asking: Option<Question>,
}

struct Question {
    destination: Destination,
    guess: Password,
    was_wrong: bool,
}

impl Room {
    pub fn new(id: RoomId) -> Self {
        Self { id, lock: Password::default(), asking: None }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        let shortened = |typed: Password| Password(typed.0.chars().take(*PASSWORD_LENGTH.end()).collect());

        match message {
            Message::Back => return Some(Event::Back),
            Message::Pick(destination) if destination.locked => {
                self.asking = Some(Question { destination, guess: Password::default(), was_wrong: false });
                return Some(Event::Focus(PASSWORD_FIELD));
            }
            Message::Pick(destination) => return Some(go(destination, &self.lock)),
            Message::Lock(typed) => self.lock = shortened(typed),
            Message::Guess(typed) => self.asking.as_mut()?.guess = shortened(typed),
            Message::Unlock => {
                return self.asking.as_ref().map(|question| go(question.destination, &question.guess));
            }
            Message::Dismiss => self.asking = None,
        }
        None
    }

    pub fn admitted(&mut self) {
        *self = Self::new(self.id);
    }

    /// Returns whether this screen shows the refusal itself.
    pub fn refused(&mut self, refusal: Refusal) -> bool {
        let question = self.asking.take().filter(|_| refusal == Refusal::WrongTablePassword);
        self.asking = question.map(|question| Question { was_wrong: true, ..question });
        self.asking.is_some()
    }

    pub fn view<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        let Surroundings { state, texts, .. } = around;
        let Some((game, room)) = state.room(self.id) else {
            return text(texts.refusal(Refusal::NotFound)).into();
        };

        let lock = field(&texts.get("lock-table"), &self.lock.0)
            .secure(true)
            .on_input(|typed| Message::Lock(Password(typed)));
        let lock_hint = container(quiet(texts.get("lock-hint"))).padding(8).max_width(260).style(style::card);
        let top = row![
            action(texts.get("all-games"), style::outlined).on_press(Message::Back),
            painting::picture(&game.manifest.picture, 96.0),
            column![
                heading(format!("{} · {}", around.about(game, "title"), texts.room(room))),
                quiet(texts.get("room-hint"))
            ]
            .width(Fill),
            tooltip(lock.width(210), lock_hint, tooltip::Position::Bottom),
        ];

        let listings = state.tables.values().filter(|listing| listing.id.room == self.id);
        let cards: Vec<_> = listings
            .map(|listing| table_card::view(listing, &game.manifest, around).map(Message::Pick))
            .collect();
        let tables: Element<_> = if cards.is_empty() {
            quiet(texts.get("loading-tables")).into()
        } else {
            Row::from_vec(cards).spacing(16).wrap().vertical_spacing(16).into()
        };

        column![
            container(top.spacing(16).align_y(Center)).padding([12, 24]),
            scrollable(container(tables).padding([8, 16]).center_x(Fill)).height(Fill),
        ]
        .into()
    }

    pub fn dialog(&self, texts: &Texts) -> Option<Element<'_, Message>> {
        let question = self.asking.as_ref()?;

        let entry = field(&texts.get("password"), &question.guess.0).id(PASSWORD_FIELD).secure(true);
        let entry = entry.on_input(|typed| Message::Guess(Password(typed))).on_submit(Message::Unlock);
        let wrong = question.was_wrong.then(|| warning(texts.refusal(Refusal::WrongTablePassword)));

        let cancel = action(texts.get("cancel"), style::outlined).on_press(Message::Dismiss);
        let enter = action(texts.get("locked-enter"), style::primary).on_press(Message::Unlock);
        Some(dialog(texts.get("locked-question"), column![entry, wrong].spacing(8), [cancel, enter]))
    }
}

fn go(Destination { table, seat, .. }: Destination, password: &Password) -> Event {
    let password = Some(password.clone()).filter(|password| !password.0.is_empty());

    Event::Go(match seat {
        Some(seat) => LobbyRequest::Sit { table, seat, password },
        None => LobbyRequest::Watch { table, password },
    })
}
