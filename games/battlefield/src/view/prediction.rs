//! Moves the player's own general at once, and puts him right when the server disagrees.

use std::collections::VecDeque;

use yanwu_sdk::glam::Vec2;

use super::timeline::Sighting;
use crate::movement::walk;
use crate::tuning::TUNING;
use crate::wire::{Action, Step, TICK_SECONDS, Unit};

/// After a pause, no more than this many seconds of steps are made up.
const LONGEST_FRAME: f32 = 0.5;
/// With this many steps unanswered, he stands still until the server catches up.
const MOST_UNANSWERED: usize = 60;
/// A correction halves in about 70 ms. One larger than `SNAP` metres is made at once.
const EASING: f32 = 10.0;
const SNAP: f32 = 4.0;

pub struct Prediction {
    /// As the server last had him.
    confirmed: Unit,
    unanswered: VecDeque<Step>,
    steps_so_far: u32,
    /// After the unanswered steps.
    position: Vec2,
    heading: Vec2,
    /// Time that is not yet a whole step.
    spare_seconds: f32,
    since_confirmed: f32,
    /// What is left to ease out of past corrections.
    error: Vec2,
}

impl Prediction {
    pub fn new(confirmed: Unit) -> Self {
        Self {
            confirmed,
            unanswered: VecDeque::new(),
            steps_so_far: 0,
            position: confirmed.position,
            heading: Vec2::ZERO,
            spare_seconds: 0.0,
            since_confirmed: 0.0,
            error: Vec2::ZERO,
        }
    }

    /// Takes the steps that are due, and returns them for sending.
    pub fn advance(&mut self, elapsed: f32, heading: Vec2, mut strike: impl FnMut() -> bool) -> Vec<Step> {
        self.spare_seconds += elapsed.min(LONGEST_FRAME);
        self.since_confirmed += elapsed;
        self.error *= (-EASING * elapsed).exp();
        self.heading = heading;

        let due = ((self.spare_seconds / TICK_SECONDS) as usize).min(MOST_UNANSWERED - self.unanswered.len());
        self.spare_seconds %= TICK_SECONDS;

        let take_step = |_| {
            self.steps_so_far += 1;
            let step = Step { number: self.steps_so_far, heading, strike: strike() };

            self.position = self.after(self.position, heading);
            self.unanswered.push_back(step);
            step
        };
        (0..due).map(take_step).collect()
    }

    /// Starts again from the server's word, and replays the steps that it has not yet seen.
    pub fn reconcile(&mut self, confirmed: Unit) {
        self.confirmed = confirmed;
        self.since_confirmed = 0.0;
        self.unanswered.retain(|step| step.number > confirmed.last_step);
        // Another window may have been playing this general.
        self.steps_so_far = self.steps_so_far.max(confirmed.last_step);

        let replayed =
            self.unanswered.iter().fold(confirmed.position, |at, step| self.after(at, step.heading));
        self.error += self.position - replayed;
        self.position = replayed;

        if self.error.length() > SNAP {
            self.error = Vec2::ZERO;
        }
    }

    /// Part of the way into the step that he is about to take, so that a key acts on the next frame.
    pub fn sighting(&self) -> Sighting {
        let next = self.after(self.position, self.heading);
        let position = self.position.lerp(next, self.spare_seconds / TICK_SECONDS) + self.error;

        let Unit { action, facing, .. } = self.confirmed;
        let facing = if action == Action::Ready { self.heading.normalize_or(facing) } else { facing };
        let fraction = (self.since_confirmed / TICK_SECONDS).min(1.0);

        Sighting { unit: Unit { position, facing, ..self.confirmed }, fraction }
    }

    fn after(&self, from: Vec2, heading: Vec2) -> Vec2 {
        if self.confirmed.is_standing() { walk(from, heading, TUNING.general.speed) } else { from }
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Member;

    use super::*;
    use crate::field::FIELD;
    use crate::wire::UnitId;

    fn at_camp() -> Unit {
        Unit::new(UnitId::General(Member(1)), FIELD.camp, Vec2::NEG_Y)
    }

    #[test]
    fn a_key_moves_the_general_on_the_next_frame() {
        let mut prediction = Prediction::new(at_camp());

        prediction.advance(0.016, Vec2::NEG_Y, || false);

        assert!(prediction.sighting().unit.position.y < FIELD.camp.y - 0.09);
    }

    #[test]
    fn a_server_that_agrees_but_lags_causes_no_correction() {
        let (mut server, mut prediction) = (at_camp(), Prediction::new(at_camp()));
        let steps = prediction.advance(0.42, Vec2::NEG_Y, || false);
        let shown = prediction.sighting().unit.position;

        for step in &steps[..3] {
            server.position = walk(server.position, step.heading, TUNING.general.speed);
            server.last_step = step.number;
        }
        prediction.reconcile(server);

        assert_eq!(steps.len(), 8);
        assert_eq!((prediction.error, prediction.sighting().unit.position), (Vec2::ZERO, shown));
    }

    #[test]
    fn a_server_that_disagrees_wins_without_a_jump() {
        let mut prediction = Prediction::new(at_camp());
        let truth = FIELD.camp + Vec2::X;

        prediction.reconcile(Unit { position: truth, ..at_camp() });
        assert_eq!(prediction.sighting().unit.position, FIELD.camp);

        prediction.advance(0.5, Vec2::ZERO, || false);
        assert!(prediction.sighting().unit.position.distance(truth) < 0.01);
    }
}
