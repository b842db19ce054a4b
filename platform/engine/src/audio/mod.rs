//! Plays a view's effects, ambience and music, or nothing if there is no device.

mod decoding;
mod ears;
mod limiter;
mod mixer;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Duration;

use decoding::Unusable;
use ears::Ears;
use glam::Vec3;
use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{DefaultBackend, Easing, Tween};
pub use mixer::Channel;
use mixer::{Mixer, decibels};
use yanwu_sdk::boundary::SoundChange;
use yanwu_sdk::view::{Camera, Handle, Sound, SoundId};

/// Of all the sounds that are kept, at 8 bytes each.
const KEPT_FRAMES: usize = 64 << 20;
const AMBIENCES: usize = 64;
const CROSS_FADE: Duration = Duration::from_millis(1500);
/// Long enough that an ambience starts and stops with no click.
const SHORT_FADE: Duration = Duration::from_millis(200);
const GLIDE: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("sound {0}: {1}")]
    Sound(String, Unusable),
    #[error("at most {AMBIENCES} ambiences can play")]
    Ambiences,
}

pub struct Audio<B: Backend = DefaultBackend> {
    mixer: Option<Mixer<B>>,
    ears: Ears,
    sounds: HashMap<Handle, StaticSoundData>,
    ambiences: HashMap<Handle, Loop>,
    music: Option<Loop>,
}

/// A sound that repeats until this is dropped.
struct Loop {
    sound: Handle,
    at: Option<Vec3>,
    volume: f32,
    fade: Duration,
    playing: StaticSoundHandle,
}

impl Drop for Loop {
    fn drop(&mut self) {
        // Fades run in decibels, so this one must linger or a cross-fade would have a hole in it.
        self.playing.stop(Tween { easing: Easing::InPowi(3), ..over(self.fade) });
    }
}

impl Audio {
    pub fn open() -> Self {
        let mixer = Mixer::open()
            .inspect_err(|error| tracing::info!(%error, "no audio device, so the game is silent"));
        Self::new(mixer.ok())
    }
}

impl<B: Backend> Audio<B> {
    fn new(mixer: Option<Mixer<B>>) -> Self {
        let ears = Ears::new(&Camera::default());
        Self { mixer, ears, sounds: HashMap::new(), ambiences: HashMap::new(), music: None }
    }

    pub fn apply(&mut self, change: SoundChange) -> Result<(), Fault> {
        match change {
            SoundChange::Add(id, sound) => self.keep(id, "from add_sound", decoding::samples(&sound))?,
            SoundChange::AddFile { id, name, bytes } => self.keep(id, &name, decoding::file(&bytes))?,
            SoundChange::Play { sound, at, volume, pitch } => self.play(sound, at, volume, pitch),
            SoundChange::AddAmbience { .. } if self.ambiences.len() >= AMBIENCES => {
                return Err(Fault::Ambiences);
            }
            SoundChange::AddAmbience { id, sound, at, volume } => {
                let ambience = self.repeat(Channel::Ambience, sound.into(), at, volume);
                self.ambiences.extend(ambience.map(|ambience| (id.into(), ambience)));
            }
            SoundChange::Music(wanted) => {
                let wanted = wanted.map(Handle::from);
                if wanted != self.music.as_ref().map(|music| music.sound) {
                    self.music = wanted.and_then(|sound| self.repeat(Channel::Music, sound, None, 1.0));
                }
            }
        }
        Ok(())
    }

    /// Plays an effect that is the window's, and no view's.
    pub fn play_own(&mut self, sound: &Sound) {
        tracing::debug!("playing a sound of the window's");

        if let (Some(mixer), Ok(sound)) = (&mut self.mixer, decoding::samples(sound)) {
            mixer.play(Channel::Effects, sound);
        }
    }

    /// The camera must be in the world's space. Effects under way stay where they were heard to start.
    pub fn listen_from(&mut self, camera: &Camera) {
        self.ears = Ears::new(camera);

        for ambience in self.ambiences.values_mut().filter(|ambience| ambience.at.is_some()) {
            let (gain, panning) = self.ears.hear(ambience.at);
            ambience.playing.set_volume(decibels(gain * ambience.volume), over(GLIDE));
            ambience.playing.set_panning(panning, over(GLIDE));
        }
    }

    /// From 0 to 1.
    pub fn set_volume(&mut self, channel: Channel, volume: f32) {
        if let Some(mixer) = &mut self.mixer {
            mixer.set_volume(channel, volume);
        }
    }

    pub fn free(&mut self, handle: Handle) {
        self.sounds.remove(&handle);
        self.ambiences.retain(|&id, ambience| id != handle && ambience.sound != handle);
        self.music.take_if(|music| music.sound == handle);
    }

    pub fn free_all(&mut self) {
        self.sounds.clear();
        self.ambiences.clear();
        self.music = None;
    }

    fn keep(
        &mut self,
        id: SoundId,
        name: &str,
        sound: Result<StaticSoundData, Unusable>,
    ) -> Result<(), Fault> {
        let kept: usize = self.sounds.values().map(StaticSoundData::num_frames).sum();
        let sound = sound.and_then(|sound| match kept + sound.num_frames() {
            ..=KEPT_FRAMES => Ok(sound),
            _ => Err(Unusable::NoRoom),
        });

        self.sounds.insert(id.into(), sound.map_err(|cause| Fault::Sound(name.to_owned(), cause))?);
        Ok(())
    }

    fn play(&mut self, id: SoundId, at: Option<Vec3>, volume: f32, pitch: f32) {
        tracing::debug!(?id, volume, "playing a sound");
        let (Some(mixer), Some(sound)) = (&mut self.mixer, self.sounds.get(&id.into())) else { return };
        let (gain, panning) = self.ears.hear(at);
        let volume = gain * volume.clamp(0.0, 1.0);

        if volume > 0.0 && pitch > 0.0 {
            let rate = f64::from(pitch.clamp(0.125, 8.0));
            mixer.play(Channel::Effects, sound.volume(decibels(volume)).panning(panning).playback_rate(rate));
        }
    }

    fn repeat(&mut self, channel: Channel, sound: Handle, at: Option<Vec3>, volume: f32) -> Option<Loop> {
        let fade = if channel == Channel::Music { CROSS_FADE } else { SHORT_FADE };
        let (gain, panning) = self.ears.hear(at);
        let volume = volume.clamp(0.0, 1.0);

        let data = self.sounds.get(&sound)?.loop_region(..).volume(decibels(gain * volume)).panning(panning);
        let rise = Tween { easing: Easing::OutPowi(4), ..over(fade) };
        let playing = self.mixer.as_mut()?.play(channel, data.fade_in_tween(rise))?;

        Some(Loop { sound, at, volume, fade, playing })
    }
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}
