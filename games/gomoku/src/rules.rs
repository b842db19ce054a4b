//! The rules: the players place stones in turn, and the first winning row ends the game.

use yanwu_sdk::live::Thinking;
use yanwu_sdk::table::{Ending, Offer, Rules, Viewer};
use yanwu_sdk::{Random, Seat, Text};

use crate::board::Board;
use crate::grid::Point;
use crate::settings::Settings;
use crate::{bot, hint};

#[derive(Clone)]
pub struct Gomoku {
    board: Board,
}

impl Rules for Gomoku {
    type Settings = Settings;
    type Action = Point;
    type View = Board;

    const OFFERS: &[Offer] = &[Offer::TakeBack, Offer::Draw];

    fn setup(Settings(board): &Settings, _players: usize, _: &mut Random) -> Self {
        Self { board: board.clone() }
    }

    fn turn(&self) -> Seat {
        self.board.to_move().seat()
    }

    fn legal_actions(&self) -> Vec<Point> {
        self.board.open_points()
    }

    fn apply(&mut self, point: Point, _: &mut Random) {
        self.board.place(point);
    }

    /// Everyone sees the whole board, but a hint is only for the player to move.
    fn view(&self, viewer: Viewer) -> Board {
        let mut board = self.board.clone();
        if viewer != Viewer::Seat(self.turn()) {
            board.set_hint(None);
        }
        board
    }

    fn ending(&self) -> Option<Ending> {
        if self.board.winning_row().is_some() {
            return Some(Ending::won([self.board.to_move().other().seat()], Text::new("five-in-a-row")));
        }
        self.board.is_full().then(|| Ending::drawn(Text::new("board-full")))
    }

    fn use_prop(&mut self, seat: Seat, key: &str, _: &mut Random) -> bool {
        if key != hint::KEY || seat != self.turn() || self.board.hint().is_some() {
            return false;
        }
        self.board.set_hint(bot::advise(&self.board).filter(|point| self.legal_actions().contains(point)));
        self.board.hint().is_some()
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
    use crate::board::Record;
    use crate::grid::{DIRECTIONS, Grid, Stone};
    use crate::variant::Variant::{self, Freestyle, Renju, Standard};

    fn winners(rules: Variant, moves: &str) -> Option<Vec<Seat>> {
        Gomoku { board: Board::after(rules, moves) }.ending().map(|ending| ending.winners)
    }

    fn small() -> Gomoku {
        Gomoku { board: Record { size: 9, ..Board::after(Freestyle, "").into() }.into() }
    }

    #[test]
    fn five_in_a_row_win_in_every_direction() {
        for moves in [
            "a1 a9 b1 b9 c1 c9 d1 d9 e1",
            "o11 a9 o12 b9 o14 c9 o15 d9 o13",
            "d4 a9 e5 b9 f6 c9 g7 d9 h8",
            "k5 a9 l4 b9 m3 c9 n2 d9 o1",
        ] {
            assert_eq!(
                [Freestyle, Standard, Renju].map(|rules| winners(rules, moves)),
                [(); 3].map(|()| Some(vec![Seat(0)]))
            );
        }
    }

    #[test]
    fn six_in_a_row_win_in_freestyle_and_for_white_in_renju() {
        let (black, white) = ("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1", "a9 a1 c9 b1 e9 c1 g9 e1 i9 f1 k9 d1");
        let wins = |moves| [Freestyle, Standard, Renju].map(|rules| winners(rules, moves).is_some());

        assert_eq!([wins(black), wins(white)], [[true, false, false], [true, false, true]]);
    }

    #[test]
    fn a_row_does_not_wrap_round_the_edge() {
        assert_eq!(winners(Freestyle, "m1 a9 n1 b9 o1 c9 a2 d9 b2"), None);
    }

    #[test]
    fn a_full_board_with_no_five_is_a_draw() {
        let mut game = small();
        let (mut black, mut white): (Vec<_>, Vec<_>) =
            game.board.grid().points().partition(|point| (point.column / 2 + point.row) % 2 == 0);

        while let Some(point) = if game.board.to_move() == Stone::Black { black.pop() } else { white.pop() } {
            assert_eq!(game.ending(), None);
            game.board.place(point);
        }

        assert_eq!(game.ending().unwrap().winners, []);
    }

    #[test]
    fn a_hint_is_good_and_is_given_once_to_the_player_to_move_alone_until_they_move() {
        let mut game = Gomoku { board: Board::after(Freestyle, "d8 a1 e8 a3 g8 a5 h8") };
        let ([black, white], random) = (Stone::BOTH.map(Stone::seat), &mut Random::seeded(0));
        let hints = |game: &Gomoku| {
            [Viewer::Seat(white), Viewer::Seat(black), Viewer::Spectator, Viewer::Replay]
                .map(|viewer| game.view(viewer).hint())
        };
        let block = "f8".parse().unwrap();

        let offers = [(black, hint::KEY), (white, "egg"), (white, hint::KEY), (white, hint::KEY)];
        assert_eq!(offers.map(|(seat, key)| game.use_prop(seat, key, random)), [false, false, true, false]);
        assert_eq!(hints(&game), [Some(block), None, None, None]);

        game.apply(block, random);
        assert_eq!(hints(&game), [None; 4]);
    }

    /// Looks at every run of five points, with no cleverness.
    fn has_five(grid: &Grid) -> bool {
        let five_from = |start: Point, line| {
            (0..5).all(|distance| {
                grid.step(start, line, distance).and_then(|point| grid.at(point)) == grid.at(start)
            })
        };
        grid.points()
            .any(|start| grid.at(start).is_some() && DIRECTIONS.iter().any(|&line| five_from(start, line)))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, ..Default::default() })]

        #[test]
        fn a_random_game_ends_just_when_the_first_five_appears(seed: u64) {
            let (mut game, mut random) = (small(), Random::seeded(seed));

            while game.ending().is_none() {
                prop_assert!(!has_five(game.board.grid()));
                game.apply(*random.pick(&game.legal_actions()).unwrap(), &mut random);
            }
            prop_assert_eq!(has_five(game.board.grid()), !game.ending().unwrap().winners.is_empty());
        }
    }
}
