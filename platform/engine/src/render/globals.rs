//! What the shaders know about the whole frame.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj, view};
use glam::{Mat4, Vec2, Vec3, Vec4};
use yanwu_sdk::Colour;

use crate::lens::Lens;
use crate::scene::Scene;

/// Mirrors `Globals` in `scene.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    pub camera: Mat4,
    camera_inverse: Mat4,
    pub sun_camera: Mat4,
    eye: Vec3,
    visibility: f32,
    sun: Vec3,
    shadow_texel: f32,
    sunlight: Vec4,
    shade: Vec4,
    zenith: Vec4,
    horizon: Vec4,
    pixel: Vec2,
    shadow_step: f32,
    padding: f32,
}

impl Globals {
    pub fn new(scene: &Scene, stage: Vec2, scale: f32, shadow_size: u32) -> Self {
        let (lens, lighting) = (Lens::new(&scene.camera, stage), &scene.lighting);
        let (sun, reach) = (lighting.sun.normalize_or(Vec3::Y), lighting.shadow_reach);
        let shadow_texel = 2.0 * reach / shadow_size as f32;

        // Moving the map by whole texels keeps the edges of shadows from crawling.
        let towards = view::look_to_mat4(Vec3::ZERO, -sun, sun.any_orthonormal_vector());
        let centre = (towards.transform_point3(scene.camera.target) / shadow_texel).round() * shadow_texel;
        let (low, high) = (centre - reach, centre + reach);
        let sun_lens =
            proj::directx::orthographic(low.x, high.x, low.y, high.y, -high.z - reach, -low.z + reach);

        Self {
            camera: lens.matrix,
            camera_inverse: lens.matrix.inverse(),
            sun_camera: sun_lens * towards,
            eye: lens.eye,
            visibility: lighting.visibility,
            sun,
            shadow_texel,
            sunlight: linear(lighting.sunlight),
            shade: linear(lighting.shade),
            zenith: linear(lighting.zenith),
            horizon: linear(lighting.horizon),
            pixel: 2.0 * scale / stage,
            shadow_step: 1.0 / shadow_size as f32,
            padding: 0.0,
        }
    }
}

pub fn linear(colour: Colour) -> Vec4 {
    yanwu_ui::style::colour(colour).into_linear().into()
}
