//! One track for each kind of sound, summed through a limiter.

use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use serde::{Deserialize, Serialize};

use super::limiter::Limiter;

/// Effects at once. More could not be told apart.
const VOICES: usize = 64;

/// What a volume governs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Channel {
    Master,
    Effects,
    Ambience,
    Music,
}

impl Channel {
    pub const ALL: [Self; 4] = [Self::Master, Self::Effects, Self::Ambience, Self::Music];
}

pub struct Mixer<B: Backend> {
    pub manager: AudioManager<B>,
    effects: TrackHandle,
    ambience: TrackHandle,
    music: TrackHandle,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn open() -> Result<Self, B::Error> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new()));
        let mut manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;

        // Loops that are fading out still take up room.
        let [effects, ambience, music] = [VOICES, 4 * super::AMBIENCES, 32].map(|sounds| {
            manager.add_sub_track(TrackBuilder::new().sound_capacity(sounds)).expect("a new mixer has room")
        });
        Ok(Self { manager, effects, ambience, music })
    }
}

impl<B: Backend> Mixer<B> {
    /// Gives nothing if too many are playing.
    pub fn play(&mut self, channel: Channel, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.track(channel)?.play(sound).ok()
    }

    /// The volume is squared, so that a slider's middle sounds about half as loud.
    pub fn set_volume(&mut self, channel: Channel, volume: f32) {
        let level = decibels(volume * volume);

        match self.track(channel) {
            Some(track) => track.set_volume(level, Tween::default()),
            None => self.manager.main_track().set_volume(level, Tween::default()),
        }
    }

    fn track(&mut self, channel: Channel) -> Option<&mut TrackHandle> {
        match channel {
            Channel::Master => None,
            Channel::Effects => Some(&mut self.effects),
            Channel::Ambience => Some(&mut self.ambience),
            Channel::Music => Some(&mut self.music),
        }
    }
}

/// What is not a number is silent.
pub fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(Decibels::SILENCE.0))
}
