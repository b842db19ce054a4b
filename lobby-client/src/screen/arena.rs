//! One tournament's live standings.

use iced::widget::{Row, column, container, progress_bar, row, text};
use iced::{Center, Element, Fill, Right};
use yanwu_protocol::{
    Entrant, LobbyRequest, Stage, Standings, Tournament, TournamentId, TournamentRequest, Watching,
};
use yanwu_ui::fonts;
use yanwu_ui::parts::{action, heading, portrait, quiet, warning};
use yanwu_ui::style::{self, Tone};

use super::icons::{Icon, icon};
use super::pieces::{self, Pages, edged, empty, list, page, rank, small, strip, toned};
use super::{Anchor, Event, Heard, Surroundings, person, say, spinner, tournaments};

#[derive(Clone, Debug)]
pub enum Message {
    Page(u32),
    Event(Event),
}

pub struct Arena {
    pub id: TournamentId,
    page: u16,
}

impl Arena {
    pub fn new(id: TournamentId) -> Self {
        Self { id, page: 0 }
    }

    pub fn request(&self) -> LobbyRequest {
        TournamentRequest::Follow(Some((self.id, self.page))).into()
    }

    pub fn update(&mut self, message: Message) -> Event {
        match message {
            Message::Page(page) => {
                self.page = page.try_into().unwrap_or(u16::MAX);
                Event::Refresh
            }
            Message::Event(event) => event,
        }
    }

    pub fn view<'a>(&self, around: Surroundings<'a>) -> Element<'a, Message> {
        let texts = around.texts;
        let Some(standings) = around.state.standings.as_ref().filter(|shown| shown.tournament.id == self.id)
        else {
            return page(pieces::back(around), around.loading(), None).map(Message::Event);
        };
        let tournament = &standings.tournament;

        let title =
            pieces::top(fonts::legible(&tournament.name), tournaments::terms(tournament, around), around);
        let top = column![title, status(standings, around), around.feedback(Anchor::Screen)].spacing(8);

        let entrants = match &standings.entrants[..] {
            [] => empty(Icon::Cup, texts.get("no-entrants"), None),
            entrants => list(entrants.iter().map(|entrant| entry(entrant, tournament, around))),
        };
        let rules = say!(texts, "arena-rules", name = texts.person(&tournament.organiser.person));
        let body = Element::from(column![entrants, quiet(rules)].spacing(8));

        let foot = Pages::among(standings.page, standings.pages).view(Message::Page, texts).map(|pages| {
            let own = standings.own.as_ref().map(|own| entry(own, tournament, around).map(Message::Event));
            column![own, pages].spacing(8).align_x(Center).into()
        });
        page(Element::from(top).map(Message::Event), body.map(Message::Event), foot)
    }
}

