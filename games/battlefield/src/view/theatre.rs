//! The view of one field: it takes the updates, and puts each frame together from the other parts.

use std::time::Duration;

use yanwu_sdk::view::{Frame, Stage};

use super::camera::Orbit;
use super::controls::{Command, Controls};
use super::crowds::Crowds;
use super::figures::Figures;
use super::happenings::Happenings;
use super::hud::{Hud, Interest};
use super::marks::Marks;
use super::pilot::Pilot;
use super::present::Present;
use super::scenery::Scenery;
use super::spectacle::Spectacle;
use super::standards::Standards;
use super::timeline::Timeline;
use super::watcher::Watcher;
use crate::wire::{Army, FieldId, Own, Phase, Request, Update};

/// With an enemy this near, the camera rises for a fight.
const ENGAGEMENT: f32 = 15.0;

pub struct Theatre {
    pub id: FieldId,
    timeline: Timeline,
    pilot: Pilot,
    watcher: Watcher,
    orbit: Orbit,
    scenery: Scenery,
    figures: Figures,
    crowds: Crowds,
    marks: Marks,
    standards: Standards,
    spectacle: Spectacle,
    happenings: Happenings,
    hud: Hud,
    last_frame: Option<Duration>,
}

impl Theatre {
    pub fn new(id: FieldId, stage: &mut Stage<Request>) -> Self {
        let field = id.get();

        Self {
            id,
            timeline: Timeline::new(field),
            pilot: Pilot::default(),
            watcher: Watcher::default(),
            orbit: Orbit::new(field),
            scenery: Scenery::new(field, stage),
            figures: Figures::new(stage),
            crowds: Crowds::default(),
            marks: Marks::new(stage),
            standards: Standards::new(stage),
            spectacle: Spectacle::new(stage).over(|at| field.ground(at)),
            happenings: Happenings::default(),
            hud: Hud::new(field, stage),
            last_frame: None,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.timeline.has_begun()
    }

    pub fn receive(&mut self, update: Update, now: Duration) {
        match update {
            Update::Snapshot(snapshot) => self.timeline.receive(*snapshot, now),
            Update::Deeds { tick, deeds } => self.happenings.expect(tick, deeds),
            Update::Commanders(commanders) => self.hud.names.learn(commanders),
            Update::Scoreboard(rows) => self.hud.scoreboard = rows,
            Update::OwnRow(row) => self.hud.own_row = Some(row),
            Update::Campaign(_) => {}
        }
    }

    pub fn draw(&mut self, controls: &mut Controls, stage: &mut Stage<Request>) -> Frame {
        let now = stage.now();
        let elapsed = (now - self.last_frame.replace(now).unwrap_or(now)).as_secs_f32();
        let commands = controls.take_commands();

        self.orbit.obey(controls, elapsed);
        let Some(mut present) = self.timeline.advance(now, elapsed) else { return self.await_battle(stage) };

        self.take_part(&mut present, &commands, controls, stage);
        let mut frame = self.aim_camera(&mut present, stage);
        // Before the game starts and after it ends, the picture stands still.
        frame.animating = self.timeline.clock.is_flowing();

        for deed in self.happenings.take_due(self.timeline.clock.shown(), &present) {
            self.happenings.show(deed, &present, &mut self.spectacle, &mut self.figures, stage);
            self.hud.hear(deed, &present, &mut self.spectacle, stage);
        }

        let interest = Interest { target: self.pilot.target, pointed_at: controls.pointed_at() };
        self.figures.draw(&present, interest.pointed_at, &self.spectacle, &mut frame);
        self.crowds.draw(&present, &self.figures.wardrobe, &mut frame);
        self.marks.draw(&present, &self.happenings, &self.pilot, &mut frame);
        self.standards.draw(&present, &mut frame);
        self.happenings.draw(&present, &self.spectacle, &mut frame);
        self.spectacle.draw(now, &mut frame);

        self.hud.obey(&commands, self.pilot.complaint.take(), &present, &mut self.spectacle, stage);
        self.hud.draw(&present, interest, controls, stage, &mut frame);
        frame
    }

    fn await_battle(&mut self, stage: &mut Stage<Request>) -> Frame {
        let camp = self.id.get().camp(Army::Zheng);

        self.scenery.follow(camp, stage);
        Frame::new(self.orbit.camera(camp))
    }

    /// Steers the player's general, or moves the spectator.
    fn take_part(
        &mut self,
        present: &mut Present,
        commands: &[Command],
        controls: &Controls,
        stage: &mut Stage<Request>,
    ) {
        let heading = self.orbit.to_world(controls.heading());

        let Some(own) = present.own else {
            self.orbit.begin(None);
            return self.watcher.obey(commands, heading * self.orbit.distance(), present, stage);
        };
        self.orbit.begin(Some(own.army));

        if self.timeline.clock.is_flowing() && !matches!(present.standing.phase, Phase::Over { .. }) {
            commands.iter().for_each(|&command| self.pilot.obey(command, present));
            let step = self.pilot.step(heading, controls, present);

            if let Some(request) = self.timeline.steer(step, present) {
                stage.send_unreliably(&request);
                self.pilot.has_sent(step, present.now);
            }
        }
    }

    fn aim_camera(&mut self, present: &mut Present, stage: &mut Stage<Request>) -> Frame {
        let is_fighting = present
            .subject()
            .is_some_and(|me| present.foes_of(me).any(|foe| foe.distance_to(me) < ENGAGEMENT));

        self.scenery.follow(present.focus, stage);
        self.orbit.settle(present.focus, is_fighting, present.elapsed);

        let Some(Own { id, body, .. }) = present.own.filter(|own| !own.has_chosen && own.body.is_standing())
        else {
            return Frame::new(self.orbit.camera(present.focus));
        };

        // Nobody stands between a player and the general whom they are choosing.
        present.sightings.retain(|seen| {
            seen.unit.id == id || (seen.unit.position - body.position).dot(body.facing) < -0.5
        });
        Frame::new(self.orbit.portrait(body.position, body.facing))
    }
}
