//! Seats, connections and listings.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yanwu_sdk::live::Delivery;

use super::*;

#[test]
fn a_dropped_player_keeps_the_seat_until_the_grace_period_ends_and_no_longer() {
    let mut world = World::new();
    let (ann, _, _) = world.start(BOARD);
    world.input(Input::Closed(ann.window));
    assert_eq!(world.answer(Vec::new()).1, [Event::PlayerDisconnected(ann.member)]);

    // Someone else's ticket neither takes the seat nor extends its time.
    world.wait(GRACE - MOMENT);
    let (stranger, _) = world.attach(AccountId(99), BOARD);
    assert_eq!(world.refusal(stranger), Some(Refusal::NotAtTable));
    assert_eq!(world.members(BOARD).len(), 2);

    world.wait(MOMENT);
    assert_eq!(world.answer(Vec::new()).1, [Event::PlayerEscaped(ann.member)]);
    assert!(
        world.heard(ann.lobby).contains(&ServerMessage::Lobby(LobbyEvent::Unplaced(Departure::TimedOut)))
    );
    assert_eq!(world.attach(ann.account, BOARD).1, None);
}

#[test]
fn a_seat_whose_window_never_opens_is_freed() {
    let mut world = World::new();
    let lobby = world.sign_in(AccountId(1));
    world.request(lobby, sit(BOARD, 0));
    assert_eq!(world.members(BOARD).len(), 1);

    world.wait(GRACE);

    assert_eq!(world.members(BOARD), []);
}

#[test]
fn the_old_socket_closing_after_a_reconnect_leaves_the_new_one_untouched() {
    let mut world = World::new();
    let (ann, _, _) = world.start(BOARD);
    let (new, _) = world.attach(ann.account, BOARD);
    assert_eq!(world.answer(Vec::new()).1, [Event::PlayerReconnected(ann.member)]);
    world.heard(new);

    world.input(Input::Closed(ann.window));
    world.wait(GRACE * 2);
    assert_eq!((world.heard(new), world.batch()), (vec![], None));

    world.input(Input::Table(new, TableRequest::Game(vec![1])));
    assert_eq!(world.batch().unwrap().1, [Event::Request(ann.member, vec![1])]);
}

#[test]
fn an_update_for_someone_who_left_never_reaches_the_next_in_that_seat() {
    let mut world = World::new();
    let ann = world.sit(ARENA, 0);
    world.sit(ARENA, 1);
    world.ask(ann, TableRequest::Ready(true));

    world.ask(ann, TableRequest::Leave);
    let cy = world.sit(ARENA, 0);
    world.answer(vec![Effect::Send(vec![ann.member], vec![7], Delivery::Reliable)]);

    assert!(!world.heard(cy.window).contains(&update(7)) && !world.heard(ann.window).contains(&update(7)));
}

#[test]
fn a_browser_gets_the_room_once_and_then_only_what_changes() {
    let mut world = World::new();
    let browser = world.sign_in(AccountId(99));
    world.heard(browser);
    let tables = |listings| ServerMessage::Lobby(LobbyEvent::Tables(listings));

    world.request(browser, LobbyRequest::Browse(Some(BOARD.room.into())));
    let heard = world.heard(browser);
    let [_chat, ServerMessage::Lobby(LobbyEvent::Page(page)), listings] = &heard[..] else {
        panic!("{heard:?}")
    };
    assert_eq!(page.numbers, [1, 2]);
    assert_eq!(*listings, tables(vec![world.listing(BOARD), world.listing(NEXT_BOARD)]));

    let other = world.sign_in(AccountId(98));
    world.request(other, sit(NEXT_BOARD, 1));
    world.sit(ARENA, 0);
    assert_eq!(world.heard(browser), [tables(vec![world.listing(NEXT_BOARD)])]);

    world.wait(Duration::from_secs(1));
    let crowds = LobbyEvent::Crowds(vec![(BOARD.room, 1), (ARENA.room, 1)]);
    assert_eq!(world.heard(browser), [ServerMessage::Lobby(crowds)]);
}

