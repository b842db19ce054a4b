//! Tells players, spectators and the bots that fill in how things stand.

use std::mem;

use serde::Serialize;
use yanwu_sdk::glam::Vec3Swizzles;
use yanwu_sdk::live::{Delivery, Host};
use yanwu_world::net::{Audience, Budget, Entry, Interest, Packet, Unit, Viewer};

use super::Match;
use super::tank::Tank;
use crate::bot::Survey;
use crate::wire::{AREA, Own, Pose, Progress, State, Update};

impl Match {
    /// The state goes last, since a seat's bot is given only its newest update.
    pub(super) fn report(&mut self, host: &mut Host<Update>) {
        if !self.news.is_empty() {
            host.broadcast(Update::News(self.tick, mem::take(&mut self.news)), Delivery::Reliable);
        }

        let state = State {
            own: None,
            tanks: self.packet(self.tanks.iter().map(Tank::unit)),
            parts: self.packet(self.parts()),
            shells: self.shells.iter().map(|&(shell, _)| shell).collect(),
            progress: self.progress(),
        };
        for tank in &self.tanks {
            let Some(driver) = &tank.driver else { continue };
            let own = Some(Own { slot: tank.slot, receipt: driver.inputs.receipt(), body: tank.body });

            host.send([driver.member], Update::State(State { own, ..state.clone() }), Delivery::Unreliable);
        }
        if !self.spectators.is_empty() {
            host.send(self.spectators.iter().copied(), Update::State(state), Delivery::Unreliable);
        }
    }

    /// No more than a player is told.
    pub(super) fn survey(&self) -> Survey {
        Survey {
            tick: self.tick,
            tanks: self.tanks.iter().map(|tank| tank.unit().into()).collect(),
            parts: self.parts().collect(),
            shells: self.shells.iter().map(|&(shell, _)| shell).collect(),
            progress: self.progress(),
        }
    }

    /// The arena is small and hides nothing, so one packet serves everyone.
    fn packet<S: Serialize + Clone>(&self, units: impl Iterator<Item = Unit<S>>) -> Packet<S> {
        let entries = units.map(|unit| Entry { unit, side: 0, audience: Audience::Everyone });
        Interest::new(AREA, Budget::default(), self.tick, entries).packet(Viewer::default())
    }

    fn parts(&self) -> impl Iterator<Item = Unit<Pose>> {
        self.arena.motions().map(|motion| {
            let (position, rotation) = (motion.placement.position, motion.placement.rotation);
            let state = Pose { height: position.y, rotation, velocity: motion.velocity };

            Unit { id: motion.object.index() as u16, position: position.xz(), state }
        })
    }

    fn progress(&self) -> Progress {
        Progress {
            seconds_left: self.seconds_left(),
            target: self.settings.score,
            is_over: self.decided.is_some(),
            stocked: self.restocking.iter().map(|&ticks| ticks == 0).collect(),
        }
    }
}
