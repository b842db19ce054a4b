//! The three sets of rules: which rows win, and where Black may not play.

use serde::{Deserialize, Serialize};

use crate::grid::Stone::{self, Black};
use crate::grid::{DIRECTIONS, Direction, Grid, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five, and may not make two threes, two fours, or a row of six or more.
    Renju,
}

impl Variant {
    pub fn wins(self, stone: Stone, length: i8) -> bool {
        match (self, stone) {
            (Self::Standard, _) | (Self::Renju, Black) => length == 5,
            _ => length >= 5,
        }
    }

    /// Whether any point can be forbidden to this player.
    pub fn restricts(self, stone: Stone) -> bool {
        self == Self::Renju && stone == Black
    }

    /// The point must be empty. The grid is left as it was.
    pub fn forbids(self, stone: Stone, grid: &mut Grid, point: Point) -> bool {
        self.restricts(stone) && is_forbidden(grid, point)
    }
}

fn is_forbidden(grid: &mut Grid, point: Point) -> bool {
    if makes_five(grid, point) {
        return false;
    }
    if DIRECTIONS.iter().any(|&line| grid.row_length(point, line, Black) > 5) {
        return true;
    }

    grid.supposing(point, Black, |grid| {
        let fours: usize = DIRECTIONS.iter().map(|&line| fours(grid, point, line)).sum();
        fours >= 2 || has_two_threes(grid, point)
    })
}

fn makes_five(grid: &Grid, point: Point) -> bool {
    DIRECTIONS.iter().any(|&line| grid.row_length(point, line, Black) == 5)
}

/// The empty points at the two ends of the row through a stone, where one more gives it this length.
fn extensions(grid: &Grid, stone: Point, line: Direction, length: i8) -> impl Iterator<Item = Point> {
    let [back, forth] = grid.reach(stone, line, Black);
    let ends =
        [-back - 1, forth + 1].into_iter().filter_map(move |distance| grid.step(stone, line, distance));

    ends.filter(move |&end| grid.at(end).is_none() && grid.row_length(end, line, Black) == length)
}

/// One line can hold two, as in `x.xxx.x`. A straight four is one, though it has two ways to win.
fn fours(grid: &Grid, stone: Point, line: Direction) -> usize {
    let ways_to_win = extensions(grid, stone, line, 5).count();
    if grid.row_length(stone, line, Black) == 4 { ways_to_win.min(1) } else { ways_to_win }
}

/// A three counts if a move that Black may play, and that does not simply win, makes it a straight four.
fn has_two_threes(grid: &mut Grid, stone: Point) -> bool {
    let threes = DIRECTIONS.map(|line| straightening_moves(grid, stone, line));
    if threes.iter().filter(|moves| !moves.is_empty()).count() < 2 {
        return false;
    }

    let mut is_real = |moves: &&Vec<Point>| {
        moves.iter().any(|&point| !makes_five(grid, point) && !is_forbidden(grid, point))
    };
    threes.iter().filter(|moves| is_real(moves)).count() >= 2
}

fn straightening_moves(grid: &mut Grid, stone: Point, line: Direction) -> Vec<Point> {
    let mut moves: Vec<_> = extensions(grid, stone, line, 4).collect();

    moves.retain(|&point| grid.supposing(point, Black, |grid| extensions(grid, point, line, 5).count() == 2));
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renju_forbids_black_these_points() {
        for (why, black, white, point, expected) in [
            ("two threes", "f8 g8 h9 h10", "", "h8", true),
            ("a three that is blocked", "f8 g8 h9 h10", "e8", "h8", false),
            ("two fours", "e8 f8 g8 h9 h10 h11", "d8", "h8", true),
            ("two fours on one line", "e8 g8 i8 k8", "", "h8", true),
            ("a four and a three", "e8 f8 g8 h9 h10", "", "h8", false),
            ("six in a row", "e8 f8 g8 i8 j8", "", "h8", true),
            ("five, whatever else it makes", "e8 f8 g8 i8 j8 h9 h10 h11 h12", "", "h8", false),
            ("a three that could only become six", "c8 f8 g8 k8 h9 h10", "", "h8", false),
            ("a three whose straight four is forbidden", "f8 g8 h9 h10 i4 i5 i6 i7 i9", "d8", "h8", false),
            ("a three whose straight four makes five", "f8 g8 h9 h10 i4 i5 i6 i7", "d8", "h8", false),
            ("the same three with nothing across it", "f8 g8 h9 h10", "d8", "h8", true),
        ] {
            let mut grid = Grid::new(15);
            for (names, stone) in [(black, Black), (white, Stone::White)] {
                names.split_whitespace().for_each(|name| grid.set(name.parse().unwrap(), Some(stone)));
            }
            let point = point.parse().unwrap();

            assert_eq!(Variant::Renju.forbids(Black, &mut grid, point), expected, "{why}");
            assert!(!Variant::Renju.forbids(Stone::White, &mut grid, point), "{why}");
            assert!(!Variant::Standard.forbids(Black, &mut grid, point), "{why}");
        }
    }
}
