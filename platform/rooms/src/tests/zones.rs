use yanwu_sdk::live::{Passage, Record};
use yanwu_sdk::{GameOption, Player};

use super::*;

const TOWN: TableId = TableId { room: RoomId(FIRST_ZONE), number: 1 };
const WOOD: TableId = TableId { room: RoomId(FIRST_ZONE + 1), number: 1 };

fn realm() -> World {
    let manifest = Manifest::live("board", "1", 1..=2, 20).with_zones(4, &["town", "wood"]);
    World::with(manifest.with_channels(&[("near", Colour::WHITE)]))
}

fn enter(world: &mut World) -> Visitor {
    let visitor = world.arrive(TOWN, LobbyRequest::EnterWorld("board".into()));
    world.settle();
    visitor
}

fn watch_town(world: &mut World) -> Visitor {
    let request = LobbyRequest::WatchZone { game: "board".into(), zone: "town".into() };
    let visitor = world.arrive(TableId { number: 0, ..TOWN }, request);
    world.settle();
    visitor
}

fn transfer(visitor: Visitor, zone: &str, beside: &[Visitor]) -> Effect<Vec<u8>> {
    let beside = beside.iter().map(|other| other.account.into()).collect();
    Effect::Transfer(visitor.member, Passage { zone: zone.into(), beside, note: vec![7] })
}

fn joined(visitor: Visitor, member: u32, seat: u16) -> Event<Vec<u8>> {
    let account = visitor.account.into();
    Event::PlayerJoined(Player { member: Member(member), seat: Seat(seat), is_computer: false, account })
}

fn place(world: &World, visitor: Visitor) -> Option<TableId> {
    world.rooms.lobby.place_of(visitor.account).map(|place| place.table)
}

fn at(table: TableId, events: &[(TableId, Event<Vec<u8>>)]) -> Vec<Event<Vec<u8>>> {
    events.iter().filter(|(id, _)| *id == table).map(|(_, event)| event.clone()).collect()
}

#[test]
fn a_zone_starts_with_nobody_and_ticks_only_while_someone_is_there() {
    let mut world = realm();
    let ann = world.arrive(TOWN, LobbyRequest::EnterWorld("board".into()));
    let run = world.run_at(TOWN);

    assert!(world.outputs.contains(&Output::Prepare(run, [(GameOption::ZONE.into(), "town".into())].into())));
    let arrival = [Event::Started(Vec::new()), joined(ann, 1, 0), Event::Arrived(ann.member, Vec::new())];
    assert_eq!(at(TOWN, &world.settle()), arrival);

    world.ask(ann, TableRequest::Leave);
    world.wait(GRACE);
    assert_eq!(world.settle(), [(TOWN, Event::PlayerEscaped(ann.member))]);
    assert_eq!(world.rooms.deadline(), None);

    enter(&mut world);
    world.wait(SECOND);
    assert_eq!(world.batch(), Some((run, vec![Event::Tick])));
}

#[test]
fn a_transfer_keeps_the_connection_and_drops_requests_until_the_window_has_followed() {
    let mut world = realm();
    let ann = enter(&mut world);
    world.heard(ann.window);

    world.act(ann, vec![transfer(ann, "wood", &[])]);
    for request in [TableRequest::Game(vec![1]), TableRequest::Followed, TableRequest::Game(vec![2])] {
        world.ask(ann, request);
    }

    let (events, member) = (world.settle(), Member(1));
    assert_eq!(at(TOWN, &events), [Event::PlayerEscaped(ann.member)]);
    assert_eq!(
        at(WOOD, &events)[1..],
        [joined(ann, 1, 0), Event::Arrived(member, vec![7]), Event::Request(member, vec![2])]
    );

    let heard = world.heard(ann.window);
    assert_eq!(heard[0], ServerMessage::Table(TableEvent::Moved(member)));
    assert!(!heard.iter().any(|message| matches!(message, ServerMessage::Table(TableEvent::Started(_)))));
}

#[test]
fn companions_overfill_a_copy_by_a_quarter_and_a_spectator_can_follow() {
    let mut world = realm();
    let players = [(); 6].map(|()| enter(&mut world));
    let second = TableId { number: 2, ..TOWN };
    let spectator = watch_town(&mut world);
    assert_eq!(
        [players[3], players[4], spectator].map(|one| place(&world, one).unwrap()),
        [TOWN, second, TOWN]
    );

    world.act(players[0], vec![transfer(spectator, "town", &[players[5]])]);
    assert!(
        at(second, &world.settle())
            .starts_with(&[Event::SpectatorJoined(Member(3)), Event::Arrived(Member(3), vec![7])])
    );

    world.act(players[4], [4, 5].map(|index| transfer(players[index], "town", &players[..1])).into());
    assert_eq!([players[4], players[5]].map(|one| place(&world, one).unwrap()), [TOWN, second]);
}

