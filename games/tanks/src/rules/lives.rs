//! How tanks are hurt, wrecked and brought back.

use yanwu_sdk::glam::Vec3;

use super::Match;
use crate::arena::{ARENA, direction_of, raised};
use crate::body::Body;
use crate::tuning::TUNING;
use crate::wire::{News, Slot};

/// A spawn can seem up to this much safer than it is, so that nobody can tell which will be used.
const SPAWN_LUCK: f32 = 5.0;

impl Match {
    pub(super) fn hurt(&mut self, slot: Slot, by: Slot, damage: u8) {
        let tank = &mut self.tanks[slot.index()];

        tank.health = tank.health.saturating_sub(damage);
        if by != slot {
            tank.attacker = Some((by, self.tick));
        }
        self.news.push(News::Hurt { tank: slot, by, damage });

        if tank.is_wrecked() {
            self.wreck(slot, false);
        }
    }

    pub(super) fn sink(&mut self) {
        for slot in (0..self.tanks.len() as u8).map(Slot) {
            let tank = &self.tanks[slot.index()];

            if !tank.is_wrecked()
                && ARENA.is_under_water(tank.body.position + Vec3::Y * TUNING.tank.height / 3.0)
            {
                self.wreck(slot, true);
            }
        }
    }

    fn wreck(&mut self, slot: Slot, has_sunk: bool) {
        let tank = &mut self.tanks[slot.index()];
        let by = tank.blame(self.tick).filter(|_| self.decided.is_none());

        (tank.health, tank.countdown) = (0, TUNING.tank.respawn);
        (tank.power, tank.attacker, tank.velocity) = (None, None, Vec3::ZERO);
        tank.body.is_wrecked = true;
        self.arena.remove_actor(slot.actor());

        if let Some(by) = by {
            let victor = &mut self.tanks[by.index()];
            victor.score = victor.score.saturating_add(1);
        }
        self.news.push(News::Wrecked { tank: slot, by, has_sunk });
    }

    pub(super) fn respawn(&mut self) {
        while let Some(due) = self.tanks.iter().position(|tank| tank.is_wrecked() && tank.countdown == 0) {
            let Some(spawn @ (at, heading)) = self.safest_spawn() else { return };
            let tank = &mut self.tanks[due];

            tank.body = tank.body.respawned(spawn);
            tank.aim = raised(direction_of(heading), 0.0) * TUNING.bots.distance;
            (tank.health, tank.countdown) = (TUNING.tank.health, TUNING.tank.protection);

            self.arena.put_actor(tank.slot.actor(), Body::actor(at));
            self.news.push(News::Spawned(at));
        }
    }

    /// Far from the other tanks, and never on top of one.
    fn safest_spawn(&mut self) -> Option<(Vec3, f32)> {
        let room = |at: Vec3| {
            let others = self.tanks.iter().filter(|tank| !tank.is_wrecked());
            others.map(|tank| tank.body.position.distance(at)).fold(TUNING.gun.range[1], f32::min)
        };

        let free = ARENA.spawns.iter().filter(|(at, _)| room(*at) > TUNING.tank.radius * 2.0);
        let rated = free.map(|&spawn| (room(spawn.0) + self.random.between(0.0, SPAWN_LUCK), spawn));
        rated.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, spawn)| spawn)
    }
}
