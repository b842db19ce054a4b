//! Starting, running and ending games.

use yanwu_sdk::Player;
use yanwu_sdk::live::Delivery;

use super::*;

fn player(visitor: Visitor, seat: u16) -> Player {
    Player { member: visitor.member, seat: Seat(seat), is_computer: false, account: visitor.account.into() }
}

#[test]
fn a_table_game_starts_only_when_everyone_is_ready_and_connected() {
    let mut world = World::new();
    let [ann, bo] = [0, 1].map(|seat| world.sit(BOARD, seat));

    world.ask(ann, TableRequest::Ready(true));
    world.input(Input::Closed(ann.window));
    world.ask(bo, TableRequest::Ready(true));
    assert_eq!(world.batch(), None);

    world.attach(ann.account, BOARD);
    let players = vec![player(ann, 0), player(bo, 1)];
    assert_eq!(world.batch().unwrap().1, [Event::Started(players)]);
}

#[test]
fn a_closing_table_refuses_newcomers_loses_its_listing_and_never_fires_its_timer() {
    let mut world = World::new();
    let browser = world.sign_in(AccountId(99));
    world.request(browser, LobbyRequest::Browse(Some(BOARD.room.into())));
    let (ann, _, run) = world.start(BOARD);

    world.ask(ann, TableRequest::Game(vec![]));
    world.answer(vec![Effect::SetTimer(1, SECOND)]);
    world.ask(ann, TableRequest::Game(vec![]));
    world.batch();
    world.input(Input::Ran(run, Report { failed: true, ..Report::default() }));
    let pages = world
        .events(browser, |event| if let LobbyEvent::Page(page) = event { Some(page.numbers) } else { None });
    assert_eq!(pages, [vec![1, 2], vec![2]]);

    for request in [sit(BOARD, 0), LobbyRequest::Watch { table: BOARD, password: None }] {
        world.request(browser, request);
        assert_eq!(world.refusal(browser), Some(Refusal::TableClosing));
    }

    // Nor does the timer reach the next game at that table.
    world.input(Input::Released(run));
    world.start(BOARD);
    world.wait(SECOND * 2);
    assert_eq!(world.batch(), None);
}

#[test]
fn a_timer_fires_once_unless_an_earlier_event_cancels_it() {
    for (effects, expected) in [(vec![], Some(vec![Event::Timer(1)])), (vec![Effect::CancelTimer(1)], None)] {
        let mut world = World::new();
        let (ann, _, _) = world.start(BOARD);
        world.ask(ann, TableRequest::Game(vec![1]));
        world.answer(vec![Effect::SetTimer(1, SECOND)]);

        // The game is slow, so a request and the timer both wait for it.
        world.ask(ann, TableRequest::Game(vec![2]));
        world.ask(ann, TableRequest::Game(vec![3]));
        world.wait(SECOND);
        world.answer(Vec::new());
        assert_eq!(world.answer(effects).1, [Event::Request(ann.member, vec![3])]);

        assert_eq!(world.batch().map(|(_, events)| events), expected);
    }
}

#[test]
fn a_live_game_ticks_on_its_beat_and_skips_what_it_is_too_slow_for() {
    let mut world = World::new();
    let ann = world.sit(ARENA, 0);
    world.ask(ann, TableRequest::Ready(true));

    for _ in 0..10 {
        world.wait(Duration::from_millis(123));
    }
    world.answer(Vec::new());

    assert_eq!(world.batch().unwrap().1, [Event::Tick]);
    assert_eq!(world.rooms.deadline(), Some(Duration::from_millis(1250)));
}

#[test]
fn a_live_table_can_be_joined_while_it_runs_and_a_table_game_cannot() {
    let mut world = World::new();
    let ann = world.sit(ARENA, 0);
    world.ask(ann, TableRequest::Ready(true));
    world.answer(Vec::new());

    let late = world.sit(ARENA, 3);
    assert_eq!(world.answer(Vec::new()).1, [Event::PlayerJoined(player(late, 3))]);

    let (leaver, _, _) = world.start(BOARD);
    world.ask(leaver, TableRequest::Leave);
    world.request(leaver.lobby, sit(BOARD, 0));
    assert_eq!(world.refusal(leaver.lobby), Some(Refusal::GameUnderWay));
}

