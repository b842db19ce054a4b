//! One room's tables.

use std::sync::Arc;

use iced::advanced::widget::Id;
use iced::widget::{Row, column, container, row, scrollable, text};
use iced::{Center, Element, Fill};
use yanwu_plugins::{Plugin, Tag};
use yanwu_protocol::{
    GameListing, LobbyRequest, PASSWORD_LENGTH, Password, Refusal, RoomId, SideId, TableId,
};
use yanwu_sdk::boundary::Setup;
use yanwu_sdk::{Seat, Text};
use yanwu_ui::parts::{action, dialog, field, heading, quiet, rules_page, warning};
use yanwu_ui::style;

use super::new_table::{self, Form};
use super::{Surroundings, table_card};
use crate::painting;

const PASSWORD_FIELD: Id = Id::new("table-password");

/// Where the player wants to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    pub table: TableId,
    pub spot: Spot,
    pub locked: bool,
    /// Whether nobody sits there yet.
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Seat(Seat),
    /// Any of its free seats.
    Side(SideId),
    Gallery,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Back,
    ShowRules,
    Pick(Destination),
    Form(new_table::Message),
    Guess(Password),
    /// Answers whichever question is open.
    Confirm,
    Dismiss,
}

pub enum Event {
    Back,
    Go(LobbyRequest),
    Focus(Id),
}

pub struct Room {
    pub id: RoomId,
    /// This computer's copy of the game.
    plugin: Arc<Plugin>,
    /// It keeps its choices from one table to the next.
    form: Form,
    dialog: Option<Dialog>,
}

enum Dialog {
    Rules,
    NewTable(TableId, Seat),
    Locked { destination: Destination, guess: Password, was_wrong: bool },
}

impl Room {
    pub fn new(id: RoomId, game: &GameListing, plugin: Arc<Plugin>) -> Self {
        Self { id, plugin, form: Form::new(&game.manifest), dialog: None }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match (message, &mut self.dialog) {
            (Message::Back, _) => return Some(Event::Back),
            (Message::ShowRules, dialog) => *dialog = Some(Dialog::Rules),
            (Message::Pick(Destination { table, spot: Spot::Seat(seat), is_new: true, .. }), dialog) => {
                *dialog = Some(Dialog::NewTable(table, seat));
            }
            (Message::Pick(Destination { table, spot: Spot::Side(side), is_new: true, .. }), dialog) => {
                *dialog = Some(Dialog::NewTable(table, Seat(side.0.into())));
            }
            (Message::Pick(destination), dialog) if destination.locked => {
                *dialog = Some(Dialog::Locked { destination, guess: Password::default(), was_wrong: false });
                return Some(Event::Focus(PASSWORD_FIELD));
            }
            (Message::Pick(destination), _) => return Some(go(destination, None)),
            (Message::Form(new_table::Message::Submit), _) => return self.update(Message::Confirm),
            (Message::Form(message), _) => self.form.update(message),
            (Message::Guess(typed), Some(Dialog::Locked { guess, .. })) => {
                *guess = Password(typed.0.chars().take(*PASSWORD_LENGTH.end()).collect());
            }
            (Message::Confirm, Some(Dialog::Locked { destination, guess, .. })) => {
                return Some(go(*destination, Some(guess.clone())));
            }
            (Message::Confirm, &mut Some(Dialog::NewTable(table, seat))) => return self.open(table, seat),
            (_, dialog) => *dialog = None,
        }
        None
    }

    pub fn admitted(&mut self) {
        (self.dialog, self.form.password) = (None, Password::default());
    }

    /// Returns whether this screen shows the refusal itself.
    pub fn refused(&mut self, refusal: Refusal) -> bool {
        match &mut self.dialog {
            Some(Dialog::Locked { was_wrong, .. }) if refusal == Refusal::WrongTablePassword => {
                *was_wrong = true
            }
            dialog => *dialog = None,
        }
        self.dialog.is_some()
    }

    pub fn view<'a>(&'a self, around: Surroundings<'a>) -> Element<'a, Message> {
        let Surroundings { state, texts, .. } = around;
        let Some((game, room)) = state.room(self.id) else {
            return text(texts.refusal(Refusal::NotFound)).into();
        };

        let rules = action(texts.get("show-rules"), style::outlined).on_press(Message::ShowRules);
        let top = row![
            action(texts.get("all-games"), style::outlined).on_press(Message::Back),
            painting::picture(&game.manifest.picture, 96.0),
            column![
                heading(format!("{} · {}", around.texts_of(game).get("title"), texts.room(room))),
                quiet(texts.get("room-hint"))
            ]
            .width(Fill),
            around.texts_of(game).has("rules").then_some(rules),
        ];

        let listings = state.tables.values().filter(|listing| listing.id.room == self.id);
        let cards: Vec<_> =
            listings.map(|listing| table_card::view(listing, game, around).map(Message::Pick)).collect();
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

    pub fn dialog<'a>(&'a self, around: Surroundings) -> Option<Element<'a, Message>> {
        let (texts, (game, _)) = (around.texts, around.state.room(self.id)?);
        let answers = |key| {
            let cancel = action(texts.get("cancel"), style::outlined).on_press(Message::Dismiss);
            [cancel, action(texts.get(key), style::primary).on_press(Message::Confirm)]
        };

        Some(match self.dialog.as_ref()? {
            Dialog::Rules => rules_page(around.texts_of(game), Message::Dismiss),
            Dialog::NewTable(table, _) => {
                let title = texts.say(&Text::new("new-table").with("number", table.number));
                dialog(title, self.form.view(game, around).map(Message::Form), answers("sit-down"))
            }
            Dialog::Locked { guess, was_wrong, .. } => {
                let entry = field(&texts.get("password"), &guess.0).id(PASSWORD_FIELD).secure(true);
                let entry =
                    entry.on_input(|typed| Message::Guess(Password(typed))).on_submit(Message::Confirm);
                let wrong = was_wrong.then(|| warning(texts.refusal(Refusal::WrongTablePassword)));

                dialog(
                    texts.get("locked-question"),
                    column![entry, wrong].spacing(8),
                    answers("locked-enter"),
                )
            }
        })
    }

    /// The server would refuse bad options too, but only the game itself can say why.
    fn open(&mut self, table: TableId, seat: Seat) -> Option<Event> {
        let options = self.form.options.clone();
        let settings =
            options.choices.iter().map(|(key, value)| (key.clone(), value.as_str().into())).collect();
        let tag = Tag { game: self.plugin.manifest().id.clone(), table: table.number.to_string() };

        self.form.problem =
            self.plugin.create_game(&Setup { settings, seed: [0; 32] }, tag).err().map(|fault| fault.0);
        let request = LobbyRequest::Open { table, seat, password: Some(self.form.password.clone()), options };
        self.form.problem.is_none().then_some(Event::Go(request))
    }
}

fn go(Destination { table, spot, .. }: Destination, password: Option<Password>) -> Event {
    Event::Go(match spot {
        Spot::Seat(seat) => LobbyRequest::Sit { table, seat, password },
        Spot::Side(side) => LobbyRequest::Join { table, side, password },
        Spot::Gallery => LobbyRequest::Watch { table, password },
    })
}
