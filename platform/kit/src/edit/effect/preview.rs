//! The effect at play, on a measured floor.

use std::time::Duration;

use yanwu_craft::Model;
use yanwu_render::effect::Emitter;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Camera, EffectId, Frame, Lighting, MeshId, Node};
use yanwu_sdk::{Colour, palette};

use super::text;
use crate::artist::Artist;
use crate::edit::set::Set;

/// The runner's circle: its radius, and his speed.
const CIRCUIT: (f32, f32) = (2.5, 4.0);
/// How high he carries the effect.
const CARRIED_AT: f32 = 0.8;
/// Before an effect that has ended plays again, in seconds.
const PAUSE: f32 = 0.5;
/// How many metres the floor is ruled for, each way.
const RULED: i8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Staging {
    pub is_carried: bool,
    pub is_day: bool,
    /// Only the chosen emitter plays.
    pub is_solo: bool,
}

pub struct Preview {
    pub set: Set,
    pub staging: Staging,
    runner: Option<Node>,
    floor: MeshId,
    playing: Option<(EffectId, String)>,
    /// How many seconds it takes, if it ends.
    length: Option<f32>,
    /// When this run of it began, from its first frame, and how many there have been.
    began: Option<Duration>,
    runs: u32,
}

impl Preview {
    pub fn new(artist: &Artist) -> Self {
        let mut set = Set::new(&artist.models);
        let (floor, runner) = (set.stage.add_mesh(floor()), artist.palette.runner);

        Self {
            set,
            staging: Staging::default(),
            runner,
            floor,
            playing: None,
            length: None,
            began: None,
            runs: 0,
        }
    }

    pub fn play(&mut self, emitters: &[Emitter], chosen: usize) {
        let emitters = if self.staging.is_solo { &emitters[chosen..=chosen] } else { emitters };
        let text = text::of(emitters);
        if self.playing.as_ref().is_some_and(|(_, playing)| *playing == text) {
            return;
        }

        let effect = self.set.stage.add_effect("the effect", &text);
        self.playing.replace((effect, text)).into_iter().for_each(|(old, _)| self.set.stage.free(old));
        self.length = emitters.iter().map(length).try_fold(0.0, |longest, own| Some(own?.max(longest)));
        self.restart();
    }

    pub fn restart(&mut self) {
        (self.began, self.runs) = (None, self.runs.wrapping_add(1));
    }

    pub fn draw(&mut self, camera: Camera, now: Duration) {
        let age = now.saturating_sub(*self.began.get_or_insert(now)).as_secs_f32();
        if self.length.is_some_and(|length| age > length + PAUSE) {
            self.restart();
        }

        let (air, ground) = match self.staging.is_day {
            true => (palette::MIST, palette::YOUNG_GRASS),
            false => (Colour::hex(0x1E242C), palette::ROOF_TILE),
        };
        self.set.stage.light(Lighting {
            zenith: air,
            horizon: air,
            visibility: 120.0,
            ..Lighting::default()
        });

        let mut frame = Frame::new(camera);
        frame.add(Node::new(self.floor).tinted(ground));

        let (seconds, (radius, speed)) = ((now.as_secs_f64() % 3600.0) as f32, CIRCUIT);
        let round = |node: Node| {
            node.at(Vec3::NEG_X * radius).turned(Quat::from_rotation_y(seconds * speed / radius))
        };
        let effect = self.playing.as_ref().map(|&(effect, _)| Node::effect(effect).keyed(self.runs));

        if self.staging.is_carried {
            let mut runner = self.runner;
            runner.iter_mut().flat_map(|node| &mut node.pose).for_each(|pose| pose.body.time = seconds * 1.3);
            frame.nodes.extend(
                runner.into_iter().chain(effect.map(|node| node.at(Vec3::Y * CARRIED_AT))).map(round),
            );
        } else {
            frame.nodes.extend(effect);
        }
        self.set.show(frame, now);
    }
}

fn length(emitter: &Emitter) -> Option<f32> {
    let is_only_a_burst = emitter.rate + emitter.per_metre == 0.0;
    Some(emitter.delay + emitter.duration.or(is_only_a_burst.then_some(0.0))? + emitter.life[1])
}

/// With a line at each metre.
fn floor() -> Model {
    let ground = Model::sheet(Vec2::splat(2000.0), 1, 1, Colour::hex(0xD0D0D0)).at(0.0, -0.04, 0.0);
    let line = Model::sheet(Vec2::new(0.025, 2.0 * f32::from(RULED)), 1, 1, Colour::WHITE);

    let lines: Model = (-RULED..=RULED).map(|step| line.clone().at(step.into(), -0.02, 0.0)).collect();
    ground.with(lines.clone().turned(Quat::from_rotation_y(90_f32.to_radians()))).with(lines)
}
