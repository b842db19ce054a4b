//! The commands and the printed lines that a script leaves for its game.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Command;

/// Between two visits to the log.
const MOST_PRINTS: usize = 64;

/// What a script has said, and the game has yet to take.
#[derive(Default)]
pub(crate) struct Output {
    pub commands: Vec<Command>,
    /// Each with its line.
    pub prints: Vec<(u32, String)>,
}

impl Output {
    pub fn print(&mut self, line: u32, text: impl FnOnce() -> String) {
        if self.prints.len() < MOST_PRINTS {
            self.prints.push((line, text()));
        }
    }
}

pub(crate) fn lock(output: &Mutex<Output>) -> MutexGuard<'_, Output> {
    output.lock().unwrap_or_else(PoisonError::into_inner)
}
