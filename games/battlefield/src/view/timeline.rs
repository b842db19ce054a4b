//! When each unit is shown: others as they were a moment ago, and the player's own general as he is about
//! to be.

use std::time::Duration;

use yanwu_world::net::{self, Clock, Prediction, Replica, Tick};

use super::present::{Present, Sighting};
use crate::catalogue::TICKS_PER_SECOND;
use crate::field::Field;
use crate::wire::{Body, Own, Request, Ring, Snapshot, State, Step, Unit};

/// Beyond the edge of any map, and any speed.
const LARGEST_NUMBER: f32 = 1e6;

pub struct Timeline {
    pub clock: Clock,
    field: &'static Field,
    others: Replica<State>,
    newest: Option<Newest>,
    prediction: Option<Prediction<Body, Step>>,
}

struct Newest {
    tick: Tick,
    own: Option<Own>,
    rings: Vec<Ring>,
}

impl Timeline {
    pub fn new(field: &'static Field) -> Self {
        Self {
            clock: Clock::new(TICKS_PER_SECOND),
            field,
            others: Replica::default(),
            newest: None,
            prediction: None,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.newest.is_some()
    }

    /// Hands back the snapshot's standing, if it is the newest yet.
    pub fn receive<S>(
        &mut self,
        Snapshot { standing, own, rings, units }: Snapshot<S>,
        now: Duration,
    ) -> Option<S> {
        if own.is_some_and(|(_, own)| !is_possible(&own.body)) {
            return None;
        }
        let sight = units.open(self.field.area)?;
        let tick = sight.tick;

        self.clock.observe(tick, own.map(|(receipt, _)| receipt), now);
        self.others.receive(sight);

        if let Some((receipt, Own { body, .. })) = own {
            self.prediction
                .get_or_insert_with(|| Prediction::new(tick, receipt, body))
                .reconcile(tick, receipt, body);
        }
        self.newest.as_ref().is_none_or(|newest| newest.tick < tick).then(|| {
            self.newest = Some(Newest { tick, own: own.map(|(_, own)| own), rings });
            standing
        })
    }

    /// Moves on to a frame. Until the first snapshot, the field is empty.
    pub fn advance(&mut self, now: Duration, elapsed: f32) -> Present {
        self.clock.advance(now);
        let newest = self.newest.as_ref();

        let seen = self.others.advance(&self.clock).into_iter();
        let mut present = Present {
            field: self.field,
            now,
            elapsed,
            victor: None,
            pickups: Vec::new(),
            own: newest.and_then(|newest| newest.own),
            rings: newest.map(|newest| newest.rings.clone()).unwrap_or_default(),
            sightings: seen.map(|seen| Sighting { unit: seen.unit.into(), fraction: seen.age }).collect(),
            crowds: self.others.crowds().to_vec(),
            followed: None,
            focus: self.field.heart(),
        };
        self.show_own(&mut present);
        present
    }

    /// Moves the player's own general through this frame. About once a tick, there is a request to send.
    pub fn steer(&mut self, step: Step, present: &mut Present) -> Option<Request> {
        let inputs =
            self.prediction.as_mut()?.advance(&self.clock, &step, |body, step| body.after(step, self.field));

        self.show_own(present);
        inputs.map(Request::Steps)
    }

    fn show_own(&self, present: &mut Present) {
        let (Some(own), Some(prediction)) = (&mut present.own, &self.prediction) else { return };
        own.body = *prediction.shown();
        (present.followed, present.focus) = (Some(own.id), own.body.position);

        let Body { position, facing, action, life, .. } = own.body;
        let unit =
            Unit { facing, action, life, ..net::Unit { id: own.id.0, position, state: own.looks }.into() };
        let sighting = Sighting { unit, fraction: prediction.fraction() };

        match present.sightings.binary_search_by_key(&own.id, |sighting| sighting.unit.id) {
            Ok(index) => present.sightings[index] = sighting,
            Err(index) => present.sightings.insert(index, sighting),
        }
    }
}

/// The camera, the scenery and a figure's limbs all follow these numbers, and a server can send any.
fn is_possible(body: &Body) -> bool {
    let numbers = [body.position.length(), body.facing.length(), body.speed];
    body.facing.length() > 0.5 && numbers.into_iter().all(|number| number.abs() <= LARGEST_NUMBER)
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::glam::Vec2;
    use yanwu_sdk::testing::Arrangement;

    use super::*;
    use crate::game::Game;
    use crate::wire::{FieldId, Update};

    #[test]
    fn a_snapshot_that_puts_the_player_nowhere_or_facing_no_way_is_dropped() {
        let mut table = Arrangement::of(1).live::<Game>(TICKS_PER_SECOND);
        table.wait(Duration::from_millis(100));
        let snapshot = |update| if let Update::Snapshot(snapshot) = update { Some(*snapshot) } else { None };
        let snapshot = table.updates(table.player(0)).into_iter().find_map(snapshot).unwrap();

        let is_taken = |east, facing| {
            let mut moved = snapshot.clone();
            let body = &mut moved.own.as_mut().unwrap().1.body;
            (body.position, body.facing) = (Vec2::new(east, 0.0), facing);
            Timeline::new(FieldId::Battle.get()).receive(moved, Duration::ZERO).is_some()
        };
        assert_eq!([5.0, 1e12, f32::NAN].map(|east| is_taken(east, Vec2::X)), [true, false, false]);
        assert!(!is_taken(5.0, Vec2::ZERO));
    }
}
