//! Shortest paths and repairs, in cells.

use proptest::prelude::*;
use yanwu_sdk::glam::UVec2;
use yanwu_world::paths::Grid;

use super::boards::{Board, patch, place, seeded};

/// The long ones cross tiles of regions, and have runs that saturate the jump table.
fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        8 => Board::random(UVec2::new(24, 24)),
        1 => Board::random(UVec2::new(90, 90)),
        1 => Board::random(UVec2::new(400, 6)),
        1 => Board::random(UVec2::new(6, 400)),
    ]
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_path_is_legal_and_as_short_as_dijkstra_finds(
        board in any_board(),
        start in place(),
        goals in prop::collection::vec(place(), 30),
    ) {
        let (grid, start) = (board.grid(), board.cell_at(start));
        let lengths = board.dijkstra(start.as_ivec2());

        for goal in goals.into_iter().map(|goal| board.cell_at(goal)) {
            let (path, expected) = (grid.shortest(start, goal), lengths.get(&goal.as_ivec2()));
            prop_assert_eq!([path.is_some(), grid.is_reachable(start, goal)], [expected.is_some(); 2]);
            let Some((path, expected)) = path.zip(expected) else { continue };

            prop_assert!((path.length() - expected).abs() < 1e-9, "{path:?} is not {expected} long");

            let mut cell = start.as_ivec2();
            for corner in path.corners().iter().map(|corner| corner.as_ivec2()) {
                let step = (corner - cell).signum();
                while cell != corner {
                    prop_assert!(board.can_step(cell, step), "{path:?} is blocked at {cell}");
                    cell += step;
                }
            }
            prop_assert_eq!(cell, goal.as_ivec2());
        }
    }

    #[test]
    fn a_repaired_grid_has_the_tables_of_a_rebuilt_one(
        mut board in any_board(),
        changes in prop::collection::vec((patch(), prop::sample::select(b"#.".as_slice())), 5),
    ) {
        let mut grid = board.grid();

        for (patch, mark) in changes {
            let (min, max) = board.paint(patch, mark);
            grid.repair(min, max, |cell| board.is_open(cell.as_ivec2()));

            prop_assert_eq!(&grid, &board.grid());
        }
    }
}

#[test]
fn a_diagonal_longer_than_the_table_can_count_is_followed_to_its_jump_point() {
    let wall = |cell: UVec2| cell.x == 280 && cell.y != 270;
    let grid = Grid::new(UVec2::splat(300), |cell| !wall(cell)).unwrap();

    let path = grid.shortest(UVec2::ZERO, UVec2::new(281, 0)).unwrap();

    assert_eq!(path.corners(), [(0, 0), (270, 270), (281, 270), (281, 0)].map(UVec2::from));
}

#[test]
fn no_path_slips_between_two_walls_that_touch_at_a_corner() {
    let grid = Board::drawn(
        "..#.
         ..#.
         ##..
         ....",
    )
    .grid();

    assert!(!grid.is_reachable(UVec2::splat(1), UVec2::splat(2)));
    assert_eq!(grid.shortest(UVec2::splat(1), UVec2::splat(2)), None);
}

#[test]
fn cells_outside_the_grid_are_closed_and_stay_so() {
    for size in [UVec2::ZERO, UVec2::new(0, 70), UVec2::splat(3)] {
        let mut grid = Grid::new(size, |_| false).unwrap();
        grid.repair(UVec2::ZERO, UVec2::MAX, |_| true);

        assert_eq!(grid, Grid::new(size, |_| true).unwrap());
        assert!([size, UVec2::MAX].iter().all(|&outside| grid.shortest(UVec2::ZERO, outside).is_none()));
    }
}

#[test]
fn a_grid_that_is_too_large_is_refused_with_its_size_and_the_limit() {
    let error = Grid::new(UVec2::new(9000, 20), |_| unreachable!()).unwrap_err().to_string();

    assert!(error.contains("9000 by 20") && error.contains("8192"), "{error}");
}
