//! What a battle and a zone of the campaign share: the land, the camera, the figures and their deeds.

use std::time::Duration;

use yanwu_sdk::view::{Frame, Stage};

use super::camera::Orbit;
use super::controls::{Command, Controls};
use super::figures::Figures;
use super::happenings::Happenings;
use super::marks::Marks;
use super::pilot::Pilot;
use super::present::Present;
use super::scenery::Scenery;
use super::spectacle::Spectacle;
use super::timeline::Timeline;
use super::watcher::Watcher;
use crate::field::Field;
use crate::wire::{Deed, FieldId, Request};

/// With an enemy this near, the camera rises for a fight.
const ENGAGEMENT: f32 = 15.0;

pub struct Theatre {
    pub id: FieldId,
    pub timeline: Timeline,
    pub pilot: Pilot,
    pub watcher: Watcher,
    pub orbit: Orbit,
    pub scenery: Scenery,
    pub figures: Figures,
    pub marks: Marks,
    pub spectacle: Spectacle,
    pub happenings: Happenings,
    last_frame: Option<Duration>,
}

impl Theatre {
    pub fn new(field: &'static Field, stage: &mut Stage<Request>) -> Self {
        let mut spectacle = Spectacle::new(stage);
        spectacle.lay_over(|at| field.ground(at));

        Self {
            id: field.id,
            timeline: Timeline::new(field),
            pilot: Pilot::default(),
            watcher: Watcher::new(field),
            orbit: Orbit::new(field),
            scenery: Scenery::new(field, stage),
            figures: Figures::new(stage),
            marks: Marks::new(stage),
            spectacle,
            happenings: Happenings::default(),
            last_frame: None,
        }
    }

    /// Begins afresh with another table, and keeps all the art that it can.
    pub fn cross(&mut self, id: FieldId, stage: &mut Stage<Request>) {
        let field = id.get();

        if std::mem::replace(&mut self.id, id) != id {
            self.scenery.cross(field, stage);
            self.spectacle.lay_over(|at| field.ground(at));
        }
        self.orbit.cross(field);
        (self.timeline, self.watcher) = (Timeline::new(field), Watcher::new(field));
        (self.pilot, self.happenings) = Default::default();
    }

    /// Moves on to the frame that is drawn at `now`.
    pub fn advance(&mut self, controls: &mut Controls, now: Duration) -> Present {
        let elapsed = (now - self.last_frame.replace(now).unwrap_or(now)).as_secs_f32();

        self.orbit.obey(controls, elapsed);
        self.timeline.advance(now, elapsed)
    }

    /// Steers the player's general, if he is free to move, or moves the spectator.
    pub fn take_part(
        &mut self,
        present: &mut Present,
        commands: &[Command],
        is_free: bool,
        controls: &Controls,
        stage: &mut Stage<Request>,
    ) {
        self.orbit.begin(present.own.as_ref());
        let heading = self.orbit.to_world(controls.heading());

        if present.own.is_none() {
            self.watcher.obey(commands, heading * self.orbit.distance(), present, stage);
        } else if is_free && self.timeline.clock.is_flowing() {
            commands.iter().for_each(|&command| self.pilot.obey(command, present));
            let step = self.pilot.step(heading, controls, present);

            if let Some(request) = self.timeline.steer(step, present) {
                stage.send_unreliably(&request);
                self.pilot.has_sent(step, present.now);
            }
        }
    }

    /// An empty frame, with the camera on its subject.
    pub fn aim_camera(&mut self, present: &Present, stage: &mut Stage<Request>) -> Frame {
        let is_fighting = present
            .subject()
            .is_some_and(|me| present.foes_of(me).any(|foe| foe.distance_to(me) < ENGAGEMENT));

        self.scenery.follow(present.focus, stage);
        self.orbit.settle(present.focus, is_fighting, present.elapsed);

        let mut frame = Frame::new(self.orbit.camera(present.focus));
        self.scenery.draw(present.focus, stage, &mut frame);
        // Before the game starts and after it ends, the picture stands still.
        frame.animating = self.timeline.clock.is_flowing();
        frame
    }

    /// Draws the units and all that they do, and returns the deeds that this frame has reached.
    pub fn perform(
        &mut self,
        present: &Present,
        controls: &Controls,
        stage: &mut Stage<Request>,
        frame: &mut Frame,
    ) -> Vec<Deed> {
        let deeds = self.happenings.take_due(self.timeline.clock.shown(), present);
        for &deed in &deeds {
            self.happenings.show(deed, present, &mut self.spectacle, &mut self.figures, stage);
        }

        self.figures.draw(present, controls.pointed_at(), &self.spectacle, frame);
        self.marks.draw(present, &self.happenings, &self.pilot, frame);
        self.happenings.draw(present, &self.spectacle, frame);
        self.spectacle.draw(present.now, frame);
        deeds
    }
}
