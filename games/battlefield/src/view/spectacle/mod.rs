//! What every skill and event looks and sounds like. Each is a show in `data/spectacle/`: a sound, some
//! moving meshes, and the particles of the same name in `data/effects/`.

mod forms;
mod names;
mod props;
mod repertoire;
mod setting;
pub mod sounds;
#[cfg(test)]
mod tests;
mod voices;

use std::time::Duration;

use yanwu_sdk::glam::{Mat4, Vec2, Vec3};
use yanwu_sdk::live::Message;
use yanwu_sdk::view::{Frame, Node, Stage};
use yanwu_sdk::{Colour, Random};

use self::forms::Forms;
use self::names::Cue;
pub use self::names::{Call, Occasion};
use self::props::Easel;
use self::repertoire::Repertoire;
use self::setting::Setting;
pub use repertoire::EFFECTS;

use crate::catalogue::{Condition, Element, SkillId};

/// Past this many shows at once, the one that is nearest its end gives way.
const MOST_PLAYING: usize = 96;
/// Nothing is shown further than this from the camera's target.
const SIGHT: f32 = 60.0;
/// A grand battle can have hundreds of conditions in view, so they are shown only this near.
const CONDITION_SIGHT: f32 = 35.0;

pub struct Spectacle {
    repertoire: Repertoire,
    forms: Forms,
    ground: Box<dyn Fn(Vec2) -> Vec3>,
    playing: Vec<Playing>,
    /// How many shows have begun.
    begun: u32,
    random: Random,
    /// The time and the camera's target in the last frame.
    now: Duration,
    focus: Option<Vec3>,
}

struct Playing {
    cue: Cue,
    setting: Setting,
    began: Duration,
    ends: Duration,
    key: u32,
}

impl Spectacle {
    /// Starts the ambience and the music too.
    pub fn new(stage: &mut Stage<impl Message>) -> Self {
        sounds::set_out(stage);

        Self {
            repertoire: Repertoire::new(stage),
            forms: Forms::new(stage),
            ground: Box::new(|_| Vec3::ZERO),
            playing: Vec::new(),
            begun: 0,
            random: Random::seeded(0),
            now: Duration::ZERO,
            focus: None,
        }
    }

    /// Lays shows along the slopes of this ground. Until then they are level.
    pub fn lay_over(&mut self, ground: impl Fn(Vec2) -> Vec3 + 'static) {
        self.ground = Box::new(ground);
    }

    /// A wind-up begins.
    pub fn gather(&mut self, skill: SkillId, feet: Vec3, stage: &mut Stage<impl Message>) {
        self.begin(Cue::WindUp, Setting::of_wind_up(skill, feet), stage);
    }

    /// A skill takes effect, or a missile is launched. Both points are on the ground.
    pub fn land(&mut self, skill: SkillId, from: Vec3, at: Vec3, stage: &mut Stage<impl Message>) {
        self.begin(Cue::Land(skill), Setting::of_skill(skill, from, at), stage);
    }

    /// Draws one in flight, towards the +Z of `place`.
    pub fn missile(&self, skill: SkillId, place: Mat4, key: u32, frame: &mut Frame) {
        self.hold(Cue::Flight(skill), place, key, SIGHT, frame);
    }

    /// A missile ends, above this point on the ground.
    pub fn burst(&mut self, skill: SkillId, at: Vec3, stage: &mut Stage<impl Message>) {
        self.begin(Cue::Burst(skill), Setting::of_blast(skill, at), stage);
    }

    /// Draws what a unit has on it in this frame.
    pub fn condition(&self, condition: Condition, feet: Vec3, key: u32, frame: &mut Frame) {
        self.hold(Cue::Condition(condition), Mat4::from_translation(feet), key, CONDITION_SIGHT, frame);
    }

    pub fn mark(&mut self, occasion: Occasion, at: Vec3, stage: &mut Stage<impl Message>) {
        self.begin(Cue::Occasion(occasion), Setting::at(at), stage);
    }

    pub fn announce(&mut self, call: Call, stage: &mut Stage<impl Message>) {
        if let Some((sound, volume)) = self.repertoire.get(Cue::Call(call)).and_then(|show| show.sound(stage))
        {
            stage.play(sound, volume, 1.0);
        }
    }

    /// For the tip of a weapon.
    pub fn trail(&self, element: Element) -> Node {
        self.particles(Cue::Trail).tinted(element.colour().mix(Colour::WHITE, 0.4))
    }

    /// For the feet of a runner.
    pub fn dust(&self) -> Node {
        self.particles(Cue::Dust)
    }

    pub fn draw(&mut self, now: Duration, frame: &mut Frame) {
        (self.now, self.focus) = (now, Some(frame.camera.target));
        self.playing.retain(|playing| now < playing.ends);
        let easel = Easel::new(&self.forms, &frame.camera);

        for Playing { cue, setting, began, key, .. } in &self.playing {
            let Some(show) = self.repertoire.get(*cue) else { continue };
            let age = now.saturating_sub(*began).as_secs_f32();

            frame.nodes.extend(show.props.iter().flat_map(|prop| prop.played(age, setting, easel)));
            if let Some(effect) = show.effect.filter(|_| age < setting.lasts) {
                let tint = if *cue == Cue::WindUp { setting.colour } else { Colour::WHITE };
                frame.add(Node::effect(effect).transformed(setting.of_particles()).tinted(tint).keyed(*key));
            }
        }
    }

    fn begin(&mut self, cue: Cue, setting: Setting, stage: &mut Stage<impl Message>) {
        let is_in_sight = self.focus.is_none_or(|focus| focus.distance(setting.centre) < SIGHT);
        let Some(show) = self.repertoire.get(cue).filter(|_| is_in_sight) else { return };
        let setting = setting.lying_on(&self.ground);

        if let Some((sound, volume)) = show.sound(stage) {
            stage.play_at(sound, setting.centre, volume, self.random.between(0.95, 1.05));
        }
        // Particles that last are kept going by `draw`, for as long as the catalogue says.
        if let Some(effect) = show.effect.filter(|_| setting.lasts == 0.0) {
            stage.burst(effect, setting.of_particles());
        }

        let length = show.props.iter().map(|prop| prop.ends(&setting)).fold(setting.lasts, f32::max);
        if length > 0.0 {
            let (began, key) = (stage.now(), self.begun);
            self.begun = key.wrapping_add(1);
            self.keep(Playing { cue, setting, began, ends: began + Duration::from_secs_f32(length), key });
        }
    }

    fn keep(&mut self, playing: Playing) {
        if self.playing.len() < MOST_PLAYING {
            self.playing.push(playing);
        } else if let Some(soonest) = self.playing.iter_mut().min_by_key(|each| each.ends) {
            *soonest = playing;
        }
    }

    /// Draws one frame of a show that goes on for as long as it is asked for.
    fn hold(&self, cue: Cue, place: Mat4, key: u32, sight: f32, frame: &mut Frame) {
        let is_in_sight = frame.camera.target.distance(place.w_axis.truncate()) < sight;
        let Some(show) = self.repertoire.get(cue).filter(|_| is_in_sight) else { return };

        let easel = Easel::new(&self.forms, &frame.camera);
        let props = show.props.iter().flat_map(|prop| prop.held(self.now, easel));
        let particles = show.effect.map(|effect| Node::effect(effect).keyed(key));
        frame.nodes.extend(props.chain(particles).map(|node| node.transformed(place)));
    }

    fn particles(&self, cue: Cue) -> Node {
        self.repertoire.get(cue).and_then(|show| show.effect).map_or(Node::empty(), Node::effect)
    }
}
