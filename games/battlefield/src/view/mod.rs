//! What a player sees of the skirmish.

mod camera;
mod controls;
mod effects;
mod figures;
mod hud;
mod models;
mod prediction;
mod scenery;
mod timeline;

use std::collections::HashMap;
use std::time::Duration;

use camera::Orbit;
use controls::Controls;
use effects::Effects;
use figures::{Figure, Wardrobe};
use prediction::Prediction;
use timeline::{Sighting, Timeline};
use yanwu_sdk::view::{Frame, Input, Stage, View};

use crate::field::FIELD;
use crate::wire::{Request, UnitId, Update};

pub struct BattleView {
    wardrobe: Wardrobe,
    effects: Effects,
    controls: Controls,
    orbit: Orbit,
    timeline: Timeline,
    /// A spectator has none.
    prediction: Option<Prediction>,
    figures: HashMap<UnitId, Figure>,
    /// Which general a spectator follows.
    followed: usize,
    last_frame: Option<Duration>,
}

impl View for BattleView {
    type Request = Request;
    type Update = Update;

    fn new(stage: &mut Stage<Request>) -> Self {
        scenery::set_out(stage);

        Self {
            wardrobe: Wardrobe::new(stage),
            effects: Effects::new(stage),
            controls: Controls::default(),
            orbit: Orbit::default(),
            timeline: Timeline::default(),
            prediction: None,
            figures: HashMap::new(),
            followed: 0,
            last_frame: None,
        }
    }

    fn receive(&mut self, update: Update, stage: &mut Stage<Request>) {
        match update {
            Update::Hits { tick, hits } => self.effects.expect(tick, hits),
            Update::Snapshot(snapshot) => {
                if let Some(&mine) = snapshot.unit(UnitId::General(stage.me())) {
                    self.prediction.get_or_insert_with(|| Prediction::new(mine)).reconcile(mine);
                }
                self.timeline.push(snapshot, stage.now());
            }
        }
    }

    fn input(&mut self, input: Input, _: &mut Stage<Request>) {
        match &input {
            Input::KeyDown(key) if key == "Tab" => self.followed += 1,
            Input::Wheel(notches) => self.orbit.zoom(*notches),
            Input::Pointer { moved, .. } if self.controls.is_dragging() => self.orbit.drag(*moved),
            _ => self.controls.take(input),
        }
    }

    fn draw(&mut self, stage: &mut Stage<Request>) -> Frame {
        let now = stage.now();
        let elapsed = (now - self.last_frame.replace(now).unwrap_or(now)).as_secs_f32();
        // Before the game starts and after it ends, the picture stands still.
        let running = self.timeline.is_flowing(now);

        self.orbit.turn(self.controls.turning() * elapsed);
        if running {
            self.send_steps(elapsed, stage);
        }

        let sightings = self.sightings(now);
        let subject = self.subject(&sightings);
        let focus = subject.map_or(FIELD.camp, |subject| subject.unit.position);

        let mut frame = Frame::new(self.orbit.camera(focus));
        frame.animating = running;

        self.effects.start_due(self.timeline.tick_at(now), &sightings, focus, stage);
        self.draw_figures(&sightings, elapsed, stage, &mut frame);
        self.effects.draw(now, &mut frame);

        if let Some(Sighting { unit, .. }) = subject.filter(|subject| subject.unit.is_standing()) {
            self.wardrobe.draw_guide(unit, &sightings, &mut frame);
        }
        if running {
            hud::draw(&sightings, subject, stage.me(), &mut frame);
        }
        frame
    }
}

impl BattleView {
    fn send_steps(&mut self, elapsed: f32, stage: &mut Stage<Request>) {
        let Some(prediction) = &mut self.prediction else { return };
        let heading = self.orbit.to_world(self.controls.heading());

        let steps = prediction.advance(elapsed, heading, || self.controls.take_strike());
        if !steps.is_empty() {
            stage.send(&Request::Steps(steps));
        }
    }

    /// Everyone as they were a moment ago, but the player's own general as he is about to be.
    fn sightings(&self, now: Duration) -> Vec<Sighting> {
        let mut sightings = self.timeline.sightings(now);

        if let Some(mine) = self.prediction.as_ref().map(Prediction::sighting) {
            sightings.retain(|other| other.unit.id != mine.unit.id);
            sightings.insert(0, mine);
        }
        sightings
    }

    /// The general whom the camera follows.
    fn subject<'a>(&self, sightings: &'a [Sighting]) -> Option<&'a Sighting> {
        let generals: Vec<_> = sightings.iter().filter(|sighting| sighting.unit.id.is_general()).collect();
        let index = if self.prediction.is_some() { 0 } else { self.followed.checked_rem(generals.len())? };

        generals.get(index).copied()
    }

    fn draw_figures(
        &mut self,
        sightings: &[Sighting],
        elapsed: f32,
        stage: &mut Stage<Request>,
        frame: &mut Frame,
    ) {
        self.figures.retain(|id, _| sightings.iter().any(|sighting| sighting.unit.id == *id));

        for sighting in sightings {
            let id = sighting.unit.id;
            let figure = self.figures.entry(id).or_insert_with(|| Figure::new(sighting));

            if figure.follow(sighting, elapsed) {
                self.effects.swing(&sighting.unit, frame.camera.target, stage);
            }
            self.wardrobe.draw(figure, sighting, self.effects.flash(id, stage.now()), frame);
        }
    }
}
