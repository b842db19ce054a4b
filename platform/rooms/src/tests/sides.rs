//! Sides, and their chat.

use super::*;

fn seated(world: &World) -> Vec<u16> {
    world.listing(BOARD).tallies.iter().map(|tally| tally.seated).collect()
}

#[test]
fn joining_a_side_takes_its_first_free_seat_until_it_is_full() {
    let mut world = World::with(armies());
    let middle = world.sit(BOARD, 3);
    let [first, last] = [1, 1].map(|side| world.arrive(BOARD, join(side)));
    assert_eq!(world.members(BOARD), [first.member, middle.member, last.member]);

    let late = world.sign_in(AccountId(99));
    for (side, refusal) in [(1, Refusal::SideFull), (2, Refusal::NotFound)] {
        world.request(late, join(side));
        assert_eq!(world.refusal(late), Some(refusal));
    }
    assert_eq!(seated(&world), [0, 3]);
}

#[test]
fn a_player_changes_sides_only_between_games_and_into_a_free_seat() {
    let mut world = World::with(armies());
    let [ann, bo, ..] = [0, 2, 1, 3].map(|seat| world.sit(BOARD, seat));

    world.ask(ann, TableRequest::ChangeSide(SideId(1)));
    assert_eq!((seated(&world), world.members(BOARD)[3]), (vec![1, 3], ann.member));

    world.ask(bo, TableRequest::ChangeSide(SideId(1)));
    assert_eq!(world.refusal(bo.window), Some(Refusal::SideFull));

    world.ask(bo, TableRequest::Ready(true));
    world.ask(ann, TableRequest::ChangeSide(SideId(0)));
    assert_eq!((world.refusal(ann.window), seated(&world)), (Some(Refusal::GameUnderWay), vec![1, 3]));
}

#[test]
fn the_computer_joins_the_side_with_fewer_players() {
    let mut world = World::with(armies());
    let [ann, _] = [0, 4].map(|seat| world.sit(BOARD, seat));

    for expected in [[2, 1], [2, 2], [3, 2], [3, 3]] {
        world.ask(ann, TableRequest::AddComputer(Strength::Easy));
        assert_eq!(seated(&world), expected);
    }
}

#[test]
fn a_sides_chat_reaches_only_its_own_players_now_and_later() {
    let mut world = World::with(armies());
    let [ann, foe, ally] = [0, 1, 2].map(|seat| world.sit(BOARD, seat));
    let watcher = world.arrive(BOARD, watch());

    world.ask(foe, TableRequest::Chat("hello".into()));
    world.ask(ann, TableRequest::SideChat("go left".into()));
    world.ask(ann, TableRequest::Chat("good luck".into()));
    let [late_ally, late_foe, late_watcher] = [join(0), join(1), watch()].map(|way| world.arrive(BOARD, way));

    for friend in [ann, ally, late_ally] {
        assert_eq!(chat(&mut world, friend.window), ["hello", "go left", "good luck"]);
    }
    for other in [foe, watcher, late_foe, late_watcher] {
        assert_eq!(chat(&mut world, other.window), ["hello", "good luck"]);
    }
    world.ask(watcher, TableRequest::SideChat("me too".into()));
    assert_eq!(world.refusal(watcher.window), Some(Refusal::NotSeated));
}

#[test]
fn spectators_cannot_scout_for_a_side_but_can_cheer_a_live_game_with_none() {
    for (manifest, is_kept_back) in [(armies(), true), (armies().with_sides(&[]), false)] {
        let mut world = World::with(manifest);
        let (ann, watcher) = (world.sit(BOARD, 0), world.arrive(BOARD, watch()));
        world.ask(ann, TableRequest::Ready(true));

        world.ask(watcher, TableRequest::Chat("behind you".into()));
        let during = chat(&mut world, ann.window).len();
        world.answer(vec![drawn()]);

        assert_eq!([during, chat(&mut world, ann.window).len()], if is_kept_back { [0, 1] } else { [1, 0] });
    }
}
