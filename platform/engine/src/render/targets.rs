//! The textures that passes draw into.

use super::Gpu;

pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// What the scene's pass needs besides the window's own frame.
pub struct Targets {
    pub size: wgpu::Extent3d,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

impl Targets {
    pub fn new(gpu: &Gpu, size: wgpu::Extent3d, samples: u32) -> Self {
        let attachment = |format| texture(&gpu.device, size, format, samples, wgpu::TextureUsages::empty());
        Self {
            size,
            depth: attachment(DEPTH_FORMAT),
            multisampled: (samples > 1).then(|| attachment(gpu.format)),
        }
    }

    pub fn begin_pass<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        frame: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'a> {
        let colour = wgpu::RenderPassColorAttachment {
            view: self.multisampled.as_ref().unwrap_or(frame),
            resolve_target: self.multisampled.is_some().then_some(frame),
            depth_slice: None,
            ops: wgpu::Operations::default(),
        };
        begin_pass(encoder, &[Some(colour)], &self.depth)
    }
}

pub struct ShadowMap {
    depth: wgpu::TextureView,
    pub group: wgpu::BindGroup,
}

impl ShadowMap {
    pub fn new(device: &wgpu::Device, layout: &wgpu::BindGroupLayout, side: u32) -> Self {
        let size = wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 };
        let depth = texture(device, size, DEPTH_FORMAT, 1, wgpu::TextureUsages::TEXTURE_BINDING);

        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let entries = [
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&depth) },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
        ];
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("shadow"),
            layout,
            entries: &entries,
        });

        Self { depth, group }
    }

    pub fn begin_pass<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        begin_pass(encoder, &[], &self.depth)
    }
}

fn texture(
    device: &wgpu::Device,
    size: wgpu::Extent3d,
    format: wgpu::TextureFormat,
    sample_count: u32,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&wgpu::TextureViewDescriptor::default())
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color_attachments: &[Option<wgpu::RenderPassColorAttachment>],
    depth: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments,
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: depth,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
