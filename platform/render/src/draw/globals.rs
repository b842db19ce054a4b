//! What the shaders know about the whole frame.

use bytemuck::{Pod, Zeroable};
use glam::camera::rh::{proj, view};
use glam::{Mat4, Vec2, Vec3, Vec3A, Vec4};
use yanwu_sdk::view::Content;

use super::Quality;
use crate::bounds::{Bounds, Frustum};
use crate::lens::Lens;
use crate::resources::linear;
use crate::scene::{Placed, Scene};

const MOST_LAMPS: usize = 16;
/// The shaders' clock starts again after this many seconds, before it grows too coarse.
const CLOCK_PERIOD: f64 = 3600.0;

/// Mirrors `Globals` in `light.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    pub camera: Mat4,
    camera_inverse: Mat4,
    view: Mat4,
    pub sun_camera: Mat4,
    pub eye: Vec3,
    haze: f32,
    sun: Vec3,
    shadow_texel: f32,
    sunlight: Vec4,
    shade: Vec4,
    zenith: Vec4,
    horizon: Vec4,
    wind: Vec2,
    pub time: f32,
    /// The distance to the camera's target.
    pub focus: f32,
    mist: Vec2,
    clouds: f32,
    shadow_step: f32,
    lamps: [Lamp; MOST_LAMPS],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Lamp {
    position: Vec3,
    /// It is 0 for a place in the list that is not used.
    reach: f32,
    light: Vec4,
}

impl Globals {
    pub fn new(scene: &Scene, size: Vec2, quality: &Quality) -> Self {
        let (camera, lighting) = (scene.camera(), &scene.lighting);
        let lens = Lens::new(&camera, size);
        let sun = lighting.sun.normalize_or(Vec3::Y);
        let reach = (lighting.shadow_reach * quality.shadow_reach).max(1e-3);
        let shadow_texel = 2.0 * reach / quality.shadow_size as f32;

        // A camera that looks ahead rather than down sees little of what is short of its target.
        let ahead = (camera.target - camera.eye).normalize_or_zero().with_y(0.0);
        let middle = camera.target + ahead * ahead.length_squared() * reach * 0.4;

        // Moving the map by whole texels keeps the edges of shadows from crawling.
        let towards = view::look_to_mat4(Vec3::ZERO, -sun, sun.any_orthonormal_vector());
        let centre = (towards.transform_point3(middle) / shadow_texel).round() * shadow_texel;
        let (low, high) = (centre - reach, centre + reach);
        let sun_lens = proj::directx::orthographic(
            low.x,
            high.x,
            low.y,
            high.y,
            -high.z - 2.0 * reach,
            -low.z + 2.0 * reach,
        );

        Self {
            camera: lens.matrix,
            camera_inverse: lens.matrix.inverse(),
            view: lens.view,
            sun_camera: sun_lens * towards,
            eye: lens.eye,
            haze: lighting.visibility.powi(-2),
            sun,
            shadow_texel,
            sunlight: linear(lighting.sunlight),
            shade: linear(lighting.shade),
            zenith: linear(lighting.zenith),
            horizon: linear(lighting.horizon),
            wind: lighting.wind,
            time: (scene.now.as_secs_f64() % CLOCK_PERIOD) as f32,
            focus: camera.eye.distance(camera.target),
            clouds: lighting.clouds,
            mist: if lighting.mist_height > 0.0 {
                Vec2::new(1.0, lighting.mist_height.recip())
            } else {
                Vec2::ZERO
            },
            shadow_step: 1.0 / quality.shadow_size as f32,
            lamps: nearest_lamps(scene, &Frustum::new(lens.matrix), quality.lamps),
        }
    }

    pub fn has_lamps(&self) -> bool {
        self.lamps[0].reach > 0.0
    }

    /// A bit for each lamp that reaches into these bounds, so that the shader can pass over the rest.
    pub fn lamps_on(&self, bounds: Bounds) -> u32 {
        let lamps = self.lamps.iter().take_while(|lamp| lamp.reach > 0.0).enumerate();
        lamps
            .map(|(index, lamp)| u32::from(bounds.distance(lamp.position.into()) < lamp.reach) << index)
            .sum()
    }
}

/// Of those whose light is in sight, the nearest to the camera's target.
fn nearest_lamps(scene: &Scene, seen: &Frustum, most: usize) -> [Lamp; MOST_LAMPS] {
    let lamp = |&Placed { node, world, .. }: &Placed| match node.content {
        Content::Lamp(reach) if reach > 0.0 => {
            Some(Lamp { position: world.translation.into(), reach, light: linear(node.tint) * node.glow })
        }
        _ => None,
    };
    let mut lamps: Vec<_> = scene.tree.sources(|bounds| seen.sees(bounds)).filter_map(lamp).collect();

    let distance = |lamp: &Lamp| Vec3A::from(lamp.position - scene.camera().target).length() - lamp.reach;
    lamps.sort_by(|first, second| distance(first).total_cmp(&distance(second)));
    lamps.truncate(most);

    std::array::from_fn(|index| lamps.get(index).copied().unwrap_or(Lamp::zeroed()))
}
