mod props;

use std::time::Duration;

use super::messages::Notice;
use super::*;
use crate::live::{Clock, Effect, Event, Host, LiveGame};
use crate::{Account, Member, Player};

const ANN: Member = Member(10);
const BO: Member = Member(11);
const WATCHER: Member = Member(12);

const SECOND: Duration = Duration::from_secs(1);

/// Take one or two sticks; whoever takes the last wins. Only seat 0 may see the pile. With `LENIENT`,
/// every offer is allowed and a timeout takes one stick. One prop adds a stick, and another skips a turn.
#[derive(Clone)]
struct Nim<const LENIENT: bool> {
    sticks: u8,
    turn: u16,
}

#[test]
fn a_button_plays_its_own_action_though_others_have_none() {
    use crate::view::{Input, Widget};

    let table = crate::testing::Arrangement::of(2).rules::<Nim<false>>();
    let [mover, other] = [0, 1].map(|seat| table.latest(table.player(seat)));
    let label = |&sticks: &u8| (sticks == 2).then(|| Text::new("two"));
    let Some(Widget::Buttons(buttons)) = mover.buttons(label) else { panic!("there are no buttons") };
    let press = Input::Pressed(buttons[0].id);

    assert_eq!((buttons.len(), mover.pressed(&press)), (1, Some(mover.play(2))));
    assert_eq!(
        (other.buttons(label), other.pressed(&press), mover.pressed(&Input::Pressed(1))),
        (None, None, None)
    );
}

#[test]
fn an_update_that_names_a_seat_with_no_player_is_not_shown() {
    let table = crate::testing::Arrangement::of(2).rules::<Nim<false>>();
    let update = || table.latest(table.player(1));

    assert!(update().has_its_seats());
    assert!(!Update { seat: Some(Seat(2)), ..update() }.has_its_seats());
    assert!(!Update { notices: vec![Notice::TookBack(Seat(2))], ..update() }.has_its_seats());
}

impl<const LENIENT: bool> Rules for Nim<LENIENT> {
    type Settings = ();
    type Action = u8;
    type View = Option<u8>;

    const OFFERS: &[Offer] = if LENIENT { &[Offer::Draw, Offer::TakeBack] } else { &[] };
    const CAN_RESIGN: bool = LENIENT;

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

    fn view(&self, viewer: Viewer) -> Option<u8> {
        matches!(viewer, Viewer::Seat(Seat(0)) | Viewer::Replay).then_some(self.sticks)
    }

    fn ending(&self) -> Option<Ending> {
        (self.sticks == 0).then(|| Ending::won([Seat(1 - self.turn)], Text::new("last")))
    }

    fn on_timeout(&self) -> Option<u8> {
        LENIENT.then_some(1)
    }

    fn use_prop(&mut self, _: Seat, key: &str, _: &mut Random) -> bool {
        match key {
            "skip" => self.turn = 1 - self.turn,
            _ => self.sticks += 1,
        }
        matches!(key, "stick" | "skip")
    }
}

type Effects = Vec<Effect<Update<Option<u8>, u8>>>;

struct Table<const LENIENT: bool> {
    referee: Referee<Nim<LENIENT>>,
    now: Duration,
}

impl<const LENIENT: bool> Table<LENIENT> {
    fn new(clock: Option<Clock>, against_computer: bool) -> Self {
        let mut table = Self { referee: Referee::new((), Random::seeded(0)).unwrap(), now: Duration::ZERO };
        // Gaps between the host's seats do not reach the rules.
        let players = vec![
            Player { member: ANN, seat: Seat(1), is_computer: false, account: Account(1) },
            Player { member: BO, seat: Seat(3), is_computer: against_computer, account: Account(2) },
        ];
        for event in clock.map(Event::Timed).into_iter().chain([Event::Started(players)]) {
            table.handle(event);
        }
        table
    }

    fn handle(&mut self, event: Event<Request<u8>>) -> Effects {
        let mut host = Host::at(self.now);
        self.referee.handle(event, &mut host);
        host.into_effects()
    }

    fn ask(&mut self, member: Member, request: Request<u8>) -> Effects {
        self.handle(Event::Request(member, request))
    }

    fn offer_prop(&mut self, member: Member, key: &str) -> Effects {
        self.handle(Event::PropUsed(member, key.to_owned()))
    }

    fn play(&mut self, member: Member, ply: u32, action: u8) -> Effects {
        self.ask(member, Request::Play { ply, action })
    }
}

fn started() -> Table<true> {
    Table::new(None, false)
}

