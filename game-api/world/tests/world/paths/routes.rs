//! Lines, sidesteps, smoothed searches and gates, in metres.

use proptest::prelude::*;
use yanwu_sdk::glam::{UVec2, Vec2};
use yanwu_world::paths::Paths;

use super::boards::{Board, CELL, ORIGIN, cell_of, place, seeded, walk};

fn is_open_along(board: &Board, from: Vec2, to: Vec2) -> bool {
    (0..=400).all(|share| board.is_open_at(from.lerp(to, share as f32 / 400.0)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_route_keeps_to_open_cells_is_short_and_brings_a_walker_to_the_goal(
        board in Board::random(UVec2::splat(40)),
        from in place(),
        goals in prop::collection::vec(place(), 10),
    ) {
        let (paths, from) = (board.paths(), board.metres_at(from));
        prop_assume!(board.is_open_at(from));
        let lengths = board.dijkstra(cell_of(from));

        for to in goals.into_iter().map(|goal| board.metres_at(goal)).filter(|&to| board.is_open_at(to)) {
            let (route, shortest) = (paths.route(from, to), lengths.get(&cell_of(to)));
            prop_assert_eq!([route.is_some(), paths.is_reachable(from, to)], [shortest.is_some(); 2]);
            let Some((mut route, &shortest)) = route.zip(shortest) else { continue };

            let mut legs = std::iter::once(&from).chain(route.points()).zip(route.points());
            prop_assert!(legs.all(|(&from, &to)| is_open_along(&board, from, to)), "{route:?}");
            prop_assert!(route.length() <= (shortest as f32 + 4.0) * CELL, "{route:?} against {shortest}");

            let trail = walk(from, |at| route.heading(at));
            prop_assert!(trail[trail.len() - 1].distance(to) < 0.31);
        }
    }
}

#[test]
fn a_clear_line_is_walked_straight() {
    let board = Board::drawn(
        "a.....#
         .......
         #.....b",
    );
    let (from, to) = (board.find('a') + 0.1, board.find('b') - 0.1);

    let route = board.paths().route(from, to).unwrap();

    assert_eq!((route.points(), route.length()), ([to].as_slice(), from.distance(to)));
}

#[test]
fn a_small_obstacle_is_passed_by_one_sidestep() {
    let board = Board::drawn(
        "...........
         .....#.....
         a....#....b
         .....s.....",
    );

    let route = board.paths().route(board.find('a'), board.find('b')).unwrap();

    assert_eq!(route.points(), [board.find('s'), board.find('b')]);
}

#[test]
fn a_way_round_a_long_wall_turns_only_at_its_end() {
    let board = Board::drawn(
        "a.................
         ..................
         ..................
         ..............p...
         ##############....
         ..............q...
         ..................
         b.................",
    );

    let route = board.paths().route(board.find('a'), board.find('b')).unwrap();

    assert_eq!(route.points(), ['p', 'q', 'b'].map(|letter| board.find(letter)));
}

#[test]
fn no_line_or_smoothed_route_slips_between_two_walls_that_touch_at_a_corner() {
    let board = Board::drawn(
        "......
         ...#..
         ..a#..
         ###b..
         ......",
    );
    let (paths, a, b) = (board.paths(), board.find('a'), board.find('b'));

    for nudge in [Vec2::ZERO, Vec2::splat(0.2), Vec2::new(0.01, 0.0), Vec2::new(-0.2, 0.2)] {
        assert!(!paths.is_clear(a + nudge, b - nudge) && !paths.is_clear(b - nudge, a + nudge));
        assert!(paths.route(a + nudge, b - nudge).unwrap().length() > 6.0 * CELL);
    }
}

#[test]
fn a_line_through_a_walls_corner_is_not_clear_from_either_end() {
    for picture in ["a# .b", "a. #b", "#a b.", ".a b#"] {
        let board = Board::drawn(picture);
        let (paths, a, b) = (board.paths(), board.find('a'), board.find('b'));

        assert!(!paths.is_clear(a, b) && !paths.is_clear(b, a), "{picture}");
    }
}

#[test]
fn a_gate_closes_and_opens_the_way() {
    let board = Board::drawn(
        "...#...
         a..g..b
         ...#...",
    );
    let (mut paths, a, b, gate) = (board.paths(), board.find('a'), board.find('b'), board.find('g'));

    for is_open in [false, true, false] {
        paths.repair(gate - 0.1, gate + 0.1, |_| is_open);

        assert_eq!(
            [paths.is_reachable(a, b), paths.is_clear(a, b), paths.route(a, b).is_some()],
            [is_open; 3]
        );
    }
}

#[test]
fn an_end_in_a_wall_moves_to_the_nearest_open_cell_unless_it_is_deep_inside() {
    let board = Board::drawn("#a..b######");
    let (paths, a, b) = (board.paths(), board.find('a'), board.find('b'));
    let cell = Vec2::X * CELL;

    assert_eq!(paths.route(a - cell, b + 2.0 * cell).unwrap().points(), [a, b]);
    assert!(paths.is_reachable(a - cell, b + 2.0 * cell));
    assert_eq!(paths.route(a, b + 3.0 * cell), None);
}

#[test]
fn a_walker_pushed_just_past_a_waypoint_does_not_turn_back() {
    let board = Board::drawn(
        "a........p..
         #########...
         b........q..",
    );
    let mut route = board.paths().route(board.find('a'), board.find('b')).unwrap();
    let pushed = board.find('p') + Vec2::X * 0.6;

    assert_eq!(route.heading(pushed), Some((board.find('q') - pushed).normalize()));
    assert_eq!(route.points(), [board.find('q'), board.find('b')]);
}

#[test]
fn points_that_are_no_numbers_or_far_away_have_no_route_and_change_nothing() {
    let board = Board::drawn("a..b");
    let (mut paths, a, b) = (board.paths(), board.find('a'), board.find('b'));
    let mut route = paths.route(a, b).unwrap();

    for odd in [Vec2::NAN, a.with_y(f32::NAN), Vec2::INFINITY, Vec2::MIN, Vec2::MAX] {
        paths.repair(odd, odd, |_| false);

        for (from, to) in [(a, odd), (odd, a)] {
            assert!(
                paths.route(from, to).is_none() && !paths.is_reachable(from, to) && !paths.is_clear(from, to)
            );
        }
    }
    assert!(paths.is_clear(a, b));
    assert_eq!([route.heading(Vec2::NAN), route.heading(a)], [None, Some(Vec2::X)]);
}

#[test]
fn cells_without_a_size_leave_nothing_open() {
    for cell in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        let paths = Paths::new(ORIGIN, cell, UVec2::splat(4), |_| true).unwrap();

        assert_eq!(paths.route(ORIGIN, ORIGIN), None);
    }
}
