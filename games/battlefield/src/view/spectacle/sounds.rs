//! The sounds of the field, and the march that plays over them.

use yanwu_craft::Synth;
use yanwu_sdk::Random;
use yanwu_sdk::live::Message;
use yanwu_sdk::view::Stage;

use super::voices::{SCALE, gong};

const BEAT: f32 = 0.3;
/// One character a beat: a degree of the scale, or a rest.
const MARCH: &str = "0.23.32.0.1.0...0.23.45.4.2.3...5.54.34.5.7.6.5.3.45.32.1.2.0...";

/// Starts the wind and the march.
pub fn set_out(stage: &mut Stage<impl Message>) {
    let [wind, march] = [wind(), march()].map(|sound| stage.add_sound(sound));

    stage.add_ambience(wind, None, 0.25);
    stage.play_music(Some(march));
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

/// A zither over a low string and a war drum, in bars of eight beats.
fn march() -> Synth {
    let play = |synth: Synth, (beat, note): (usize, char)| {
        let mut synth = synth.at(beat as f32 * BEAT);

        if let Some(degree) = note.to_digit(8) {
            synth = synth.pluck(SCALE[degree as usize], 1.8, 0.5);
        }
        match (beat % 8, beat % 32) {
            (_, 0) => gong(synth.thump(62.0, 0.6, 1.0), 196.0, 1.8, 0.5),
            (0, _) => synth.thump(62.0, 0.6, 1.0).pluck(SCALE[[0, 3, 0, 2][beat / 8 % 4]] / 2.0, 2.4, 0.4),
            (3 | 4, _) => synth.thump(88.0, 0.3, 0.45),
            (6, _) => synth.ring(1050.0, 0.06, 0.2),
            _ => synth,
        }
    };
    MARCH.chars().enumerate().fold(Synth::default(), play).repeating(MARCH.len() as f32 * BEAT)
}
