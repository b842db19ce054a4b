//! The player's own tank, which answers the keys and fires before the server has heard of it.

use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{Ray, Stage};
use yanwu_world::net::{Prediction, Tick};
use yanwu_world::scene::Cast;

use super::keys::Keys;
use super::mirror::Mirror;
use crate::arena::{direction_of, raised};
use crate::body::Body;
use crate::shell::{Flight, Shell};
use crate::tuning::TUNING;
use crate::wire::{Controls, Own, Request, Slot, TICK};

pub struct Pilot {
    pub slot: Slot,
    /// Where a shell fired now would go.
    pub flight: Option<Flight>,
    pub has_driven: bool,
    pub shots_fired: u32,
    prediction: Prediction<Body, Controls>,
    /// The body's count of shots, when one was last shown.
    shots: u8,
}

impl Pilot {
    pub fn new(tick: Tick, own: Own) -> Self {
        Self {
            slot: own.slot,
            flight: None,
            has_driven: false,
            shots_fired: 0,
            prediction: Prediction::new(tick, own.receipt, own.body),
            shots: own.body.shots,
        }
    }

    pub fn reconcile(&mut self, tick: Tick, own: Own) {
        self.prediction.reconcile(tick, own.receipt, own.body);
    }

    pub fn body(&self) -> &Body {
        self.prediction.shown()
    }

    /// Moves on by a frame in which these keys are held, and tells the game of them.
    pub fn drive(
        &mut self,
        keys: &mut Keys,
        pointer: Option<Ray>,
        mirror: &Mirror,
        stage: &mut Stage<Request>,
    ) {
        let controls =
            Controls { drive: keys.drive(), aim: self.aim(pointer, mirror), is_firing: keys.is_firing() };
        let step = |body: &Body, controls: &Controls| match body.is_wrecked {
            true => *body,
            false => {
                body.stepped(controls, |actor, by| mirror.arena.slide(self.slot.actor(), actor, by, TICK))
            }
        };

        if let Some(request) = self.prediction.advance(&mirror.clock, &controls, step) {
            stage.send_unreliably(&request);
            keys.note_sent();
        }
        self.has_driven |= controls.drive.length() > 0.0;
        self.flight = (!self.body().is_wrecked).then(|| Flight::aimed(self.body().position, controls.aim));
    }

    /// Puts the predicted tank in the mirror, with any shells that it has just fired, and says if it has.
    pub fn show_in(&mut self, mirror: &mut Mirror) -> bool {
        let body = *self.body();
        // The mirror lags, so for a moment after a respawn it still has the wreck.
        let tank =
            mirror.tanks.iter_mut().find(|tank| tank.slot == self.slot && tank.looks.life == body.life);

        let Some((tank, flight)) = tank.zip(self.flight) else {
            self.shots = body.shots;
            return false;
        };
        (tank.position, tank.looks.heading) = (body.position, body.heading);
        tank.looks.aim = flight.to - body.position;

        // A correction can take the count back.
        let has_fired = body.shots.wrapping_sub(self.shots).cast_signed() > 0;
        if has_fired {
            let launched = Tick(mirror.clock.shown().round() as u32);

            for shell in Shell::salvo(self.slot, body.shots, launched, flight, tank.looks.pickup()) {
                mirror.launch(shell);
            }
            (self.shots, self.shots_fired) = (body.shots, self.shots_fired + 1);
        }
        has_fired
    }

    /// The ground under the pointer, or with no pointer some way ahead.
    fn aim(&self, pointer: Option<Ray>, mirror: &Mirror) -> Vec3 {
        let body = self.body();
        let ahead = body.position + raised(direction_of(body.heading), 0.0) * TUNING.bots.distance;

        let pointed = pointer.and_then(|ray| {
            let cast = Cast::new(ray.origin, ray.origin + ray.direction * 150.0).ignoring(self.slot.actor());
            let floor = mirror.arena.cast(cast).filter(|hit| hit.normal.y > 0.7 && hit.point.y < 1.6);

            floor.map(|hit| hit.point).or(ray.at_height(0.0))
        });
        Flight::aimed(body.position, pointed.unwrap_or(ahead)).to
    }
}
