//! The things in a 3D scene.

use glam::{Mat4, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::Colour;

/// One corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// The unit vector out of the surface.
    pub normal: Vec3,
    /// The surface's colour here.
    pub colour: Colour,
}

/// Triangles, whose corners run anticlockwise seen from outside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle.
    pub triangles: Vec<[u32; 3]>,
}

/// A mesh that the stage holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MeshId(pub(super) u32);

/// One appearance of a mesh.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// What to draw.
    pub mesh: MeshId,
    /// From the mesh's space to the world's.
    pub transform: Mat4,
    /// Multiplies the mesh's colours. A node that is not opaque casts no shadow.
    pub tint: Colour,
    /// How strong its highlight is, from 0 to 1.
    pub gloss: f32,
    /// How far it ignores light and shadow, from 0 to 1.
    pub glow: f32,
    /// How thick an ink line surrounds it, in pixels.
    pub outline: f32,
}

impl Node {
    /// A mesh at the origin, in its own colours.
    pub fn new(mesh: MeshId) -> Self {
        Self { mesh, transform: Mat4::IDENTITY, tint: Colour::WHITE, gloss: 0.0, glow: 0.0, outline: 0.0 }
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

    /// Sets [`Node::tint`].
    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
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
}

/// Where the scene is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Where the camera is.
    pub eye: Vec3,
    /// What it looks at, which must not be straight above or below it.
    pub target: Vec3,
    /// The vertical angle of view, in radians.
    pub field_of_view: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { eye: Vec3::new(0.0, 10.0, 10.0), target: Vec3::ZERO, field_of_view: 0.8 }
    }
}

/// The sun, the sky and the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lighting {
    /// The direction towards the sun.
    pub sun: Vec3,
    /// The light on what the sun reaches.
    pub sunlight: Colour,
    /// The light on what it does not.
    pub shade: Colour,
    /// The sky overhead.
    pub zenith: Colour,
    /// The sky at the horizon and below, and the fog.
    pub horizon: Colour,
    /// The distance at which fog has hidden most of a thing.
    pub visibility: f32,
    /// How far from the camera's target things cast shadows.
    pub shadow_reach: f32,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            sun: Vec3::new(-0.5, 0.8, 0.35),
            sunlight: Colour::hex(0xFFF6E4),
            shade: Colour::hex(0x9AA6C0),
            zenith: crate::palette::SHALLOWS,
            horizon: crate::palette::MIST,
            visibility: 200.0,
            shadow_reach: 30.0,
        }
    }
}
