//! Props and gifts.

use yanwu_sdk::{Picture, Prop};

use super::*;

fn world() -> World {
    let hint = Prop::new("hint", 10, Picture::default()).for_unrated_games();
    World::with(Manifest::table("board", "1", 2..=2).with_prop(hint))
}

fn offer(world: &mut World, player: Visitor, bag: &[i64]) {
    world.input(Input::Offer(player.window, "hint".into(), bag.iter().copied().map(PropId).collect()));
}

fn spent(world: &World) -> Vec<PropId> {
    world.disk.committed.iter().flat_map(|progress| progress.spent.clone()).collect()
}

#[test]
fn a_prop_is_spent_only_if_the_game_accepts_it_and_is_shown_spent_once_that_is_stored() {
    let mut world = world();
    let (ann, _, _) = world.start(BOARD);
    let shown =
        ServerMessage::Table(TableEvent::Spent(Ware::Prop { game: "board".into(), key: "hint".into() }));

    offer(&mut world, ann, &[7]);
    assert_eq!(world.answer(vec![Effect::Unchanged]).1, [Event::PropUsed(ann.member, "hint".into())]);
    assert_eq!((world.refusal(ann.window), spent(&world)), (Some(Refusal::PropRefused), vec![]));

    offer(&mut world, ann, &[7]);
    world.report(vec![Effect::AcceptProp]);
    assert!(!world.heard(ann.window).contains(&shown));

    world.commit();
    assert!(world.heard(ann.window).contains(&shown));
    assert_eq!(spent(&world), [PropId(7)]);
}

#[test]
fn one_prop_offered_twice_at_once_reaches_the_game_once() {
    let mut world = world();
    let (ann, _, _) = world.start(BOARD);

    offer(&mut world, ann, &[7]);
    offer(&mut world, ann, &[7]);

    assert_eq!(world.refusal(ann.window), Some(Refusal::NotInBag));
    assert_eq!(world.settle().len(), 1);
}

#[test]
fn a_prop_for_unrated_games_does_not_reach_a_rated_one_and_a_spectators_reaches_none() {
    let mut world = world();
    world.registers = true;
    let (ann, _, _) = world.start(BOARD);
    let spectator = world.arrive(BOARD, watch());
    world.settle();

    for (visitor, expected) in [(ann, Refusal::RatedGame), (spectator, Refusal::NotSeated)] {
        offer(&mut world, visitor, &[7]);
        assert_eq!((world.refusal(visitor.window), world.batch()), (Some(expected), None));
    }
}

#[test]
fn a_gift_is_thrown_at_another_who_sits_and_does_not_block_the_thrower() {
    let mut world = world();
    let [ann, bo] = [0, 1].map(|seat| world.sit(BOARD, seat));
    let spectator = world.arrive(BOARD, watch());
    world.block(bo.account, spectator.account);

    for (from, at, expected) in [
        (ann, ann, Refusal::NotFound),
        (ann, spectator, Refusal::NotFound),
        (spectator, bo, Refusal::Unreachable),
    ] {
        assert_eq!(world.rooms.aim(from.window, Gift::Egg, at.member), Err(expected));
    }
    let throw = world.rooms.aim(spectator.window, Gift::Flower, ann.member).unwrap();
    world.input(Input::Thrown(spectator.window, throw.clone()));

    let seen = ServerMessage::Table(TableEvent::Thrown(throw));
    assert_eq!(
        [ann, bo, spectator].map(|visitor| world.heard(visitor.window).contains(&seen)),
        [true, false, true]
    );
}
