//! Plays a view's sounds, or nothing if there is no device.

use std::collections::HashMap;

use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame};
use yanwu_sdk::view::{Sound, SoundId};

pub struct Audio<B: Backend = DefaultBackend> {
    manager: Option<AudioManager<B>>,
    sounds: HashMap<SoundId, StaticSoundData>,
}

impl Audio {
    pub fn open() -> Self {
        let manager = AudioManager::new(AudioManagerSettings::default())
            .inspect_err(|error| tracing::info!(%error, "no audio device, so the game is silent"));

        Self { manager: manager.ok(), sounds: HashMap::new() }
    }
}

impl<B: Backend> Audio<B> {
    pub fn add(&mut self, id: SoundId, sound: &Sound) {
        let frames = sound.samples.iter().map(|&sample| Frame::from_mono(sample)).collect();
        let settings = StaticSoundSettings::default();

        self.sounds
            .insert(id, StaticSoundData { sample_rate: sound.sample_rate, frames, settings, slice: None });
    }

    pub fn play(&mut self, id: SoundId, volume: f32, pitch: f32) {
        tracing::debug!(?id, volume, "playing a sound");
        let (Some(manager), Some(sound)) = (&mut self.manager, self.sounds.get(&id)) else { return };

        if volume > 0.0 && pitch > 0.0 {
            let sound = sound
                .volume(Decibels(20.0 * volume.min(1.0).log10()))
                .playback_rate(f64::from(pitch.min(8.0)));
            // It fails only when too many are playing for one more to be heard.
            let _ = manager.play(sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use kira::backend::Renderer;

    use super::*;

    /// Keeps the mixer, so that a test can listen to it.
    struct Listener(Option<Renderer>);

    impl Backend for Listener {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), 8000))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    fn loudest(volume: f32) -> f32 {
        let id: SoundId = yanwu_sdk::codec::decode(&[1]).unwrap();
        let manager = AudioManager::<Listener>::new(AudioManagerSettings::default()).ok();
        let mut audio = Audio { manager, sounds: HashMap::new() };
        audio.add(id, &Sound { sample_rate: 8000, samples: vec![0.5; 800] });

        audio.play(id, volume, 1.0);

        let mixer = audio.manager.as_mut().unwrap().backend_mut().0.as_mut().unwrap();
        let mut mix = [0.0; 512];
        mixer.on_start_processing();
        mixer.process(&mut mix, 2);
        mix[256..].iter().copied().fold(0.0, f32::max)
    }

    #[test]
    fn a_sound_reaches_the_mix_at_its_volume() {
        assert!((loudest(1.0) - 0.5).abs() < 0.01);
        assert!((loudest(0.5) - 0.25).abs() < 0.01);
        assert_eq!(loudest(f32::NAN), 0.0);
    }
}
