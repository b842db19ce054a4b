//! Guns, blasts, wheels, and the drums that play over them.

use yanwu_craft::Synth;
use yanwu_sdk::Random;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::{SoundId, Stage};

use crate::wire::Request;

/// The pentatonic scale on G, in hertz.
const SCALE: [f32; 7] = [196.0, 220.0, 261.6, 293.7, 329.6, 392.0, 440.0];
const BEAT: f32 = 0.2;
/// One character a beat: a degree of the scale, or a rest.
const TUNE: &str = "1.1.4.3.4.5.4...1.1.4.3.2.0.1...6.6.5.4.5.3.4...3.4.32.01.1.1...";
/// Likewise, repeated: the great drum, the small one, and the wood block.
const DRUMS: &str = "D.tdD.t.D.tdd.tt";

pub struct Sounds {
    pub gun: SoundId,
    pub blast: SoundId,
    pub clang: SoundId,
    pub wreck: SoundId,
    pub splash: SoundId,
    pub chime: SoundId,
    pub gong: SoundId,
    pub gate: SoundId,
    pub clatter: SoundId,
    random: Random,
}

impl Sounds {
    /// Starts the music too.
    pub fn set_out(stage: &mut Stage<Request>) -> Self {
        let music = stage.add_sound(music());
        stage.play_music(Some(music));

        let new = Synth::default;
        let boom = |length: f32| {
            new().thump(52.0, length, 1.0).breath(0.06, 0.0, length * 1.4, 5.0).breath(0.5, 0.0, 0.12, 1.0)
        };
        let knocks = |synth: Synth, count: u8, gap: f32, hz: f32| {
            let times = (0..count).map(f32::from);
            times.fold(synth, |synth, knock| {
                synth.at(knock * gap).ring(hz * (1.0 + (knock * 2.4).sin() * 0.2), 0.1, 0.3)
            })
        };

        Self {
            gun: stage.add_sound(
                new().thump(95.0, 0.3, 1.0).breath(0.35, 0.0, 0.22, 1.8).breath(0.04, 0.02, 0.7, 2.5),
            ),
            blast: stage.add_sound(boom(0.6)),
            clang: stage
                .add_sound(new().ring(620.0, 0.35, 1.0).ring(1490.0, 0.25, 0.6).ring(2330.0, 0.15, 0.4)),
            wreck: stage.add_sound(knocks(boom(1.2), 9, 0.09, 1100.0)),
            splash: stage.add_sound(new().thump(140.0, 0.2, 0.6).breath(0.45, 0.05, 0.9, 1.0)),
            chime: stage.add_sound(
                new()
                    .pluck(784.0, 0.6, 1.0)
                    .at(0.07)
                    .pluck(1046.5, 0.6, 1.0)
                    .at(0.14)
                    .pluck(1318.5, 0.9, 1.0),
            ),
            gong: stage.add_sound(
                new().ring(147.0, 2.4, 1.0).ring(221.0, 2.0, 0.6).ring(352.0, 1.4, 0.4).ring(587.0, 0.8, 0.2),
            ),
            gate: stage.add_sound(knocks(new().swell(0.03, 0.45, 2.0), 7, 0.055, 320.0)),
            clatter: stage
                .add_sound(new().thump(70.0, 0.12, 1.0).ring(260.0, 0.06, 0.4).breath(0.05, 0.02, 0.25, 2.0)),
            random: Random::seeded(1),
        }
    }

    /// At a slightly different pitch each time.
    pub fn play(&mut self, sound: fn(&Self) -> SoundId, at: Vec3, volume: f32, stage: &mut Stage<Request>) {
        stage.play_at(sound(self), at, volume, self.random.between(0.92, 1.08));
    }
}

fn music() -> Synth {
    let beats = TUNE.chars().zip(DRUMS.chars().cycle()).zip(0_u8..);

    let played = beats.fold(Synth::default(), |synth, ((note, drum), beat)| {
        let synth = synth.at(f32::from(beat) * BEAT);
        let synth = match note.to_digit(7) {
            Some(degree) => synth.pluck(SCALE[degree as usize], 1.0, 0.4),
            None => synth,
        };

        match drum {
            'D' => synth.thump(58.0, 0.45, 1.0),
            'd' => synth.thump(104.0, 0.2, 0.5),
            't' => synth.ring(880.0, 0.05, 0.22),
            _ => synth,
        }
    });
    played.repeating(TUNE.len() as f32 * BEAT)
}
