//! Anyone's profile: who they are, how they have fared, and their past games.

mod chart;
mod games;
mod records;

use iced::widget::{Row, column, row, text};
use iced::{Center, Element, Fill};
use yanwu_protocol::{AccountId, Career, Contact, LobbyRequest, Person, Record};
use yanwu_ui::parts::{heading, quiet};
use yanwu_ui::style;

use super::dialog::Prompt;
use super::icons::Icon;
use super::person::{self, Relation};
use super::pieces::{self, Pages, empty, line, list, page, small, subheading};
use super::{Anchor, Event, Surroundings, say, times};

#[derive(Clone, Debug)]
pub enum Message {
    /// Draws the rating in this game.
    Chart(String),
    Page(u32),
    Event(Event),
}

pub struct Profile {
    pub account: AccountId,
    page: u32,
    /// With none, the chart is of the game with the most rated games.
    charted: Option<String>,
}

impl Profile {
    pub fn new(account: AccountId) -> Self {
        Self { account, page: 0, charted: None }
    }

    pub fn request(&self) -> LobbyRequest {
        LobbyRequest::Career { of: self.account, page: self.page }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Chart(game) => {
                self.charted = Some(game);
                None
            }
            Message::Page(page) => {
                self.page = page;
                Some(Event::Refresh)
            }
            Message::Event(event) => Some(event),
        }
    }

    pub fn view<'a>(&self, around: Surroundings<'a>) -> Element<'a, Message> {
        let texts = around.texts;
        let Some(career) = around.state.career.as_ref().filter(|career| career.of.account == self.account)
        else {
            return page(pieces::back(around), around.loading(), None).map(Message::Event);
        };

        let games = if career.games.is_empty() {
            let is_own = self.account == around.state.me.account;
            empty(Icon::Scroll, texts.get(if is_own { "no-past-games" } else { "no-games-of-theirs" }), None)
        } else {
            let games =
                list(career.games.iter().map(|(member, summary)| games::entry(*member, summary, around)));
            column![subheading(texts.get("past-games")), games].spacing(8).into()
        };

        // Later pages are turned to for their games alone.
        let has_records = career.page == 0 && !career.records.is_empty();
        let records = has_records.then(|| records::view(career, self.charted.as_deref(), around));
        let pages = Pages { page: career.page, has_more: career.has_more, count: None };

        page(
            introduction(career, around).map(Message::Event),
            column![records, games.map(Message::Event)].spacing(16),
            pages.view(Message::Page, texts),
        )
    }
}

fn introduction<'a>(career: &Career, around: Surroundings<'a>) -> Element<'a, Event> {
    let (texts, contact) = (around.texts, &career.of);
    let sum = |part: fn(&Record) -> u32| career.records.iter().map(part).sum::<u32>();
    let games = sum(Record::games);
    let share = |part| {
        (100 * u64::from(sum(part)) + u64::from(games / 2))
            .checked_div(games.into())
            .map_or("–".to_owned(), |share| format!("{share}%"))
    };

    let standing = match Relation::to(contact.account, around) {
        Relation::Oneself if !around.is_registered() => Some(texts.get("guest-hint")),
        Relation::Asking => Some(texts.get("relation-asking")),
        Relation::Asked => Some(texts.get("relation-asked")),
        Relation::Blocked => Some(texts.get("relation-blocked")),
        _ => person::presence(contact.account, around),
    };
    let since = say!(texts, "here-since", date = times::date(career.since));
    let name =
        column![line(heading(texts.person(&contact.person))), quiet(since), standing.map(quiet)].width(Fill);

    let figures = [
        ("figure-games", games.to_string()),
        ("figure-won", share(|record| record.won)),
        ("figure-escapes", share(|record| record.escaped)),
        ("figure-coins", career.coins.0.to_string()),
    ]
    .map(|(key, figure)| {
        column![text(figure).size(18), quiet(texts.get(key)).size(12)].align_x(Center).into()
    });

    let who = row![person::likeness(contact, 64.0, around), name, Row::from_iter(figures).spacing(16)];
    let buttons = row![pieces::back(around)].extend(actions(contact, around)).spacing(4).wrap();

    column![
        who.spacing(12).align_y(Center),
        buttons,
        around.feedback(Anchor::Person(contact.account)),
        around.feedback(Anchor::Screen)
    ]
    .spacing(8)
    .into()
}

fn actions<'a>(contact: &Contact, around: Surroundings) -> Vec<Element<'a, Event>> {
    let relation = Relation::to(contact.account, around);
    let button = |key, look, event| Element::from(small(around.texts.get(key), look).on_press(event));

    match relation {
        _ if contact.person == Person::Departed => return Vec::new(),
        Relation::Oneself if around.is_registered() => {
            return vec![button("your-account", style::outlined, Event::OpenAccount)];
        }
        Relation::Oneself => return vec![button("register-now", style::primary, Event::OpenAccount)],
        _ => {}
    }

    let mut actions = person::actions(contact, around);
    if relation == Relation::Friend {
        actions.push(button("unfriend", style::plain, Event::Open(Prompt::Unfriend(contact.clone()))));
    }
    if relation != Relation::Blocked {
        actions.push(button("block", style::plain, Event::Open(Prompt::Block(contact.clone()))));
    }
    actions.push(button("report", style::plain, Event::Open(Prompt::Report(contact.clone()))));
    actions
}
