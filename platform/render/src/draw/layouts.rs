//! The shapes of what the shaders are handed.

use wgpu::{BindingResource, BindingType, VertexBufferLayout, VertexStepMode};

use super::batches::Instance;
use super::terrain::Page;
use crate::particles::Sprite;
use crate::resources::Point;

pub const POINTS: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Point>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x4, 3 => Float32x2, 4 => Float32x4, 5 => Float32x4, 6 => Uint16x4,
    ],
};

pub const INSTANCES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32x4, 11 => Float32x3, 12 => Float32x3, 13 => Uint32x2,
    ],
};

pub const PAGES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Page>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Uint32x2, 1 => Uint32x4, 2 => Uint32],
};

pub const SPRITES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Sprite>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Uint32x2],
};

/// The scene's shaders take `frame`, then `material` or `land`, then `shadow`. A post step takes `post`.
pub struct Layouts {
    pub frame: wgpu::BindGroupLayout,
    pub material: wgpu::BindGroupLayout,
    pub land: wgpu::BindGroupLayout,
    pub shadow: wgpu::BindGroupLayout,
    pub post: wgpu::BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &wgpu::Device) -> Self {
        let buffer = |ty| BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };

        let uniform = buffer(wgpu::BufferBindingType::Uniform);
        let storage = buffer(wgpu::BufferBindingType::Storage { read_only: true });
        let [picture, numbers] =
            [true, false].map(|filterable| texture(wgpu::TextureSampleType::Float { filterable }));
        let samples = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: false },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: true,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let comparer = BindingType::Sampler(wgpu::SamplerBindingType::Comparison);

        Self {
            frame: layout(device, &[uniform, storage, picture, sampler]),
            material: layout(device, &[picture, sampler]),
            land: layout(device, &[uniform, numbers, picture, picture, picture, sampler]),
            shadow: layout(device, &[texture(wgpu::TextureSampleType::Depth), comparer]),
            post: layout(device, &[uniform, picture, picture, picture, sampler, samples]),
        }
    }
}

/// Binds these, numbered from 0.
pub fn bind<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [BindingResource; N],
) -> wgpu::BindGroup {
    let entry = |(resource, binding)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = resources.into_iter().zip(0..).map(entry).collect();

    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

fn layout(device: &wgpu::Device, bindings: &[BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = bindings.iter().zip(0..).map(entry).collect();

    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}
