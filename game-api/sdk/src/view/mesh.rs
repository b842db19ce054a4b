//! Triangles, and what they are made of.

use glam::{Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::{ShaderId, TextureId};
use crate::Colour;

/// One corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is. In a figure, that is with the rig at rest.
    pub position: Vec3,
    /// The unit vector out of the surface.
    pub normal: Vec3,
    /// The surface's colour here.
    pub colour: Colour,
    /// Its place in the material's texture, from the top left.
    pub uv: Vec2,
    /// How far a wind of strength 1 carries it.
    pub sway: f32,
    /// Whether [`Node::dye`](super::Node::dye) colours it.
    pub is_dyed: bool,
    /// The bones that move it, as indices into its rig.
    pub bones: [u16; 4],
    /// The share that each of those bones has. They add up to 1.
    pub weights: Vec4,
}

impl Vertex {
    /// A plain corner, which follows a rig's first bone.
    pub fn new(position: Vec3, normal: Vec3, colour: Colour) -> Self {
        Self {
            position,
            normal,
            colour,
            uv: Vec2::ZERO,
            sway: 0.0,
            is_dyed: false,
            bones: [0; 4],
            weights: Vec4::X,
        }
    }
}

/// Triangles, whose corners run anticlockwise seen from outside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle.
    pub triangles: Vec<[u32; 3]>,
}

/// The triangles of one material, at one level of detail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// Its shape.
    pub mesh: Mesh,
    /// Its look.
    pub material: Material,
    /// It is drawn from this far from the camera. Lower presets shorten both distances.
    pub near: f32,
    /// And up to this far.
    pub far: f32,
}

impl Part {
    /// In the plain material, and drawn at any distance.
    pub fn new(mesh: impl Into<Mesh>) -> Self {
        Self { mesh: mesh.into(), material: Material::default(), near: 0.0, far: f32::INFINITY }
    }

    /// Sets [`Part::material`].
    pub fn made_of(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// Sets [`Part::near`].
    pub fn beyond(self, near: f32) -> Self {
        Self { near, ..self }
    }

    /// Sets [`Part::far`].
    pub fn within(self, far: f32) -> Self {
        Self { far, ..self }
    }
}

/// How a surface covers what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cover {
    /// Wholly.
    #[default]
    Opaque,
    /// Wholly where it is at least half opaque, and elsewhere not at all.
    Cutout,
    /// As much as it is opaque. It casts no shadow, and has no outline.
    Translucent,
}

/// What a part is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Material {
    /// Multiplies the vertices' colours.
    pub texture: Option<TextureId>,
    /// Has the last word on the surface's colour, before it is lit.
    pub shader: Option<ShaderId>,
    /// How it covers what is behind it.
    pub cover: Cover,
    /// Whether its back is drawn too, as cloth and leaves need.
    pub is_two_sided: bool,
    /// Whether light passes it by, which suits grass and far scenery.
    pub is_shadowless: bool,
    /// How brightly its edges are lit, from 0 to 1.
    pub rim: f32,
    /// Is added to [`Node::glow`](super::Node::glow).
    pub glow: f32,
}

impl Material {
    /// Sets [`Material::texture`].
    pub fn textured(self, texture: TextureId) -> Self {
        Self { texture: Some(texture), ..self }
    }

    /// Sets [`Material::shader`].
    pub fn shaded_by(self, shader: ShaderId) -> Self {
        Self { shader: Some(shader), ..self }
    }

    /// Sets [`Material::cover`].
    pub fn covering(self, cover: Cover) -> Self {
        Self { cover, ..self }
    }

    /// Sets [`Material::is_two_sided`].
    pub fn two_sided(self) -> Self {
        Self { is_two_sided: true, ..self }
    }

    /// Sets [`Material::is_shadowless`].
    pub fn shadowless(self) -> Self {
        Self { is_shadowless: true, ..self }
    }

    /// Sets [`Material::rim`].
    pub fn rimmed(self, rim: f32) -> Self {
        Self { rim, ..self }
    }

    /// Sets [`Material::glow`].
    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

/// A picture to wrap round a mesh. It repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Texture {
    /// A PNG or JPEG file.
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Rows of this many pixels, from the top down.
    Pixels(u32, Vec<Colour>),
}