fn told(effects: &Effects, member: Member) -> &Update<Option<u8>, u8> {
    let update = effects.iter().find_map(|effect| match effect {
        Effect::Send(to, update, _) if to.contains(&member) => Some(update),
        _ => None,
    });
    update.unwrap()
}

fn winners(effects: &Effects) -> Option<&[Member]> {
    effects.iter().find_map(|effect| match effect {
        Effect::Finish(outcome) => Some(&outcome.winners[..]),
        _ => None,
    })
}

fn is_refused(effects: &Effects) -> bool {
    effects.contains(&Effect::Unchanged)
}

#[test]
fn each_viewer_gets_their_own_view_and_only_the_mover_gets_actions() {
    let mut table = started();
    let effects = table.play(ANN, 0, 1);

    let seen = |update: &Update<_, u8>| (update.view, update.legal.clone());
    assert_eq!(seen(told(&effects, ANN)), (Some(3), vec![]));
    assert_eq!(seen(told(&effects, BO)), (None, vec![1, 2]));
    assert_eq!(seen(told(&table.handle(Event::SpectatorJoined(WATCHER)), WATCHER)), (None, vec![]));

    let [.., Effect::ShowSpectators(public), Effect::Record(recorded), _] = &effects[..] else { panic!() };
    assert_eq!([seen(public), seen(recorded)], [(None, vec![]), (Some(3), vec![])]);
}

#[test]
fn an_illegal_early_or_stale_action_only_resends_the_position() {
    for (member, ply, action) in [(ANN, 0, 3), (BO, 0, 1), (ANN, 7, 1)] {
        let effects = started().play(member, ply, action);

        assert_eq!(effects[1..], [Effect::Unchanged]);
        assert_eq!(told(&effects, member).ply, 0);
    }
}

#[test]
fn a_draw_accepted_just_as_the_game_ends_by_itself_gives_one_result() {
    let accept = Request::Answer { number: 1, accept: true };
    let last_stick = Request::Play { ply: 1, action: 2 };

    for (first, second, expected) in [(&accept, &last_stick, &[][..]), (&last_stick, &accept, &[BO])] {
        let mut table = started();
        table.ask(ANN, Request::Offer(Offer::Draw));
        table.play(ANN, 0, 2);

        assert_eq!(winners(&table.ask(BO, first.clone())), Some(expected));
        assert_eq!(table.ask(BO, second.clone()), [Effect::Unchanged]);
    }
}

#[test]
fn resigning_or_escaping_gives_the_game_to_the_others() {
    for event in [Event::Request(ANN, Request::Resign), Event::PlayerEscaped(ANN)] {
        assert_eq!(winners(&started().handle(event)), Some(&[BO][..]));
    }
}

#[test]
fn a_game_allows_only_the_offers_that_it_lists() {
    let mut table = Table::<false>::new(None, false);
    table.play(ANN, 0, 1);

    for request in [Request::Resign, Request::Offer(Offer::Draw), Request::Offer(Offer::TakeBack)] {
        assert!(is_refused(&table.ask(ANN, request)));
    }
}

#[test]
fn an_offer_needs_the_other_player_and_cannot_be_repeated_or_accepted_late() {
    let mut table = started();
    let answer = |number, accept| Request::Answer { number, accept };
    table.ask(ANN, Request::Offer(Offer::Draw));

    assert!(is_refused(&table.ask(ANN, answer(1, true))));
    assert!(told(&table.ask(BO, answer(1, false)), ANN).notices.contains(&Notice::Declined));
    assert!(is_refused(&table.ask(ANN, Request::Offer(Offer::Draw))));

    table.play(ANN, 0, 1);
    assert!(!is_refused(&table.ask(ANN, Request::Offer(Offer::Draw))));
    assert!(is_refused(&table.ask(BO, answer(1, true))));
    table.play(BO, 1, 1);
    assert!(is_refused(&table.ask(BO, answer(2, true))));
}

#[test]
fn a_take_back_returns_to_the_proposers_turn_and_the_old_move_cannot_land_again() {
    let mut table = started();
    assert!(is_refused(&table.ask(ANN, Request::Offer(Offer::TakeBack))));
    table.play(ANN, 0, 1);
    table.play(BO, 1, 1);

    table.ask(ANN, Request::Offer(Offer::TakeBack));
    let effects = table.ask(BO, Request::Answer { number: 1, accept: true });

    let update = told(&effects, ANN);
    assert_eq!((update.view, update.turn), (Some(4), Some(Seat(0))));
    assert!(is_refused(&table.play(ANN, 0, 1)));
    assert!(!is_refused(&table.ask(ANN, update.play(2))));
}

