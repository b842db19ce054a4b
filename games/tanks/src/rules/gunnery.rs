//! Shells, from the gun to the blast.

use std::mem;

use yanwu_sdk::glam::{Vec3, Vec3Swizzles};
use yanwu_world::net::Tick;

use super::Match;
use crate::arena::ARENA;
use crate::shell::{Flight, Shell};
use crate::tuning::TUNING;
use crate::wire::{News, Slot, TICKS_PER_SECOND};

/// 200 ms.
const LONGEST_REWIND: u32 = TICKS_PER_SECOND as u32 / 5;
/// A blast pushes crates from this far below it, so that they fly up and turn over.
const UNDERCUT: f32 = 0.5;

impl Match {
    /// The shells set off at the moment that the driver saw, so lag does not change how far to aim ahead.
    pub(super) fn fire(&mut self, slot: Slot, flight: Flight, seen: f64) {
        let tank = &mut self.tanks[slot.index()];
        let launched =
            Tick((seen.round() as u32).clamp(self.tick.0.saturating_sub(LONGEST_REWIND), self.tick.0));

        let salvo = Shell::salvo(slot, tank.body.shots, launched, flight, tank.pickup());
        self.shells.extend(salvo.into_iter().map(|shell| (shell, launched)));

        tank.countdown = 0;
        self.news.push(News::Fired(slot));
    }

    pub(super) fn fly_shells(&mut self) {
        for (shell, flown) in mem::take(&mut self.shells) {
            let mut ages = (flown.0 + 1..=self.tick.0).map(|tick| shell.age(tick.into()));

            match ages.find_map(|age| self.landing(&shell, age)) {
                Some(at) => self.burst(&shell, at),
                None => self.shells.push((shell, self.tick)),
            }
        }
    }

    fn landing(&self, shell: &Shell, age: f32) -> Option<Vec3> {
        let hit = shell.flight.strike(age, shell.id.owner, &self.arena);
        hit.map(|hit| hit.point).or(Some(shell.flight.at(age)).filter(|&at| ARENA.is_under_water(at)))
    }

    pub(super) fn burst(&mut self, shell: &Shell, at: Vec3) {
        let (blast, by) = (shell.blast(), shell.id.owner);

        self.news.push(News::Burst { at, is_thunder: shell.is_thunder });
        self.arena.blast(at - Vec3::Y * UNDERCUT, blast.radius + UNDERCUT, blast.impulse);

        for slot in (0..self.tanks.len() as u8).map(Slot) {
            let tank = &mut self.tanks[slot.index()];
            let away = tank.body.position + Vec3::Y * TUNING.tank.height / 2.0 - at;
            let force = (1.0 - (away.length() - TUNING.tank.radius).max(0.0) / blast.radius).max(0.0);

            let share = if slot == by { TUNING.gun.backfire } else { 1.0 };
            let damage = (blast.damage * force * share).round() as u8;

            if damage > 0 && tank.can_be_hurt() && self.decided.is_none() {
                tank.body.shove += away.xz().normalize_or_zero() * blast.shove * force;
                self.hurt(slot, by, damage);
            }
        }
    }
}
