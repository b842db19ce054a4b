//! A rectangular board of squares, each empty or with one piece on it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a [`Grid`]. It is written as in chess, with `a1` at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    /// From 0, at the left.
    pub column: u8,
    /// From 0, at the bottom.
    pub row: u8,
}

impl Square {
    /// The square in this column and row.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |index: u8| char::from(b'a' + index);
        let first = (self.column / 26).checked_sub(1).map(letter);

        write!(
            formatter,
            "{}{}{}",
            String::from_iter(first),
            letter(self.column % 26),
            u16::from(self.row) + 1
        )
    }
}

/// A board with pieces of type `T`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    columns: u8,
    rows: u8,
    /// Row by row, from the bottom.
    cells: Vec<Option<T>>,
}

impl<T> Grid<T> {
    /// An empty board.
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, cells: (0..usize::from(columns) * usize::from(rows)).map(|_| None).collect() }
    }

    /// Every square, row by row from the bottom.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Square { column, row }))
    }

    /// Those with nothing on them, in the same order.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.at(square).is_none())
    }

    /// The others, each with its piece.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, &T)> {
        self.squares().filter_map(|square| Some((square, self.at(square)?)))
    }

    /// The piece on a square. Off the board there is none.
    pub fn at(&self, square: Square) -> Option<&T> {
        self.cells.get(self.index(square)?)?.as_ref()
    }

    /// Puts a piece on a square, and returns the one that was there.
    ///
    /// # Panics
    /// If the square is off the board.
    pub fn put(&mut self, square: Square, piece: T) -> Option<T> {
        let index = self.index(square).unwrap_or_else(|| panic!("{square} is off the board"));
        self.cells[index].replace(piece)
    }

    /// Takes the piece off a square.
    pub fn take(&mut self, square: Square) -> Option<T> {
        let index = self.index(square)?;
        self.cells.get_mut(index)?.take()
    }

    /// The square so many columns to the right and rows up, if that is on the board.
    pub fn step(&self, from: Square, (right, up): (i8, i8)) -> Option<Square> {
        let to = Square::new(from.column.checked_add_signed(right)?, from.row.checked_add_signed(up)?);
        self.index(to).map(|_| to)
    }

    /// A straight or diagonal line of this many equal pieces, if there is one: the piece, and its squares.
    pub fn line_of(&self, length: usize) -> Option<(&T, Vec<Square>)>
    where
        T: PartialEq,
    {
        self.pieces().find_map(|(start, piece)| {
            [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().find_map(|direction| {
                let onwards = std::iter::successors(Some(start), |&square| self.step(square, direction));
                let line: Vec<_> =
                    onwards.take_while(|&square| self.at(square) == Some(piece)).take(length).collect();

                (line.len() == length).then_some((piece, line))
            })
        })
    }

    fn index(&self, Square { column, row }: Square) -> Option<usize> {
        (column < self.columns && row < self.rows)
            .then(|| usize::from(row) * usize::from(self.columns) + usize::from(column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows are given from the top.
    fn line_in(rows: [&str; 3]) -> Option<String> {
        let mut grid = Grid::new(4, 3);
        for square in grid.squares() {
            match rows[2 - usize::from(square.row)].as_bytes()[usize::from(square.column)] {
                b'.' => {}
                piece => drop(grid.put(square, piece)),
            }
        }
        grid.line_of(3).map(|(_, line)| line.iter().map(Square::to_string).collect())
    }

    #[test]
    fn a_line_runs_any_way_but_not_round_an_edge_or_through_another_piece() {
        assert_eq!(line_in(["....", ".xxx", "...."]).unwrap(), "b2c2d2");
        assert_eq!(line_in(["x...", "x...", "x..."]).unwrap(), "a1a2a3");
        assert_eq!(line_in(["...x", "..x.", ".x.."]).unwrap(), "b1c2d3");
        assert_eq!(line_in(["x...", ".x..", "..x."]).unwrap(), "c1b2a3");
        assert_eq!(line_in(["xxox", "x...", "..xx"]), None);
    }

    #[test]
    fn columns_past_z_take_two_letters() {
        assert_eq!(
            [25, 26, 255].map(|column| Square::new(column, 255).to_string()),
            ["z256", "aa256", "iv256"]
        );
    }
}
