//! Draws a scene: the sun's shadow map; then solid meshes, land, water, sky, what is translucent and
//! particles; then the post chain.

mod batches;
mod globals;
mod gpu;
mod layouts;
mod pipelines;
mod post;
mod quality;
mod studio;
mod targets;
mod terrain;
mod uploads;

use std::ops::Range;

use batches::{Batch, Batches};
use glam::UVec2;
use globals::Globals;
pub use gpu::{Gpu, NoAdapter};
pub use pipelines::Purpose;
use pipelines::{Pipelines, Shading, Subject, Variant};
use post::{Chain, Finish};
pub use quality::{Preset, Quality};
pub use studio::Studio;
use targets::{ShadowMap, Targets};
use terrain::Pages;
use uploads::Refill;
use wgpu::{BindingResource, BufferUsages};

use crate::bounds::{Bounds, Frustum};
use crate::particles::Sprite;
use crate::resources::{Image, Land, Sampling, Shader};
use crate::scene::Scene;

/// Where a frame goes: the top left `size` pixels of `view`, whose format is sRGB.
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub size: UVec2,
    /// Its pixels to one logical pixel.
    pub scale: f32,
}

/// What a frame took, in every pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub draw_calls: u32,
    pub triangles: u64,
    /// How many of the nodes in sight are posed.
    pub posed: usize,
}

pub struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    shaders: Shaders,
    chain: Chain,
    pages: Pages,
    globals: Refill,
    joints: Refill,
    instances: Refill,
    sprites: Refill,
    noise: (wgpu::TextureView, wgpu::Sampler),
    /// Stands in for the texture of a material that has none.
    blank: Image,
    /// Both are made when their sizes are known.
    shadow_map: Option<ShadowMap>,
    targets: Option<Targets>,
}

struct Shaders {
    plain: Shader,
    land: Shader,
    sky: Shader,
    sprites: Shader,
}

