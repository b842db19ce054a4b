//! What a blow looks and sounds like: sparks, a number and a clang, all on one frame.

use std::collections::VecDeque;
use std::time::Duration;

use yanwu_sdk::glam::{Mat4, Vec3};
use yanwu_sdk::view::{EffectId, Emphasis, Frame, Label, Node, SoundId, Stage};
use yanwu_sdk::{Colour, Random, Text};

use super::figures::{Figures, element_of};
use super::people::Element;
use super::sounds::Sounds;
use super::timeline::Sighting;
use crate::field::FIELD;
use crate::wire::{Hit, Request};

const NUMBER_SECONDS: f32 = 0.9;
/// The colours of damage done to a soldier, and to a general.
const DEALT: Colour = Colour::hex(0xFFE27A);
const TAKEN: Colour = Colour::hex(0xFF7A66);
/// Where a blow lands, above the feet.
const CHEST: Vec3 = Vec3::new(0.0, 1.15, 0.0);
/// A minimised window draws no frames, and must not save up every blow for when it does.
const MOST_EXPECTED: usize = 32;

macro_rules! effect {
    ($stage:ident, $name:literal) => {
        $stage
            .add_effect(concat!($name, ".toml"), include_str!(concat!("../../data/effects/", $name, ".toml")))
    };
}

pub struct Effects {
    /// Hits that the picture has yet to reach, with their ticks.
    expected: VecDeque<(u32, Hit)>,
    numbers: Vec<Number>,
    random: Random,
    sounds: Sounds,
    sparks: EffectId,
    dust: EffectId,
    trail: EffectId,
    elements: [EffectId; Element::ALL.len()],
}

/// The damage of one blow, floating away.
struct Number {
    hit: Hit,
    from: Vec3,
    drift: Vec3,
    began: Duration,
}

impl Effects {
    pub fn new(stage: &mut Stage<Request>) -> Self {
        Self {
            expected: VecDeque::new(),
            numbers: Vec::new(),
            random: Random::seeded(0),
            sounds: Sounds::set_out(stage),
            sparks: effect!(stage, "sparks"),
            dust: effect!(stage, "dust"),
            trail: effect!(stage, "trail"),
            elements: [
                effect!(stage, "metal"),
                effect!(stage, "wood"),
                effect!(stage, "water"),
                effect!(stage, "blaze"),
                effect!(stage, "earth"),
            ],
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
        figures: &mut Figures,
        stage: &mut Stage<Request>,
    ) {
        while let Some((_, hit)) = self.expected.pop_front_if(|(due, _)| f64::from(*due) <= tick) {
            let find = |id| sightings.iter().map(|sighting| &sighting.unit).find(|unit| unit.id == id);
            let Some(target) = find(hit.target) else { continue };
            let at = FIELD.ground(target.position) + CHEST;

            let slayer = find(hit.striker).filter(|striker| hit.fatal && striker.id.is_general());
            let effect = slayer.map_or(self.sparks, |general| self.elements[element_of(general) as usize]);
            let sound = match (hit.fatal, hit.target.is_general()) {
                (true, _) => self.sounds.gong,
                (false, true) => self.sounds.thud,
                (false, false) => self.sounds.clang,
            };

            figures.hit(hit.target, hit.striker);
            stage.burst(effect, Mat4::from_translation(at));
            self.play(sound, at, 0.7, stage);

            let drift = Vec3::new(self.random.between(-1.0, 1.0), 0.0, self.random.between(-1.0, 1.0));
            self.numbers.push(Number { hit, from: at, drift, began: stage.now() });
        }
    }

    pub fn swing(&mut self, feet: Vec3, stage: &mut Stage<Request>) {
        self.play(self.sounds.whoosh, feet, 0.5, stage);
    }

    /// A general has earned better equipment.
    pub fn promote(&mut self, element: Element, feet: Vec3, stage: &mut Stage<Request>) {
        stage.burst(self.elements[element as usize], Mat4::from_translation(feet + CHEST));
        stage.play_at(self.sounds.fanfare, feet, 0.7, 1.0);
    }

    pub fn trail(&self, element: Element) -> Node {
        Node::effect(self.trail).tinted(element.colour().mix(Colour::WHITE, 0.4))
    }

    /// None rises from water.
    pub fn dust(&self, feet: Vec3) -> Option<Node> {
        (feet.y > FIELD.water_level()).then(|| Node::effect(self.dust))
    }

    pub fn draw(&mut self, now: Duration, frame: &mut Frame) {
        let age = |number: &Number| (now - number.began).as_secs_f32();
        self.numbers.retain(|number| age(number) < NUMBER_SECONDS);

        frame.labels.extend(self.numbers.iter().map(|number| Label {
            at: number.from
                + Vec3::Y * (1.6 + 1.5 * age(number).sqrt())
                + number.drift * (0.6 + 1.4 * age(number)),
            text: Some((Text::of(number.hit.damage), Emphasis::Strong)),
            bar: None,
            colour: if number.hit.target.is_general() { TAKEN } else { DEALT },
        }));
    }

    fn play(&mut self, sound: SoundId, at: Vec3, volume: f32, stage: &mut Stage<Request>) {
        stage.play_at(sound, at, volume, self.random.between(0.9, 1.1));
    }
}
