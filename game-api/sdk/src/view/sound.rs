//! Sounds.

use serde::{Deserialize, Serialize};

use super::{SoundId, Stage};
use crate::boundary::Change;
use crate::live::Message;

/// A mono recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    /// Samples a second.
    pub sample_rate: u32,
    /// Each from -1 to 1.
    pub samples: Vec<f32>,
}

/// What a view tells its window about sound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "it is no part of what authors may rely on")]
pub enum SoundChange {
    Add(SoundId, Sound),
    Play { sound: SoundId, volume: f32, pitch: f32 },
}

impl<R: Message> Stage<R> {
    /// Keeps a sound.
    pub fn add_sound(&mut self, sound: impl Into<Sound>) -> SoundId {
        self.add(SoundId, |id| SoundChange::Add(id, sound.into()))
    }

    /// Plays a sound. A volume and a pitch of 1 leave it as it was made.
    pub fn play(&mut self, sound: SoundId, volume: f32, pitch: f32) {
        self.push(SoundChange::Play { sound, volume, pitch });
    }
}

impl From<SoundChange> for Change {
    fn from(change: SoundChange) -> Self {
        Self::Sound(change)
    }
}
