//! Large tables.

use super::*;

const CROWD: usize = 2000;

fn grand() -> LobbyRequest {
    open(TableOptions { choices: [("size".into(), "grand".into())].into(), ..TableOptions::default() })
}

fn told(world: &mut World, visitor: Visitor) -> Vec<TableEvent> {
    let event = |message| if let ServerMessage::Table(event) = message { Some(event) } else { None };
    world.heard(visitor.window).into_iter().filter_map(event).collect()
}

/// Takes all that was sent, and adds up its bytes over every connection.
fn bytes_sent(world: &mut World) -> usize {
    let sent = world
        .outputs
        .extract_if(.., |output| matches!(output, Output::Send { .. } | Output::IssuePass { .. }));
    let bytes = |output| match output {
        Output::Send { to, message, .. } => to.len() * frame::encode(&message).len(),
        _ => 0,
    };
    sent.map(bytes).sum()
}

fn answer_all(world: &mut World) {
    while world.batch_time().is_some() {
        world.answer(Vec::new());
    }
}

#[test]
fn two_thousand_players_come_play_finish_and_go_for_a_few_kilobytes_each() {
    let mut world = World { registers: true, ..World::with(armies()) };
    let browser = world.sign_in(AccountId(-1));
    world.request(browser, LobbyRequest::Browse(Some(BOARD.room.into())));
    let mut crowd = vec![world.arrive(BOARD, grand())];
    world.ask(crowd[0], TableRequest::Ready(true));

    // Two hundred a second.
    let mut coming = 0;
    for index in 1..CROWD {
        crowd.push(world.arrive(BOARD, join(index as u8 % 2)));
        world.wait(MOMENT * 5);
        answer_all(&mut world);
        coming += bytes_sent(&mut world);
    }
    assert!(coming < CROWD * 2000, "{coming}");
    assert_eq!(world.listing(BOARD).tallies, [Tally { seated: 1000, seats: 2500 }; 2]);
    world.wait(SECOND);
    answer_all(&mut world);
    bytes_sent(&mut world);

    // Two requests from each wait for the next tick, and then everyone scores.
    crowd.iter().chain(&crowd).for_each(|&player| world.ask(player, TableRequest::Game(vec![1])));
    assert_eq!(world.batch_time(), None);
    world.wait(MOMENT * 50);
    let scores = crowd.iter().map(|player| Effect::SetScore(player.member, 1));
    assert_eq!(world.answer(scores.collect()).1.len(), 2 * CROWD + 1);
    let playing = bytes_sent(&mut world);
    assert!(playing < CROWD * 40, "{playing}");

    world.wait(MOMENT * 50);
    world.answer(vec![won_by(&crowd[..1000])]);
    let last = crowd[CROWD - 1];
    let result = told(&mut world, last).into_iter().find_map(|event| match event {
        TableEvent::Finished(summary) => Some((summary.player(last.member)?.standing, summary.unlisted)),
        _ => None,
    });
    assert_eq!(result, Some((Standing::Lost, 1989)));
    let finishing = bytes_sent(&mut world);
    assert!(finishing < CROWD * 600, "{finishing}");

    let mut going = 0;
    for &player in &crowd {
        world.ask(player, TableRequest::Leave);
        world.wait(MOMENT * 5);
        going += bytes_sent(&mut world);
    }
    assert!(going < CROWD * 1500, "{going}");
    assert!(world.rooms.tables[&BOARD].is_empty() && !world.listing(BOARD).is_large());
    assert!(!world.outputs.iter().any(|output| matches!(output, Output::StoreRoster(..))));
}

#[test]
fn a_player_hears_of_their_own_seat_and_of_a_start_at_once_and_of_the_counts_within_a_second() {
    let mut world = World::with(armies());
    let ann = world.arrive(BOARD, grand());
    told(&mut world, ann);

    let bo = world.sit(BOARD, 4999);
    assert!(told(&mut world, bo).iter().any(|event| matches!(event, TableEvent::Seated(Seat(4999), _))));
    assert_eq!(told(&mut world, ann), []);
    world.wait(SECOND);
    assert_eq!(told(&mut world, ann), [TableEvent::Listing(world.listing(BOARD))]);

    world.ask(ann, TableRequest::ChangeSide(SideId(1)));
    assert!(matches!(told(&mut world, ann)[..], [TableEvent::Seated(Seat(1), _)]));

    world.ask(ann, TableRequest::Ready(true));
    assert!(matches!(
        told(&mut world, ann)[..],
        [
            TableEvent::Seated(_, Sitter { ready: true, .. }),
            TableEvent::Listing(TableListing { playing: true, .. })
        ]
    ));
}

#[test]
fn a_count_that_a_newcomer_saw_is_put_right_even_if_it_returns_to_the_last_one_published() {
    let mut world = World::with(armies());
    let ann = world.arrive(BOARD, grand());
    let bo = world.arrive(BOARD, join(0));
    world.ask(ann, TableRequest::Leave);

    world.wait(SECOND);

    assert_eq!(told(&mut world, bo).pop(), Some(TableEvent::Listing(world.listing(BOARD))));
}

#[test]
fn anyone_at_the_table_can_learn_a_players_name_even_after_that_player_has_left() {
    let mut world = World::with(armies());
    let [ann, leaver, watcher] = [grand(), join(1), watch()].map(|way| world.arrive(BOARD, way));
    world.ask(ann, TableRequest::Ready(true));
    world.ask(leaver, TableRequest::Leave);
    let names = [ann, leaver].map(|player| (player.member, Person::Guest(player.account.0 as u16)));

    for effects in [vec![], vec![drawn()]] {
        world.answer(effects);
        world.ask(watcher, TableRequest::Names(vec![ann.member, Member(99), leaver.member]));
        assert_eq!(told(&mut world, watcher).pop(), Some(TableEvent::Names(names.to_vec())));
    }
}

#[test]
fn a_crowds_chat_is_paced_and_one_side_cannot_drown_out_another() {
    let mut world = World::with(armies());
    let [ann, bo] = [grand(), join(1)].map(|way| world.arrive(BOARD, way));

    (0..30).for_each(|_| world.ask(ann, TableRequest::SideChat("charge".into())));
    world.ask(bo, TableRequest::SideChat("hold".into()));
    assert_eq!([ann, bo].map(|player| chat(&mut world, player.window).len()), [20, 1]);

    world.wait(SECOND);
    (0..30).for_each(|_| world.ask(ann, TableRequest::SideChat("charge".into())));
    assert_eq!(chat(&mut world, ann.window).len(), 4);
}