#[test]
fn a_game_ends_once_and_a_rematch_swaps_the_seats() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    world.ask(ann, TableRequest::Game(vec![]));

    world.answer(vec![won_by(&[ann]), Effect::Broadcast(vec![9], Delivery::Reliable), won_by(&[bo])]);
    assert_eq!(world.standings(), [[Standing::Won, Standing::Lost]]);
    assert!(!world.heard(bo.window).contains(&update(9)));

    world.ask(ann, TableRequest::Ready(true));
    assert_eq!(world.batch(), None);
    world.ask(bo, TableRequest::Ready(true));
    assert_eq!(world.members(BOARD), [bo.member, ann.member]);
}

#[test]
fn a_game_can_refuse_rematches() {
    let mut world = World::with(Manifest::table("board", "1", 2..=2).without_rematches());
    let (ann, _, _) = world.start(BOARD);
    world.ask(ann, TableRequest::Game(vec![]));
    world.answer(vec![drawn()]);

    world.ask(ann, TableRequest::Ready(true));

    assert_eq!(world.refusal(ann.window), Some(Refusal::NoRematch));
}

#[test]
fn leaving_the_computer_is_recorded_as_a_loss_and_frees_the_table() {
    let mut world = World::new();
    let ann = world.arrive(BOARD, play_computer());
    let computer = Visitor { member: world.members(BOARD)[1], ..ann };

    world.ask(ann, TableRequest::Leave);
    world.answer(Vec::new());
    assert_eq!(world.answer(vec![won_by(&[computer])]).1, [Event::PlayerEscaped(ann.member)]);

    assert_eq!(world.standings(), [[Standing::Lost, Standing::Won]]);
    assert!(world.rooms.tables[&BOARD].is_empty());
}

#[test]
fn a_bot_thinks_about_one_update_at_a_time_and_then_the_newest() {
    let mut world = World::new();
    let ann = world.arrive(BOARD, play_computer());
    let member = world.members(BOARD)[1];

    let (run, _) = world.answer(vec![Effect::Broadcast(vec![1], Delivery::Reliable)]);
    for byte in [2, 3] {
        world.ask(ann, TableRequest::Game(vec![]));
        world.answer(vec![Effect::Broadcast(vec![byte], Delivery::Reliable)]);
    }
    world.input(Input::Thought { run, member, request: Some(vec![8]) });

    assert_eq!(world.thoughts(), [1, 3].map(|byte| (member, vec![byte], Strength::Hard)));
    assert_eq!(world.batch().unwrap().1, [Event::Request(member, vec![8])]);
}

#[test]
fn a_game_that_stops_answering_queues_only_so_much() {
    let mut world = World::new();
    let (ann, bo, run) = world.start(BOARD);

    (0..1026).for_each(|_| world.ask(ann, TableRequest::Game(vec![])));
    assert_eq!(world.refusal(ann.window), Some(Refusal::Busy));

    for _ in 0..8192 {
        let connection = world.connection();
        world.input(Input::Attached {
            connection,
            account: bo.account,
            person: world.person(bo.account),
            table: BOARD,
        });
    }
    assert!(world.outputs.contains(&Output::Release(run)));
    assert_eq!(world.rooms.tables[&BOARD].listing(), None);
}

#[test]
fn a_rematch_of_three_moves_each_player_back_one_seat() {
    let mut world = World::with(Manifest::table("board", "1", 3..=3));
    let players = [0, 1, 2].map(|seat| world.sit(BOARD, seat));

    players.iter().for_each(|&player| world.ask(player, TableRequest::Ready(true)));
    world.answer(vec![drawn()]);
    players.iter().for_each(|&player| world.ask(player, TableRequest::Ready(true)));

    assert_eq!(world.members(BOARD), [1, 2, 0].map(|index| players[index].member));
}

#[test]
fn playing_the_computer_sets_the_strength_of_a_games_own_bots_if_it_offers_that() {
    for (choices, expected) in [(["normal", "hard"], Some("hard")), (["none", "some"], None)] {
        let mut world = World::with(armies().with_option("bots", &choices));

        world.arrive(BOARD, play_computer());

        let prepared = world.outputs.iter().find_map(|output| match output {
            Output::Prepare(_, choices) => Some(choices.get("bots").map(String::as_str)),
            _ => None,
        });
        assert_eq!(prepared, Some(expected));
    }
}
