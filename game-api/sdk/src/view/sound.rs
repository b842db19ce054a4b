//! Effects, ambience and music. The player has a volume for each.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{AmbienceId, SoundId, Stage};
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
    AddFile { id: SoundId, name: String, bytes: ByteBuf },
    Play { sound: SoundId, at: Option<Vec3>, volume: f32, pitch: f32 },
    AddAmbience { id: AmbienceId, sound: SoundId, at: Option<Vec3>, volume: f32 },
    Music(Option<SoundId>),
}

impl<R: Message> Stage<R> {
    /// Keeps a sound.
    pub fn add_sound(&mut self, sound: impl Into<Sound>) -> SoundId {
        self.add(SoundId, |id| SoundChange::Add(id, sound.into()))
    }

    /// Keeps the sound in a WAV, Ogg Vorbis, MP3 or FLAC file. One that cannot be used is reported under
    /// `name`, and plays as silence.
    pub fn add_sound_file(&mut self, name: &str, bytes: &[u8]) -> SoundId {
        self.add(SoundId, |id| SoundChange::AddFile {
            id,
            name: name.to_owned(),
            bytes: ByteBuf::from(bytes),
        })
    }

    /// Plays a sound. A volume and a pitch of 1 leave it as it was made.
    pub fn play(&mut self, sound: SoundId, volume: f32, pitch: f32) {
        self.push(SoundChange::Play { sound, at: None, volume, pitch });
    }

    /// Plays a sound from a point in the world. The listener is at the camera's target and faces as the
    /// camera does, and hears nothing from 40 units or more away.
    pub fn play_at(&mut self, sound: SoundId, at: Vec3, volume: f32, pitch: f32) {
        self.push(SoundChange::Play { sound, at: Some(at), volume, pitch });
    }

    /// Repeats a sound, from a point or from all around, until the ambience or the sound is freed.
    pub fn add_ambience(&mut self, sound: SoundId, at: Option<Vec3>, volume: f32) -> AmbienceId {
        self.add(AmbienceId, |id| SoundChange::AddAmbience { id, sound, at, volume })
    }

    /// Fades from the music that is playing to this, which repeats, or to none. Asking for what is already
    /// playing changes nothing.
    pub fn play_music(&mut self, music: Option<SoundId>) {
        self.push(SoundChange::Music(music));
    }
}

impl From<SoundChange> for Change {
    fn from(change: SoundChange) -> Self {
        Self::Sound(change)
    }
}
