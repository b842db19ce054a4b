//! Two players lay down their cards in turn, and the higher last card wins. `yanwu-kit check` must find each flaw.

#![forbid(unsafe_code)]

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};
use yanwu_sdk::parts::Card;
use yanwu_sdk::table::{Ending, Request, Rules, UpdateOf, Viewer};
use yanwu_sdk::view::{Anchor, Frame, Input, Stage, View, Widget};
use yanwu_sdk::{Manifest, Random, Seat, Text};

yanwu_sdk::export!(table: Game, view: Hand, manifest: || Manifest::table("flawed", "1", 2..=2));

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Flaw {
    #[default]
    None,
    /// These three need an ace to be played, which not every deal has.
    Panics,
    Aborts,
    ViewPanics,
    Refuses,
    Endless,
    Stuck,
    Forgetful,
    Leaks,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    flaw: Flaw,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Lay {
    card: Card,
    /// It is lost on the way to the player, and back.
    #[serde(skip)]
    is_marked: bool,
}

impl std::fmt::Display for Lay {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.card.fmt(formatter)
    }
}

#[derive(Clone)]
struct Game {
    flaw: Flaw,
    hands: Vec<Vec<Card>>,
    deck: Vec<Card>,
    laid: Vec<Card>,
    turns: u16,
}

#[derive(Serialize, Deserialize)]
struct Sight {
    flaw: Flaw,
    hand: Vec<Card>,
    laid: Vec<Card>,
}

impl Rules for Game {
    type Settings = Settings;
    type Action = Lay;
    type View = Sight;

    fn setup(&Settings { flaw }: &Settings, players: usize, random: &mut Random) -> Self {
        static GAMES: AtomicUsize = AtomicUsize::new(0);
        let mut deck = Card::deck(random);

        if flaw == Flaw::Forgetful {
            deck.rotate_left(GAMES.fetch_add(1, Ordering::Relaxed) % 52);
        }
        Self { flaw, hands: Card::deal(&mut deck, players, 2), deck, laid: Vec::new(), turns: 0 }
    }

    fn turn(&self) -> Seat {
        Seat(self.turns % 2)
    }

    fn legal_actions(&self) -> Vec<Lay> {
        self.hands[self.turn().index()]
            .iter()
            .map(|&card| Lay { card, is_marked: self.flaw == Flaw::Refuses })
            .collect()
    }

    fn apply(&mut self, Lay { card, .. }: Lay, _: &mut Random) {
        match (self.flaw, card.rank, self.turn()) {
            (Flaw::Panics, 14, _) => panic!("an ace"),
            (Flaw::Aborts, 14, _) => std::process::abort(),
            (Flaw::Endless, ..) => {}
            (.., seat) => {
                self.hands[seat.index()].retain(|&held| held != card);
                self.laid.push(card);
            }
        }
        self.turns += 1;
    }

    fn view(&self, viewer: Viewer) -> Sight {
        let hand = match viewer {
            Viewer::Seat(seat) => self.hands[seat.index()].clone(),
            _ if self.flaw == Flaw::Leaks => self.hands[0].clone(),
            _ => Vec::new(),
        };
        Sight { flaw: self.flaw, hand, laid: self.laid.clone() }
    }

    fn ending(&self) -> Option<Ending> {
        let [_, _, first, second] = self.laid[..] else { return None };
        (self.flaw != Flaw::Stuck).then(|| Ending::won([Seat((second > first).into())], Text::new("higher")))
    }

    fn shuffle_secrets(&mut self, viewer: Viewer, random: &mut Random) {
        let others = self.hands.iter_mut().zip(0..).filter(|&(_, seat)| viewer != Viewer::Seat(Seat(seat)));
        Card::mix(others.map(|(hand, _)| hand).chain([&mut self.deck]), random);
    }
}

struct Hand(Option<UpdateOf<Game>>);

impl View for Hand {
    type Request = Request<Lay>;
    type Update = UpdateOf<Game>;

    fn new(_: &mut Stage<Self::Request>) -> Self {
        Self(None)
    }

    fn receive(&mut self, update: Self::Update, _: &mut Stage<Self::Request>) {
        let has_ace = update.view.laid.iter().any(|card| card.rank == 14);
        assert!(!(update.view.flaw == Flaw::ViewPanics && has_ace), "an ace on show");
        self.0 = Some(update);
    }

    fn input(&mut self, input: Input, stage: &mut Stage<Self::Request>) {
        self.0.as_ref().and_then(|update| update.pressed(&input)).inspect(|request| stage.send(request));
    }

    fn draw(&mut self, _: &mut Stage<Self::Request>) -> Frame {
        let mut frame = Frame::default();
        let Some(update) = &self.0 else { return frame };

        for (anchor, cards) in [(Anchor::Centre, &update.view.laid), (Anchor::Bottom, &update.view.hand)] {
            frame.widgets.push((anchor, Widget::Grid(4, cards.iter().map(|card| card.cell(0)).collect())));
        }
        frame.widgets.extend(
            update.buttons(|lay| Some(Text::of(lay.to_string()))).map(|buttons| (Anchor::Bottom, buttons)),
        );
        frame
    }
}
