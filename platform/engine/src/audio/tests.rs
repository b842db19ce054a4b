//! Listens to what kira's own mixer puts out.

use std::f32::consts::TAU;

use kira::backend::Renderer;
use yanwu_sdk::boundary::Change;
use yanwu_sdk::codec;
use yanwu_sdk::view::{AmbienceId, Frame, Sound, Stage};

use super::*;

const RATE: u32 = 8000;

/// Each is `sox -n -r 16000 -b 16 -c 2 sine.EXT synth 0.1 sine 500 vol 0.5 remix 1 1v0.5`.
const FILES: [(&str, &[u8]); 4] = [
    ("sine.wav", include_bytes!("fixtures/sine.wav")),
    ("sine.ogg", include_bytes!("fixtures/sine.ogg")),
    ("sine.mp3", include_bytes!("fixtures/sine.mp3")),
    ("sine.flac", include_bytes!("fixtures/sine.flac")),
];

/// Keeps the mixer, in place of a device.
struct Speaker(Option<Renderer>);

impl Backend for Speaker {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn id<T: serde::de::DeserializeOwned>(number: u8) -> T {
    codec::decode(&[number]).unwrap()
}

/// Sounds 1 and 2 are a second of sine each, at an amplitude of a half and a quarter.
fn audio() -> Audio<Speaker> {
    let mut audio = Audio::new(Mixer::open().ok());

    for (number, amplitude, hertz) in [(1, 0.5, 250.0), (2, 0.25, 400.0)] {
        let samples = (0..RATE).map(|index| amplitude * (TAU * hertz * index as f32 / RATE as f32).sin());
        let sound = Sound { sample_rate: RATE, samples: samples.collect() };
        audio.apply(SoundChange::Add(id(number), sound)).unwrap();
    }
    audio
}

fn effect(at: Option<Vec3>, volume: f32) -> SoundChange {
    SoundChange::Play { sound: id(1), at, volume, pitch: 1.0 }
}

fn ambience(at: Option<Vec3>) -> SoundChange {
    SoundChange::AddAmbience { id: id(9), sound: id(1), at, volume: 1.0 }
}

fn music(number: u8) -> SoundChange {
    SoundChange::Music(Some(id(number)))
}

fn facing(direction: Vec3) -> Camera {
    Camera::new(Vec3::Y * 8.0 - direction * 10.0, Vec3::ZERO, 0.8)
}

impl Audio<Speaker> {
    fn with(mut self, change: SoundChange) -> Self {
        self.apply(change).unwrap();
        self
    }

    fn mix(&mut self, seconds: f32) -> Vec<[f32; 2]> {
        let renderer = self.mixer.as_mut().unwrap().manager.backend_mut().0.as_mut().unwrap();
        let mut mix = vec![[0.0; 2]; (seconds * RATE as f32) as usize];

        renderer.on_start_processing();
        renderer.process(mix.as_flattened_mut(), 2);
        mix
    }

