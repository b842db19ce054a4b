use std::time::Duration;

use yanwu_sdk::Seat;
use yanwu_sdk::live::Clock;
use yanwu_sdk::testing::Arrangement;

use crate::rules::Game;

#[test]
fn three_in_a_line_win_and_a_full_board_is_a_draw() {
    for (actions, winners) in [("a1 b1 b2 c1 c3", vec![Seat(0)]), ("a1 b2 c3 b1 b3 a3 c1 c2 a2", vec![])] {
        let mut table = Arrangement::of(2).rules::<Game>();

        table.play(actions);
        assert_eq!(table.winners(), Some(winners));
    }
}

#[test]
fn a_spectator_who_drops_and_a_server_that_restarts_miss_nothing() {
    let mut table = Arrangement::of(2).rules::<Game>();
    let spectator = table.watch();

    table.disconnect(spectator);
    table.play("b2 a1");
    assert_eq!(table.latest(spectator).view.pieces().count(), 0);

    table.restart();
    table.reconnect(spectator);
    assert_eq!(table.latest(spectator).view.pieces().count(), 2);
}

#[test]
fn a_player_whose_time_runs_out_loses() {
    let mut table = Arrangement::of(2).with_clock(Clock::PerMove { seconds: 30 }).rules::<Game>();

    table.wait(Duration::from_secs(29));
    assert_eq!(table.winners(), None);

    table.wait(Duration::from_secs(1));
    assert_eq!(table.winners(), Some(vec![Seat(1)]));
}
