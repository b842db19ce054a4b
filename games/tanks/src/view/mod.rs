//! What a player or a spectator sees of a match.

mod camera;
mod carts;
mod effects;
mod hud;
mod keys;
mod land;
mod marks;
mod mirror;
mod models;
mod pilot;
mod reactions;
mod scenery;
mod sounds;

use camera::{Crane, Subject};
use carts::Carts;
use effects::Effects;
use hud::Notices;
use keys::Keys;
use marks::Marks;
use mirror::Mirror;
use pilot::Pilot;
use scenery::Scenery;
use sounds::Sounds;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{Frame, Input, Stage, View};

use crate::wire::{Request, Seen, Slot, Update};

/// In seconds. Motion that is only for show takes no longer step than this.
const LONGEST_FRAME: f32 = 0.25;

pub struct TanksView {
    mirror: Mirror,
    /// A spectator has none.
    pilot: Option<Pilot>,
    /// Whom a spectator follows. With none, they see the whole arena.
    followed: Option<Slot>,
    keys: Keys,
    crane: Crane,
    scenery: Scenery,
    carts: Carts,
    marks: Marks,
    effects: Effects,
    sounds: Sounds,
    notices: Notices,
    last_clatter: Vec3,
    /// Of this frame, in seconds.
    time: f32,
}

impl View for TanksView {
    type Request = Request;
    type Update = Update;

    fn new(stage: &mut Stage<Request>) -> Self {
        let effects = Effects::new(stage);

        Self {
            mirror: Mirror::default(),
            pilot: None,
            followed: None,
            keys: Keys::bind(stage),
            crane: Crane::default(),
            scenery: Scenery::set_out(effects.flames, stage),
            carts: Carts::new(stage),
            marks: Marks::new(stage),
            effects,
            sounds: Sounds::set_out(stage),
            notices: Notices::default(),
            last_clatter: Vec3::ZERO,
            time: stage.now().as_secs_f32(),
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        match update {
            Update::News(tick, news) => self.mirror.expect(tick, news),
            Update::State(state) => {
                if let Some(own) = state.own {
                    let tick = state.tanks.tick();
                    self.pilot.get_or_insert_with(|| Pilot::new(tick, own)).reconcile(tick, own);
                }
                self.mirror.receive(state, stage.now());
            }
        }
    }

    fn input(&mut self, input: Input, _: &mut Stage<Request>) {
        self.keys.take(&input);

        match input {
            Input::Pointer { ray, .. } | Input::ButtonDown(_, ray) if self.pilot.is_some() => {
                self.crane.point(ray)
            }
            Input::Wheel(notches) => self.crane.zoom(notches),
            Input::Control { id, is_down: true } if id == "follow" => self.follow_next(),
            Input::Pressed(hud::FOLLOW_NEXT) => self.follow_next(),
            Input::Pressed(hud::SEE_ALL) => self.followed = None,
            _ => {}
        }
    }

    fn draw(&mut self, stage: &mut Stage<Request>) -> Frame {
        self.advance(stage);

        let mut frame = Frame::new(self.crane.camera());
        frame.animating = self.mirror.clock.is_flowing();

        self.draw_scene(&mut frame);
        if frame.animating {
            self.draw_hud(stage, &mut frame);
        } else if !self.mirror.tanks.is_empty() {
            // The standings stay beside the result.
            hud::draw_match(&self.mirror, self.own(), &mut frame);
        }
        frame
    }
}

impl TanksView {
    fn own(&self) -> Option<Slot> {
        self.pilot.as_ref().map(|pilot| pilot.slot)
    }

    /// The tank that the camera follows.
    fn subject(&self) -> Option<&Seen> {
        self.mirror.tank(self.own().or(self.followed)?)
    }

    /// After the last tank comes the whole arena.
    fn follow_next(&mut self) {
        self.followed =
            self.mirror.tanks.iter().map(|tank| tank.slot).find(|&slot| Some(slot) > self.followed);
    }

    fn advance(&mut self, stage: &mut Stage<Request>) {
        let time = stage.now().as_secs_f32();
        let elapsed = (time - std::mem::replace(&mut self.time, time)).min(LONGEST_FRAME);
        let news = self.mirror.advance(stage.now());

        if let Some(pilot) = self.pilot.as_mut().filter(|_| self.mirror.clock.is_flowing()) {
            pilot.drive(&mut self.keys, self.crane.pointer(), &self.mirror, stage);
            let (slot, at) = (pilot.slot, pilot.body().position);

            if pilot.show_in(&mut self.mirror) {
                self.show_shot(slot, stage);
            }
            self.rattle_wheels(at, stage);
        }
        for news in news {
            self.react(news, stage);
        }

        let subject = match self.subject() {
            _ if self.mirror.tanks.is_empty() => Subject::Vista,
            Some(tank) => Subject::Tank(tank.position),
            None => Subject::Arena,
        };
        self.crane.follow(subject, stage.aspect(), elapsed);
        self.carts.advance(&self.mirror.tanks, &self.mirror.arena, elapsed);
    }

    fn draw_scene(&self, frame: &mut Frame) {
        self.scenery.draw(&self.mirror.arena, frame);
        self.marks.draw_pickups(&self.mirror.progress.stocked, self.time, frame);
        self.mirror.tanks.iter().for_each(|tank| self.carts.draw(tank, &self.effects, frame));
        self.marks.draw_scorches(self.time, frame);

        if frame.animating {
            self.marks.draw_shells(&self.mirror, self.own(), self.effects.trail, frame);
            self.pilot.iter().for_each(|pilot| self.marks.draw_aim(pilot, &self.mirror, frame));
        }
    }

    fn draw_hud(&mut self, stage: &Stage<Request>, frame: &mut Frame) {
        hud::draw_match(&self.mirror, self.own(), frame);

        match (&self.pilot, self.subject()) {
            (Some(pilot), Some(tank)) => hud::draw_pilot(pilot, tank, stage, frame),
            (Some(_), None) => {}
            (None, followed) => hud::draw_spectator(followed, stage, frame),
        }
        self.notices.draw(self.time, frame);
    }
}
