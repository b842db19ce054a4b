//! Moves each tank by its driver's inputs, or by a bot's.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_world::scene::{Actor, Moved, Simulation};

use super::Match;
use crate::bot;
use crate::shell::Flight;
use crate::wire::{Controls, Slot, TICK};

/// A tank waits this many ticks for late inputs. After that it coasts, falls and rides without them.
const PATIENCE: u8 = 8;

impl Match {
    pub(super) fn drive(&mut self) {
        let survey = self.survey();

        for slot in (0..self.tanks.len() as u8).map(Slot) {
            let tank = &mut self.tanks[slot.index()];
            let before = tank.body.position;

            let (inputs, seen) = match tank.driver.as_mut().filter(|driver| !driver.is_away) {
                Some(driver) => {
                    let inputs = driver.inputs.take();
                    driver.silence = if inputs.is_empty() { driver.silence.saturating_add(1) } else { 0 };
                    (inputs, driver.inputs.seen())
                }
                None => (vec![bot::controls(slot, &survey, self.settings.bots)], self.tick.moment()),
            };
            if tank.is_wrecked() {
                continue;
            }

            if inputs.is_empty() && tank.driver.as_ref().is_some_and(|driver| driver.silence > PATIENCE) {
                tank.body = tank.body.driven(Vec2::ZERO, mover(&mut self.arena, slot));
            }
            for controls in &inputs {
                self.obey(slot, controls, seen);
            }

            let tank = &mut self.tanks[slot.index()];
            tank.velocity = (tank.body.position - before) / (TICK * inputs.len().max(1) as f32);
        }
    }

    fn obey(&mut self, slot: Slot, controls: &Controls, seen: f64) {
        let tank = &mut self.tanks[slot.index()];
        let shots = tank.body.shots;

        tank.body = tank.body.stepped(controls, mover(&mut self.arena, slot));
        let flight = Flight::aimed(tank.body.position, controls.checked().aim);
        tank.aim = flight.to - tank.body.position;

        if tank.body.shots != shots {
            self.fire(slot, flight, seen);
        }
    }
}

/// Moves a tank for real, shoving the crates that it meets.
fn mover(arena: &mut Simulation, slot: Slot) -> impl FnOnce(&Actor, Vec3) -> Moved {
    move |actor, by| {
        arena.move_actor(slot.actor(), by, TICK).unwrap_or_else(|| arena.slide(slot.actor(), actor, by, TICK))
    }
}
