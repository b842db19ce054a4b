//! Who drives which tank.

use yanwu_sdk::Member;
use yanwu_sdk::live::Host;

use super::Match;
use super::tank::{Driver, Tank};
use crate::wire::{MOST_TANKS, Slot, Update};

impl Match {
    /// Gives a player a fresh tank, in place of the bot that has the least to lose if there is one.
    pub(super) fn seat(&mut self, member: Member, host: &mut Host<Update>) {
        if self.tanks.iter().all(|tank| tank.driver.is_some()) && self.tanks.len() < MOST_TANKS.into() {
            self.tanks.push(Tank::new(Slot(self.tanks.len() as u8)));
        }

        let bots = self.tanks.iter_mut().filter(|tank| tank.driver.is_none());
        let Some(tank) = bots.min_by_key(|tank| tank.score) else { return };
        let slot = tank.slot;

        *tank = Tank { driver: Some(Driver::new(member)), body: tank.body, ..Tank::new(slot) };
        self.arena.remove_actor(slot.actor());
        self.shells.retain(|(shell, _)| shell.id.owner != slot);

        self.spectators.remove(&member);
        host.set_score(member, 0);
    }

    /// A bot carries on in the tank.
    pub(super) fn unseat(&mut self, member: Member) {
        for tank in &mut self.tanks {
            tank.driver.take_if(|driver| driver.member == member);
        }
    }

    pub(super) fn with_driver(&mut self, member: Member, change: impl FnOnce(&mut Driver)) {
        let mut drivers = self.tanks.iter_mut().filter_map(|tank| tank.driver.as_mut());
        drivers.find(|driver| driver.member == member).map(change);
    }
}
