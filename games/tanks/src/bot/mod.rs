//! The computer's driver. It remembers nothing: each tick's controls follow from one update.

mod chart;
mod gunner;
mod helm;

use yanwu_sdk::Random;
use yanwu_sdk::live::Strength;
use yanwu_world::net::{Tick, Unit};

use crate::shell::Shell;
use crate::wire::{AREA, Controls, Pose, Progress, Seen, Slot, State};

/// All that one update tells.
pub struct Survey {
    pub tick: Tick,
    pub tanks: Vec<Seen>,
    pub parts: Vec<Unit<Pose>>,
    pub shells: Vec<Shell>,
    pub progress: Progress,
}

impl Survey {
    pub fn of(state: &State) -> Option<Self> {
        Some(Self {
            tick: state.tanks.tick(),
            tanks: state.tanks.open(AREA)?.units.into_iter().map(Seen::from).collect(),
            parts: state.parts.open(AREA)?.units,
            shells: state.shells.clone(),
            progress: state.progress.clone(),
        })
    }
}

/// One bot on one tick.
struct Mind<'a> {
    me: &'a Seen,
    enemy: Option<&'a Seen>,
    survey: &'a Survey,
    strength: Strength,
}

impl Mind<'_> {
    /// Chance that stays the same for a spell of this many ticks, which does for a memory.
    fn whim(&self, spell: u32) -> Random {
        let slot = u32::from(self.me.slot.0);
        let number = self.survey.tick.0.wrapping_add(slot * 7) / spell;

        Random::seeded(u64::from(number) << 24 | u64::from(spell << 8 | slot))
    }
}

pub fn controls(slot: Slot, survey: &Survey, strength: Strength) -> Controls {
    let running = || survey.tanks.iter().filter(|tank| !tank.looks.is_wrecked());
    let Some(me) = running().find(|tank| tank.slot == slot) else { return Controls::default() };

    // One that cannot be hurt yet is the last choice.
    let remoteness =
        |tank: &&Seen| (tank.looks.is_protected(), (tank.position.distance(me.position) * 10.0) as u32);
    let enemy = running().filter(|tank| tank.slot != slot).min_by_key(remoteness);

    let mind = Mind { me, enemy, survey, strength };
    let (aim, is_firing) = mind.aim();
    Controls { drive: mind.steer(), aim, is_firing: is_firing && !survey.progress.is_over }
}
