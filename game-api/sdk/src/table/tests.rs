use std::time::Duration;

use super::*;
use crate::Player;
use crate::live::{Effect, Event, Host, LiveGame};

const ANN: Member = Member(10);
const BO: Member = Member(11);
const WATCHER: Member = Member(12);

/// Take one or two sticks; whoever takes the last wins. Only seat 0 may see the pile.
struct Nim {
    sticks: u8,
    turn: u16,
}

impl Rules for Nim {
    type Settings = ();
    type Action = u8;
    type View = Option<u8>;

    fn setup((): &(), _: usize, _: &mut Random) -> Self {
        Self { sticks: 4, turn: 0 }
    }

    fn turn(&self) -> Seat {
        Seat(self.turn)
    }

    fn legal_actions(&self) -> Vec<u8> {
        (1..=self.sticks.min(2)).collect()
    }

    fn apply(&mut self, taken: u8, _: &mut Random) {
        self.sticks -= taken;
        self.turn = 1 - self.turn;
    }

    fn view(&self, viewer: Option<Seat>) -> Option<u8> {
        (viewer == Some(Seat(0))).then_some(self.sticks)
    }

    fn ending(&self) -> Option<Ending> {
        (self.sticks == 0).then(|| Ending { winners: vec![Seat(1 - self.turn)], reason: Text::new("last") })
    }
}

struct Table(Referee<Nim>);

impl Table {
    fn started() -> Self {
        let mut table = Self(Referee::new((), Random::seeded(0)).unwrap());
        // Gaps between the host's seats do not reach the rules.
        let players = vec![Player { member: ANN, seat: Seat(1) }, Player { member: BO, seat: Seat(3) }];
        table.handle(Event::Started(players));
        table
    }

    fn handle(&mut self, event: Event<Request<u8>>) -> Vec<Effect<UpdateOf<Nim>>> {
        let mut host = Host::at(Duration::ZERO);
        self.0.handle(event, &mut host);
        host.into_effects()
    }

    fn play(&mut self, member: Member, ply: u32, action: u8) -> Vec<Effect<UpdateOf<Nim>>> {
        self.handle(Event::Request(member, Request::Play { ply, action }))
    }
}

fn told(effects: &[Effect<UpdateOf<Nim>>], member: Member) -> Option<&UpdateOf<Nim>> {
    effects.iter().find_map(|effect| match effect {
        Effect::Send(to, update, _) if to.contains(&member) => Some(update),
        _ => None,
    })
}

fn winners(effects: &[Effect<UpdateOf<Nim>>]) -> Option<&[Member]> {
    effects.iter().find_map(|effect| match effect {
        Effect::Finish(outcome) => Some(&outcome.winners[..]),
        _ => None,
    })
}

#[test]
fn each_viewer_gets_their_own_view_and_only_the_mover_gets_actions() {
    let mut table = Table::started();
    table.handle(Event::SpectatorJoined(WATCHER));

    let effects = table.play(ANN, 0, 1);

    let seen = |member| told(&effects, member).map(|update| (update.view, update.legal.clone()));
    assert_eq!(seen(ANN), Some((Some(3), vec![])));
    assert_eq!(seen(BO), Some((None, vec![1, 2])));
    assert_eq!(seen(WATCHER), Some((None, vec![])));
}

#[test]
fn an_illegal_early_or_stale_action_only_resends_the_position() {
    for (member, ply, action) in [(ANN, 0, 3), (BO, 0, 1), (ANN, 7, 1)] {
        let effects = Table::started().play(member, ply, action);

        assert_eq!(effects.len(), 1);
        assert_eq!(told(&effects, member).unwrap().ply, 0);
    }
}

#[test]
fn the_rules_ending_finishes_the_game_once() {
    let mut table = Table::started();
    table.play(ANN, 0, 2);

    assert_eq!(winners(&table.play(BO, 1, 2)), Some(&[BO][..]));
    assert_eq!(table.handle(Event::Request(BO, Request::Resign)), []);
}

#[test]
fn resigning_or_escaping_gives_the_game_to_the_others() {
    for event in [Event::Request(ANN, Request::Resign), Event::PlayerEscaped(ANN)] {
        assert_eq!(winners(&Table::started().handle(event)), Some(&[BO][..]));
    }
}

#[test]
fn the_derived_bot_plays_a_legal_action_on_its_turn_only() {
    let effects = Table::started().play(ANN, 0, 1);
    let think =
        |member| Referee::<Nim>::think(member, told(&effects, member).unwrap(), &mut Thinking::new(1, 1));

    assert!(matches!(think(BO), Some(Request::Play { ply: 1, action: 1 | 2 })));
    assert_eq!(think(ANN), None);
}
