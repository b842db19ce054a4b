//! Reads a model's animations.

use std::collections::HashSet;

use glam::{Quat, Vec3};
use gltf::Document;
use gltf::animation::util::ReadOutputs;
use gltf::animation::{Channel, Interpolation};
use yanwu_sdk::view::{Clip, Easing, Keys, Name, Track};

use super::name_or_index;
use super::sources::Sources;
use crate::report::{Cause, require};

/// In all clips together. Channels can share their keys, so a file's size does not limit them.
const MOST_KEYS: usize = 8_000_000;

/// `bone_of` gives each node's bone, if the node is in the scene.
pub fn read(document: &Document, sources: &Sources, bone_of: &[Option<u16>]) -> Result<Vec<Clip>, Cause> {
    let channels = document.animations().flat_map(|animation| animation.channels());
    let keys: usize = channels
        .map(|channel| channel.sampler().input().count().max(channel.sampler().output().count()))
        .sum();
    require!(keys <= MOST_KEYS, "its clips have more than {MOST_KEYS} keys");

    let clips = document.animations().zip(names(document)).map(|(animation, name)| Clip {
        name: Name::of(&name),
        tracks: animation.channels().filter_map(|channel| track(&channel, sources, bone_of)).collect(),
    });
    Ok(clips.collect())
}

/// A clip whose name an earlier one has taken goes by its index.
pub fn names(document: &Document) -> Vec<String> {
    let mut taken = HashSet::new();
    document
        .animations()
        .map(|clip| name_or_index(clip.name().filter(|&name| taken.insert(Name::of(name))), clip.index()))
        .collect()
}

fn track(channel: &Channel, sources: &Sources, bone_of: &[Option<u16>]) -> Option<Track> {
    let reader = channel.reader(|buffer| sources.buffer(&buffer));

    let keys = match reader.read_outputs()? {
        ReadOutputs::Translations(keys) => Keys::Translation(keys.map(Vec3::from).collect()),
        ReadOutputs::Rotations(keys) => Keys::Rotation(keys.into_f32().map(Quat::from_array).collect()),
        ReadOutputs::Scales(keys) => Keys::Scale(keys.map(Vec3::from).collect()),
        // The primitives that have morph targets name them as left out.
        ReadOutputs::MorphTargetWeights(_) => return None,
    };
    let easing = match channel.sampler().interpolation() {
        Interpolation::Step => Easing::Step,
        Interpolation::Linear => Easing::Linear,
        Interpolation::CubicSpline => Easing::Spline,
    };
    Some(Track {
        bone: bone_of[channel.target().node().index()]?,
        times: reader.read_inputs()?.collect(),
        keys,
        easing,
    })
}
