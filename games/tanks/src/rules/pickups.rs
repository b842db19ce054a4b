//! Gives pickups to the tanks that touch them, and puts them back later.

use super::Match;
use super::tank::Tank;
use crate::arena::ARENA;
use crate::tuning::TUNING;
use crate::wire::{News, Pickup};

impl Match {
    pub(super) fn hand_out_pickups(&mut self) {
        for (&(pickup, at), restocking) in ARENA.pickups.iter().zip(&mut self.restocking) {
            *restocking = restocking.saturating_sub(1);

            let can_take = |tank: &&mut Tank| {
                let has_use = pickup != Pickup::Repair || tank.health < TUNING.tank.health;
                has_use && !tank.is_wrecked() && tank.body.position.distance(at) < TUNING.pickups.reach
            };
            let Some(tank) = self.tanks.iter_mut().find(can_take).filter(|_| *restocking == 0) else {
                continue;
            };

            match pickup {
                Pickup::Repair => {
                    tank.health = tank.health.saturating_add(TUNING.pickups.repair).min(TUNING.tank.health);
                }
                power => tank.power = Some((power, TUNING.pickups.lasts)),
            }
            *restocking = TUNING.pickups.restock;
            self.news.push(News::Took(tank.slot, pickup));
        }
    }
}
