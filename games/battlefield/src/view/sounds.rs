//! The sounds of blows, of the valley, and the march that plays over them.

use yanwu_craft::Synth;
use yanwu_sdk::Random;
use yanwu_sdk::view::{SoundId, Stage};

use crate::wire::Request;

/// The pentatonic scale on D, in hertz.
const SCALE: [f32; 8] = [293.7, 349.2, 392.0, 440.0, 523.3, 587.3, 698.5, 784.0];
const BEAT: f32 = 0.3;
/// One character a beat: a degree of the scale, or a rest.
const MARCH: &str = "0.23.32.0.1.0...0.23.45.4.2.3...5.54.34.5.7.6.5.3.45.32.1.2.0...";
pub struct Sounds {
    pub whoosh: SoundId,
    pub clang: SoundId,
    pub thud: SoundId,
    pub gong: SoundId,
    pub fanfare: SoundId,
}

impl Sounds {
    /// Starts the ambience and the music too.
    pub fn set_out(stage: &mut Stage<Request>) -> Self {
        let [wind, march] = [wind(), march()].map(|sound| stage.add_sound(sound));
        stage.add_ambience(wind, None, 0.25);
        stage.play_music(Some(march));

        let clang =
            Synth::default().breath(0.8, 0.0, 0.05, 1.2).thump(130.0, 0.15, 1.0).ring(1870.0, 0.25, 0.4);
        let fanfare = [0, 3, 5, 7].into_iter().zip(0_u8..).fold(Synth::default(), |synth, (degree, beat)| {
            synth.at(f32::from(beat) * 0.08).pluck(SCALE[degree], 1.2, 1.0)
        });

        Self {
            whoosh: stage.add_sound(Synth::default().breath(0.25, 0.12, 0.4, 1.0)),
            clang: stage.add_sound(clang.ring(2790.0, 0.18, 0.3)),
            thud: stage.add_sound(Synth::default().thump(85.0, 0.25, 1.0).breath(0.2, 0.0, 0.1, 1.5)),
            gong: stage.add_sound(gong(Synth::default().thump(70.0, 0.5, 1.2), 1.0)),
            fanfare: stage.add_sound(fanfare),
        }
    }
}

fn wind() -> Synth {
    Synth::default()
        .swell(0.02, 7.0, 1.0)
        .at(3.0)
        .swell(0.04, 5.0, 0.5)
        .at(5.5)
        .swell(0.012, 7.0, 1.2)
        .repeating(9.0)
}

/// A steady rush, with drops in it.
pub fn water() -> Synth {
    let mut random = Random::seeded(5);
    let rush = Synth::default().swell(0.3, 5.0, 1.0).at(2.5).swell(0.26, 5.0, 1.0);

    let drop =
        |synth: Synth, _| synth.at(random.between(0.0, 5.0)).ring(random.between(500.0, 1400.0), 0.07, 0.15);
    (0..60).fold(rush, drop).repeating(5.0)
}

/// A low roar that crackles.
pub fn fire() -> Synth {
    let mut random = Random::seeded(6);
    let roar = Synth::default().swell(0.015, 4.0, 1.0).at(2.0).swell(0.015, 4.0, 1.0);

    let crack = |synth: Synth, _| {
        synth.at(random.between(0.0, 4.0)).breath(0.8, 0.0, 0.02, random.between(0.05, 0.4))
    };
    (0..40).fold(roar, crack).repeating(4.0)
}

fn gong(synth: Synth, gain: f32) -> Synth {
    synth.ring(196.0, 1.8, 0.6 * gain).ring(283.0, 1.4, 0.4 * gain).ring(431.0, 1.0, 0.25 * gain)
}

/// A zither over a low string and a war drum, in bars of eight beats.
fn march() -> Synth {
    let play = |synth: Synth, (beat, note): (usize, char)| {
        let mut synth = synth.at(beat as f32 * BEAT);

        if let Some(degree) = note.to_digit(8) {
            synth = synth.pluck(SCALE[degree as usize], 1.8, 0.5);
        }
        match (beat % 8, beat % 32) {
            (_, 0) => gong(synth.thump(62.0, 0.6, 1.0), 0.5),
            (0, _) => synth.thump(62.0, 0.6, 1.0).pluck(SCALE[[0, 3, 0, 2][beat / 8 % 4]] / 2.0, 2.4, 0.4),
            (3 | 4, _) => synth.thump(88.0, 0.3, 0.45),
            (6, _) => synth.ring(1050.0, 0.06, 0.2),
            _ => synth,
        }
    };
    MARCH.chars().enumerate().fold(Synth::default(), play).repeating(MARCH.len() as f32 * BEAT)
}