/// The clock and the player's part, or once it is over, the winner.
fn status<'a>(standings: &Standings, around: Surroundings<'a>) -> Element<'a, Event> {
    let (texts, tournament) = (around.texts, &standings.tournament);
    let timing = tournaments::timing(tournament.stage, Heard::Standings, around);

    let seconds_left = match tournament.stage {
        Stage::Over { .. } => return winner(tournament, timing, around),
        Stage::Running { seconds_left } => Some(around.countdowns.left(Heard::Standings, seconds_left)),
        Stage::Coming { .. } => None,
    };
    let lack = around.state.game(&tournament.game).and_then(|game| around.lack(game));
    let is_playing = standings.own.as_ref().is_some_and(|own| own.table.is_some());

    // After a game of the tournament, the seat is most likely still that game's, which holds nothing up.
    let has_played = standings.own.as_ref().is_some_and(|own| !own.sheet.is_empty());
    let is_elsewhere = around.state.place.is_some_and(|place| place.seated) && !has_played;
    let advice = match (&standings.own, tournament.is_joined) {
        _ if !around.is_registered() => "tournaments-guest",
        _ if is_playing => "arena-playing",
        (_, true) if seconds_left.is_some() && is_elsewhere => "arena-elsewhere",
        (_, true) if seconds_left.is_some() => "arena-pairing",
        (_, true) => "arena-entered",
        (Some(_), false) => "arena-paused",
        (None, false) => "arena-open",
    };
    let ask = |key, look, request| action(texts.get(key), look).on_press(Event::ask(Anchor::Top, request));
    let button = match standings.own {
        _ if !around.is_registered() => {
            action(texts.get("register-now"), style::primary).on_press(Event::OpenAccount)
        }
        _ if tournament.is_joined => ask("pause", style::outlined, TournamentRequest::Pause(tournament.id)),
        Some(_) => ask("resume", style::primary, TournamentRequest::Join(tournament.id)),
        None => ask("join", style::primary, TournamentRequest::Join(tournament.id)),
    };

    let advice = row![(advice == "arena-pairing").then(|| spinner(14.0)), quiet(texts.get(advice))];
    let words = column![heading(timing), advice.spacing(6).align_y(Center)].width(Fill);
    let clock = seconds_left.map(|left| {
        progress_bar(0.0..=tournament.seconds.max(1) as f32, left as f32).girth(4).style(style::gauge)
    });

    let line = row![words, lack.is_none().then_some(button)].spacing(12).align_y(Center);
    pieces::card(column![line, clock, lack.map(warning), around.feedback(Anchor::Top)].spacing(8)).into()
}

fn winner<'a>(tournament: &Tournament, timing: String, around: Surroundings) -> Element<'a, Event> {
    let (texts, winner) = (around.texts, tournament.leader.as_ref().map(|leader| &leader.person));
    let verdict = winner
        .map_or_else(|| texts.get("no-winner"), |winner| say!(texts, "won-by", name = texts.person(winner)));

    let line = row![
        icon(Icon::Cup, 48.0, |tones| tones.gold),
        winner.map(|winner| portrait(winner, 48.0)),
        column![heading(verdict), quiet(timing)]
    ];
    pieces::card(line.spacing(12).align_y(Center)).style(edged(winner.and(Some(|tones| tones.gold)))).into()
}

fn entry<'a>(entrant: &Entrant, tournament: &Tournament, around: Surroundings<'a>) -> Element<'a, Event> {
    let (texts, account) = (around.texts, entrant.contact.account);
    let is_own = account == around.state.me.account;
    let is_resting = entrant.is_paused && !matches!(tournament.stage, Stage::Over { .. });

    let note = if is_resting {
        say!(texts, "entrant-paused", rating = i64::from(entrant.rating))
    } else {
        entrant.rating.to_string()
    };
    let can_watch = !is_own
        && tournament.options.watching != Watching::Forbidden
        && around.state.game(&tournament.game).is_some_and(|game| around.has(game));
    let watch = entrant.table.filter(|_| can_watch).map(|table| {
        let request = LobbyRequest::Watch { table, password: None };
        small(texts.get("watch"), style::outlined)
            .padding([3, 10])
            .on_press(Event::Go(Anchor::Person(account), request))
    });

    let line = row![
        rank(entrant.rank),
        person::link(&entrant.contact, Some(note), around),
        sheet(&entrant.sheet),
        container(entrant.is_on_streak.then(|| icon(Icon::Flame, 18.0, |tones| tones.accent))).width(18),
        text(entrant.points).size(18).width(36).align_x(Right),
        container(watch).align_right(64),
    ];
    strip(column![line.spacing(8).align_y(Center), around.feedback(Anchor::Person(account))], is_own)
        .padding([2, 12])
        .into()
}

/// What each game scored.
fn sheet<'a>(scores: &[u8]) -> Row<'a, Event> {
    let marks = scores.iter().map(|&score| {
        let tone: Tone = match score {
            0 => |tones| tones.faint,
            1 => |tones| tones.quiet,
            2 => |tones| tones.good,
            _ => |tones| tones.warning,
        };
        toned(score.to_string(), tone).size(14).into()
    });
    Row::from_iter(marks).spacing(3)
}