/// A pass that counts what it draws.
struct Pass<'a> {
    raw: wgpu::RenderPass<'a>,
    cost: &'a mut Cost,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            pipelines: Pipelines::new(&gpu.device),
            shaders: Shaders {
                plain: Shader::new("the plain material", include_str!("shaders/plain.wgsl")),
                land: Shader::new("the land", include_str!("shaders/land.wgsl")),
                sky: Shader::new("the sky", include_str!("shaders/sky.wgsl")),
                sprites: Shader::new("particles", include_str!("shaders/sprites.wgsl")),
            },
            chain: Chain::new(gpu),
            pages: Pages::new(gpu),
            globals: Refill::new(gpu, BufferUsages::UNIFORM),
            joints: Refill::new(gpu, BufferUsages::STORAGE),
            instances: Refill::new(gpu, BufferUsages::VERTEX),
            sprites: Refill::new(gpu, BufferUsages::VERTEX),
            noise: (
                uploads::noise(gpu),
                uploads::sampler(gpu, Sampling::REPEATING, wgpu::FilterMode::Nearest),
            ),
            blank: Image::blank(),
            shadow_map: None,
            targets: None,
        }
    }

    /// Builds a frame for the queue. What is wrong with a view's shaders joins the scene's reports.
    pub fn build(
        &mut self,
        scene: &mut Scene,
        target: &Target,
        quality: &Quality,
    ) -> (wgpu::CommandBuffer, Cost) {
        let (targets, shadow_map) = self.attachments(target, quality);
        let globals = Globals::new(scene, target.size.as_vec2(), quality);
        let batches = Batches::gather(scene, &globals, quality);
        let sprites = sprites_in_sight(scene, &globals);

        self.globals.fill(&self.gpu, &[globals]);
        self.joints.fill_from(&self.gpu, batches.joints());
        self.instances.fill(&self.gpu, &batches.instances);
        self.sprites.fill(&self.gpu, &sprites);
        if let Some(land) = &scene.land {
            self.pages.choose(&self.gpu, land, &globals, quality);
        }

        let mut cost = Cost { posed: batches.posed, ..Cost::default() };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let frame = self.frame_group();

        let mut pass = Pass { raw: shadow_map.begin(&mut encoder), cost: &mut cost };
        pass.raw.set_bind_group(0, &frame, &[]);
        self.draw_meshes(&mut pass, &batches.casters, Purpose::Shadow);
        drop(pass);

        let mut pass = Pass { raw: targets.begin_scene(&mut encoder), cost: &mut cost };
        pass.raw.set_bind_group(0, &frame, &[]);
        pass.raw.set_bind_group(2, &shadow_map.group, &[]);
        let shading = Shading {
            samples: quality.samples,
            shadow_taps: quality.shadow_taps,
            has_lamps: globals.has_lamps(),
            is_rich: quality.is_rich,
        };
        self.draw_scene(&mut pass, &batches, scene.land.as_ref(), sprites.len() as u32, shading);
        drop(pass);

        let finish = Finish { scene, globals: &globals, quality, targets: &targets, target };
        self.chain.run(&self.gpu, &self.pipelines, &mut encoder, &finish, &mut cost);

        (self.targets, self.shadow_map) = (Some(targets), Some(shadow_map));
        scene.reports.append(self.pipelines.reports.get_mut());
        (encoder.finish(), cost)
    }

    /// The last frame's, unless they no longer fit.
    fn attachments(&mut self, target: &Target, quality: &Quality) -> (Targets, ShadowMap) {
        let device = &self.gpu.device;
        let largest = device.limits().max_texture_dimension_2d;
        let size = (target.size.as_vec2() * quality.scale_for(target.size))
            .round()
            .as_uvec2()
            .clamp(UVec2::ONE, UVec2::splat(largest));
        let side = quality.shadow_size.min(largest);

        let targets =
            self.targets.take().filter(|targets| (targets.size, targets.samples) == (size, quality.samples));
        let shadow_map = self.shadow_map.take().filter(|map| map.side == side);
        (
            targets.unwrap_or_else(|| Targets::new(device, size, quality.samples)),
            shadow_map.unwrap_or_else(|| ShadowMap::new(device, &self.pipelines.layouts, side)),
        )
    }

    fn frame_group(&self) -> wgpu::BindGroup {
        let resources = [
            self.globals.0.as_entire_binding(),
            self.joints.0.as_entire_binding(),
            BindingResource::TextureView(&self.noise.0),
            BindingResource::Sampler(&self.noise.1),
        ];
        layouts::bind(&self.gpu.device, &self.pipelines.layouts.frame, resources)
    }

    fn draw_scene(
        &self,
        pass: &mut Pass,
        batches: &Batches,
        land: Option<&Land>,
        sprites: u32,
        shading: Shading,
    ) {
        let for_meshes = |variant| Purpose::Scene(Subject::Mesh(variant), shading);
        let switch = |pass: &mut Pass, shader, subject| {
            let pipeline = self.pipelines.get(shader, Purpose::Scene(subject, shading));
            pipeline.inspect(|pipeline| pass.raw.set_pipeline(pipeline)).is_some()
        };

        self.draw_meshes(pass, &batches.opaque, for_meshes);

        if let Some(land) = land {
            pass.raw.set_bind_group(1, terrain::group_of(&self.gpu, &self.pipelines.layouts, land), &[]);
            if switch(pass, &self.shaders.land, Subject::Terrain) {
                self.pages.draw(pass);
            }
            if land.terrain.water.is_some() && switch(pass, &self.shaders.land, Subject::Water) {
                pass.draw(12, 0..1);
            }
        }
        if switch(pass, &self.shaders.sky, Subject::Sky) {
            pass.draw(3, 0..1);
        }

        self.draw_meshes(pass, &batches.translucent, for_meshes);

        if sprites > 0 && switch(pass, &self.shaders.sprites, Subject::Sprites) {
            pass.raw.set_vertex_buffer(0, self.sprites.0.slice(..));
            pass.draw(6, 0..sprites);
        }
    }

    fn draw_meshes(&self, pass: &mut Pass, batches: &[Batch], purpose: impl Fn(Variant) -> Purpose) {
        pass.raw.set_vertex_buffer(1, self.instances.0.slice(..));

        for Batch { piece, variant, instances } in batches {
            let compile = |shader: &Shader| self.pipelines.get(shader, purpose(*variant));
            let Some(pipeline) =
                piece.shader.as_deref().and_then(compile).or_else(|| compile(&self.shaders.plain))
            else {
                continue;
            };
            let [points, indices] = uploads::buffers_of(&self.gpu, piece);
            let image = piece.image.as_deref().unwrap_or(&self.blank);

            pass.raw.set_pipeline(&pipeline);
            pass.raw.set_bind_group(1, uploads::group_of(&self.gpu, &self.pipelines.layouts, image), &[]);
            pass.raw.set_vertex_buffer(0, points.slice(..));
            pass.draw_indexed(indices, instances.clone());
        }
    }
}

/// From the farthest.
fn sprites_in_sight(scene: &Scene, globals: &Globals) -> Vec<Sprite> {
    let seen = Frustum::new(globals.camera);
    let mut sprites = scene
        .particles
        .sprites(scene.lighting.wind, |sprite| seen.sees(Bounds::around(sprite.head, sprite.size)));

    sprites.sort_by_cached_key(|sprite| !sprite.head.distance_squared(globals.eye).to_bits());
    sprites
}

impl Pass<'_> {
    fn draw(&mut self, vertices: u32, instances: Range<u32>) {
        self.count(vertices, &instances);
        self.raw.draw(0..vertices, instances);
    }

    fn draw_indexed(&mut self, indices: &wgpu::Buffer, instances: Range<u32>) {
        let count = (indices.size() / size_of::<u32>() as u64) as u32;

        self.count(count, &instances);
        self.raw.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        self.raw.draw_indexed(0..count, 0, instances);
    }

    fn count(&mut self, vertices: u32, instances: &Range<u32>) {
        self.cost.draw_calls += 1;
        self.cost.triangles += u64::from(vertices / 3) * instances.len() as u64;
    }
}
