//! A state, and how long it has lasted.

use serde::{Deserialize, Serialize};

/// A state machine over your own enum. Its transitions are a `match`, which the compiler checks for gaps.
///
/// ```
/// use yanwu_ai::{Machine, Transition};
///
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Guard { Patrol, Search }
///
/// let mut guard = Machine::new(Guard::Search);
/// let heard_a_noise = false;
///
/// let change = guard.step(6.0, |state, seconds| match state {
///     Guard::Patrol => heard_a_noise.then_some(Guard::Search),
///     Guard::Search => (seconds > 5.0).then_some(Guard::Patrol),
/// });
/// assert_eq!(change, Some(Transition { from: Guard::Search, to: Guard::Patrol }));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine<State> {
    state: State,
    seconds: f64,
}

/// A change of state: the moment to do whatever leaving one or entering the other calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition<State> {
    /// The state that was left.
    pub from: State,
    /// The state that was entered.
    pub to: State,
}

impl<State: Copy + PartialEq> Machine<State> {
    /// Starts in `state`.
    pub fn new(state: State) -> Self {
        Self { state, seconds: 0.0 }
    }

    /// The present state.
    pub fn state(&self) -> State {
        self.state
    }

    /// How long it has been in that state.
    pub fn seconds(&self) -> f32 {
        self.seconds as f32
    }

    /// Lets `seconds` pass, and then enters the state that `next` gives for the present one and its age, if any.
    /// A time that is negative or not finite counts as none.
    pub fn step(
        &mut self,
        seconds: f32,
        next: impl FnOnce(State, f32) -> Option<State>,
    ) -> Option<Transition<State>> {
        if seconds.is_finite() {
            self.seconds += f64::from(seconds.max(0.0));
        }
        self.enter(next(self.state, self.seconds())?)
    }

    /// Changes state now. Entering the present state does nothing, and its time runs on.
    pub fn enter(&mut self, state: State) -> Option<Transition<State>> {
        if state == self.state {
            return None;
        }

        let from = self.state;
        *self = Self::new(state);
        Some(Transition { from, to: state })
    }
}
