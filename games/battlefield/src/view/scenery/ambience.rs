//! The effects and the sounds that a map names.

use yanwu_craft::Synth;
use yanwu_sdk::Random;

use crate::view::spectacle::{EFFECTS, sounds};

/// The notes of the wind chimes under a temple's eaves.
const CHIMES: [f32; 5] = [1047.0, 1175.0, 1319.0, 1568.0, 1760.0];

type Recipe = fn() -> Synth;

pub const SOUNDS: [(&str, Recipe); 10] = [
    ("water", sounds::water),
    ("fire", sounds::fire),
    ("surf", surf),
    ("bell", bell),
    ("birds", || calls(7, 11.0, |random| Call::new(random.between(2200.0, 3400.0), 1.09, 4, 0.11))),
    ("gulls", || calls(3, 13.0, |random| Call::new(random.between(1300.0, 1600.0), 0.95, 4, 0.3))),
    ("geese", || calls(4, 14.0, |random| Call::new(random.between(420.0, 520.0), 1.12, 2, 0.24))),
    ("frogs", || calls(12, 7.0, |random| Call::new(random.between(210.0, 340.0), 1.01, 7, 0.035))),
    ("crickets", || calls(14, 5.0, |random| Call::new(random.between(4100.0, 4500.0), 1.0, 4, 0.04))),
    ("chimes", chimes),
];

pub fn effect(name: &str) -> Option<&'static str> {
    EFFECTS.get_file(format!("{name}.toml"))?.contents_utf8()
}

pub fn sound(name: &str) -> Option<Synth> {
    SOUNDS.into_iter().find(|&(own, _)| own == name).map(|(_, recipe)| recipe())
}

/// A run of short notes, as of a bird or a frog.
struct Call {
    hz: f32,
    /// Each note's pitch, over that of the one before.
    rise: f32,
    notes: u8,
    /// From one note to the next, in seconds.
    pace: f32,
}

impl Call {
    fn new(hz: f32, rise: f32, notes: u8, pace: f32) -> Self {
        Self { hz, rise, notes, pace }
    }
}

/// This many, near and far, in a sound that repeats.
fn calls(count: u8, length: f32, choose: impl Fn(&mut Random) -> Call) -> Synth {
    let mut random = Random::seeded(count.into());
    let mut synth = Synth::default();

    for _ in 0..count {
        let Call { hz, rise, notes, pace } = choose(&mut random);
        let (start, gain) = (random.between(0.0, length), random.between(0.3, 1.0));

        for note in 0..notes {
            let hz = hz * rise.powi(note.into());
            synth = synth.at(start + f32::from(note) * pace).thump(hz, pace * 1.4, gain);
        }
    }
    synth.repeating(length)
}

/// Two waves, each a rumble and then a hiss.
fn surf() -> Synth {
    let wave = |synth: Synth, start: f32| {
        synth.at(start).swell(0.04, 5.5, 1.6).at(start + 2.0).breath(0.45, 0.7, 4.0, 0.5)
    };
    [0.0, 4.2].into_iter().fold(Synth::default(), wave).repeating(9.0)
}

fn chimes() -> Synth {
    let mut random = Random::seeded(8);
    let strike = |synth: Synth, &hz: &f32| synth.at(random.between(0.0, 6.0)).ring(hz, 2.2, 0.5);

    CHIMES.iter().chain(&CHIMES[1..3]).fold(Synth::default(), strike).repeating(10.0)
}

/// A monastery's, whose two lowest tones beat against each other.
fn bell() -> Synth {
    let tones =
        [(98.0, 12.0, 1.0), (99.2, 12.0, 0.7), (236.0, 7.0, 0.6), (412.0, 4.0, 0.4), (655.0, 2.0, 0.2)];
    tones
        .into_iter()
        .fold(Synth::default(), |synth, (hz, length, gain)| synth.ring(hz, length, gain))
        .repeating(16.0)
}
