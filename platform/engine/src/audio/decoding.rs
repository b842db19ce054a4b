//! Checks a view's samples, and decodes its files. kira's own loader has no limit on what a file unpacks to.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::panic;

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;
use yanwu_sdk::view::Sound;

pub const FILE_BYTES: usize = 32 << 20;
/// Over five minutes at 48 kHz.
const FRAMES: usize = 16 << 20;
const RATES: RangeInclusive<u32> = 1000..=192_000;

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("the file is larger than {} MiB", FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is longer than {FRAMES} samples")]
    TooLong,
    #[error("it has no samples")]
    Empty,
    #[error("its sample rate is {0}, and must be from {least} to {most}", least = RATES.start(), most = RATES.end())]
    Rate(u32),
    #[error("it has {0} channels, and must be mono or stereo")]
    Channels(usize),
    #[error("it cannot be read as WAV, Ogg Vorbis, MP3 or FLAC ({0})")]
    Undecodable(#[from] Error),
    #[error("too much sound is kept already; free some")]
    NoRoom,
}

pub fn samples(sound: &Sound) -> Result<StaticSoundData, Unusable> {
    if sound.samples.len() > FRAMES {
        return Err(Unusable::TooLong);
    }
    playable(sound.sample_rate, sound.samples.iter().map(|&sample| Frame::from_mono(tame(sample))).collect())
}

pub fn file(bytes: &[u8]) -> Result<StaticSoundData, Unusable> {
    if bytes.len() > FILE_BYTES {
        return Err(Unusable::TooLarge);
    }
    // Some damaged headers make the decoders panic.
    panic::catch_unwind(|| decode(bytes, FRAMES)).unwrap_or(Err(Error::DecodeError("it is damaged").into()))
}

pub fn decode(bytes: &[u8], most_frames: usize) -> Result<StaticSoundData, Unusable> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = symphonia::default::get_probe().probe(
        &Default::default(),
        stream,
        Default::default(),
        Default::default(),
    )?;

    let track = reader.default_track(TrackType::Audio).ok_or(Unusable::Empty)?;
    let Some(CodecParameters::Audio(parameters)) = &track.codec_params else { return Err(Unusable::Empty) };
    let (track, rate) = (track.id, parameters.sample_rate.unwrap_or(0));
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;

    let (mut frames, mut samples) = (Vec::new(), Vec::<f32>::new());
    while let Some(packet) = reader.next_packet()? {
        if packet.track_id != track {
            continue;
        }
        let buffer = decoder.decode(&packet)?;
        let channels = buffer.num_planes();
        if !(1..=2).contains(&channels) {
            return Err(Unusable::Channels(channels));
        }

        buffer.copy_to_vec_interleaved(&mut samples);
        frames.extend(
            samples.chunks_exact(channels).map(|pair| Frame::new(tame(pair[0]), tame(pair[channels - 1]))),
        );
        if frames.len() > most_frames {
            return Err(Unusable::TooLong);
        }
    }
    playable(rate, frames)
}

fn playable(sample_rate: u32, frames: Vec<Frame>) -> Result<StaticSoundData, Unusable> {
    if frames.is_empty() {
        return Err(Unusable::Empty);
    }
    if !RATES.contains(&sample_rate) {
        return Err(Unusable::Rate(sample_rate));
    }
    Ok(StaticSoundData {
        sample_rate,
        frames: frames.into(),
        settings: StaticSoundSettings::default(),
        slice: None,
    })
}

fn tame(sample: f32) -> f32 {
    if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }
}
