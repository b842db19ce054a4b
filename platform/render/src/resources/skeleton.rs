//! A rig that has been checked, and the mixing of its clips into a stance.

use std::cell::Cell;

use glam::Affine3A;
use yanwu_sdk::view::{Bone, Name, Playhead, Pose, Rig, Track};

use super::keys::{self, Local, Span};
use crate::gltf::Contents;
use crate::report::{Cause, Report, require};

const CLIP: usize = 0;
const BONE: usize = 1;

pub struct Skeleton {
    bones: Vec<Bone>,
    rest: Vec<Local>,
    joints: Vec<Joint>,
    clips: Vec<Clip>,
    /// What a report calls it, and its clips and bones, if it was read from a file.
    pub names: Option<(String, Contents)>,
    /// Whether a node has asked for a clip, or a bone, that it lacks; and whether each has been reported.
    missed: [Cell<bool>; 2],
    reported: [Cell<bool>; 2],
}

/// What vertices follow: a bone, and the way into its space from theirs.
#[derive(Clone, Copy)]
pub struct Joint {
    pub bone: usize,
    pub inverse_bind: Affine3A,
}

struct Clip {
    name: Name,
    length: f32,
    /// Those in one group have the same times, which are then searched once.
    groups: Vec<Vec<Track>>,
}

/// One figure's bones at one moment. It is kept from frame to frame, so that posing allocates nothing.
#[derive(Clone, Default)]
pub struct Stance {
    /// From each bone's space to the figure's.
    pub bones: Vec<Affine3A>,
    /// How each joint moves its vertices.
    pub joints: Vec<Affine3A>,
    locals: Vec<Local>,
    others: Vec<Local>,
    is_in_layer: Vec<bool>,
}

impl Skeleton {
    pub const MOST_BONES: usize = 16_384;

    /// With no `joints`, each bone is one, and vertices are modelled round the rig at rest.
    pub fn new(Rig { bones, clips }: Rig, joints: Option<Vec<Joint>>) -> Result<Self, Cause> {
        require!(
            (1..=Self::MOST_BONES).contains(&bones.len()),
            "it must have 1 to {} bones",
            Self::MOST_BONES
        );

        for (index, bone) in bones.iter().enumerate() {
            require!(
                bone.parent.map(usize::from) < Some(index),
                "bone {index} does not come after its parent"
            );
        }
        for track in clips.iter().flat_map(|clip| &clip.tracks) {
            require!(
                usize::from(track.bone) < bones.len(),
                "a track moves bone {}, which it lacks",
                track.bone
            );
            keys::check(track)?;
        }

        let clips = clips.into_iter().map(|clip| Clip {
            name: clip.name,
            length: clip.tracks.iter().flat_map(|track| &track.times).copied().fold(0.0, f32::max),
            groups: clip
                .tracks
                .chunk_by(|first, second| first.times == second.times)
                .map(<[_]>::to_vec)
                .collect(),
        });
        let rest = bones.iter().map(|&Bone { translation, rotation, scale, .. }| Local {
            translation,
            rotation,
            scale,
        });
        let mut skeleton = Self {
            rest: rest.collect(),
            bones,
            joints: Vec::new(),
            clips: clips.collect(),
            names: None,
            missed: Default::default(),
            reported: Default::default(),
        };

        skeleton.joints = joints.unwrap_or_else(|| {
            let mut stance = Stance::default();
            skeleton.stand(None, &mut stance);
            stance
                .bones
                .iter()
                .enumerate()
                .map(|(bone, rest)| Joint { bone, inverse_bind: rest.inverse() })
                .collect()
        });
        Ok(skeleton)
    }

    pub fn joint_count(&self) -> usize {
        self.joints.len()
    }

    pub fn bone_named(&self, name: Name) -> Option<usize> {
        let bone = self.bones.iter().position(|bone| bone.name == name);
        self.missed[BONE].update(|missed| missed || bone.is_none());
        bone
    }

    /// Tells once of a clip that was asked for in vain, and once of a bone.
    pub fn take_reports(&self) -> impl Iterator<Item = Report> {
        let is_news = |&kind: &usize| self.missed[kind].get() && !self.reported[kind].replace(true);

        [CLIP, BONE].into_iter().filter(is_news).map(|kind| {
            let word = ["clip", "bone"][kind];
            let cause = match &self.names {
                Some((file, names)) => {
                    format!(
                        "{file} has no {word} of that name, only: {}",
                        [&names.clips, &names.bones][kind].join(", ")
                    )
                }
                None => format!("its rig has no {word} of that name"),
            };
            Report::skipped(["a pose", "a socket or a layer"][kind], cause)
        })
    }

    pub fn stand(&self, pose: Option<&Pose>, stance: &mut Stance) {
        match pose {
            Some(pose) => self.mix(pose, stance),
            None => stance.locals.clone_from(&self.rest),
        }

        stance.bones.clear();
        for (bone, local) in self.bones.iter().zip(&stance.locals) {
            let own =
                Affine3A::from_scale_rotation_translation(local.scale, local.rotation, local.translation);
            stance.bones.push(bone.parent.map_or(own, |parent| stance.bones[usize::from(parent)] * own));
        }

        stance.joints.clear();
        stance.joints.extend(self.joints.iter().map(|joint| stance.bones[joint.bone] * joint.inverse_bind));
    }

