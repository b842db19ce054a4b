//! Another player wherever they are shown: their name, where they are, and what can be done about them.

use iced::widget::{Row, column, container, row, space, stack, text};
use iced::{Center, Element, Fill, Theme, border};
use yanwu_protocol::{AccountId, Contact, LobbyRequest, PeopleRequest, Person, Presence, Rating};
use yanwu_ui::parts::{Press, portrait, press, quiet};
use yanwu_ui::style::{self, Tone};

use super::dialog::Prompt;
use super::pieces::{Look, line, small};
use super::{Anchor, Event, Route, Surroundings, say};

/// What someone is to the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Oneself,
    Friend,
    Asking,
    Asked,
    Blocked,
    Stranger,
}

impl Relation {
    pub fn to(account: AccountId, around: Surroundings) -> Self {
        let circle = &around.state.circle;
        let lists = [
            (&circle.blocked, Self::Blocked),
            (&circle.friends, Self::Friend),
            (&circle.asking, Self::Asking),
            (&circle.asked, Self::Asked),
        ];

        if account == around.state.me.account {
            return Self::Oneself;
        }
        let found = lists.into_iter().find(|(list, _)| list.iter().any(|known| known.account == account));
        found.map_or(Self::Stranger, |(_, relation)| relation)
    }
}

/// A portrait and a name, which open the profile.
pub fn link<'a>(contact: &Contact, note: Option<String>, around: Surroundings) -> Press<'a, Event> {
    let opens = (contact.person != Person::Departed).then_some(Event::Show(Route::Profile(contact.account)));
    press(nameplate(contact, note, around)).padding([2, 4]).width(Fill).on_press_maybe(opens)
}

pub fn nameplate<'a, M: 'a>(contact: &Contact, note: Option<String>, around: Surroundings) -> Row<'a, M> {
    let words = column![line(text(around.texts.person(&contact.person))), note.map(|note| line(quiet(note)))];
    row![likeness(contact, 36.0, around), words.width(Fill)].spacing(10).align_y(Center)
}

/// A friend's has a dot while they are signed in.
pub fn likeness<'a, M: 'a>(contact: &Contact, size: f32, around: Surroundings) -> Element<'a, M> {
    let face = portrait(&contact.person, size);
    let tone: Tone = match around.state.presence.get(&contact.account) {
        Some(Presence::InLobby) => |_| style::colour(yanwu_sdk::palette::HILL_GREEN),
        Some(Presence::At(_)) => |tones| tones.gold,
        Some(Presence::Offline) | None => return face,
    };

    let look = move |theme: &Theme| {
        let tones = style::tones(theme);
        container::background(tone(tones)).border(border::rounded(size).width(2).color(tones.card))
    };
    let dot = container(space()).center(size / 6.0 + 7.0).style(look);
    stack![face, container(dot).align_right(Fill).align_bottom(Fill)].into()
}

/// Only a friend's is known.
pub fn presence(account: AccountId, around: Surroundings) -> Option<String> {
    Some(match *around.state.presence.get(&account)? {
        Presence::Offline => around.texts.get("presence-offline"),
        Presence::InLobby => around.texts.get("presence-lobby"),
        Presence::At(place) => {
            let key = if place.seated { "presence-playing" } else { "presence-watching" };
            say!(around.texts, key, place = around.whereabouts(place))
        }
    })
}

/// With a question mark while it is provisional.
pub fn rating(rating: &Rating) -> String {
    format!("{}{}", rating.rating, if rating.is_provisional() { "?" } else { "" })
}

/// What one most likely wants to do. A refusal belongs at `Anchor::Person`.
pub fn actions<'a>(contact: &Contact, around: Surroundings) -> Vec<Element<'a, Event>> {
    let account = contact.account;
    let button = |key, look: Look, event| small(around.texts.get(key), look).on_press(event).into();
    let ask = |request: fn(AccountId) -> PeopleRequest| Event::ask(Anchor::Person(account), request(account));

    let write = button("write", style::outlined, Event::Converse(contact.clone()));
    let invite = || button("invite", style::outlined, Event::Open(Prompt::InviteWhere(contact.clone())));

    match Relation::to(account, around) {
        Relation::Oneself => Vec::new(),
        Relation::Blocked => vec![button("unblock", style::outlined, ask(PeopleRequest::Unblock))],
        Relation::Stranger => {
            vec![button("befriend", style::dark, ask(PeopleRequest::Befriend)), invite(), write]
        }
        Relation::Asked => {
            vec![button("unask", style::outlined, ask(PeopleRequest::Unfriend)), invite(), write]
        }
        Relation::Asking => vec![
            button("accept", style::primary, ask(PeopleRequest::Befriend)),
            button("decline", style::outlined, ask(PeopleRequest::Unfriend)),
            write,
        ],
        Relation::Friend => match around.state.presence.get(&account).copied().unwrap_or_default() {
            Presence::Offline => vec![write],
            Presence::At(place)
                if around.state.place.is_some_and(|own| own.seated && own.table == place.table) =>
            {
                vec![write]
            }
            Presence::At(place) if around.game_in(place.table.room).is_some_and(|game| around.has(game)) => {
                let visit = |seated| {
                    Event::go(
                        Anchor::Person(account),
                        LobbyRequest::Visit { friend: account, seated, password: None },
                    )
                };
                vec![
                    button("join", style::dark, visit(true)),
                    button("watch", style::outlined, visit(false)),
                    invite(),
                    write,
                ]
            }
            _ => vec![invite(), write],
        },
    }
}
