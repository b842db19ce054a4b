//! Points, stones and lines.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use yanwu_sdk::Seat;

pub const LARGEST: u8 = 19;
pub const BOARD_SIZES: RangeInclusive<u8> = 9..=LARGEST;

/// A step in column and row.
pub type Direction = (i8, i8);

/// The four ways that a line can run.
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A crossing, counted from 0 at the corner on Black's near left, which is `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl FromStr for Point {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let read = |(letter, number): (&str, &str)| {
            let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            let row = number.parse::<u8>().ok()?.checked_sub(1)?;
            (column < LARGEST && row < LARGEST).then_some(Self { column, row })
        };
        name.trim()
            .split_at_checked(1)
            .and_then(read)
            .ok_or_else(|| format!("{name:?} is not a point such as h8"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u16)
    }
}

/// Where the stones are, with no thought of whose turn it is.
#[derive(Clone, Debug)]
pub struct Grid {
    size: u8,
    cells: Vec<Option<Stone>>,
}

impl Grid {
    pub fn new(size: u8) -> Self {
        Self { size, cells: vec![None; usize::from(size).pow(2)] }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn at(&self, point: Point) -> Option<Stone> {
        self.cells[self.index(point)]
    }

    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        let index = self.index(point);
        self.cells[index] = stone;
    }

    /// Looks at the grid with one more stone on it.
    pub fn supposing<T>(&mut self, point: Point, stone: Stone, look: impl FnOnce(&mut Self) -> T) -> T {
        self.set(point, Some(stone));
        let seen = look(self);
        self.set(point, None);
        seen
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point { column, row }))
    }

    pub fn empty_points(&self) -> Vec<Point> {
        let (mut points, mut count) = (vec![Point { column: 0, row: 0 }; self.cells.len()], 0);

        // Each is written, and kept only if it is empty, since a branch would be guessed wrong too often.
        for (cells, row) in self.cells.chunks(self.size.into()).zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                points[count] = Point { column, row };
                count += usize::from(cell.is_none());
            }
        }
        points.truncate(count);
        points
    }

    /// The point `distance` steps away, if it is on the board.
    pub fn step(&self, from: Point, (across, up): Direction, distance: i8) -> Option<Point> {
        let along =
            |start: u8, step: i8| start.checked_add_signed(step * distance).filter(|&end| end < self.size);
        Some(Point { column: along(from.column, across)?, row: along(from.row, up)? })
    }

    /// How many like stones lie next to a point in an unbroken row, backwards and forwards.
    pub fn reach(&self, point: Point, direction: Direction, stone: Stone) -> [i8; 2] {
        [-1, 1].map(|sign| {
            let is_like = |&distance: &i8| {
                self.step(point, direction, sign * distance).and_then(|next| self.at(next)) == Some(stone)
            };
            (1..).take_while(is_like).count() as i8
        })
    }

    /// The length of the row that a stone on this point has, or would have.
    pub fn row_length(&self, point: Point, direction: Direction, stone: Stone) -> i8 {
        1 + self.reach(point, direction, stone).iter().sum::<i8>()
    }

    pub fn index(&self, point: Point) -> usize {
        usize::from(point.row) * usize::from(self.size) + usize::from(point.column)
    }
}
