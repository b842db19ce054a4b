//! Flow fields.

use proptest::prelude::*;
use yanwu_sdk::glam::{UVec2, Vec2};

use super::boards::{Board, CELL, cell_of, place, seeded, walk};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_flow_leads_everyone_within_reach_to_the_goal_and_nobody_else(
        board in Board::random(UVec2::splat(40)),
        goal in place(),
        reach in 1.0..30.0_f32,
        walkers in prop::collection::vec(place(), 10),
    ) {
        let goal = board.metres_at(goal);
        prop_assume!(board.is_open_at(goal));
        let (flow, lengths) = (board.paths().flow_to(goal, reach), board.dijkstra(cell_of(goal)));

        for from in walkers.into_iter().map(|from| board.metres_at(from)).filter(|&from| board.is_open_at(from)) {
            let shortest = lengths.get(&cell_of(from)).map_or(f32::INFINITY, |&cells| cells as f32 * CELL);
            let trail = walk(from, |at| flow.heading(at));
            let (end, on_the_way) = trail.split_last().unwrap();

            if shortest <= reach {
                prop_assert!(end.distance(goal) < 0.2, "{trail:?}");
                prop_assert!(on_the_way.iter().all(|&at| board.is_open_at(at)), "{trail:?}");
                prop_assert!(on_the_way.len() as f32 * 0.3 < shortest + 1.0, "{trail:?} against {shortest}");
            } else {
                prop_assert_eq!(on_the_way, []);
            }
        }
    }
}

#[test]
fn no_flow_slips_between_two_walls_that_touch_at_a_corner() {
    let board = Board::drawn(
        "......
         ...#..
         ..a#..
         ###b..
         ......",
    );
    let flow = board.paths().flow_to(board.find('b'), f32::INFINITY);

    let trail = walk(board.find('a'), |at| flow.heading(at));

    assert!(trail.len() > 10 && trail[trail.len() - 1].distance(board.find('b')) < 0.2, "{trail:?}");
}

#[test]
fn a_walker_in_a_wall_is_led_out_but_one_behind_it_is_not_led_through() {
    let board = Board::drawn("g..a#b");
    let flow = board.paths().flow_to(board.find('g'), 10.0);

    assert!(flow.heading(board.find('a') + Vec2::X * 0.3).unwrap().abs_diff_eq(Vec2::NEG_X, 1e-6));
    assert_eq!(flow.heading(board.find('b')), None);
}

#[test]
fn a_goal_a_reach_or_a_walker_that_is_no_number_has_no_heading() {
    let board = Board::drawn("a..b");
    let (paths, a, b) = (board.paths(), board.find('a'), board.find('b'));

    for (goal, reach, at) in [(Vec2::NAN, 9.0, a), (b, f32::NAN, a), (b, -1.0, a), (b, 9.0, Vec2::NAN)] {
        assert_eq!(paths.flow_to(goal, reach).heading(at), None);
    }
}
