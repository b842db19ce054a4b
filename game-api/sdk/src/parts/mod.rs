//! Ready parts for a table game's rules. `yanwu-craft` has a board on which to show a [`Grid`], and an
//! [`Update`](crate::table::Update) has ways to choose among its legal actions.

mod cards;
mod grid;

pub use cards::{Card, Suit};
pub use grid::{Grid, Square};
