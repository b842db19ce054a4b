//! How the whole picture looks: its camera, its light and air, and what is done to it once drawn.

use glam::{Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::{Mount, ShaderId};
use crate::{Colour, palette};

/// Where the scene is seen from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Camera {
    /// Where the camera is.
    pub eye: Vec3,
    /// What it looks at, which must not be straight above or below it. Shadows fall round here.
    pub target: Vec3,
    /// The vertical angle of view, in radians.
    pub field_of_view: f32,
    /// The node that carries it, in whose space `eye` and `target` then are.
    pub mount: Option<Mount>,
}

impl Camera {
    /// A camera that stands free.
    pub fn new(eye: Vec3, target: Vec3, field_of_view: f32) -> Self {
        Self { eye, target, field_of_view, mount: None }
    }

    /// Sets [`Camera::mount`].
    pub fn on(self, mount: impl Into<Mount>) -> Self {
        Self { mount: Some(mount.into()), ..self }
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self::new(Vec3::new(0.0, 10.0, 10.0), Vec3::ZERO, 0.8)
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
    /// How much of the sky is cloud, from 0 to 1.
    pub clouds: f32,
    /// The distance at which fog has hidden most of a thing.
    pub visibility: f32,
    /// Far things fade into mist below this height. There is none if it is 0.
    pub mist_height: f32,
    /// How far from the camera's target things cast shadows. None do if it is 0.
    pub shadow_reach: f32,
    /// Along X and Z. It moves what sways, particles, clouds and waves. A fresh breeze has length 1.
    pub wind: Vec2,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            sun: Vec3::new(-0.5, 0.8, 0.35),
            sunlight: Colour::hex(0xFFF6E4),
            shade: Colour::hex(0x9AA6C0),
            zenith: palette::SHALLOWS,
            horizon: palette::MIST,
            clouds: 0.0,
            visibility: 200.0,
            mist_height: 0.0,
            shadow_reach: 30.0,
            wind: Vec2::ZERO,
        }
    }
}

/// One step of what is done to the picture once the scene is drawn. Each works on the result of the last.
/// The player's preset may leave out depth of field, bloom and anti-aliasing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Post {
    /// Inks the edges and creases of outlined nodes.
    Outlines {
        /// In logical pixels.
        width: f32,
    },
    /// Spreads light from what is brighter than white. It belongs before tone mapping.
    Bloom {
        /// How much of that light spreads.
        strength: f32,
    },
    /// Blurs what is far behind the camera's target.
    DepthOfField {
        /// How far behind it the blur begins.
        from: f32,
        /// How far behind it the blur is whole.
        to: f32,
    },
    /// Rolls brightness off towards white, where it would otherwise clip.
    ToneMap {
        /// Multiplies the light first.
        exposure: f32,
    },
    /// Smooths jagged edges. It belongs after tone mapping.
    AntiAlias,
    /// Keeps the picture as it is now, for a later shader to read.
    Keep,
    /// Runs the view's own WGSL, with four numbers for it to read.
    Shader(ShaderId, Vec4),
}

impl Post {
    /// The steps of a stage whose view has chosen none.
    pub const USUAL: [Self; 4] = [
        Self::Outlines { width: 1.5 },
        Self::Bloom { strength: 0.6 },
        Self::ToneMap { exposure: 1.0 },
        Self::AntiAlias,
    ];
}
