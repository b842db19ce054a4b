//! What a player sees of the skirmish.

mod camera;
mod controls;
mod effects;
mod figures;
mod hud;
mod marks;
mod minimap;
mod models;
mod people;
mod scenery;
mod sounds;
mod timeline;

use std::time::Duration;

use camera::Orbit;
use controls::Controls;
use effects::Effects;
use figures::{Figures, Moment};
use marks::Marks;
use minimap::Minimap;
use scenery::Scenery;
use timeline::{Sighting, Timeline};
use yanwu_sdk::view::{Anchor, Frame, Input, Stage, View};

use crate::field::FIELD;
use crate::tuning::TUNING;
use crate::wire::{Request, Step, Unit, Update};

pub struct BattleView {
    scenery: Scenery,
    figures: Figures,
    marks: Marks,
    minimap: Minimap,
    effects: Effects,
    controls: Controls,
    orbit: Orbit,
    timeline: Timeline,
    /// The key of the figure under the pointer.
    pointed_at: Option<u32>,
    /// Which general a spectator follows.
    followed: usize,
    last_frame: Option<Duration>,
}

impl View for BattleView {
    type Request = Request;
    type Update = Update;

    fn new(stage: &mut Stage<Request>) -> Self {
        Self {
            scenery: Scenery::new(stage),
            figures: Figures::new(stage),
            marks: Marks::new(stage),
            minimap: Minimap::new(stage),
            effects: Effects::new(stage),
            controls: Controls::bind(stage),
            orbit: Orbit::default(),
            timeline: Timeline::new(),
            pointed_at: None,
            followed: 0,
            last_frame: None,
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        match update {
            Update::Hits { tick, hits } => self.effects.expect(tick, hits),
            Update::Snapshot(snapshot) => self.timeline.receive(snapshot, stage.now()),
        }
    }

    fn input(&mut self, input: Input, _: &mut Stage<Request>) {
        match &input {
            Input::Control { id, is_down: true } if id == "follow" => self.followed += 1,
            Input::Wheel(notches) => self.orbit.zoom(*notches),
            Input::Pointer { moved, .. } if self.controls.is_dragging() => self.orbit.drag(*moved),
            Input::Pointer { ray, .. } => self.pointed_at = ray.pick.and_then(|pick| pick.key),
            Input::PointerLeft => self.pointed_at = None,
            _ => self.controls.take(input),
        }
    }

    fn draw(&mut self, stage: &mut Stage<Request>) -> Frame {
        let now = stage.now();
        let elapsed = (now - self.last_frame.replace(now).unwrap_or(now)).as_secs_f32();
        self.timeline.clock.advance(now);
        // Before the game starts and after it ends, the picture stands still.
        let running = self.timeline.clock.is_flowing();

        self.orbit.turn(self.controls.turning() * elapsed);
        if running {
            self.send_steps(stage);
        }

        let sightings = self.timeline.sightings(now);
        let subject = self.subject(&sightings);
        let focus = subject.map_or(FIELD.camp, |subject| subject.position);
        self.scenery.follow(focus, stage);

        let enemy = subject
            .and_then(|subject| subject.nearest_enemy(sightings.iter().map(|sighting| &sighting.unit)));
        let is_fighting = enemy.is_some_and(|enemy| enemy.position.distance(focus) < TUNING.engagement);
        self.orbit.settle(focus, is_fighting, elapsed);

        let mut frame = Frame::new(self.orbit.camera(focus));
        frame.animating = running;

        self.effects.start_due(self.timeline.clock.shown(), &sightings, &mut self.figures, stage);
        let mut moment = Moment {
            elapsed,
            pointed_at: self.pointed_at,
            effects: &mut self.effects,
            stage,
            frame: &mut frame,
        };
        self.figures.draw(&sightings, &mut moment);
        self.effects.draw(now, &mut frame);
        frame.nodes.extend(sightings.iter().filter_map(|sighting| self.marks.of_strike(sighting)));

        if let Some((subject, enemy)) = subject.filter(|subject| subject.is_standing()).zip(enemy) {
            frame.nodes.extend(self.marks.guide(subject, enemy, now));
        }
        if running {
            hud::draw(&sightings, subject, self.pointed_at, stage, &mut frame);
            let map = subject.map(|subject| self.minimap.widget(&sightings, subject, &frame.camera, now));
            frame.widgets.extend(map.map(|map| (Anchor::TopRight, map)));
        }
        frame
    }
}

impl BattleView {
    fn send_steps(&mut self, stage: &mut Stage<Request>) {
        let heading = self.orbit.to_world(self.controls.heading());

        if let Some(request) = self.timeline.steer(Step { heading, strike: self.controls.is_striking() }) {
            stage.send_unreliably(&request);
            self.controls.forget_taps();
        }
    }

    /// The general whom the camera follows.
    fn subject<'a>(&self, sightings: &'a [Sighting]) -> Option<&'a Unit> {
        let generals: Vec<_> =
            sightings.iter().map(|sighting| &sighting.unit).filter(|unit| unit.id.is_general()).collect();
        let index = if self.timeline.is_playing() { 0 } else { self.followed.checked_rem(generals.len())? };

        generals.get(index).copied()
    }
}
