//! Sounds mixed from struck, plucked and breathed voices.

use std::f32::consts::{PI, TAU};

use yanwu_sdk::Random;
use yanwu_sdk::glam::DVec2;
use yanwu_sdk::view::Sound;

const SAMPLE_RATE: f32 = 32_000.0;
/// Leaves room for several sounds at once.
const PEAK: f32 = 0.5;
/// A voice's exponential decay reaches this many nepers by its end, which is silence.
const DECAY: f32 = 7.0;

/// A sound under construction. Times are in seconds, and each voice is added to those before it.
#[derive(Clone, Debug, Default)]
pub struct Synth {
    samples: Vec<f32>,
    start: usize,
}

impl Synth {
    /// Makes the voices after this call begin `time` into the sound.
    pub fn at(self, time: f32) -> Self {
        Self { start: (time * SAMPLE_RATE) as usize, ..self }
    }

    /// A tone that dies away: one mode of struck wood, stone or bronze.
    pub fn ring(self, hz: f32, length: f32, gain: f32) -> Self {
        // A point that spirals inwards costs far less than a sine and a power for each sample.
        let turn = DVec2::from_angle(f64::from(TAU * hz / SAMPLE_RATE))
            * f64::from(-DECAY / (length * SAMPLE_RATE)).exp();
        let mut point = DVec2::X * f64::from(gain);

        self.voice(length, |_| {
            let sample = point.y as f32;
            point = point.rotate(turn);
            sample
        })
    }

    /// A tone that falls in pitch as it dies: a drum.
    pub fn thump(self, hz: f32, length: f32, gain: f32) -> Self {
        self.voice(length, |time| {
            let phase = hz * (time + 0.03 * (1.0 - (-time / 0.03).exp()));
            gain * (TAU * phase).sin() * (-DECAY * time / length).exp()
        })
    }

    /// A plucked string.
    pub fn pluck(self, hz: f32, length: f32, gain: f32) -> Self {
        let harmonics = (1..=6u8).map(f32::from);
        harmonics.fold(self, |synth, n| synth.ring(hz * n, length / n.sqrt(), gain / n.powf(1.4)))
    }

    /// Noise that swells for `attack` and then fades. `brightness` runs from 0, a rumble, to 1, a hiss.
    pub fn breath(self, brightness: f32, attack: f32, length: f32, gain: f32) -> Self {
        let mut random = Random::seeded(1);
        let mut filtered = 0.0;

        self.voice(length, |time| {
            filtered += (random.between(-1.0, 1.0) - filtered) * brightness;
            let fade = (-DECAY * (time - attack).max(0.0) / (length - attack)).exp();
            gain * filtered * (time / attack.max(1e-4)).min(1.0) * fade
        })
    }

    /// Noise that rises and falls smoothly: a gust or a wave. Two that overlap by half are a steady rush.
    pub fn swell(self, brightness: f32, length: f32, gain: f32) -> Self {
        let mut random = Random::seeded(self.start as u64);
        let mut filtered = 0.0;

        self.voice(length, |time| {
            filtered += (random.between(-1.0, 1.0) - filtered) * brightness;
            gain * filtered * (PI * time / length).sin()
        })
    }

    /// Makes it exactly `length` long. What rings on past that joins its start, so it repeats with no seam.
    pub fn repeating(self, length: f32) -> Self {
        let mut samples = vec![0.0; ((length * SAMPLE_RATE) as usize).max(1)];

        for lap in self.samples.chunks(samples.len()) {
            samples.iter_mut().zip(lap).for_each(|(sum, sample)| *sum += sample);
        }
        Self { samples, start: 0 }
    }

    fn voice(mut self, length: f32, mut sample_at: impl FnMut(f32) -> f32) -> Self {
        let end = self.start + (length * SAMPLE_RATE) as usize;
        self.samples.resize(end.max(self.samples.len()), 0.0);

        for (index, sample) in self.samples[self.start..end].iter_mut().enumerate() {
            *sample += sample_at(index as f32 / SAMPLE_RATE);
        }
        self
    }
}

impl From<Synth> for Sound {
    /// Scales the mix so that it never clips.
    fn from(synth: Synth) -> Self {
        let loudest = synth.samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()));
        let samples = synth.samples.iter().map(|sample| sample / loudest * PEAK).collect();

        Self { sample_rate: SAMPLE_RATE as u32, samples }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loud_mix_never_clips_and_ends_in_silence() {
        let sound = Sound::from(Synth::default().thump(80.0, 0.3, 9.0).at(0.1).pluck(440.0, 0.4, 9.0));

        assert_eq!(sound.samples.len(), 16_000);
        assert_eq!(sound.samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs())), PEAK);
        assert!(sound.samples[15_900..].iter().all(|sample| sample.abs() < 0.002));
    }

    #[test]
    fn two_swells_that_overlap_and_repeat_are_as_loud_throughout() {
        let sound =
            Sound::from(Synth::default().swell(0.5, 2.0, 1.0).at(1.0).swell(0.5, 2.0, 1.0).repeating(2.0));
        let energies: Vec<f32> =
            sound.samples.chunks(4000).map(|part| part.iter().map(|sample| sample * sample).sum()).collect();

        assert_eq!(energies.len(), 16);
        assert!(energies.iter().all(|energy| (energy / energies[0] - 1.0).abs() < 0.2), "{energies:?}");
    }

    #[test]
    fn a_ring_has_its_pitch() {
        let sound = Sound::from(Synth::default().ring(440.0, 1.0, 1.0));
        let rises = sound.samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();

        assert_eq!(rises, 440);
    }
}
