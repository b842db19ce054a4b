//! Planning a tournament.

use iced::widget::column;
use yanwu_client::LobbyState;
use yanwu_protocol::{NAME_LENGTH, Name, Plan, TournamentRequest};
use yanwu_ui::parts::{choices, field, warning};

use super::options::{self, Form, labelled};
use super::{FIELD, Sheet, WIDE};
use crate::home::Home;
use crate::screen::pieces::cut;
use crate::screen::{Anchor, Event, Surroundings, times};

/// In minutes.
const WAITS: [u32; 6] = [0, 2, 10, 30, 60, 24 * 60];
const LENGTHS: [u32; 6] = [5, 15, 30, 60, 90, 3 * 60];

#[derive(Clone, Debug)]
pub enum Message {
    Name(String),
    Game(usize),
    Wait(u32),
    Length(u32),
    Form(options::Message),
    Submit,
}

pub struct Organise {
    name: String,
    /// One for each game that can have tournaments. There is at least one.
    forms: Vec<Form>,
    chosen: usize,
    /// Both in minutes.
    wait: u32,
    length: u32,
    /// Whether the player has tried to go ahead, and so should be told what is wrong with the name.
    has_tried: bool,
}

impl Organise {
    pub fn new(state: &LobbyState, home: &Home) -> Option<Self> {
        let games = state.games.iter().filter(|game| Plan::suits(&game.manifest));
        let forms: Vec<_> = games.filter_map(|game| Form::for_tournament(game, home)).collect();

        (!forms.is_empty()).then(|| Self {
            name: String::new(),
            forms,
            chosen: 0,
            wait: 2,
            length: 30,
            has_tried: false,
        })
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Name(typed) => self.name = cut(&typed, *NAME_LENGTH.end()),
            Message::Game(index) => self.chosen = index,
            Message::Wait(minutes) => self.wait = minutes,
            Message::Length(minutes) => self.length = minutes,
            Message::Form(message) => self.forms[self.chosen].update(message),
            Message::Submit => {
                return Some(Event::go(Anchor::Dialog, TournamentRequest::Organise(self.plan()?)));
            }
        }
        None
    }

    pub(super) fn sheet<'a>(&self, around: Surroundings) -> Sheet<'a, Message> {
        let texts = around.texts;
        let name = field(&texts.get("tournament-name-hint"), &self.name).id(FIELD).size(14);
        let problem = Name::parse(&self.name)
            .err()
            .filter(|_| self.has_tried)
            .map(|refusal| warning(texts.refusal(refusal)));

        let games = self.forms.iter().map(|form| around.title(&form.manifest.id)).enumerate();
        let spans = |all: [u32; 6]| {
            all.map(|minutes| {
                (minutes, if minutes == 0 { texts.get("at-once") } else { times::span(minutes * 60, texts) })
            })
        };

        let body = column![
            labelled(
                texts.get("tournament-name"),
                column![name.on_input(Message::Name).on_submit(Message::Submit), problem]
            ),
            labelled(texts.get("tournament-game"), choices(games, self.chosen, Message::Game)),
            labelled(texts.get("tournament-wait"), choices(spans(WAITS), self.wait, Message::Wait)),
            labelled(texts.get("tournament-length"), choices(spans(LENGTHS), self.length, Message::Length)),
            self.forms[self.chosen].view(around).map(Message::Form),
        ];
        Sheet {
            title: texts.get("organise"),
            body: body.spacing(8).into(),
            width: WIDE,
            confirm: Some(("organise-yes", Some(Message::Submit))),
        }
    }

    fn plan(&mut self) -> Option<Plan> {
        let form = &mut self.forms[self.chosen];
        self.has_tried = true;

        Some(Plan {
            name: Name::parse(&self.name).ok()?.as_str().to_owned(),
            game: form.manifest.id.clone(),
            options: form.check()?,
            seconds_to_start: self.wait * 60,
            seconds: self.length * 60,
        })
    }
}
