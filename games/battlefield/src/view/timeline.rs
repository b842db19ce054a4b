//! Shows other units a moment in the past, between the two snapshots whose ticks lie on either side.
//! Positions so depend on when a snapshot was made, and not on when it happened to arrive.

use std::collections::VecDeque;
use std::time::Duration;

use crate::wire::{Action, Snapshot, TICKS_PER_SECOND, Unit};

/// How many ticks behind the newest snapshot the picture runs. It absorbs this much jitter.
const DELAY: f64 = 2.5;
/// How far each late snapshot pulls the clock towards itself.
const DRIFT: f64 = 0.02;
const KEPT: usize = 40;
/// With no snapshot for this long, the game is over or the connection is.
const STALL: Duration = Duration::from_secs(1);
/// A unit that moved further than this between snapshots has respawned, and is not drawn on the way.
const LEAP: f32 = 10.0;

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

#[derive(Default)]
pub struct Timeline {
    snapshots: VecDeque<Snapshot>,
    /// The server's tick minus the window's time in ticks, for a snapshot that came without delay.
    offset: f64,
    last_arrival: Option<Duration>,
}

impl Timeline {
    pub fn push(&mut self, snapshot: Snapshot, now: Duration) {
        if self.snapshots.back().is_some_and(|newest| newest.tick >= snapshot.tick) {
            return;
        }

        let sample = f64::from(snapshot.tick) - in_ticks(now);
        let is_early_or_fresh = sample > self.offset || !self.is_flowing(now);
        self.offset += (sample - self.offset) * if is_early_or_fresh { 1.0 } else { DRIFT };
        self.last_arrival = Some(now);

        if self.snapshots.len() == KEPT {
            self.snapshots.pop_front();
        }
        self.snapshots.push_back(snapshot);
    }

    pub fn is_flowing(&self, now: Duration) -> bool {
        self.last_arrival.is_some_and(|arrival| now - arrival < STALL)
    }

    /// The server's tick that is being shown.
    pub fn tick_at(&self, now: Duration) -> f64 {
        in_ticks(now) + self.offset - DELAY
    }

    pub fn sightings(&self, now: Duration) -> Vec<Sighting> {
        let tick = self.tick_at(now);
        let next = self.snapshots.partition_point(|snapshot| f64::from(snapshot.tick) <= tick);

        let Some(before) = self.snapshots.get(next.saturating_sub(1)) else { return Vec::new() };
        let after = self.snapshots.get(next).unwrap_or(before);
        let gap = (after.tick - before.tick) as f32;
        let fraction = ((tick - f64::from(before.tick)) as f32).clamp(0.0, gap);

        let between = |(index, unit): (usize, &Unit)| {
            // Units keep their order unless a general comes or goes, so there is seldom a search.
            let later =
                after.units.get(index).filter(|later| later.id == unit.id).or_else(|| after.unit(unit.id));
            let later = later.filter(|later| later.distance_to(unit) < LEAP).unwrap_or(unit);
            let position = unit.position.lerp(later.position, fraction / gap.max(1.0));
            Sighting { unit: Unit { position, ..*unit }, fraction }
        };
        before.units.iter().enumerate().map(between).collect()
    }
}

fn in_ticks(time: Duration) -> f64 {
    time.as_secs_f64() * f64::from(TICKS_PER_SECOND)
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Random;
    use yanwu_sdk::glam::Vec2;

    use super::*;
    use crate::wire::UnitId;

    #[test]
    fn a_walker_is_drawn_at_an_even_pace_through_jitter_and_a_lost_snapshot() {
        let mut random = Random::seeded(3);
        let ticks = (1..100_u32).filter(|tick| tick % 17 != 0);
        let mut arrivals: VecDeque<_> =
            ticks.map(|tick| (tick, u64::from(tick) * 50 + random.below(25) as u64)).collect();
        let (mut timeline, mut path) = (Timeline::default(), Vec::new());

        for frame in (0..4500).step_by(10) {
            while let Some((tick, at)) = arrivals.pop_front_if(|(_, at)| *at <= frame) {
                let walker = Unit::new(UnitId::Soldier(0), Vec2::X * tick as f32, Vec2::X);
                timeline.push(Snapshot { tick, units: vec![walker] }, Duration::from_millis(at));
            }
            if frame > 1000 {
                path.push(timeline.sightings(Duration::from_millis(frame))[0].unit.position.x);
            }
        }

        // A tick is one metre here, so an even pace is 0.2 a frame.
        assert!(path.windows(2).all(|pair| (0.1..0.35).contains(&(pair[1] - pair[0]))), "{path:?}");
    }
}
