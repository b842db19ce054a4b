//! Takes each of a player's inputs once and in order, at one a tick on average, however they arrive.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// Inputs that arrive early wait. More than this would only add delay.
const SLACK: usize = 4;
/// Up to this many that wait are taken one a tick, so that jitter does not show in the player's pace.
const CUSHION: usize = 3;
/// A cushion that has not been needed for this many seconds is thinned by one.
const CALM: usize = 3;

/// A request that holds a run of inputs, one for each tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs<I> {
    newest: u32,
    seen: f64,
    pub(super) stamp: Option<u32>,
    run: Vec<I>,
}

impl<I> Inputs<I> {
    /// For bots and tests: a view gets its requests from [`Prediction`](super::Prediction). The last of
    /// `run` has the number `newest`, and was chosen at the moment `seen`. Numbers start at 1, and may skip.
    pub fn new(newest: u32, seen: f64, run: Vec<I>) -> Self {
        Self { newest, seen, stamp: None, run }
    }
}

/// Tells a player how far the game has got with their inputs. Send it with their own state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    taken: u32,
    pub(super) echo: Option<u32>,
}

impl Receipt {
    /// The number of the last input that was taken.
    pub fn taken(self) -> u32 {
        self.taken
    }
}

/// One player's inputs, on the server. It outlasts their reconnecting.
///
/// No request can make it hold or give more than about a second of inputs. What is *in* an input is the
/// game's to check.
#[derive(Clone, Debug)]
pub struct InputQueue<I> {
    ticks_per_second: usize,
    waiting: VecDeque<Waiting<I>>,
    newest: u32,
    /// Ticks with no input, which may be made up for: a second's at most.
    credit: usize,
    /// For how many ticks in a row an input has been left waiting.
    calm: usize,
    receipt: Receipt,
    seen: f64,
}

#[derive(Clone, Debug)]
struct Waiting<I> {
    number: u32,
    seen: f64,
    input: I,
}

impl<I> InputQueue<I> {
    /// For a game that ticks at this rate.
    pub fn new(ticks_per_second: u8) -> Self {
        Self {
            ticks_per_second: ticks_per_second.max(1).into(),
            waiting: VecDeque::new(),
            newest: 0,
            credit: 0,
            calm: 0,
            receipt: Receipt::default(),
            seen: 0.0,
        }
    }

    /// Keeps those of a request's inputs that are new.
    pub fn offer(&mut self, Inputs { newest, seen, stamp, mut run }: Inputs<I>) {
        let room = self.credit + SLACK;
        let fresh = (newest.saturating_sub(self.newest) as usize).min(run.len()).min(room);
        if fresh == 0 {
            return;
        }

        let seen = if seen.is_finite() { seen } else { self.seen };
        for (input, age) in run.drain(run.len() - fresh..).zip((0..fresh as u32).rev()) {
            self.waiting.push_back(Waiting { number: newest - age, seen: seen - f64::from(age), input });
        }
        self.waiting.drain(..self.waiting.len().saturating_sub(room));

        self.newest = newest;
        self.receipt.echo = stamp;
    }

    /// The inputs to act on in this tick: usually one, none while they are late, and several after that.
    /// Call it once a tick.
    pub fn take(&mut self) -> Vec<I> {
        self.credit = (self.credit + 1).min(self.ticks_per_second);
        self.calm = if self.waiting.len() > 1 { self.calm + 1 } else { 0 };

        let wanted = match self.waiting.len() {
            burst if burst > CUSHION => burst,
            _ if self.calm > CALM * self.ticks_per_second => 2,
            waiting => waiting.min(1),
        };
        let due = wanted.min(self.credit);
        self.credit -= due;
        if due > 1 {
            self.calm = 0;
        }

        let take = |Waiting { number, seen, input }| {
            (self.receipt.taken, self.seen) = (number, seen);
            input
        };
        self.waiting.drain(..due).map(take).collect()
    }

    /// Gives up all but a little of the time that could be made up for. Call it on each tick in which the player's
    /// unit cannot move, or they could hold their inputs back and spend them once it can.
    pub fn forfeit(&mut self) {
        self.credit = self.credit.min(CUSHION);
    }

    /// Answers all that has been taken.
    pub fn receipt(&self) -> Receipt {
        self.receipt
    }

    /// The moment that the player says they saw as they gave the last input taken. It is finite, but may
    /// be a lie, which [`History::at`](super::History::at) allows for.
    pub fn seen(&self) -> f64 {
        self.seen
    }
}
