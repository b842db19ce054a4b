//! The view of a battle: it takes the updates, and puts each frame together from the other parts.

use std::time::Duration;

use yanwu_sdk::view::{Frame, Stage};

use super::controls::Controls;
use super::crowds::Crowds;
use super::hud::{Hud, Interest};
use super::present::{Contest, Present};
use super::standards::Standards;
use super::theatre::Theatre;
use crate::field::Field;
use crate::wire::{Army, Own, Phase, Request, Standing, Update};

pub struct Battle {
    pub field: &'static Field,
    theatre: Theatre,
    /// There is none until the first snapshot.
    standing: Option<Standing>,
    crowds: Crowds,
    standards: Standards,
    hud: Hud,
}

impl Battle {
    pub fn new(field: &'static Field, stage: &mut Stage<Request>) -> Self {
        Self {
            field,
            theatre: Theatre::new(field, stage),
            standing: None,
            crowds: Crowds::default(),
            standards: Standards::new(stage),
            hud: Hud::new(field, stage),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.standing.is_some()
    }

    pub fn receive(&mut self, update: Update, now: Duration) {
        match update {
            Update::Snapshot(snapshot) => {
                self.standing = self.theatre.timeline.receive(*snapshot, now).or(self.standing.take());
            }
            Update::Deeds { tick, deeds } => self.theatre.happenings.expect(tick, deeds),
            Update::Commanders(commanders) => self.hud.names.learn(commanders),
            Update::Scoreboard(rows) => self.hud.scoreboard = rows,
            Update::OwnRow(row) => self.hud.own_row = Some(row),
            Update::Campaign(_) => {}
        }
    }

    pub fn draw(&mut self, controls: &mut Controls, stage: &mut Stage<Request>) -> Frame {
        let commands = controls.take_commands();
        let mut present = self.theatre.advance(controls, stage.now());
        let Some(standing) = self.standing.clone() else { return self.await_battle(stage) };

        present.note(&standing);
        let is_over = matches!(standing.phase, Phase::Over { .. });
        self.theatre.take_part(&mut present, &commands, !is_over, controls, stage);

        let mut frame = self.theatre.aim_camera(&present, stage);
        self.show_choice(&mut present, &mut frame);
        let contest = Contest { present, standing };

        self.standards.draw(&contest, &mut frame);
        self.theatre.marks.circle_banners(&contest, &mut frame);
        let deeds = self.theatre.perform(&contest, controls, stage, &mut frame);
        self.crowds.draw(&contest, &self.theatre.figures.wardrobe, &mut frame);

        let Theatre { pilot, spectacle, .. } = &mut self.theatre;
        let interest = Interest { target: pilot.target, pointed_at: controls.pointed_at() };
        deeds.into_iter().for_each(|deed| self.hud.hear(deed, &contest, spectacle, stage));
        self.hud.obey(&commands, pilot.complaint.take(), &contest, spectacle, stage);
        self.hud.draw(&contest, interest, controls, stage, &mut frame);
        frame
    }

    fn await_battle(&mut self, stage: &mut Stage<Request>) -> Frame {
        let camp = self.field.camp(Army::Zheng);

        self.theatre.scenery.follow(camp, stage);
        Frame::new(self.theatre.orbit.camera(camp))
    }

    /// Nobody stands between a player and the general whom they are choosing.
    fn show_choice(&self, present: &mut Present, frame: &mut Frame) {
        let choosing = present.own.filter(|own| !own.has_chosen && own.body.is_standing());
        let Some(Own { id, body, .. }) = choosing else { return };

        present.sightings.retain(|seen| {
            seen.unit.id == id || (seen.unit.position - body.position).dot(body.facing) < -0.5
        });
        frame.camera = self.theatre.orbit.portrait(body.position, body.facing);
    }
}