    /// The peaks on the left and on the right, in the tenth of a second that follows a wait.
    fn heard_after(&mut self, seconds: f32) -> [f32; 2] {
        self.mix(seconds);
        let mix = self.mix(0.1);
        [0, 1].map(|side| mix.iter().map(|frame| frame[side].abs()).fold(0.0, f32::max))
    }
}

#[track_caller]
fn assert_near(heard: [f32; 2], wanted: [f32; 2]) {
    assert!((0..2).all(|side| (heard[side] - wanted[side]).abs() < 0.02), "{heard:?} is not {wanted:?}");
}

/// How much of a frequency is on the left.
fn amplitude_at(hertz: f32, mix: &[[f32; 2]]) -> f32 {
    let turned = |(index, frame): (usize, &[f32; 2])| {
        glam::Vec2::from_angle(TAU * hertz * index as f32 / RATE as f32) * frame[0]
    };
    mix.iter().enumerate().map(turned).sum::<glam::Vec2>().length() * 2.0 / mix.len() as f32
}

#[test]
fn a_sound_reaches_the_mix_at_its_volume_and_wild_numbers_are_silent() {
    let heard = |at, volume| audio().with(effect(at, volume)).heard_after(0.1);

    assert_near(heard(None, 1.0), [0.5; 2]);
    assert_near(heard(None, 0.5), [0.25; 2]);
    assert_eq!(heard(None, f32::NAN), [0.0; 2]);
    assert_eq!(heard(Some(Vec3::NAN), 1.0), [0.0; 2]);
}

#[test]
fn what_a_view_asks_of_its_stage_is_heard() {
    let heard = |seconds, ask: fn(&mut Stage<()>, SoundId)| {
        let mut stage = Stage::detached();
        let samples = (0..RATE).map(|index| 0.5 * (TAU * 250.0 * index as f32 / RATE as f32).sin());
        let sound = stage.add_sound(Sound { sample_rate: RATE, samples: samples.collect() });
        ask(&mut stage, sound);

        let mut audio = Audio::<Speaker>::new(Mixer::open().ok());
        for change in stage.changes_for(Frame::new(Camera::default())) {
            if let Change::Sound(change) = change {
                audio.apply(change).unwrap();
            }
        }
        audio.heard_after(seconds)
    };

    assert_near(heard(0.1, |stage, sound| stage.play(sound, 0.5, 1.0)), [0.25; 2]);
    assert_near(heard(0.6, |stage, sound| stage.play(sound, 0.5, 2.0)), [0.0; 2]);
    assert_near(heard(2.0, |stage, sound| _ = stage.add_ambience(sound, None, 0.5)), [0.25; 2]);
    assert_near(heard(2.0, |stage, sound| stage.play_music(Some(sound))), [0.5; 2]);

    let [left, right] = heard(0.3, |stage, sound| stage.play_at(sound, Vec3::X * 6.0, 1.0, 1.0));
    assert!(right > 2.0 * left, "{left} and {right}");
}

#[test]
fn a_sound_on_the_right_is_louder_on_the_right_until_the_camera_turns_round() {
    for change in [effect(Some(Vec3::X * 6.0), 1.0), ambience(Some(Vec3::X * 6.0))] {
        let [ahead, behind] = [Vec3::NEG_Z, Vec3::Z].map(|direction| {
            let mut audio = audio();
            audio.listen_from(&facing(direction));
            audio.with(change.clone()).heard_after(0.3)
        });

        assert!(ahead[1] > 2.0 * ahead[0] && ahead[0] > 0.0, "{ahead:?}");
        assert_near(behind, [ahead[1], ahead[0]]);
    }
}

#[test]
fn an_ambience_that_is_playing_stays_in_its_place_as_the_camera_moves() {
    let mut audio = audio().with(ambience(Some(Vec3::X * 6.0)));
    let [left, right] = audio.heard_after(0.3);

    audio.listen_from(&facing(Vec3::Z));
    assert_near(audio.heard_after(0.1), [right, left]);

    audio.listen_from(&Camera::new(Vec3::ZERO, Vec3::Z * 50.0, 0.8));
    assert_eq!(audio.heard_after(0.1), [0.0; 2]);
}

#[test]
fn farther_is_quieter_and_forty_units_away_is_silent() {
    let heard = [2.0, 10.0, 20.0, 35.0, 40.0]
        .map(|distance| audio().with(effect(Some(Vec3::Z * distance), 1.0)).heard_after(0.1)[0]);

    assert!(heard.is_sorted_by(|nearer, farther| nearer > farther), "{heard:?}");
    assert_near([heard[0], heard[4]], [0.5, 0.0]);
}

#[test]
fn each_volume_governs_only_its_kind_and_the_master_governs_all() {
    let kinds = [
        (Channel::Effects, effect(None, 1.0)),
        (Channel::Ambience, ambience(None)),
        (Channel::Music, music(1)),
    ];

    for lowered in Channel::ALL {
        for (kind, change) in kinds.clone() {
            let mut audio = audio();
            audio.set_volume(lowered, 0.5);
            let heard = audio.with(change).heard_after(if kind == Channel::Effects { 0.1 } else { 2.0 });

            let is_governed = lowered == kind || lowered == Channel::Master;
            assert_near(heard, [if is_governed { 0.125 } else { 0.5 }; 2]);
        }
    }
}

#[test]
fn two_hundred_sounds_at_once_neither_clip_nor_distort_and_the_mix_recovers() {
    let mut audio = (0..200).fold(audio(), |audio, _| audio.with(effect(None, 1.0)));

    let mix = audio.mix(0.5);

    assert!(mix.as_flattened().iter().all(|sample| sample.abs() < 0.96));
    // A sine whose peaks are cut off gains a third harmonic.
    assert!(amplitude_at(250.0, &mix[800..]) > 0.85 && amplitude_at(750.0, &mix[800..]) < 0.01);

    audio.mix(2.0);
    audio.mix(0.1);
    assert_near(audio.with(effect(None, 1.0)).heard_after(0.1), [0.5; 2]);
}

#[test]
fn music_fades_into_the_next_and_asking_for_it_again_does_not_restart_it() {
    let mut audio = audio().with(music(1));
    audio.mix(2.0);
    audio = audio.with(music(1));
    assert!(audio.mix(0.4).chunks(400).all(|part| (amplitude_at(250.0, part) - 0.5).abs() < 0.03));

    audio = audio.with(music(2));
    audio.mix(0.5);
    let both = audio.mix(0.1);
    assert!(amplitude_at(250.0, &both) > 0.1 && amplitude_at(400.0, &both) > 0.05);
    assert_near(audio.heard_after(1.0), [0.25; 2]);

    assert_eq!(audio.with(SoundChange::Music(None)).heard_after(1.6), [0.0; 2]);
}

#[test]
fn a_loop_outlasts_its_sound_and_stops_when_either_is_freed() {
    let frees: [fn(&mut Audio<Speaker>); 3] = [
        |audio| audio.free(id::<AmbienceId>(9).into()),
        |audio| audio.free(id::<SoundId>(1).into()),
        Audio::free_all,
    ];
    let cases = frees.map(|free| (ambience(None), free)).into_iter();

    for (change, free) in cases.chain([(music(1), frees[1]), (music(1), frees[2])]) {
        let mut audio = audio().with(change);
        audio.free(id::<SoundId>(2).into());
        assert_near(audio.heard_after(3.5), [0.5; 2]);

        free(&mut audio);
        assert_eq!(audio.heard_after(1.6), [0.0; 2]);
    }
}

#[test]
fn each_format_of_file_is_heard_at_its_pitch_and_on_its_sides() {
    for (name, bytes) in FILES {
        let file = SoundChange::AddFile { id: id(1), name: name.into(), bytes: bytes.to_vec().into() };
        let mix = audio().with(file).with(effect(None, 1.0)).mix(0.3);
        let swapped: Vec<_> = mix.iter().map(|&[left, right]| [right, left]).collect();

        // The sine fills a third of the mix.
        let heard = [mix, swapped].map(|mix| amplitude_at(500.0, &mix) * 3.0);
        assert!((heard[0] - 0.5).abs() < 0.06 && (heard[1] - 0.25).abs() < 0.04, "{name}: {heard:?}");
    }
}

#[test]
fn a_bad_or_oversized_file_is_named_with_its_cause() {
    let cases = [
        (b"not a sound".to_vec(), "WAV, Ogg Vorbis, MP3 or FLAC"),
        (FILES[3].1[..30].to_vec(), "WAV, Ogg Vorbis, MP3 or FLAC"),
        (vec![0; decoding::FILE_BYTES + 1], "larger than 32 MiB"),
    ];
    for (bytes, cause) in cases {
        let file = SoundChange::AddFile { id: id(3), name: "gong.ogg".into(), bytes: bytes.into() };
        let fault = audio().apply(file).unwrap_err().to_string();

        assert!(fault.contains("gong.ogg") && fault.contains(cause), "{fault}");
    }
    assert!(matches!(decoding::decode(FILES[3].1, 1000), Err(Unusable::TooLong)));
}

#[test]
fn samples_that_cannot_be_played_are_refused() {
    for (sample_rate, samples) in [(0, vec![0.1]), (u32::MAX, vec![0.1]), (RATE, Vec::new())] {
        assert!(audio().apply(SoundChange::Add(id(3), Sound { sample_rate, samples })).is_err());
    }
}
