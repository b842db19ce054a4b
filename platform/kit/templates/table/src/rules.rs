//! Tic-tac-toe.

use yanwu_sdk::parts::{Grid, Square};
use yanwu_sdk::table::{Ending, Rules, Viewer};
use yanwu_sdk::{Random, Seat, Text};

#[derive(Clone)]
pub struct Game {
    grid: Grid<Seat>,
    turn: Seat,
}

impl Rules for Game {
    type Settings = ();
    type Action = Square;
    type View = Grid<Seat>;

    fn setup(_: &(), _players: usize, _: &mut Random) -> Self {
        Self { grid: Grid::new(3, 3), turn: Seat(0) }
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn legal_actions(&self) -> Vec<Square> {
        self.grid.empty_squares().collect()
    }

    fn apply(&mut self, square: Square, _: &mut Random) {
        self.grid.put(square, self.turn);
        self.turn = Seat(1 - self.turn.0);
    }

    fn view(&self, _: Viewer) -> Grid<Seat> {
        self.grid.clone()
    }

    fn ending(&self) -> Option<Ending> {
        match self.grid.line_of(3) {
            Some((&winner, _)) => Some(Ending::won([winner], Text::new("line"))),
            None => self.legal_actions().is_empty().then(|| Ending::drawn(Text::new("full"))),
        }
    }
}
