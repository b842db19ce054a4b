//! Moves a player's own unit at once, and puts it right when the server disagrees.

use std::collections::VecDeque;
use std::mem;

use super::{Blend, Clock, Inputs, Receipt, Tick};

/// A request repeats no more than this many inputs.
const MOST_REPEATED: usize = 16;
/// After a pause, no more than this many seconds of inputs are made up.
const LONGEST_FRAME: f32 = 0.5;
/// With this many seconds of inputs unanswered, the unit waits for the server.
const PATIENCE: f32 = 3.0;
/// A correction halves in about 70 ms.
const EASING: f32 = 10.0;

/// A player's own unit, as it will be once the server has their inputs. `S` is all the state that the
/// movement function reads and writes, and `I` is one tick of input.
#[derive(Clone, Debug)]
pub struct Prediction<S, I> {
    /// The tick of the server's last word.
    tick: Tick,
    /// That word, until the unanswered inputs have been replayed on it.
    confirmed: Option<S>,
    unanswered: VecDeque<I>,
    newest: u32,
    /// Before and after the newest input.
    before: S,
    after: S,
    /// How much of the newest input's tick has gone by.
    progress: f32,
    shown: S,
}

impl<S: Blend, I: Clone> Prediction<S, I> {
    /// Starts from the server's first word.
    pub fn new(tick: Tick, receipt: Receipt, state: S) -> Self {
        Self {
            tick,
            confirmed: None,
            unanswered: VecDeque::new(),
            newest: receipt.taken(),
            before: state.clone(),
            after: state.clone(),
            progress: 1.0,
            shown: state,
        }
    }

    /// Takes the server's word on the unit at `tick`, unless a later one has overtaken it.
    pub fn reconcile(&mut self, tick: Tick, receipt: Receipt, state: S) {
        if tick <= self.tick {
            return;
        }

        // A bot or another window may have been playing this unit.
        self.newest = self.newest.max(receipt.taken());
        let outstanding = (self.newest - receipt.taken()) as usize;
        self.unanswered.drain(..self.unanswered.len().saturating_sub(outstanding));

        (self.tick, self.confirmed) = (tick, Some(state));
    }

    /// Moves on by a frame in which the player holds `input`. About once a tick it returns a request, to
    /// send unreliably. Keep a tap in `input` until then.
    ///
    /// `step` is the server's own movement function, for one tick. It is called many times, on states that
    /// never come to pass, so it must change nothing else.
    pub fn advance(
        &mut self,
        clock: &Clock,
        input: &I,
        mut step: impl FnMut(&S, &I) -> S,
    ) -> Option<Inputs<I>> {
        let rate = clock.ticks_per_second();
        let elapsed = clock.elapsed().min(LONGEST_FRAME * rate);
        self.replay(&mut step);

        self.progress += elapsed;
        let due = self.progress as usize;
        self.progress = self.progress.fract();

        let room = ((PATIENCE * rate) as usize).saturating_sub(self.unanswered.len());
        for _ in 0..due.min(room) {
            self.newest = self.newest.saturating_add(1);
            self.unanswered.push_back(input.clone());

            let next = step(&self.after, input);
            self.before = mem::replace(&mut self.after, next);
        }

        let predicted = if due < room {
            self.follow_input(elapsed, |state| step(state, input));
            self.after.blend(&self.before, 1.0 - self.progress)
        } else {
            self.after.clone()
        };
        self.ease_towards(predicted, elapsed / rate);

        (due > 0).then(|| self.request(clock))
    }

    /// The unit as it is to be drawn.
    pub fn shown(&self) -> &S {
        &self.shown
    }

    /// How much of a tick has gone by since its counts of ticks last moved on. Add it to one, to animate smoothly.
    pub fn fraction(&self) -> f32 {
        self.progress.min(1.0)
    }

    fn replay(&mut self, mut step: impl FnMut(&S, &I) -> S) {
        let Some(confirmed) = self.confirmed.take() else { return };
        let has_leapt = self.after.leaps_to(&confirmed);

        self.after = confirmed;
        if has_leapt {
            self.before = self.after.clone();
        }
        for input in &self.unanswered {
            let next = step(&self.after, input);
            self.before = mem::replace(&mut self.after, next);
        }
    }

    /// What is drawn obeys the keys of this very frame, without waiting for the next tick to sample them.
    fn follow_input(&mut self, mut ticks: f32, mut step: impl FnMut(&S) -> S) {
        while ticks > 0.0 {
            self.shown = self.shown.blend(&step(&self.shown), ticks.min(1.0));
            ticks -= 1.0;
        }
    }

    fn ease_towards(&mut self, predicted: S, seconds: f32) {
        self.shown = if self.shown.leaps_to(&predicted) {
            predicted
        } else {
            predicted.blend(&self.shown, (-EASING * seconds).exp())
        };
    }

    fn request(&self, clock: &Clock) -> Inputs<I> {
        let skipped = self.unanswered.len().saturating_sub(MOST_REPEATED);
        let run = self.unanswered.iter().skip(skipped).cloned().collect();

        let mut request = Inputs::new(self.newest, clock.shown(), run);
        request.stamp = Some(clock.stamp());
        request
    }
}
