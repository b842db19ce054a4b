//! Undo and redo. A step holds the bytes that it replaced, so taking it back is exact whatever it did.

use std::collections::VecDeque;
use std::mem;

use super::{Changes, Files, changed, difference};

/// The oldest steps are forgotten past this.
const MOST_BYTES: usize = 512 << 20;

#[derive(Default)]
pub struct History {
    /// What takes back each step, the latest last.
    done: VecDeque<Changes>,
    undone: Vec<Changes>,
    /// Likewise for the one that is under way.
    step: Changes,
}

impl History {
    pub fn record(&mut self, mut reversal: Changes) {
        // The earliest form of each file is the one to go back to.
        reversal.append(&mut self.step);
        self.step = reversal;
        self.undone.clear();
    }

    /// A step that has come to nothing is left out.
    pub fn end_step(&mut self, files: &Files) {
        self.step.retain(|name, bytes| files.get(name) != bytes.as_ref());
        if self.step.is_empty() {
            return;
        }
        self.done.push_back(mem::take(&mut self.step));

        let weight = |step: &Changes| step.values().flatten().map(|bytes| bytes.len()).sum::<usize>();
        while self.done.iter().map(weight).sum::<usize>() > MOST_BYTES {
            self.done.pop_front();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || !self.step.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, files: &mut Files) {
        self.end_step(files);
        self.undone.extend(self.done.pop_back().map(|step| execute(&step, files)));
    }

    pub fn redo(&mut self, files: &mut Files) {
        self.done.extend(self.undone.pop().map(|step| execute(&step, files)));
    }
}

/// Returns what reverts it.
fn execute(step: &Changes, files: &mut Files) -> Changes {
    let before = mem::replace(files, changed(files, step));
    difference(files, &before)
}