#[test]
fn a_transfer_to_no_zone_or_from_an_ordinary_table_fails() {
    let mut world = realm();
    let (bo, ..) = world.start(BOARD);
    let ann = enter(&mut world);

    for (visitor, table, zone) in [(ann, TOWN, "moon"), (bo, BOARD, "wood")] {
        world.act(visitor, vec![transfer(visitor, zone, &[])]);
        assert_eq!(world.settle(), [(table, Event::TransferFailed(visitor.member))]);
    }
}

#[test]
fn a_dropped_player_soon_leaves_and_their_ticket_then_leads_to_the_first_zone() {
    let mut world = realm();
    let ann = enter(&mut world);
    world.act(ann, vec![transfer(ann, "wood", &[])]);
    world.settle();

    world.input(Input::Closed(ann.window));
    let (window, _) = world.attach(ann.account, TOWN);
    assert!(world.settle().contains(&(WOOD, Event::PlayerReconnected(Member(1)))));

    world.input(Input::Closed(window));
    world.wait(15 * SECOND);
    assert!(world.settle().contains(&(WOOD, Event::PlayerEscaped(Member(1)))));

    world.attach(ann.account, WOOD);
    assert_eq!(place(&world, ann), Some(TOWN));
}

#[test]
fn nobody_sits_down_in_a_zone_and_no_ticket_to_one_pulls_an_account_from_its_place() {
    let mut world = realm();
    let (ann, spectator) = (enter(&mut world), watch_town(&mut world));

    world.request(spectator.lobby, sit(TOWN, 3));
    assert_eq!(world.refusal(spectator.lobby), Some(Refusal::NotFound));

    world.request(ann.lobby, sit(BOARD, 0));
    for account in [ann.account, spectator.account] {
        let (window, _) = world.attach(account, TOWN);
        assert_eq!(world.refusal(window), Some(Refusal::NotAtTable));
    }
}

#[test]
fn a_failed_zone_sends_its_members_to_the_first_but_not_twice_running() {
    let mut world = realm();
    let ann = enter(&mut world);
    world.act(ann, vec![transfer(ann, "wood", &[])]);
    world.settle();

    world.break_down(world.run_at(WOOD));
    assert_eq!(world.settle(), [(TOWN, joined(ann, 2, 0)), (TOWN, Event::Arrived(Member(2), Vec::new()))]);

    let bo = enter(&mut world);
    world.act(bo, vec![drawn()]);
    assert_eq!([ann, bo].map(|one| place(&world, one)), [None, Some(TableId { number: 2, ..TOWN })]);
    assert!(
        world.heard(ann.window).contains(&ServerMessage::Table(TableEvent::Removed(Departure::GameFailed)))
    );
}

#[test]
fn a_post_reaches_the_occupied_zones_alone() {
    let mut world = realm();
    let (ann, bo) = (enter(&mut world), enter(&mut world));
    let (post, heard) = (Effect::Publish(vec![9]), Event::Post(vec![9]));
    world.act(ann, vec![transfer(bo, "wood", &[])]);
    world.settle();

    world.act(ann, vec![post.clone()]);
    assert_eq!(world.settle(), [(TOWN, heard.clone()), (WOOD, heard.clone())]);

    world.ask(bo, TableRequest::Leave);
    world.settle();
    world.act(ann, vec![post]);
    assert_eq!(world.settle(), [(TOWN, heard)]);
}

#[test]
fn only_a_player_speaks_and_only_on_a_channel_of_the_games() {
    let mut world = realm();
    let (ann, spectator) = (enter(&mut world), watch_town(&mut world));
    let say = |channel: &str, text: &str| TableRequest::Say { channel: channel.into(), text: text.into() };

    for (visitor, request, refusal) in [
        (spectator, say("near", "hello"), Refusal::NotSeated),
        (ann, say("far", "hello"), Refusal::NotFound),
        (ann, say("near", &"x".repeat(301)), Refusal::BadChat),
        (ann, TableRequest::Chat("hello".into()), Refusal::NotFound),
    ] {
        world.ask(visitor, request);
        assert_eq!(world.refusal(visitor.window), Some(refusal));
    }

    world.ask(ann, say("near", "hello"));
    let said = Event::Said { member: ann.member, channel: "near".into(), words: "hello".into() };
    assert_eq!(world.settle(), [(TOWN, said)]);
}

#[test]
fn a_stopping_node_waits_for_a_zones_last_commit_and_tells_it_nothing_else() {
    let mut world = realm();
    enter(&mut world);

    world.rooms.halt();
    world.wait(Duration::ZERO);
    assert!(!world.rooms.is_saved());
    let (run, events) =
        world.answer(vec![Effect::Commit(vec![Record::unwritten("bag")]), Effect::Publish(Vec::new())]);
    assert_eq!(events, [Event::Closing]);

    world.wait(SECOND);
    assert!(!world.rooms.is_saved());
    world.input(Input::Answered(run, Event::Committed(Ok(()))));
    assert_eq!(world.settle(), [(TOWN, Event::Committed(Ok(())))]);
    assert!(world.rooms.is_saved());
}
