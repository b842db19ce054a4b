//! A general's soldiers: their orders, and filling their ranks. How they think is in `rules/soldiers`.

use std::ops::Range;

use yanwu_sdk::glam::Vec2;

use super::World;
use crate::catalogue::SOLDIERS;
use crate::wire::{Deed, Order, UnitId};

/// A squad that breaks again within this many ticks is still in the same rout.
const ONE_ROUT: u32 = 300;

#[derive(Clone, Debug, Default)]
pub struct Squad {
    /// Its soldiers' ids, in the order of their places.
    pub ranks: Range<u16>,
    pub order: Order,
    /// Where it holds or charges, and which way it faces there.
    pub ground: (Vec2, Vec2),
    ordered_at: u32,
    routs_from: u32,
}

impl Squad {
    pub fn soldiers(&self) -> impl Iterator<Item = UnitId> + use<> {
        self.ranks.clone().map(UnitId)
    }
}

impl World {
    /// Where the soldier in this place should stand.
    pub fn station(&self, general: UnitId, place: usize) -> Vec2 {
        let general = &self[general];
        let (centre, facing) = match general.squad.order {
            Order::Follow => (general.body.position, general.body.facing),
            Order::Hold | Order::Charge => general.squad.ground,
        };

        let offset = SOLDIERS.squad.places[place];
        let station = centre + facing.perp() * offset.x - facing * offset.y;
        // On a bridge or by a wall, they close up.
        if self.field.paths().is_clear(centre, station) {
            station
        } else {
            centre - facing * (1.0 + place as f32 * 0.7)
        }
    }

    pub fn note_rout(&mut self, general: UnitId) {
        if self.tick >= self[general].squad.routs_from {
            self[general].squad.routs_from = self.tick + ONE_ROUT;
            self[general].squad.order = Order::Follow;
            self[general].career.record.routs += 1;
            self.deeds.push(Deed::Routed { general });
        }
    }

    pub(super) fn command(&mut self, id: UnitId, order: Order, at: Vec2) {
        let (tick, general) = (self.tick, &mut self[id]);
        let (offset, has_squad) = (at - general.body.position, !general.squad.ranks.is_empty());
        if !has_squad || !general.body.can_act() || !offset.length().le(&(SOLDIERS.squad.charge_range + 1.0))
        {
            return;
        }

        let ground = (at, if offset.length() > 1.0 { offset.normalize() } else { general.body.facing });
        general.squad = Squad { order, ground, ordered_at: tick, ..general.squad.clone() };
        self.deeds.push(Deed::Commanded { general: id, order, at });
    }

    /// The whole squad stands behind its general, wherever it was.
    pub(super) fn regroup(&mut self, general: UnitId) {
        self[general].squad.order = Order::Follow;

        for soldier in self[general].squad.soldiers() {
            self.fall_in(general, soldier);
        }
    }

    /// Also ends charges that have run their time.
    pub(super) fn recruit(&mut self) {
        let is_due = self.tick.is_multiple_of(u32::from(SOLDIERS.squad.recruiting.0.max(1)));

        for id in self.ids() {
            let (tick, general) = (self.tick, &self[id]);
            let is_at_banner = || {
                self.field
                    .banner_at(general.body.position)
                    .is_some_and(|banner| self.banners[banner].holder == general.army)
            };

            if is_due && general.is_fighting_fit() && (self.is_sheltered(general) || is_at_banner()) {
                self.recruit_one(id);
            }

            let squad = &mut self[id].squad;
            if squad.order == Order::Charge && tick >= SOLDIERS.squad.charge.after(squad.ordered_at) {
                squad.order = Order::Follow;
            }
        }
    }

    /// Returns whether the squad had a gap.
    pub(super) fn recruit_one(&mut self, general: UnitId) -> bool {
        let gap = self[general].squad.soldiers().find(|&soldier| !self[soldier].is_fighting_fit());
        gap.inspect(|&soldier| self.fall_in(general, soldier)).is_some()
    }

    fn fall_in(&mut self, general: UnitId, soldier: UnitId) {
        let (body, place) = (self[general].body, usize::from(soldier.0 - self[general].squad.ranks.start));
        let offset = SOLDIERS.squad.places[place];

        self.put(
            soldier,
            self.field.shift(body.position, body.facing.perp() * offset.x - body.facing * offset.y),
            body.facing,
        );
    }
}
