//! The instruments that a sound's recipe is written for.

use serde::Deserialize;
use yanwu_craft::Synth;
use yanwu_sdk::Random;

/// The pentatonic scale on D, in hertz.
pub const SCALE: [f32; 8] = [293.7, 349.2, 392.0, 440.0, 523.3, 587.3, 698.5, 784.0];

/// One step of a recipe. `data/spectacle/README.md` gives the meaning of each number.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    At(f32),
    Ring(f32, f32, f32),
    Thump(f32, f32, f32),
    Pluck(f32, f32, f32),
    Gong(f32, f32, f32),
    Horn(f32, f32, f32),
    Breath(f32, f32, f32, f32),
    Crackle(f32, f32, f32),
    Drops(f32, f32, f32),
    Tune(String, f32, f32),
}

pub fn mix(recipe: &[Voice]) -> Synth {
    let mut start = 0.0;

    recipe.iter().fold(Synth::default(), |synth, voice| {
        let synth = synth.at(start);
        match *voice {
            Voice::At(time) => {
                start = time;
                synth
            }
            Voice::Ring(hz, length, gain) => synth.ring(hz, length, gain),
            Voice::Thump(hz, length, gain) => synth.thump(hz, length, gain),
            Voice::Pluck(hz, length, gain) => synth.pluck(hz, length, gain),
            Voice::Gong(hz, length, gain) => gong(synth, hz, length, gain),
            Voice::Horn(hz, length, gain) => horn(synth, start, hz, length, gain),
            Voice::Breath(brightness, attack, length, gain) => synth.breath(brightness, attack, length, gain),
            Voice::Crackle(brightness, length, gain) => scatter(synth, start, length, |synth, chance| {
                synth.breath(brightness, 0.0, 0.04, gain * chance)
            }),
            Voice::Drops(hz, length, gain) => {
                scatter(synth, start, length, |synth, chance| synth.ring(hz * 2.0 * chance, 0.1, gain))
            }
            Voice::Tune(ref notes, beat, gain) => tune(synth, start, notes, beat, gain),
        }
    })
}

/// Struck bronze, whose modes are out of tune with each other. High and short, it is a blade.
pub fn gong(synth: Synth, hz: f32, length: f32, gain: f32) -> Synth {
    synth.ring(hz, length, 0.6 * gain).ring(hz * 1.444, length * 0.78, 0.4 * gain).ring(
        hz * 2.2,
        length * 0.56,
        0.25 * gain,
    )
}

/// A string that is plucked again and again in step with itself holds its note, and buzzes as a horn does.
fn horn(synth: Synth, start: f32, hz: f32, length: f32, gain: f32) -> Synth {
    const PLUCKS_A_SECOND: f32 = 45.0;
    const SWELLING_PLUCKS: f32 = 4.0;

    let gap = (hz / PLUCKS_A_SECOND).ceil() / hz;
    (0..(length / gap) as u16).map(f32::from).fold(synth, |synth, pluck| {
        let swell = ((pluck + 1.0) / SWELLING_PLUCKS).min(1.0);
        synth.at(start + pluck * gap).pluck(hz, 0.25, 0.4 * gain * swell)
    })
}

/// Many small sounds, which thin out. Each is given a number from 0.3 to 1 to differ by.
fn scatter(synth: Synth, start: f32, length: f32, add: impl Fn(Synth, f32) -> Synth) -> Synth {
    const EACH_SECOND: f32 = 24.0;

    let mut random = Random::seeded(7);
    (0..(length * EACH_SECOND) as u16).fold(synth, |synth, _| {
        add(synth.at(start + length * random.between(0.0, 1.0).powf(1.5)), random.between(0.3, 1.0))
    })
}

fn tune(synth: Synth, start: f32, notes: &str, beat: f32, gain: f32) -> Synth {
    notes.chars().zip(0_u8..).fold(synth, |synth, (note, count)| match note.to_digit(8) {
        Some(degree) => synth.at(start + f32::from(count) * beat).pluck(SCALE[degree as usize], 0.9, gain),
        None => synth,
    })
}
