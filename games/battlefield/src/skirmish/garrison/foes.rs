//! The generals as soldiers know them: where each is heading, and the way to him.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use yanwu_ai::steering::{Agent, chase};
use yanwu_sdk::glam::Vec2;
use yanwu_world::paths::Flow;

use super::temper::TEMPER;
use crate::field::PATHS;
use crate::tuning::TUNING;
use crate::wire::{TICK_SECONDS, Unit, UnitId};

/// The way to a general is worked out afresh after this many ticks.
const FLOW_LIFE: u32 = 8;

/// A general's id is never given again, so one that a soldier keeps finds nobody once its player has left.
#[derive(Default)]
pub struct Foes(BTreeMap<UnitId, Foe>);

pub struct Foe {
    pub unit: Unit,
    velocity: Vec2,
    /// One for all who chase him, made when the first needs it.
    flow: OnceCell<Flow>,
}

impl Foes {
    pub fn update(&mut self, tick: u32, generals: &[Unit]) {
        let mut known = std::mem::take(&mut self.0);

        for &unit in generals.iter().filter(|general| general.is_standing()) {
            let before = known.remove(&unit.id);
            let moved = before.as_ref().map_or(Vec2::ZERO, |before| unit.position - before.unit.position);
            let flow = before.filter(|_| !tick.is_multiple_of(FLOW_LIFE)).map(|before| before.flow);

            let velocity = (moved / TICK_SECONDS).clamp_length_max(TUNING.general.speed);
            self.0.insert(unit.id, Foe { unit, velocity, flow: flow.unwrap_or_default() });
        }
    }

    pub fn get(&self, id: UnitId) -> Option<&Foe> {
        self.0.get(&id)
    }

    pub fn all(&self) -> impl Iterator<Item = &Foe> {
        self.0.values()
    }
}

impl Foe {
    pub fn agent(&self) -> Agent {
        Agent { position: self.unit.position, velocity: self.velocity }
    }

    pub fn is_straight_from(&self, from: Vec2) -> bool {
        from.distance(self.unit.position) < TUNING.soldier.reach || PATHS.is_clear(from, self.unit.position)
    }

    /// The heading that leads to him, unless the way is longer than a soldier would go, or there is none.
    pub fn way_from(&self, from: Vec2) -> Option<Vec2> {
        if self.is_straight_from(from) {
            return Some(chase(from, self.unit.position));
        }
        self.flow.get_or_init(|| PATHS.flow_to(self.unit.position, TEMPER.leash)).heading(from)
    }
}
