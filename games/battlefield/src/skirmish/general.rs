//! A player's general.

use yanwu_sdk::Player;
use yanwu_sdk::glam::Vec2;
use yanwu_world::net::InputQueue;

use super::combat;
use crate::field::FIELD;
use crate::tuning::TUNING;
use crate::wire::{Action, Rank, Step, TICKS_PER_SECOND, Unit, UnitId};

/// A strike turns towards an enemy who is within this many times its reach.
const AIM_ASSIST: f32 = 1.6;

pub struct General {
    pub unit: Unit,
    pub steps: InputQueue<Step>,
    pub connected: bool,
    home: Vec2,
    /// Ticks since he was last hit.
    rested: u16,
}

impl General {
    pub fn new(player: Player) -> Self {
        // Seats stand in rows of three, with the first in the middle.
        let (row, file) = (player.seat.0 / 3, [0.0, -1.0, 1.0][player.seat.index() % 3]);
        let home = FIELD.camp + Vec2::new(file, f32::from(row)) * 2.0;

        let rank = Rank { seat: player.seat.0 as u8, victories: 0 };
        let unit = Unit { rank, ..Unit::new(UnitId::General(player.member), home, Vec2::NEG_Y) };
        Self { unit, steps: InputQueue::new(TICKS_PER_SECOND), connected: true, home, rested: 0 }
    }

    pub fn disconnect(&mut self) {
        self.connected = false;
    }

    pub fn reconnect(&mut self) {
        self.connected = true;
    }

    pub fn interrupt_rest(&mut self) {
        self.rested = 0;
    }

    /// Takes this tick's steps, given a way to see the soldiers as they were at a moment. Returns whether his
    /// blow lands now.
    pub fn act(&mut self, soldiers_at: impl FnOnce(f64) -> Vec<Unit>) -> bool {
        let lands = combat::advance(&mut self.unit);
        let mut strike = false;
        self.recover();

        let unit = &mut self.unit;
        for step in self.steps.take() {
            strike |= step.strike;
            *unit = unit.after(&step);
        }

        if strike && unit.action == Action::Ready {
            let soldiers = soldiers_at(self.steps.seen());
            let target = unit.nearest_enemy(&soldiers);
            let target = target.filter(|enemy| unit.distance_to(enemy) < TUNING.general.reach * AIM_ASSIST);
            combat::begin_strike(unit, target);
        }
        lands
    }

    fn recover(&mut self) {
        self.rested = self.rested.saturating_add(1);

        match self.unit.action {
            Action::Fallen(ticks) if ticks >= TUNING.respawn => {
                self.unit = Unit { rank: self.unit.rank, ..Unit::new(self.unit.id, self.home, Vec2::NEG_Y) };
            }
            Action::Fallen(_) => {}
            _ if self.rested > TUNING.rest => {
                self.unit.health = (self.unit.health + TUNING.healing).min(TUNING.general.health);
            }
            _ => {}
        }
    }
}
