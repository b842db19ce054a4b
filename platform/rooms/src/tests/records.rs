use yanwu_sdk::live::{CommitRefusal, Record};

use super::*;

const NEXT_ARENA: TableId = TableId { number: 2, ..ARENA };

fn claim() -> Effect<Vec<u8>> {
    Effect::Claim("bag".into())
}

fn release() -> Effect<Vec<u8>> {
    Effect::Release("bag".into())
}

fn write(key: &str) -> Effect<Vec<u8>> {
    Effect::Commit(vec![Record::unwritten(key)])
}

fn claimed() -> Event<Vec<u8>> {
    Event::Claimed(Record::unwritten("bag"))
}

fn read() -> RecordWork {
    RecordWork::Read("bag".into())
}

/// Two tables of one live game, each with its player.
fn arenas() -> (World, [(Visitor, RunId); 2]) {
    let mut world = World::new();
    let tables = [ARENA, NEXT_ARENA].map(|table| {
        let (player, _, run) = world.start(table);
        world.settle();
        (player, run)
    });
    (world, tables)
}

#[test]
fn a_claim_is_read_only_after_its_holder_has_let_go_and_behind_the_holders_commits() {
    let (mut world, [(ann, first), (bo, second)]) = arenas();
    world.act(ann, vec![claim()]);
    world.act(bo, vec![claim()]);
    assert_eq!(world.record_tasks(), [(first, read())]);

    world.act(ann, vec![write("bag"), release()]);

    let commit = RecordWork::Commit(vec![Record::unwritten("bag")]);
    assert_eq!(world.record_tasks(), [(first, commit), (second, read())]);
    world.input(Input::Answered(second, claimed()));
    assert_eq!(world.settle(), [(NEXT_ARENA, claimed())]);
}

#[test]
fn a_table_that_fails_or_finishes_lets_go() {
    for fails in [true, false] {
        let (mut world, [(ann, first), (bo, second)]) = arenas();
        world.act(ann, vec![claim()]);
        world.act(bo, vec![claim()]);
        world.record_tasks();

        if fails {
            world.break_down(first)
        } else {
            world.act(ann, vec![drawn()])
        }

        assert_eq!(world.record_tasks(), [(second, read())]);
    }
}

#[test]
fn a_commit_from_just_before_a_panic_still_lands() {
    let (mut world, [(_, first), _]) = arenas();
    let handled = vec![Handled { event: Event::Tick, effects: vec![write("bag")] }];

    world.input(Input::Ran(first, Report { origin: None, handled, failed: true }));

    assert_eq!(world.record_tasks(), [(first, RecordWork::Commit(vec![Record::unwritten("bag")]))]);
}

#[test]
fn a_claim_that_was_withdrawn_is_not_answered_and_not_served() {
    let (mut world, [(ann, first), (bo, _)]) = arenas();
    world.act(ann, vec![claim()]);
    world.act(bo, vec![claim(), release()]);
    world.act(ann, vec![release()]);

    world.input(Input::Answered(first, claimed()));

    assert_eq!(world.record_tasks(), [(first, read())]);
    assert_eq!(world.settle(), []);
}

#[test]
fn a_record_that_waits_behind_the_event_that_releases_it_is_not_handed_over() {
    let (mut world, [(ann, first), _]) = arenas();
    world.act(ann, vec![claim()]);
    world.ask(ann, TableRequest::Game(vec![1]));
    world.ask(ann, TableRequest::Game(vec![2]));
    world.input(Input::Answered(first, claimed()));
    world.answer(Vec::new());

    let (_, events) = world.answer(vec![release()]);

    assert_eq!(events, [Event::Request(ann.member, vec![2])]);
    assert_eq!(world.settle(), []);
}

#[test]
fn commits_that_the_store_never_sees_are_refused_in_their_turn() {
    let (mut world, [(ann, _), (bo, second)]) = arenas();
    world.act(ann, vec![claim()]);

    world.act(bo, vec![write("stall"), write("bag"), write(&"x".repeat(Record::MOST_KEY_BYTES + 1))]);
    assert_eq!(world.record_tasks().len(), 2);
    assert_eq!(world.settle(), []);

    world.input(Input::Answered(second, Event::Committed(Ok(()))));
    let verdicts = [Ok(()), Err(CommitRefusal::Claimed("bag".into())), Err(CommitRefusal::TooLarge)];
    assert_eq!(world.settle(), verdicts.map(|verdict| (NEXT_ARENA, Event::Committed(verdict))));
}

#[test]
fn a_table_that_asks_without_end_is_closed() {
    let (mut world, [(ann, first), _]) = arenas();

    world.act(ann, vec![Effect::List(String::new(), String::new()); 65_537]);

    assert!(world.outputs.contains(&Output::Overrun(first, "it has too much waiting for the database")));
}
