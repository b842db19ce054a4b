//! Freestyle gomoku: Black moves first, and five or more in a row win.

use std::ops::RangeInclusive;

use serde::Deserialize;
use yanwu_sdk::live::Thinking;
use yanwu_sdk::table::{Ending, Rules};
use yanwu_sdk::{Random, Seat, Text};

use crate::board::{Board, Point};
use crate::bot;

const BOARD_SIZES: RangeInclusive<u8> = 9..=19;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub board_size: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { board_size: 15 }
    }
}

pub struct Gomoku {
    board: Board,
}

impl Rules for Gomoku {
    type Settings = Settings;
    type Action = Point;
    type View = Board;

    fn check(settings: &Settings) -> Result<(), String> {
        if !BOARD_SIZES.contains(&settings.board_size) {
            return Err(format!("board_size must be from {} to {}", BOARD_SIZES.start(), BOARD_SIZES.end()));
        }
        Ok(())
    }

    fn setup(settings: &Settings, _players: usize, _: &mut Random) -> Self {
        Self { board: Board::new(settings.board_size) }
    }

    fn turn(&self) -> Seat {
        self.board.to_move().seat()
    }

    fn legal_actions(&self) -> Vec<Point> {
        self.board.empty_points().collect()
    }

    fn apply(&mut self, point: Point, _: &mut Random) {
        self.board.place(point);
    }

    /// Nothing is secret, so everyone sees the whole board.
    fn view(&self, _viewer: Option<Seat>) -> Board {
        self.board.clone()
    }

    fn ending(&self) -> Option<Ending> {
        if self.board.winning_line().is_some() {
            let winner = self.board.to_move().other();
            Some(Ending { winners: vec![winner.seat()], reason: Text::new("five-in-a-row") })
        } else if self.board.empty_points().next().is_none() {
            Some(Ending { winners: Vec::new(), reason: Text::new("board-full") })
        } else {
            None
        }
    }

    fn think(board: &Board, _legal: &[Point], thinking: &mut Thinking) -> Option<Point> {
        bot::choose(board, thinking)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::board::Stone;

    fn winners(moves: &str) -> Option<Vec<Seat>> {
        Gomoku { board: Board::after(moves) }.ending().map(|ending| ending.winners)
    }

    #[test]
    fn five_in_a_row_win_in_every_direction() {
        for moves in [
            "a1 a9 b1 b9 c1 c9 d1 d9 e1",
            "o11 a9 o12 b9 o14 c9 o15 d9 o13",
            "d4 a9 e5 b9 f6 c9 g7 d9 h8",
            "k5 a9 l4 b9 m3 c9 n2 d9 o1",
        ] {
            assert_eq!(winners(moves), Some(vec![Seat(0)]), "{moves}");
        }
    }

    #[test]
    fn six_in_a_row_win_too() {
        assert_eq!(winners("a9 a1 c9 b1 e9 c1 g9 e1 i9 f1 k9 d1"), Some(vec![Seat(1)]));
    }

    #[test]
    fn a_row_does_not_wrap_round_the_edge() {
        assert_eq!(winners("m1 a9 n1 b9 o1 c9 a2 d9 b2"), None);
    }

    #[test]
    fn a_full_board_with_no_five_is_a_draw() {
        let mut board = Board::new(9);
        let (mut black, mut white): (Vec<_>, Vec<_>) =
            board.empty_points().partition(|point| (point.column / 2 + point.row) % 2 == 0);

        while let Some(point) = if board.to_move() == Stone::Black { black.pop() } else { white.pop() } {
            assert_eq!(Gomoku { board: board.clone() }.ending(), None);
            board.place(point);
        }

        assert_eq!(Gomoku { board }.ending().unwrap().winners, []);
    }

    /// Looks at every run of five points, with no cleverness.
    fn has_five(board: &Board) -> bool {
        let five_from = |start: Point, stone, step| {
            (0..5).all(|distance| {
                board.step(start, step, distance).and_then(|point| board.at(point)) == Some(stone)
            })
        };
        board
            .stones()
            .any(|(start, stone)| crate::board::DIRECTIONS.iter().any(|&step| five_from(start, stone, step)))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, ..Default::default() })]

        #[test]
        fn a_random_game_ends_just_when_the_first_five_appears(seed: u64) {
            let mut random = Random::seeded(seed);
            let mut game = Gomoku::setup(&Settings { board_size: 9 }, 2, &mut random);

            while game.ending().is_none() {
                prop_assert!(!has_five(&game.board));
                game.apply(*random.pick(&game.legal_actions()).unwrap(), &mut random);
            }
            prop_assert_eq!(has_five(&game.board), !game.ending().unwrap().winners.is_empty());
        }
    }
}
