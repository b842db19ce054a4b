//! When each unit is shown: others as they were a moment ago, and the player's own general as he is about
//! to be.

use std::time::Duration;

use yanwu_world::net::{Clock, Prediction, Replica};

use crate::wire::{AREA, Action, Own, Request, Snapshot, State, Step, TICK_SECONDS, TICKS_PER_SECOND, Unit};

/// A unit as it is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub unit: Unit,
    /// How far its action has gone past the whole ticks that it counts.
    pub fraction: f32,
}

impl Sighting {
    /// How many ticks it has been striking or fallen.
    pub fn action_ticks(&self) -> f32 {
        match self.unit.action {
            Action::Ready => 0.0,
            Action::Striking(ticks) | Action::Fallen(ticks) => f32::from(ticks) + self.fraction,
        }
    }
}

pub struct Timeline {
    pub clock: Clock,
    others: Replica<State>,
    /// A spectator has none.
    own: Option<Prediction<Unit, Step>>,
    /// When the last snapshot came.
    heard: Duration,
}

impl Timeline {
    pub fn new() -> Self {
        Self {
            clock: Clock::new(TICKS_PER_SECOND),
            others: Replica::default(),
            own: None,
            heard: Duration::ZERO,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.own.is_some()
    }

    pub fn receive(&mut self, Snapshot { own, units }: Snapshot, now: Duration) {
        let Some(sight) = units.open(AREA) else { return };
        let tick = sight.tick;

        self.heard = now;
        self.clock.observe(tick, own.map(|own| own.receipt), now);
        self.others.receive(sight);

        if let Some(Own { receipt, general }) = own {
            let prediction = self.own.get_or_insert_with(|| Prediction::new(tick, receipt, general));
            prediction.reconcile(tick, receipt, general);
        }
    }

    /// Moves the player's own general through this frame. About once a tick, there is a request to send.
    pub fn steer(&mut self, step: Step) -> Option<Request> {
        self.own.as_mut()?.advance(&self.clock, &step, Unit::after).map(Request::Steps)
    }

    /// Everyone in this frame, with the player's own general first.
    pub fn sightings(&mut self, now: Duration) -> Vec<Sighting> {
        let fraction = (now.saturating_sub(self.heard).as_secs_f32() / TICK_SECONDS).min(1.0);
        let own = self.own.as_ref().map(|own| Sighting { unit: *own.shown(), fraction });

        let others = self.others.advance(&self.clock).into_iter();
        let others = others.map(|seen| Sighting { unit: seen.unit.into(), fraction: seen.age });
        own.into_iter()
            .chain(others.filter(|other| own.is_none_or(|own| own.unit.id != other.unit.id)))
            .collect()
    }
}
