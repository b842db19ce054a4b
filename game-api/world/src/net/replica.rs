//! Other units as a view shows them: a moment in the past, placed by when each packet was made and not by
//! when it happened to arrive.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::packet::{phase, turn};
use super::track::{Frame, Track};
use super::{Blend, Clock, Crowd, Sight, Tick, Unit};

/// A unit has gone once this many packets have come without it when it was its turn. More than one, so that
/// a unit on the rim of what is tracked does not blink.
const MISSED_TURNS: u8 = 2;

/// A unit as it is to be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sighting<S> {
    /// Blended to the moment shown.
    pub unit: Unit<S>,
    /// How many ticks old the parts that do not blend are. Add it to a count of ticks, to animate smoothly.
    pub age: f32,
}

/// All that a view has been told of units. Loss alone never removes one.
#[derive(Clone, Debug)]
pub struct Replica<S> {
    units: BTreeMap<u16, Known<S>>,
    newest: Option<Tick>,
    crowds: (Tick, Vec<Crowd>),
    was_faltering: bool,
}

#[derive(Clone, Debug)]
struct Known<S> {
    track: Track<Unit<S>>,
    missed_turns: u8,
    gone: Option<Tick>,
}

impl<S> Default for Replica<S> {
    fn default() -> Self {
        Self { units: BTreeMap::new(), newest: None, crowds: Default::default(), was_faltering: false }
    }
}

impl<S: Blend> Replica<S> {
    /// Takes an opened packet, in whatever order they come.
    pub fn receive(&mut self, sight: Sight<S>) {
        let (tick, is_newest) = (sight.tick, Some(sight.tick) > self.newest);
        if is_newest {
            self.newest = Some(tick);
            self.call_the_roll(&sight);
        }

        if tick >= self.crowds.0 && (sight.is_complete || sight.crowds.is_some()) {
            self.crowds = (tick, sight.crowds.unwrap_or_default());
        }

        for unit in sight.units {
            match self.units.entry(unit.id) {
                Entry::Occupied(known) => known.into_mut().track.insert(tick.moment(), unit),
                Entry::Vacant(place) if is_newest => {
                    place.insert(Known {
                        track: Track::new(tick.moment(), unit),
                        missed_turns: 0,
                        gone: None,
                    });
                }
                // A packet that was overtaken must not bring back a unit that has gone since.
                Entry::Vacant(_) => {}
            }
        }
    }

    /// Moves on to the clock's frame, and gives the units to draw in order of id. Call it once a frame.
    pub fn advance(&mut self, clock: &Clock) -> Vec<Sighting<S>> {
        let (moment, is_faltering) = (clock.shown(), clock.is_faltering());
        self.units.retain(|_, known| known.gone.is_none_or(|gone| moment < gone.moment()));

        // When packets stop, each unit goes back to where it was last known to be.
        if std::mem::replace(&mut self.was_faltering, is_faltering) != is_faltering {
            self.units.values_mut().for_each(|known| known.track.rejoin());
        }

        let frame = Frame { moment, elapsed: clock.elapsed(), may_extrapolate: !is_faltering };
        let drawn = self.units.values_mut().filter_map(|known| known.track.advance(frame));
        drawn.map(|(unit, age)| Sighting { unit, age }).collect()
    }

    /// The units that are too far off to be known singly.
    pub fn crowds(&self) -> &[Crowd] {
        &self.crowds.1
    }

    fn call_the_roll(&mut self, sight: &Sight<S>) {
        for (&id, known) in &mut self.units {
            if sight.units.binary_search_by_key(&id, |unit| unit.id).is_ok() {
                (known.missed_turns, known.gone) = (0, None);
                continue;
            }

            if turn(id) == phase(sight.tick.0) {
                known.missed_turns = known.missed_turns.saturating_add(1);
            }
            if sight.is_complete || known.missed_turns >= MISSED_TURNS {
                known.gone.get_or_insert(sight.tick);
            }
        }
    }
}
