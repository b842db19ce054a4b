//! A game so far: how it began, and the stones played since.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::grid::{BOARD_SIZES, DIRECTIONS, Grid, Point, Stone};
use crate::variant::Variant;

#[derive(Clone, Debug)]
pub struct Board {
    record: Record,
    grid: Grid,
}

/// How a board travels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub size: u8,
    pub rules: Variant,
    /// The stones of a set position.
    pub set: Vec<(Point, Stone)>,
    pub first: Stone,
    pub moves: Vec<Point>,
    /// Where the player to move has been advised to play.
    pub hint: Option<Point>,
}

impl Record {
    /// Who plays the move with this index.
    fn mover(&self, index: usize) -> Stone {
        if index.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    fn is_on_a_board(&self) -> bool {
        let mut points = self.set.iter().map(|(point, _)| point).chain(&self.moves).chain(&self.hint);
        BOARD_SIZES.contains(&self.size) && points.all(|point| point.column.max(point.row) < self.size)
    }
}

impl Board {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn variant(&self) -> Variant {
        self.record.rules
    }

    pub fn moves(&self) -> &[Point] {
        &self.record.moves
    }

    pub fn to_move(&self) -> Stone {
        self.record.mover(self.moves().len())
    }

    pub fn hint(&self) -> Option<Point> {
        self.record.hint
    }

    pub fn set_hint(&mut self, hint: Option<Point>) {
        self.record.hint = hint;
    }

    /// Plays the next stone on an empty point.
    pub fn place(&mut self, point: Point) {
        self.grid.set(point, Some(self.to_move()));
        self.record.moves.push(point);
        self.record.hint = None;
    }

    /// The empty points where the player to move may play.
    pub fn open_points(&self) -> Vec<Point> {
        let (mut points, forbidden) = (self.grid.empty_points(), self.forbidden_points());

        if !forbidden.is_empty() {
            points.retain(|point| !forbidden.contains(point));
        }
        points
    }

    /// Those where they may not.
    pub fn forbidden_points(&self) -> Vec<Point> {
        if !self.variant().restricts(self.to_move()) {
            return Vec::new();
        }
        let (mut scratch, mut points) = (self.grid.clone(), self.grid.empty_points());

        points.retain(|&point| self.variant().forbids(self.to_move(), &mut scratch, point));
        points
    }

    /// Whether the player to move has no open point.
    pub fn is_full(&self) -> bool {
        let (mut scratch, stone) = (self.grid.clone(), self.to_move());
        let is_open =
            |point| self.grid.at(point).is_none() && !self.variant().forbids(stone, &mut scratch, point);

        !self.grid.points().any(is_open)
    }

    /// The two ends of the row with which the last stone won.
    pub fn winning_row(&self) -> Option<[Point; 2]> {
        let (last, stone) = (*self.moves().last()?, self.to_move().other());
        let line = DIRECTIONS
            .into_iter()
            .find(|&line| self.variant().wins(stone, self.grid.row_length(last, line, stone)))?;
        let [back, forth] = self.grid.reach(last, line, stone);

        Some([self.grid.step(last, line, -back)?, self.grid.step(last, line, forth)?])
    }
}

impl From<Record> for Board {
    fn from(record: Record) -> Self {
        let mut grid = Grid::new(record.size);
        let played = record.moves.iter().enumerate().map(|(index, &point)| (point, record.mover(index)));

        record.set.iter().copied().chain(played).for_each(|(point, stone)| grid.set(point, Some(stone)));
        Self { record, grid }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Some(Record::deserialize(deserializer)?).filter(Record::is_on_a_board);
        record.map(Self::from).ok_or_else(|| de::Error::custom("the stones do not fit a board"))
    }
}

#[cfg(test)]
impl From<Board> for Record {
    fn from(board: Board) -> Self {
        board.record
    }
}

#[cfg(test)]
impl Board {
    /// The usual board after these moves, Black's first.
    pub fn after(rules: Variant, moves: &str) -> Self {
        let moves = moves.split_whitespace().map(|name| name.parse().unwrap()).collect();
        Record { size: 15, rules, set: Vec::new(), first: Stone::Black, moves, hint: None }.into()
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::codec;

    use super::*;

    #[test]
    fn a_record_with_a_stone_off_its_board_is_not_read() {
        let record = Record::from(Board::after(Variant::Freestyle, "h8 o15"));
        let is_read =
            |size| codec::decode::<Board>(&codec::encode(&Record { size, ..record.clone() })).is_ok();

        assert_eq!([0, 14, 15, 200].map(is_read), [false, false, true, false]);
    }
}
