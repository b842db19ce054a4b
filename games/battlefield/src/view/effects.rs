//! What a blow looks and sounds like: a flash, sparks, a number and a clang, all on one frame.

use std::collections::VecDeque;
use std::time::Duration;

use yanwu_craft::{Model, Synth};
use yanwu_sdk::glam::{Vec2, Vec3, Vec3Swizzles};
use yanwu_sdk::view::{Emphasis, Frame, Label, MeshId, Node, SoundId, Stage};
use yanwu_sdk::{Colour, Random, Text, palette};

use super::timeline::Sighting;
use crate::field::FIELD;
use crate::wire::{Hit, Request, Unit, UnitId};

const FLASH_SECONDS: f32 = 0.16;
const SPARK_SECONDS: f32 = 0.35;
const NUMBER_SECONDS: f32 = 0.9;
const EARSHOT: f32 = 35.0;
/// A minimised window draws no frames, and must not save up every blow for when it does.
const MOST_EXPECTED: usize = 32;

pub struct Effects {
    /// Hits that the picture has yet to reach, with their ticks.
    expected: VecDeque<(u32, Hit)>,
    bursts: Vec<Burst>,
    random: Random,
    spark: MeshId,
    whoosh: SoundId,
    clang: SoundId,
    thud: SoundId,
    gong: SoundId,
}

struct Burst {
    hit: Hit,
    at: Vec3,
    began: Duration,
    sparks: [Vec3; 7],
}

impl Effects {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        let clang =
            Synth::default().breath(0.8, 0.0, 0.05, 1.2).thump(130.0, 0.15, 1.0).ring(1870.0, 0.25, 0.4);
        let gong = Synth::default().thump(70.0, 0.5, 1.2).ring(196.0, 1.8, 0.6).ring(283.0, 1.4, 0.4);

        Self {
            expected: VecDeque::new(),
            bursts: Vec::new(),
            random: Random::seeded(0),
            spark: stage.add_mesh(Model::ball(0.11, 4, Colour::hex(0xFFE9A8))),
            whoosh: stage.add_sound(Synth::default().breath(0.25, 0.12, 0.4, 1.0)),
            clang: stage.add_sound(clang.ring(2790.0, 0.18, 0.3)),
            thud: stage.add_sound(Synth::default().thump(85.0, 0.25, 1.0).breath(0.2, 0.0, 0.1, 1.5)),
            gong: stage.add_sound(gong.ring(431.0, 1.0, 0.25)),
        }
    }

    pub fn expect(&mut self, tick: u32, hits: Vec<Hit>) {
        self.expected.extend(hits.into_iter().map(|hit| (tick, hit)));
        self.expected.drain(..self.expected.len().saturating_sub(MOST_EXPECTED));
    }

    /// Starts the effects of every hit up to the tick that is being shown.
    pub fn start_due(
        &mut self,
        tick: f64,
        sightings: &[Sighting],
        listener: Vec2,
        stage: &mut Stage<Request>,
    ) {
        while let Some((_, hit)) = self.expected.pop_front_if(|(due, _)| f64::from(*due) <= tick) {
            let Some(Sighting { unit, .. }) = sightings.iter().find(|seen| seen.unit.id == hit.target) else {
                continue;
            };

            let sound = match (hit.fatal, hit.target.is_general()) {
                (true, _) => self.gong,
                (false, true) => self.thud,
                (false, false) => self.clang,
            };
            self.play(sound, 0.7, unit.position.distance(listener), stage);

            let mut spread = |low| self.random.between(low, 1.0);
            let sparks = std::array::from_fn(|_| Vec3::new(spread(-1.0), spread(0.0), spread(-1.0)) * 5.0);
            self.bursts.push(Burst {
                hit,
                at: FIELD.ground(unit.position) + Vec3::Y * 1.2,
                began: stage.now(),
                sparks,
            });
        }
    }

    pub fn swing(&mut self, unit: &Unit, listener: Vec3, stage: &mut Stage<Request>) {
        if unit.id.is_general() {
            self.play(self.whoosh, 0.5, unit.position.distance(listener.xz()), stage);
        }
    }

    /// How brightly a unit that was just hit flashes, from 0 to 1.
    pub fn flash(&self, id: UnitId, now: Duration) -> f32 {
        let ages = self.bursts.iter().filter(|burst| burst.hit.target == id).map(|burst| burst.age(now));
        ages.map(|age| 1.0 - age / FLASH_SECONDS).fold(0.0, f32::max)
    }

    pub fn draw(&mut self, now: Duration, frame: &mut Frame) {
        self.bursts.retain(|burst| burst.age(now) < NUMBER_SECONDS);

        for burst in &self.bursts {
            let age = burst.age(now);

            if age < SPARK_SECONDS {
                let spark = Node::new(self.spark).glowing(1.0).scaled(1.0 - age / SPARK_SECONDS);
                let fallen = Vec3::NEG_Y * 9.0 * age * age;
                frame.nodes.extend(
                    burst.sparks.map(|velocity| spark.at(burst.at + velocity * (age + 0.05) + fallen)),
                );
            }

            frame.labels.push(Label {
                at: burst.at
                    + Vec3::Y * (1.2 + 1.3 * age.sqrt())
                    + burst.sparks[0].with_y(0.0) * (0.15 + 0.35 * age),
                text: Some((Text::of(burst.hit.damage), Emphasis::Strong)),
                bar: None,
                colour: if burst.hit.target.is_general() { palette::VERMILION } else { Colour::WHITE },
            });
        }
    }

    fn play(&mut self, sound: SoundId, volume: f32, distance: f32, stage: &mut Stage<Request>) {
        if distance < EARSHOT {
            stage.play(sound, volume * (1.0 - distance / EARSHOT), self.random.between(0.9, 1.1));
        }
    }
}

impl Burst {
    fn age(&self, now: Duration) -> f32 {
        (now - self.began).as_secs_f32()
    }
}
