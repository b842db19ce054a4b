//! The arena tournaments: under way, to come, and lately over.

use iced::widget::{column, row, text};
use iced::{Center, Element, Fill, Right};
use yanwu_protocol::{Plan, Stage, Tournament};
use yanwu_ui::parts::{press, quiet};
use yanwu_ui::{fonts, style};

use super::dialog::Prompt;
use super::icons::Icon;
use super::pieces::{self, Pages, card_button, empty, line, list, page, small, subheading, tag};
use super::{Event, Heard, Route, Surroundings, say, times};
use crate::painting;

#[derive(Clone, Debug)]
pub enum Message {
    Page(u32),
    Event(Event),
}

#[derive(Default)]
pub struct Tournaments {
    page: u32,
}

impl Tournaments {
    pub fn update(&mut self, message: Message) -> Event {
        match message {
            Message::Page(page) => {
                self.page = page;
                Event::Refresh
            }
            Message::Event(event) => event,
        }
    }

    pub fn view<'a>(&self, around: Surroundings<'a>) -> Element<'a, Message> {
        let texts = around.texts;
        let is_possible =
            around.state.games.iter().any(|game| Plan::suits(&game.manifest) && around.has(game));

        let (about, key, event) = match around.is_registered() {
            true => ("tournaments-about", "organise", Event::Open(Prompt::Organise)),
            false => ("tournaments-guest", "register-now", Event::OpenAccount),
        };
        let top = pieces::top(texts.get("nav-Tournaments"), texts.get(about), around)
            .push(is_possible.then(|| small(texts.get(key), style::primary).on_press(event)));

        let (shown, pages) = Pages::of(around.state.tournaments.as_deref().unwrap_or_default(), self.page);
        let body = match around.state.tournaments {
            None => around.loading(),
            Some(_) if shown.is_empty() => empty(
                Icon::Cup,
                texts.get(if is_possible { "no-tournaments" } else { "no-tournament-games" }),
                None,
            ),
            Some(_) => list(shown.iter().map(|tournament| entry(tournament, around))),
        };
        page(
            Element::from(top).map(Message::Event),
            body.map(Message::Event),
            pages.view(Message::Page, texts),
        )
    }
}

/// Its game, its rules and its length.
pub fn terms(tournament: &Tournament, around: Surroundings) -> String {
    let (id, own) = (&tournament.game, around.texts_of(&tournament.game));
    let options = around.state.game(id).map(|game| own.terms(&tournament.options, &game.manifest));

    let mut parts = vec![around.title(id), times::span(tournament.seconds, around.texts)];
    parts.extend(options.into_iter().flatten());
    parts.join(" · ")
}

/// How long it has left, how long until it starts, or when it ended.
pub fn timing(stage: Stage, heard: Heard, around: Surroundings) -> String {
    let time = |seconds| times::countdown(around.countdowns.left(heard, seconds), around.texts);

    match stage {
        Stage::Running { seconds_left } => say!(around.texts, "ends-in", time = time(seconds_left)),
        Stage::Coming { seconds_to_start } => say!(around.texts, "starts-in", time = time(seconds_to_start)),
        Stage::Over { at } => say!(around.texts, "ended-at", time = times::moment(at)),
    }
}

fn entry<'a>(tournament: &Tournament, around: Surroundings<'a>) -> Element<'a, Event> {
    let (texts, is_over) = (around.texts, matches!(tournament.stage, Stage::Over { .. }));

    let title = row![
        line(subheading(fonts::legible(&tournament.name))),
        matches!(tournament.stage, Stage::Running { .. })
            .then(|| tag(texts.get("under-way"), |tones| tones.accent)),
        (tournament.is_joined && !is_over).then(|| tag(texts.get("joined"), |tones| tones.pine)),
    ];
    let leader = tournament.leader.as_ref().map(|leader| {
        say!(texts, if is_over { "won-by" } else { "led-by" }, name = texts.person(&leader.person))
    });
    let entrants = say!(texts, "entrants", count = i64::from(tournament.entrants));
    let field = [entrants].into_iter().chain(leader).collect::<Vec<_>>().join(" · ");

    let content = row![
        around.state.game(&tournament.game).map(|game| painting::picture(&game.manifest.picture, 112.0)),
        column![title.spacing(8).align_y(Center), line(quiet(terms(tournament, around))), line(quiet(field))]
            .width(Fill),
        text(timing(tournament.stage, Heard::Tournaments, around)).size(14).align_x(Right),
        text("›"),
    ];
    press(content.spacing(12).align_y(Center))
        .padding([8, 12])
        .style(card_button)
        .on_press(Event::Show(Route::Arena(tournament.id)))
        .into()
}
