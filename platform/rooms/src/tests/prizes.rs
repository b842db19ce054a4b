//! Whom a live game rates and rewards.

use super::*;

/// Starts a game, lets a latecomer in, and ends it after these effects. Returns whom it rates.
fn rated(has_ratings: bool, registers: bool, starters: u16, mut effects: Vec<Effect<Vec<u8>>>) -> Vec<u32> {
    let mut world =
        World { registers, ..World::with(if has_ratings { armies().with_ratings() } else { armies() }) };
    let players: Vec<_> = (0..starters).map(|seat| world.sit(BOARD, seat)).collect();
    let needed = if has_ratings { players.len() } else { 1 };
    for &player in &players[..needed] {
        assert!(!world.listing(BOARD).playing);
        world.ask(player, TableRequest::Ready(true));
    }
    world.answer(Vec::new());

    world.registers = false;
    world.sit(BOARD, 5);
    effects.push(won_by(&players[..1]));
    world.answer(effects);

    world.last_result().rated.iter().map(|member| member.0).collect()
}

#[test]
fn a_live_game_waits_for_all_who_sit_and_rates_them_if_they_are_two_or_more_and_all_registered() {
    assert_eq!(rated(true, true, 2, vec![]), [1, 2]);

    assert_eq!(rated(true, true, 1, vec![]), [0; 0]);
    assert_eq!(rated(true, true, 2, vec![Effect::Unrate]), [0; 0]);
    assert_eq!(rated(true, false, 2, vec![]), [0; 0]);
    assert_eq!(rated(false, true, 2, vec![]), [0; 0]);
}

#[test]
fn rewards_add_up_to_a_limit_and_go_only_to_people_who_stayed() {
    let mut world = World::with(armies());
    let [ann, bo, leaver] = [0, 1, 2].map(|seat| world.sit(BOARD, seat));
    let watcher = world.arrive(BOARD, watch());
    world.ask(ann, TableRequest::AddComputer(Strength::Easy));
    world.ask(ann, TableRequest::Ready(true));

    let everyone = world.members(BOARD).into_iter().chain([watcher.member, Member(99)]);
    world.answer(everyone.map(|member| Effect::Reward(member, 30)).collect());
    world.ask(leaver, TableRequest::Leave);
    world.answer(vec![
        Effect::Reward(ann.member, u32::MAX),
        Effect::Reward(bo.member, 5),
        won_by(&[ann, leaver]),
    ]);

    assert_eq!(world.last_result().rewards, [(ann.member, Coins(1000)), (bo.member, Coins(35))].into());
    assert_eq!(world.standings(), [[Standing::Won, Standing::Lost, Standing::Escaped, Standing::Lost]]);
}

#[test]
fn a_live_game_that_fails_pays_nothing() {
    let mut world = World::with(armies());
    let ann = world.sit(BOARD, 0);
    world.ask(ann, TableRequest::Ready(true));
    let (run, _) = world.answer(vec![Effect::Reward(ann.member, 30)]);

    world.input(Input::ThinkingFailed(run));

    assert_eq!(world.commit(), 0);
}
