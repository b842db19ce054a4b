use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::live::Strength;
use yanwu_sdk::testing::Arrangement;

use crate::rules::{Game, HZ, PEARLS_TO_WIN};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn a_bot_that_joins_late_beats_players_who_stand_still() {
    let mut table = Arrangement::of(2).live::<Game>(HZ);
    let bot = table.join();

    for _ in 0..600 {
        table.wait(SECOND / 10);
        table.let_bot_play(bot, Strength::Hard);
    }
    assert_eq!(table.outcome().unwrap().winners, [bot]);
    assert_eq!(table.score(bot), Some(PEARLS_TO_WIN));
}

#[test]
fn nobody_runs_faster_by_asking_to_and_one_who_drops_stands_still() {
    let mut table = Arrangement::of(2).live::<Game>(HZ);
    let (runner, spectator) = (table.player(0), table.watch());

    table.request(runner, &Vec2::new(-1000.0, 0.0));
    table.request(runner, &Vec2::NAN);
    table.wait(SECOND / 2);
    table.disconnect(runner);
    table.wait(SECOND);

    assert!(table.latest(spectator).runners[&runner].at.abs_diff_eq(Vec2::new(4.0, 0.0), 0.001));
}
