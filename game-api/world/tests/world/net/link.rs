//! A link that delays, reorders and loses messages. Times are in milliseconds.

use yanwu_sdk::Random;

pub const RATE: u8 = 20;
pub const TICK: u64 = 50;
pub const FRAME: u64 = 10;

pub struct Link<T> {
    delay: u64,
    jitter: u64,
    loss_percent: usize,
    random: Random,
    in_flight: Vec<(u64, T)>,
}

impl<T> Link<T> {
    /// Each message takes `delay`, give or take up to `jitter`.
    pub fn new(delay: u64, jitter: u64, loss_percent: usize) -> Self {
        Self { delay, jitter, loss_percent, random: Random::seeded(delay), in_flight: Vec::new() }
    }

    pub fn bad() -> Self {
        Self::new(150, 30, 5)
    }

    pub fn send(&mut self, now: u64, message: T) {
        let arrival = now + self.delay - self.jitter + self.random.below(2 * self.jitter as usize + 1) as u64;

        if self.random.below(100) >= self.loss_percent {
            self.in_flight.push((arrival, message));
            self.in_flight.sort_by_key(|(arrival, _)| *arrival);
        }
    }

    pub fn arrivals(&mut self, now: u64) -> Vec<T> {
        self.in_flight.extract_if(.., |(arrival, _)| *arrival <= now).map(|(_, message)| message).collect()
    }
}
