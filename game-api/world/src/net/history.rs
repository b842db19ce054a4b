//! Where a unit was a moment ago, for judging a hit as its striker saw it.

use std::collections::VecDeque;

use super::blend::between;
use super::{Blend, Tick};

/// In seconds. Any longer, and a target who has reached cover feels cheated.
const LONGEST_REWIND: f64 = 0.2;

/// The last 200 ms of one unit's position or pose, on the server.
#[derive(Clone, Debug)]
pub struct History<T> {
    /// In ticks.
    span: f64,
    records: VecDeque<(f64, T)>,
}

impl<T: Blend> History<T> {
    /// For a game that ticks at this rate.
    pub fn new(ticks_per_second: u8) -> Self {
        Self { span: LONGEST_REWIND * f64::from(ticks_per_second), records: VecDeque::new() }
    }

    /// Keeps the value that views are told of for `tick`, in place of any from that tick on.
    pub fn record(&mut self, tick: Tick, value: T) {
        let now = tick.moment();
        while self.records.pop_back_if(|(moment, _)| *moment >= now).is_some() {}
        self.records.push_back((now, value));

        while self.records.get(1).is_some_and(|(moment, _)| *moment <= now - self.span) {
            self.records.pop_front();
        }
    }

    /// The value at the moment `seen`, or as near to it as lies within 200 ms of the last record. Any
    /// number is safe. There is none before the first record.
    pub fn at(&self, seen: f64) -> Option<T> {
        let (first, last) = (self.records.front()?.0, self.records.back()?.0);
        let moment = seen.min(last).max(first).max(last - self.span);

        let next = self.records.partition_point(|(recorded, _)| *recorded <= moment);
        let before = &self.records[next - 1];
        Some(self.records.get(next).map_or_else(|| before.1.clone(), |after| between(before, after, moment)))
    }
}
