//! Skeletons, the clips that move them, and poses mixed from those.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

/// Stands for the name of a bone or a clip, in a rig or in a glTF file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Name(u32);

impl Name {
    /// The case of ASCII letters does not matter. What has no name in a glTF file goes by its index, such as `"0"`.
    pub const fn of(name: &str) -> Self {
        // FNV-1a, spelled out because it must be constant, and the same in every release.
        let (mut hash, mut index) = (0x811C_9DC5_u32, 0);
        while index < name.len() {
            hash = (hash ^ name.as_bytes()[index].to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193);
            index += 1;
        }
        Self(hash)
    }
}

/// A skeleton and its clips. Any number of figures can share one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rig {
    /// Each comes after its parent.
    pub bones: Vec<Bone>,
    /// Its movements.
    pub clips: Vec<Clip>,
}

/// A joint or a socket, at rest in its parent's space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub struct Bone {
    pub name: Name,
    pub parent: Option<u16>,
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

/// One movement. It lasts until its latest key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    /// What a [`Playhead`] calls it.
    pub name: Name,
    /// What has no track stays at rest.
    pub tracks: Vec<Track>,
}

/// How one property of one bone changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// An index into the rig's bones.
    pub bone: u16,
    /// In seconds, rising.
    pub times: Vec<f32>,
    /// One for each time. A spline has three: the slope coming in, the value, and the slope going out.
    pub keys: Keys,
    /// What lies between two keys.
    pub easing: Easing,
}

/// Values that take the place of a bone's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Keys {
    Translation(Vec<Vec3>),
    Rotation(Vec<Quat>),
    Scale(Vec<Vec3>),
}

/// What lies between two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Easing {
    /// The earlier one.
    Step,
    /// A straight line, or for a rotation the shorter arc.
    Linear,
    /// A cubic Hermite curve.
    Spline,
}

/// A moment in a clip.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playhead {
    /// A clip that the rig lacks is reported, and leaves it at rest.
    pub clip: Name,
    /// In seconds.
    pub time: f32,
    /// Whether the clip starts again after its end, or holds its last key.
    pub is_looped: bool,
}

impl Playhead {
    /// In a clip that starts again.
    pub fn looped(clip: Name, time: f32) -> Self {
        Self { clip, time, is_looped: true }
    }

    /// In a clip that holds its last key.
    pub fn once(clip: Name, time: f32) -> Self {
        Self { clip, time, is_looped: false }
    }
}

/// How a figure stands at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pose {
    /// What the whole body does.
    pub body: Playhead,
    /// What it did before, and the share from 0 to 1 that is left of that.
    pub fading: Option<(Playhead, f32)>,
    /// What one bone and all that hang from it do instead, and by how much.
    pub layer: Option<(Name, Playhead, f32)>,
}

impl Pose {
    /// One clip alone.
    pub fn new(body: Playhead) -> Self {
        Self { body, fading: None, layer: None }
    }

    /// Sets [`Pose::fading`].
    pub fn fading_from(self, before: Playhead, share: f32) -> Self {
        Self { fading: Some((before, share)), ..self }
    }

    /// Sets [`Pose::layer`]: an upper body can so strike while the legs run.
    pub fn layered(self, bone: Name, playhead: Playhead, share: f32) -> Self {
        Self { layer: Some((bone, playhead, share)), ..self }
    }
}
