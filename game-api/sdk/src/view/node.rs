//! The things in a scene, and how they hang from each other.

use glam::{Mat4, Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{EffectId, MeshId, Name, NodeId, Pose};
use crate::Colour;

/// What a node shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    /// Nothing: it only carries other nodes.
    Empty,
    /// A mesh.
    Mesh(MeshId),
    /// A point of light in the node's tint, as bright as its glow, that reaches this far.
    Lamp(f32),
    /// Particles, which live out their lives once the node has gone.
    Effect(EffectId),
}

/// A place on another node, which must have been added first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mount {
    /// Its origin.
    Origin(NodeId),
    /// One of its bones, as a hand holds a sword.
    Socket(NodeId, Name),
    /// All of its bones, as armour is worn. Both meshes must have the same rig.
    Worn(NodeId),
}

impl From<NodeId> for Mount {
    fn from(parent: NodeId) -> Self {
        Self::Origin(parent)
    }
}

/// One thing in the scene.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// What it shows.
    pub content: Content,
    /// From its own space to its mount's, or with no mount to the world's.
    pub transform: Mat4,
    /// What carries it.
    pub mount: Option<Mount>,
    /// The view's own number for it. A mesh with a key can be [picked](super::Pick). An effect in a
    /// frame needs one to be told from others of its kind.
    pub key: Option<u32>,
    /// How its mesh's rig stands. With none it is at rest.
    pub pose: Option<Pose>,
    /// Multiplies its colours. A node that is not opaque casts no shadow.
    pub tint: Colour,
    /// Multiplies the colours of dyed vertices, so that one mesh can serve every army.
    pub dye: Colour,
    /// How strong its highlight is, from 0 to 1.
    pub gloss: f32,
    /// Up to 1, how far it ignores light and shadow. Past that it shines, and blooms.
    pub glow: f32,
    /// How dark an ink line surrounds it, from 0 to 1.
    pub outline: f32,
    /// Whether it fades while it stands between the camera and its target.
    pub gives_way: bool,
}

impl Node {
    /// A mesh at the origin, in its own colours.
    pub fn new(mesh: MeshId) -> Self {
        Self { content: Content::Mesh(mesh), ..Self::empty() }
    }

    /// See [`Content::Empty`].
    pub fn empty() -> Self {
        Self {
            content: Content::Empty,
            transform: Mat4::IDENTITY,
            mount: None,
            key: None,
            pose: None,
            tint: Colour::WHITE,
            dye: Colour::WHITE,
            gloss: 0.0,
            glow: 0.0,
            outline: 0.0,
            gives_way: false,
        }
    }

    /// See [`Content::Lamp`].
    pub fn lamp(colour: Colour, reach: f32) -> Self {
        Self { content: Content::Lamp(reach), tint: colour, glow: 1.0, ..Self::empty() }
    }

    /// See [`Content::Effect`].
    pub fn effect(effect: EffectId) -> Self {
        Self { content: Content::Effect(effect), ..Self::empty() }
    }

    /// Applies `transform` after those so far.
    pub fn transformed(self, transform: Mat4) -> Self {
        Self { transform: transform * self.transform, ..self }
    }

    /// Moves it.
    pub fn at(self, offset: Vec3) -> Self {
        self.transformed(Mat4::from_translation(offset))
    }

    /// Turns it about the origin.
    pub fn turned(self, rotation: Quat) -> Self {
        self.transformed(Mat4::from_quat(rotation))
    }

    /// Scales it about the origin.
    pub fn scaled(self, factor: f32) -> Self {
        self.transformed(Mat4::from_scale(Vec3::splat(factor)))
    }

    /// Sets [`Node::mount`].
    pub fn on(self, mount: impl Into<Mount>) -> Self {
        Self { mount: Some(mount.into()), ..self }
    }

    /// Sets [`Node::key`].
    pub fn keyed(self, key: u32) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Sets [`Node::pose`].
    pub fn posed(self, pose: Pose) -> Self {
        Self { pose: Some(pose), ..self }
    }

    /// Sets [`Node::tint`].
    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    /// Sets [`Node::dye`].
    pub fn dyed(self, dye: Colour) -> Self {
        Self { dye, ..self }
    }

    /// Sets [`Node::gloss`].
    pub fn glossy(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    /// Sets [`Node::glow`].
    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// Sets [`Node::outline`].
    pub fn outlined(self, outline: f32) -> Self {
        Self { outline, ..self }
    }

    /// Sets [`Node::gives_way`].
    pub fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }
}
