//! Spectators, and the computer in other people's seats.

use yanwu_sdk::live::Delivery;

use super::*;

fn start_watched(world: &mut World, watching: Watching) -> Visitor {
    let options = TableOptions { watching, ..TableOptions::default() };
    let ann =
        world.arrive(BOARD, LobbyRequest::Open { table: BOARD, seat: Seat(0), password: None, options });

    world.ask(ann, TableRequest::AddComputer(Strength::Easy));
    world.ask(ann, TableRequest::Ready(true));
    world.answer(vec![Effect::ShowSpectators(vec![0])]);
    ann
}

fn updates(world: &mut World, visitor: Visitor) -> Vec<u8> {
    let first_byte = |message| {
        if let ServerMessage::Table(TableEvent::Update(bytes)) = message { Some(bytes[0]) } else { None }
    };
    world.heard(visitor.window).into_iter().filter_map(first_byte).collect()
}

#[test]
fn a_table_that_forbids_spectators_sends_them_away_and_admits_no_more() {
    let mut world = World::new();
    let early = world.arrive(BOARD, watch());

    start_watched(&mut world, Watching::Forbidden);

    assert_eq!(
        world.heard(early.window).pop(),
        Some(ServerMessage::Table(TableEvent::Removed(Departure::Excluded)))
    );
    world.request(early.lobby, watch());
    assert_eq!(world.refusal(early.lobby), Some(Refusal::NoSpectators));
}

#[test]
fn delayed_spectators_see_nothing_early_even_by_joining_or_after_a_restart() {
    let mut world = World::new();
    let ann = start_watched(&mut world, Watching::Delayed { seconds: 30 });
    world.wait(SECOND * 30);
    world.ask(ann, TableRequest::Game(vec![]));
    world.answer(vec![Effect::ShowSpectators(vec![1])]);

    let watcher = world.arrive(BOARD, watch());
    world.answer(vec![Effect::Send(vec![watcher.member], vec![1], Delivery::Reliable), Effect::Unchanged]);
    world.wait(SECOND * 30 - MOMENT);
    assert_eq!(updates(&mut world, watcher), [0]);

    world.commit();
    world.restart();
    let watcher = Visitor { window: world.attach(watcher.account, BOARD).0, ..watcher };
    assert_eq!(updates(&mut world, watcher), [0]);
    world.wait(SECOND * 30);
    assert_eq!(updates(&mut world, watcher), [1]);

    world.answer(vec![Effect::ShowSpectators(vec![2]), drawn()]);
    assert_eq!(updates(&mut world, watcher), [2]);
}

#[test]
fn players_get_the_spectators_chat_only_after_the_game() {
    let mut world = World::new();
    let (ann, bo, _) = world.start(BOARD);
    let [watcher, other] = [(); 2].map(|()| world.arrive(BOARD, watch()));

    world.ask(watcher, TableRequest::Chat("play h8".into()));
    world.ask(ann, TableRequest::Chat("hm".into()));
    let (reconnected, _) = world.attach(bo.account, BOARD);
    assert_eq!(chat(&mut world, other.window), ["play h8", "hm"]);
    assert_eq!([chat(&mut world, ann.window), chat(&mut world, reconnected)], [["hm"]; 2]);

    world.answer(vec![drawn()]);
    assert_eq!(
        (chat(&mut world, ann.window), chat(&mut world, other.window)),
        (vec!["play h8".into()], vec![])
    );
}

#[test]
fn spectators_are_named_to_the_table() {
    let mut world = World::new();
    let ann = world.sit(BOARD, 0);

    let watcher = world.arrive(BOARD, watch());

    let named = ServerMessage::Table(TableEvent::Spectators(vec![Person::Guest(watcher.account.0 as u16)]));
    assert!(world.heard(ann.window).contains(&named));
}

#[test]
fn the_computer_stands_in_for_one_who_drops_with_their_own_view_until_they_return() {
    let mut world = World::new();
    let (ann, bo, run) = world.start(BOARD);
    world.input(Input::Closed(ann.window));
    world.answer(
        [(ann, 1), (bo, 2)]
            .map(|(to, byte)| Effect::Send(vec![to.member], vec![byte], Delivery::Reliable))
            .to_vec(),
    );

    world.wait(STAND_IN - MOMENT);
    assert_eq!(world.thoughts(), []);
    world.wait(MOMENT);
    assert_eq!(world.thoughts(), [(ann.member, vec![1], Strength::Normal)]);

    world.attach(ann.account, BOARD);
    world.input(Input::Thought { run, member: ann.member, request: Some(vec![9]) });
    assert_eq!(world.answer(Vec::new()).1, [Event::PlayerReconnected(ann.member)]);
    assert_eq!(world.batch(), None);
}

#[test]
fn autopilot_that_was_asked_for_outlasts_a_reconnect_but_not_the_game() {
    let mut world = World::new();
    let (ann, _, run) = world.start(BOARD);
    let is_on = |world: &World| world.listing(BOARD).sitters().next().unwrap().autopilot;

    world.ask(ann, TableRequest::Autopilot(true));
    world.attach(ann.account, BOARD);
    world.answer(vec![Effect::Broadcast(vec![1], Delivery::Reliable)]);
    assert_eq!((is_on(&world), world.thoughts().len()), (true, 1));

    world.input(Input::Thought { run, member: ann.member, request: Some(vec![9]) });
    assert_eq!(world.answer(vec![drawn()]).1, [Event::Request(ann.member, vec![9])]);
    assert!(!is_on(&world));
}

#[test]
fn a_computer_player_can_be_removed_between_games_and_a_person_cannot() {
    let mut world = World::new();
    let ann = world.sit(BOARD, 1);
    world.ask(ann, TableRequest::AddComputer(Strength::Hard));

    for member in world.members(BOARD) {
        world.ask(ann, TableRequest::Remove(member));
    }

    assert_eq!(
        (world.members(BOARD), world.refusal(ann.window)),
        (vec![ann.member], Some(Refusal::NotFound))
    );
}
