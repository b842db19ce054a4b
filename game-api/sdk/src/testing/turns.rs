//! Short ways to play a table game.

use super::Table;
use crate::Seat;
use crate::table::{Referee, Rules};

impl<R: Rules> Table<Referee<R>> {
    /// Plays actions, each for whoever's turn it is. They are given as text, with spaces between them.
    pub fn play(&mut self, actions: &str) {
        for text in actions.split_whitespace() {
            let player = self.game.awaited().unwrap_or_else(|| panic!("the game ended before {text}"));
            let update = self.latest(player);
            let legal = || update.legal.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
            let request = update.choose(|action| action.to_string() == text);

            self.request(
                player,
                &request.unwrap_or_else(|| panic!("{text} is not among the legal actions: {}", legal())),
            );
        }
    }

    /// The seats that won, once the game is over. A draw has none.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.game.winners()
    }
}
