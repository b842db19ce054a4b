//! Points, stones and lines.

use serde::{Deserialize, Serialize};
use yanwu_sdk::Seat;

/// The four ways that a line can run, as steps in column and row.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A crossing, counted from 0 at the corner on Black's near left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn seat(self) -> Seat {
        Seat(self as u16)
    }

    /// Who plays the move with this index.
    fn of_move(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Record", into = "Record")]
pub struct Board {
    record: Record,
    cells: Vec<Option<Stone>>,
}

/// How a board travels.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Record {
    size: u8,
    moves: Vec<Point>,
}

impl Board {
    pub fn new(size: u8) -> Self {
        Self { record: Record { size, moves: Vec::new() }, cells: vec![None; usize::from(size).pow(2)] }
    }

    pub fn size(&self) -> u8 {
        self.record.size
    }

    pub fn moves(&self) -> &[Point] {
        &self.record.moves
    }

    /// In the order they were played.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.moves().iter().enumerate().map(|(index, &point)| (point, Stone::of_move(index)))
    }

    pub fn to_move(&self) -> Stone {
        Stone::of_move(self.moves().len())
    }

    pub fn at(&self, point: Point) -> Option<Stone> {
        self.cells[self.index(point)]
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        let points =
            (0..self.size()).flat_map(|row| (0..self.size()).map(move |column| Point { column, row }));
        points.filter(|&point| self.at(point).is_none())
    }

    /// The point `distance` steps away, if it is on the board.
    pub fn step(&self, from: Point, (across, up): (i8, i8), distance: i8) -> Option<Point> {
        let along =
            |start: u8, step: i8| start.checked_add_signed(step * distance).filter(|&end| end < self.size());
        Some(Point { column: along(from.column, across)?, row: along(from.row, up)? })
    }

    /// Plays the next stone on an empty point.
    pub fn place(&mut self, point: Point) {
        let index = self.index(point);
        self.cells[index] = Some(self.to_move());
        self.record.moves.push(point);
    }

    pub fn take_back(&mut self) {
        if let Some(point) = self.record.moves.pop() {
            let index = self.index(point);
            self.cells[index] = None;
        }
    }

    /// The five or more in a row that the last stone made, from one end to the other.
    pub fn winning_line(&self) -> Option<Vec<Point>> {
        let last = *self.moves().last()?;
        let run = |direction, sign: i8| {
            let points = (1..).map_while(move |distance| self.step(last, direction, sign * distance));
            points.take_while(move |&point| self.at(point) == self.at(last))
        };

        DIRECTIONS.into_iter().find_map(|direction| {
            let mut line: Vec<Point> = run(direction, -1).collect();
            line.reverse();
            line.push(last);
            line.extend(run(direction, 1));
            (line.len() >= 5).then_some(line)
        })
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row) * usize::from(self.size()) + usize::from(point.column)
    }
}

impl From<Record> for Board {
    fn from(record: Record) -> Self {
        let mut board = Self::new(record.size);
        record.moves.into_iter().for_each(|point| board.place(point));
        board
    }
}

impl From<Board> for Record {
    fn from(board: Board) -> Self {
        board.record
    }
}

#[cfg(test)]
impl Point {
    /// Reads a point such as `h8`.
    pub fn named(name: &str) -> Self {
        Self { column: name.as_bytes()[0] - b'a', row: name[1..].parse::<u8>().unwrap() - 1 }
    }
}

#[cfg(test)]
impl Board {
    /// The usual board after these moves, Black's first.
    pub fn after(moves: &str) -> Self {
        Record { size: 15, moves: moves.split_whitespace().map(Point::named).collect() }.into()
    }
}