#[test]
fn moving_to_another_table_frees_the_old_seat_unless_a_game_is_under_way() {
    let mut world = World::new();
    let waiting = world.sit(NEXT_BOARD, 0);
    let (playing, _, _) = world.start(BOARD);

    world.request(waiting.lobby, sit(BOARD, 0));
    assert_eq!(world.refusal(waiting.lobby), Some(Refusal::SeatTaken));
    assert_eq!(world.members(NEXT_BOARD), [waiting.member]);

    world.request(waiting.lobby, sit(ARENA, 0));
    assert_eq!(world.members(NEXT_BOARD), []);

    world.request(playing.lobby, sit(ARENA, 1));
    assert_eq!(world.refusal(playing.lobby), Some(Refusal::AlreadyPlaying));
}

#[test]
fn a_spectator_can_chat_and_nothing_more() {
    let mut world = World::new();
    let ann = world.sit(BOARD, 0);
    let watcher = world.arrive(BOARD, LobbyRequest::Watch { table: BOARD, password: None });

    for request in
        [TableRequest::Game(vec![1]), TableRequest::Ready(true), TableRequest::AddComputer(Strength::Easy)]
    {
        world.ask(watcher, request);
        assert_eq!(world.refusal(watcher.window), Some(Refusal::NotSeated));
    }
    world.ask(watcher, TableRequest::Chat("hi".into()));
    assert!(matches!(world.heard(ann.window).pop(), Some(ServerMessage::Table(TableEvent::Chat(_)))));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn after_any_comings_and_goings_nobody_is_in_two_places_and_the_rooms_empty(
        steps in prop::collection::vec((0..4_usize, 0..12_u8, 0..3_usize, 0..3_u16), 0..80),
    ) {
        let mut world = World::new();
        let tables = [BOARD, NEXT_BOARD, ARENA];
        let lobbies = [0, 1, 2, 3].map(|account| world.sign_in(AccountId(account)));
        let mut windows = Vec::new();

        for (who, what, table, seat) in steps {
            let (lobby, table) = (lobbies[who], tables[table]);
            let window = windows.iter().rev().nth(who).copied().unwrap_or(ConnectionId(0));
            match what {
                0 | 1 => world.request(lobby, sit(table, seat)),
                2 => world.request(lobby, LobbyRequest::Watch { table, password: None }),
                3 => world.request(lobby, play_computer()),
                4 | 5 => windows.extend(tables.map(|table| world.attach(AccountId(who as i64), table)).iter().filter(|(_, member)| member.is_some()).map(|(window, _)| window)),
                6 => world.input(Input::Table(window, TableRequest::Ready(true))),
                7 => world.input(Input::Table(window, TableRequest::AddComputer(Strength::Easy))),
                8 => world.input(Input::Table(window, TableRequest::Leave)),
                9 => world.input(Input::Closed(window)),
                10 => world.wait(GRACE / 2),
                _ => if world.batch_time().is_some() {
                    let (run, _) = world.answer(Vec::from_iter((seat == 1).then(drawn)));
                    if seat == 0 {
                        world.input(Input::ThinkingFailed(run));
                    }
                    world.input(Input::Released(run));
                },
            }

            let listings = tables.map(|table| world.listing(table));
            let people: Vec<_> = listings.iter().flat_map(TableListing::sitters).map(|sitter| &sitter.person).collect();
            for guest in 0..4 {
                prop_assert!(people.iter().filter(|person| ***person == Person::Guest(guest)).count() <= 1);
            }
        }

        windows.into_iter().for_each(|window| world.input(Input::Closed(window)));
        world.wait(GRACE);
        while world.batch_time().is_some() {
            world.answer(Vec::new());
        }
        world.wait(GRACE);

        prop_assert!(world.rooms.tables.values().all(|table| table.is_empty()));
        prop_assert_eq!(world.rooms.deadline(), None);
    }
}