    fn mix(&self, pose: &Pose, Stance { locals, others, is_in_layer, .. }: &mut Stance) {
        self.sample(pose.body, locals);

        if let Some((before, share)) = pose.fading.filter(|&(_, share)| share > 0.0) {
            self.sample(before, others);
            locals
                .iter_mut()
                .zip(&*others)
                .for_each(|(local, &other)| *local = local.mix(other, share.min(1.0)));
        }

        if let Some((root, playhead, share)) = pose.layer.filter(|&(.., share)| share > 0.0) {
            self.sample(playhead, others);
            let root = self.bone_named(root);
            is_in_layer.clear();

            for ((bone, local), &other) in self.bones.iter().zip(locals).zip(&*others) {
                let is_in = root == Some(is_in_layer.len())
                    || bone.parent.is_some_and(|parent| is_in_layer[usize::from(parent)]);
                is_in_layer.push(is_in);
                if is_in {
                    *local = local.mix(other, share.min(1.0));
                }
            }
        }
    }

    fn sample(&self, playhead: Playhead, locals: &mut Vec<Local>) {
        locals.clone_from(&self.rest);
        let Some(clip) = self.clips.iter().find(|clip| clip.name == playhead.clip) else {
            return self.missed[CLIP].set(true);
        };

        let wraps = playhead.is_looped && clip.length > 0.0;
        let time = if wraps { playhead.time.rem_euclid(clip.length) } else { playhead.time };

        for group in &clip.groups {
            let span = Span::find(&group[0].times, time);
            group.iter().for_each(|track| locals[usize::from(track.bone)].follow(track, span));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{Quat, Vec3};
    use yanwu_sdk::view::{self, Easing, Keys};

    use super::*;

    const LEFT: Name = Name::of("left");
    const RIGHT: Name = Name::of("right");

    /// Hips, with a leg and a chest, and an arm on the chest. Each clip slides every bone for a second.
    fn rig() -> Rig {
        let bones =
            [("hips", None), ("leg", Some(0)), ("chest", Some(0)), ("arm", Some(2))].map(|(name, parent)| {
                Bone {
                    name: Name::of(name),
                    parent,
                    translation: Vec3::ZERO,
                    rotation: Quat::IDENTITY,
                    scale: Vec3::ONE,
                }
            });
        let slide = |name, x: f32| {
            let keys = Keys::Translation(vec![Vec3::ZERO, Vec3::X * x]);
            let track =
                |bone| Track { bone, times: vec![0.0, 1.0], keys: keys.clone(), easing: Easing::Linear };
            view::Clip { name, tracks: (0..4).map(track).collect() }
        };
        Rig { bones: bones.into(), clips: vec![slide(LEFT, -1.0), slide(RIGHT, 1.0)] }
    }

    fn places(pose: Pose) -> Vec<f32> {
        let mut stance = Stance::default();
        Skeleton::new(rig(), None).unwrap().stand(Some(&pose), &mut stance);
        stance.bones.iter().map(|bone| bone.translation.x).collect()
    }

    #[test]
    fn a_clip_loops_or_holds_and_an_unknown_one_rests() {
        assert_eq!(places(Pose::new(Playhead::looped(RIGHT, 2.5))), [0.5, 1.0, 1.0, 1.5]);
        assert_eq!(places(Pose::new(Playhead::once(RIGHT, 2.5))), [1.0, 2.0, 2.0, 3.0]);
        assert_eq!(places(Pose::new(Playhead::once(Name::of("up"), 1.0))), [0.0; 4]);
    }

    #[test]
    fn a_cross_fade_mixes_every_bone_and_a_layer_only_its_own() {
        let (pose, left) = (Pose::new(Playhead::once(RIGHT, 1.0)), Playhead::once(LEFT, 1.0));

        assert_eq!(places(pose.fading_from(left, 0.25)), [0.5, 1.0, 1.0, 1.5]);
        assert_eq!(places(pose.layered(Name::of("chest"), left, 1.0)), [1.0, 2.0, 0.0, -1.0]);
    }

    #[test]
    fn a_faulty_rig_is_refused_with_its_cause() {
        let cases: [(fn(&mut Rig), _); 4] = [
            (|rig| rig.bones[1].parent = Some(1), "after its parent"),
            (|rig| rig.clips[0].tracks[0].bone = 4, "bone 4"),
            (|rig| rig.clips[0].tracks[0].easing = Easing::Spline, "2 values for 2 times"),
            (|rig| rig.clips[0].tracks[0].times.reverse(), "do not rise"),
        ];

        for (spoil, cause) in cases {
            let mut rig = rig();
            spoil(&mut rig);
            assert!(Skeleton::new(rig, None).err().unwrap().contains(cause), "{cause}");
        }
    }
}
