//! Draws a scene: the sun's shadow map, then ink outlines, toon-lit meshes, the sky, and what is translucent.

mod batches;
mod globals;
mod gpu;
mod meshes;
mod pipelines;
mod targets;

use std::collections::HashMap;

use batches::Batches;
use glam::Vec2;
use globals::Globals;
pub use gpu::Gpu;
use meshes::GpuMesh;
use pipelines::Pipelines;
use targets::{ShadowMap, Targets};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use yanwu_sdk::view::MeshId;

use crate::scene::Scene;

#[derive(Clone, Copy)]
pub struct Quality {
    samples: u32,
    shadow_size: u32,
}

impl Quality {
    pub const LOW: Self = Self { samples: 1, shadow_size: 1024 };
    pub const HIGH: Self = Self { samples: 4, shadow_size: 2048 };
}

pub struct Renderer {
    quality: Quality,
    pipelines: Pipelines,
    globals: wgpu::Buffer,
    globals_group: wgpu::BindGroup,
    shadow_map: ShadowMap,
    targets: Option<Targets>,
    meshes: HashMap<MeshId, GpuMesh>,
}

impl Renderer {
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        let device = &gpu.device;
        let pipelines = Pipelines::new(gpu, quality.samples);

        let globals = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("globals"),
            size: size_of::<Globals>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let globals_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("globals"),
            layout: &pipelines.globals_layout,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: globals.as_entire_binding() }],
        });
        let shadow_map = ShadowMap::new(device, &pipelines.shadow_layout, quality.shadow_size);

        Self { quality, pipelines, globals, globals_group, shadow_map, targets: None, meshes: HashMap::new() }
    }

    /// Draws into the top left `stage` pixels of `target`. `scale` is their number in one logical pixel.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        scene: &mut Scene,
        target: &wgpu::TextureView,
        stage: Vec2,
        scale: f32,
    ) {
        for (id, mesh) in scene.new_meshes.drain(..) {
            self.meshes.remove(&id);
            self.meshes.extend(GpuMesh::upload(&gpu.device, &mesh).map(|uploaded| (id, uploaded)));
        }

        let size = target.texture().size();
        let targets = self.targets.take().filter(|targets| targets.size == size);
        let targets = targets.unwrap_or_else(|| Targets::new(gpu, size, self.quality.samples));

        let globals = Globals::new(scene, stage, scale, self.quality.shadow_size);
        gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&globals));

        let batches = Batches::gather(scene, &self.meshes, &globals);
        let instances = gpu.device.create_buffer_init(&BufferInitDescriptor {
            label: Some("instances"),
            contents: bytemuck::cast_slice(&batches.instances),
            usage: wgpu::BufferUsages::VERTEX,
        });
        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());

        let mut pass = self.shadow_map.begin_pass(&mut encoder);
        pass.set_bind_group(0, &self.globals_group, &[]);
        batches::draw(&mut pass, &self.pipelines.shadow, &batches.casters, &instances);
        drop(pass);

        let mut pass = targets.begin_pass(&mut encoder, target);
        pass.set_viewport(0.0, 0.0, stage.x, stage.y, 0.0, 1.0);
        pass.set_bind_group(0, &self.globals_group, &[]);
        pass.set_bind_group(1, &self.shadow_map.group, &[]);
        batches::draw(&mut pass, &self.pipelines.opaque, &batches.opaque, &instances);
        batches::draw(&mut pass, &self.pipelines.outline, &batches.outlined, &instances);
        pass.set_pipeline(&self.pipelines.sky);
        pass.draw(0..3, 0..1);
        batches::draw(&mut pass, &self.pipelines.translucent, &batches.translucent, &instances);
        drop(pass);

        gpu.queue.submit([encoder.finish()]);
        self.targets = Some(targets);
    }
}
