//! Lets a player's steps through at one a tick on average, however they arrive.

use std::collections::VecDeque;

use crate::wire::{Step, TICKS_PER_SECOND};

/// How many ticks with no step are made up for later: one second of lag.
const CREDIT: usize = TICKS_PER_SECOND as usize;
/// Steps that arrive early wait here. More would only add delay.
const SLACK: usize = 4;

#[derive(Default)]
pub struct Pacing {
    waiting: VecDeque<Step>,
    newest: u32,
    credit: usize,
}

impl Pacing {
    pub fn offer(&mut self, steps: &[Step]) {
        for step in steps {
            if step.number > self.newest {
                self.newest = step.number;
                self.waiting.push_back(*step);
            }
        }

        let excess = self.waiting.len().saturating_sub(self.credit + SLACK);
        self.waiting.drain(..excess);
    }

    /// The steps to take on this tick.
    pub fn tick(&mut self) -> Vec<Step> {
        self.credit = (self.credit + 1).min(CREDIT);

        let due = self.credit.min(self.waiting.len());
        self.credit -= due;
        self.waiting.drain(..due).collect()
    }

    /// A new view numbers its steps from 1 again. It earns no credit by that.
    pub fn restart(&mut self) {
        *self = Self { credit: self.credit, ..Self::default() };
    }
}
