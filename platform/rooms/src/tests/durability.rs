//! What waits for the store, and what comes back after a restart.

use yanwu_sdk::live::Delivery;

use super::*;

fn shown(byte: u8) -> Effect<Vec<u8>> {
    Effect::Broadcast(vec![byte], Delivery::Reliable)
}

#[test]
fn nobody_sees_a_move_until_it_is_stored_and_a_refused_one_is_not_stored() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);

    world.ask(ann, TableRequest::Game(vec![1]));
    world.report(vec![shown(1)]);
    assert!(!world.heard(bo.window).contains(&update(1)));
    world.commit();
    assert!(world.heard(bo.window).contains(&update(1)));

    world.ask(ann, TableRequest::Game(vec![2]));
    world.report(vec![shown(2), Effect::Unchanged]);
    assert!(world.heard(bo.window).contains(&update(2)));
    assert_eq!(world.commit(), 0);
}

#[test]
fn while_storage_fails_play_pauses_and_no_clock_or_seat_runs_out() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    world.wait(SECOND * 3);
    world.ask(ann, TableRequest::Game(vec![1]));
    world.report(vec![Effect::SetTimer(1, SECOND * 5)]);

    world.wait(SECOND * 2);
    world.input(Input::StorageStalled(true));
    world.input(Input::Closed(bo.window));
    world.wait(GRACE * 3);
    assert_eq!((world.listing(BOARD).pause, world.members(BOARD).len()), (Some(Pause::Storage), 2));

    world.commit();
    world.input(Input::StorageStalled(false));
    assert_eq!((world.listing(BOARD).pause, world.batch_time()), (None, Some(SECOND * 3)));
    world.answer(Vec::new());

    world.wait(SECOND * 5 - MOMENT);
    assert_eq!(world.batch(), None);
    world.wait(MOMENT);
    assert_eq!(world.batch().unwrap().1, [Event::Timer(1)]);
}

#[test]
fn reconnecting_again_and_again_while_storage_fails_cannot_void_the_game() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    world.ask(ann, TableRequest::Game(vec![1]));
    world.report(Vec::new());
    world.input(Input::StorageStalled(true));

    for _ in 0..8200 {
        let connection = world.connection();
        world.input(Input::Attached {
            connection,
            account: bo.account,
            person: world.person(bo.account),
            table: BOARD,
        });
    }

    assert!(world.listing(BOARD).playing);
}

#[test]
fn after_a_restart_everyone_is_away_and_the_game_is_told_once() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);

    world.restart();
    assert!(world.listing(BOARD).sitters().all(|sitter| sitter.away));
    assert_eq!(world.answer(Vec::new()).1, [ann, bo].map(|player| Event::PlayerDisconnected(player.member)));

    world.restart();
    assert_eq!(world.batch(), None);
    assert_eq!(world.attach(ann.account, BOARD).1, Some(ann.member));
    assert_eq!(world.batch().unwrap().1, [Event::PlayerReconnected(ann.member)]);
}

#[test]
fn a_restored_timer_has_the_time_that_it_had_left_once_the_players_are_back() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    for effects in [vec![Effect::SetTimer(1, SECOND * 9)], vec![]] {
        world.wait(SECOND * 4);
        world.ask(ann, TableRequest::Game(vec![]));
        world.answer(effects);
    }

    world.restart();
    for player in [ann, bo] {
        world.wait(SECOND * 15);
        assert_eq!(world.listing(BOARD).pause, Some(Pause::Resuming));
        world.answer(Vec::new());
        world.attach(player.account, BOARD);
    }
    world.answer(Vec::new());

    world.wait(SECOND * 5 - MOMENT);
    assert_eq!(world.batch(), None);
    world.wait(MOMENT);
    assert_eq!(world.batch_time(), Some(SECOND * 13));
}

#[test]
fn one_who_never_comes_back_after_a_restart_escapes_but_if_nobody_does_the_game_is_void() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    let (_, _, _) = world.start(NEXT_BOARD);

    world.restart();
    world.attach(ann.account, BOARD);
    for _ in 0..3 {
        while world.batch_time().is_some() {
            world.answer(Vec::new());
        }
        world.wait(GRACE / 2);
    }

    assert_eq!(world.batch().unwrap().1, [Event::PlayerEscaped(bo.member)]);
    assert_eq!(world.standings(), [[Standing::Void; 2]]);
    assert!(world.rooms.tables[&NEXT_BOARD].is_empty());
}

#[test]
fn someone_who_left_just_before_a_crash_has_still_escaped() {
    let mut world = World::new();
    let (ann, _, _) = world.start(BOARD);
    world.ask(ann, TableRequest::Leave);
    world.commit();

    world.restart();

    assert!(world.batch().unwrap().1.contains(&Event::PlayerEscaped(ann.member)));
}

#[test]
fn a_restart_keeps_a_waiting_tables_seats_password_and_options() {
    let mut world = World::new();
    let password = || Some(Password("sesame".into()));
    let options = TableOptions { stake: Coins(5), ..TableOptions::default() };
    world.arrive(
        BOARD,
        LobbyRequest::Open { table: BOARD, seat: Seat(0), password: password(), options: options.clone() },
    );
    world.commit();

    world.restart();
    let stranger = world.sign_in(AccountId(99));
    world.request(stranger, sit(BOARD, 1));
    assert_eq!(world.refusal(stranger), Some(Refusal::WrongTablePassword));

    world.arrive(BOARD, LobbyRequest::Sit { table: BOARD, seat: Seat(1), password: password() });
    assert_eq!((world.members(BOARD), world.listing(BOARD).options), (vec![Member(1), Member(2)], options));
}

#[test]
fn a_game_that_cannot_be_staked_is_never_seen() {
    let mut world = World::new();
    let [ann, bo] = [0, 1].map(|seat| world.sit(BOARD, seat));
    [ann, bo].iter().for_each(|&player| world.ask(player, TableRequest::Ready(true)));

    let (run, _) = world.report(vec![shown(1)]);
    world.input(Input::Stored(run, Receipt::Unfunded(vec![bo.account])));

    assert_eq!(world.refusal(bo.window), Some(Refusal::TooFewCoins));
    assert!(
        !world.heard(ann.window).iter().any(|heard| matches!(
            heard,
            ServerMessage::Table(TableEvent::Started(_) | TableEvent::Update(_))
        ))
    );
    assert_eq!(world.listing(BOARD).sitters().map(|sitter| sitter.ready).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_game_that_fails_is_void_unless_it_has_already_ended() {
    for (effects, expected) in [(vec![], Standing::Void), (vec![drawn()], Standing::Drew)] {
        let mut world = World::new();
        let (ann, _, run) = world.start(BOARD);
        world.ask(ann, TableRequest::Game(vec![]));
        world.report(effects);

        world.input(Input::ThinkingFailed(run));

        assert_eq!(world.standings(), [[expected; 2]]);
    }
}
