//! Which of one side's places are taken. They are counted from 0 within the side.

use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub struct Bench {
    /// Every place from here on is free.
    end: u16,
    /// The free ones before that.
    gaps: BTreeSet<u16>,
}

impl Bench {
    pub fn taken(&self) -> u16 {
        self.end - self.gaps.len() as u16
    }

    pub fn is_taken(&self, place: u16) -> bool {
        place < self.end && !self.gaps.contains(&place)
    }

    pub fn first_free(&self) -> u16 {
        self.gaps.first().copied().unwrap_or(self.end)
    }

    pub fn take(&mut self, place: u16) {
        self.gaps.extend(self.end..place);
        self.gaps.remove(&place);
        self.end = self.end.max(place + 1);
    }

    pub fn free(&mut self, place: u16) {
        self.gaps.insert(place);
    }
}
