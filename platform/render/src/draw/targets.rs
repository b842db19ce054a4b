//! The textures that passes draw into.

use glam::UVec2;
use wgpu::{BindingResource, TextureFormat, TextureView};

use super::layouts::{Layouts, bind};

/// Light can be brighter than white until it is tone-mapped.
pub const COLOUR_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
/// In a pixel, when it has more than one. Every adapter offers this many.
pub const SAMPLES: u32 = 4;
/// Blurs are made at a size this many times smaller.
const BLUR_SHRINK: u32 = 4;

pub struct Targets {
    pub size: UVec2,
    pub samples: u32,
    /// The scene is drawn into the first, and post steps then take turns.
    pub pictures: [TextureView; 2],
    /// For each pixel: its normal's X and Y as the camera sees it, its nearness, and its ink.
    pub guide: TextureView,
    pub kept: TextureView,
    pub blurs: [TextureView; 2],
    depth: TextureView,
    /// What the first picture and the guide are resolved from. With one sample a pixel, they are one texel.
    pub multisampled: [TextureView; 2],
}

impl Targets {
    pub fn new(device: &wgpu::Device, size: UVec2, samples: u32) -> Self {
        let colour = |size| attachment(device, size, COLOUR_FORMAT, 1);

        Self {
            size,
            samples,
            pictures: [size; 2].map(colour),
            guide: colour(size),
            kept: colour(size),
            blurs: [(size / BLUR_SHRINK).max(UVec2::ONE); 2].map(colour),
            depth: attachment(device, size, DEPTH_FORMAT, samples),
            multisampled: [if samples > 1 { size } else { UVec2::ONE }; 2]
                .map(|size| attachment(device, size, COLOUR_FORMAT, SAMPLES)),
        }
    }

    pub fn begin_scene<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let colours = [(0, &self.pictures[0]), (1, &self.guide)].map(|(index, resolved)| {
            Some(wgpu::RenderPassColorAttachment {
                view: if self.samples > 1 { &self.multisampled[index] } else { resolved },
                resolve_target: (self.samples > 1).then_some(resolved),
                depth_slice: None,
                ops: wgpu::Operations::default(),
            })
        });
        begin_pass(encoder, &colours, &self.depth, 0.0)
    }
}

pub struct ShadowMap {
    pub side: u32,
    pub group: wgpu::BindGroup,
    depth: TextureView,
}

impl ShadowMap {
    pub fn new(device: &wgpu::Device, layouts: &Layouts, side: u32) -> Self {
        let depth = attachment(device, UVec2::splat(side), DEPTH_FORMAT, 1);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let group = bind(
            device,
            &layouts.shadow,
            [BindingResource::TextureView(&depth), BindingResource::Sampler(&sampler)],
        );

        Self { side, group, depth }
    }

    pub fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        begin_pass(encoder, &[], &self.depth, 1.0)
    }
}

pub fn attachment(
    device: &wgpu::Device,
    size: UVec2,
    format: TextureFormat,
    sample_count: u32,
) -> TextureView {
    let mut usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
    usage.set(
        wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST,
        sample_count == 1 && format.has_color_aspect(),
    );

    let descriptor =
        wgpu::TextureDescriptor { sample_count, usage, ..super::uploads::describe(size, format) };
    device.create_texture(&descriptor).create_view(&Default::default())
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color_attachments: &[Option<wgpu::RenderPassColorAttachment>],
    depth: &TextureView,
    farthest: f32,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments,
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(wgpu::Operations {
                load: wgpu::LoadOp::Clear(farthest),
                store: wgpu::StoreOp::Store,
            }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
