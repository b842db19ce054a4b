//! What an operator or a table can choose, checked as it is read.

use serde::Deserialize;

use crate::board::{Board, Record};
use crate::grid::{BOARD_SIZES, Point, Stone};
use crate::variant::Variant;

/// The board on which a game starts.
#[derive(Deserialize)]
#[serde(try_from = "Written")]
pub struct Settings(pub Board);

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    board_size: u8,
    rules: Variant,
    position: Position,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Position {
    black: Vec<String>,
    white: Vec<String>,
    turn: usize,
}

impl Default for Written {
    fn default() -> Self {
        Self { board_size: 15, rules: Variant::default(), position: Position::default() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::try_from(Written::default()).expect("the defaults are valid")
    }
}

impl TryFrom<Written> for Settings {
    type Error = String;

    fn try_from(Written { board_size: size, rules, position }: Written) -> Result<Self, String> {
        if !BOARD_SIZES.contains(&size) {
            return Err(format!("board_size must be from {} to {}", BOARD_SIZES.start(), BOARD_SIZES.end()));
        }
        let first = *Stone::BOTH
            .get(position.turn)
            .ok_or("the position's turn must be 0 for Black or 1 for White")?;

        let mut set: Vec<(Point, Stone)> = Vec::new();
        for (names, stone) in [position.black, position.white].iter().zip(Stone::BOTH) {
            for name in names {
                let point: Point = name.parse()?;
                if point.column.max(point.row) >= size {
                    return Err(format!("{point} is off a board of {size} lines"));
                }
                if set.iter().any(|&(taken, _)| taken == point) {
                    return Err(format!("the position has two stones on {point}"));
                }
                set.push((point, stone));
            }
        }
        Ok(Self(Record { size, rules, set, first, moves: Vec::new(), hint: None }.into()))
    }
}