#[test]
fn the_computer_grants_a_take_back_and_declines_a_draw() {
    let mut table = Table::<true>::new(None, true);
    table.play(ANN, 0, 1);

    assert!(told(&table.ask(ANN, Request::Offer(Offer::Draw)), ANN).notices.contains(&Notice::Declined));

    let effects = table.ask(ANN, Request::Offer(Offer::TakeBack));
    assert_eq!(told(&effects, ANN).view, Some(4));
    assert!(told(&effects, ANN).notices.contains(&Notice::TookBack(Seat(0))));
}

#[test]
fn a_bank_is_spent_and_earned_and_a_clock_per_move_starts_afresh() {
    for (clock, expected) in [
        (Clock::Bank { seconds: 60, increment: 2 }, [52_000, 57_000]),
        (Clock::PerMove { seconds: 60 }, [60_000; 2]),
    ] {
        let mut table = Table::<true>::new(Some(clock), false);
        table.now += SECOND * 10;
        table.play(ANN, 0, 1);
        table.now += SECOND * 5;

        let effects = table.play(BO, 1, 1);

        assert_eq!(told(&effects, BO).notices[0], Notice::Clocks(expected.to_vec()));
        assert!(effects.contains(&Effect::SetTimer(0, Duration::from_millis(expected[0].into()))));
    }
}

#[test]
fn an_offer_neither_stops_nor_resets_a_clock() {
    let mut table = Table::<true>::new(Some(Clock::PerMove { seconds: 60 }), false);
    table.now += SECOND * 10;

    let effects = table.ask(ANN, Request::Offer(Offer::Draw));

    assert_eq!(told(&effects, ANN).notices[0], Notice::Clocks(vec![50_000, 60_000]));
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::SetTimer(..))));
}

#[test]
fn a_timeout_plays_the_games_own_action_or_else_loses() {
    let clock = Some(Clock::Bank { seconds: 10, increment: 0 });
    assert_eq!(winners(&Table::<false>::new(clock, false).handle(Event::Timer(0))), Some(&[BO][..]));

    let mut table = Table::<true>::new(clock, false);
    table.now += SECOND * 10;
    assert_eq!(told(&table.handle(Event::Timer(0)), ANN).view, Some(3));
    let effects = table.play(BO, 1, 1);
    assert!(effects.contains(&Effect::SetTimer(0, SECOND * 5)));
    assert!(told(&effects, ANN).notices.contains(&Notice::TimedOut(Seat(0))));
    assert!(!told(&table.play(ANN, 2, 1), ANN).notices.contains(&Notice::TimedOut(Seat(0))));
}

#[test]
fn the_host_hears_whose_turn_it_is_whenever_that_changes() {
    let awaited = |effects: Effects| {
        effects
            .into_iter()
            .find_map(|effect| if let Effect::WaitFor(who) = effect { Some(who) } else { None })
    };
    let mut table = started();

    assert_eq!(awaited(table.play(ANN, 0, 1)), Some(vec![BO]));
    assert_eq!(awaited(table.ask(ANN, Request::Offer(Offer::TakeBack))), None);
    assert_eq!(awaited(table.ask(BO, Request::Answer { number: 1, accept: true })), Some(vec![ANN]));
    assert_eq!(awaited(table.ask(BO, Request::Resign)), Some(vec![]));
}

#[test]
fn the_derived_bot_plays_a_legal_action_on_its_turn_only() {
    let effects = started().play(ANN, 0, 1);
    let think =
        |member| Referee::<Nim<true>>::think(member, told(&effects, member), &mut Thinking::new(1, 1));

    assert!(matches!(think(BO), Some(Request::Play { ply: 1, action: 1 | 2 })));
    assert_eq!(think(ANN), None);
}

/// They are opaque bytes to the test of all the other layouts.
#[test]
fn notices_keep_the_bytes_that_stored_replays_have() {
    let offered = Notice::Offered { number: 9, offer: Offer::TakeBack, by: Seat(2), awaits_viewer: false };

    for (notice, bytes) in [
        (Notice::Clocks(vec![7, 8]), &[0, 2, 7, 8][..]),
        (Notice::MayResign, &[1]),
        (Notice::MayOffer(Offer::Draw), &[2, 0]),
        (offered, &[3, 9, 1, 2, 0]),
        (Notice::Declined, &[4]),
        (Notice::TookBack(Seat(1)), &[5, 1]),
        (Notice::TimedOut(Seat(1)), &[6, 1]),
    ] {
        assert_eq!(crate::codec::encode(&notice), bytes);
    }
}
