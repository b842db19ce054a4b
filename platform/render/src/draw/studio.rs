//! Draws with no window, for tools, tests and benchmarks.

use glam::UVec2;
use image::RgbaImage;

use super::{Cost, Gpu, NoAdapter, Quality, Renderer, Target, targets};
use crate::scene::Scene;

pub struct Studio {
    pub gpu: Gpu,
    renderer: Renderer,
    canvas: wgpu::TextureView,
    size: UVec2,
}

impl Studio {
    pub fn open(size: UVec2) -> Result<Self, NoAdapter> {
        let gpu = Gpu::open(Gpu::instance(), None)?;
        let canvas = targets::attachment(&gpu.device, size, wgpu::TextureFormat::Rgba8UnormSrgb, 1);

        Ok(Self { renderer: Renderer::new(&gpu), gpu, canvas, size })
    }

    /// Builds a frame, for [`Studio::finish`].
    pub fn build(&mut self, scene: &mut Scene, quality: &Quality) -> (wgpu::CommandBuffer, Cost) {
        self.renderer.build(scene, &Target { view: &self.canvas, size: self.size, scale: 1.0 }, quality)
    }

    /// Submits what is waiting and any commands, and waits until the adapter has carried them out.
    pub fn finish(&self, commands: Option<wgpu::CommandBuffer>) -> Result<(), NoAdapter> {
        self.gpu.queue.submit(commands);
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(NoAdapter::because)
    }

    pub fn draw(&mut self, scene: &mut Scene, quality: &Quality) -> Result<Cost, NoAdapter> {
        let (commands, cost) = self.build(scene, quality);
        self.finish(Some(commands)).map(|()| cost)
    }

    /// The last frame that was drawn.
    pub fn picture(&self) -> Result<RgbaImage, NoAdapter> {
        let (device, texture) = (&self.gpu.device, self.canvas.texture());
        let row = (self.size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row) * u64::from(self.size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });

        let mut encoder = device.create_command_encoder(&Default::default());
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., drop);
        self.finish(Some(encoder.finish()))?;

        let bytes = buffer.get_mapped_range(..);
        let pixels = bytes.as_chunks::<4>().0;
        Ok(RgbaImage::from_fn(self.size.x, self.size.y, |x, y| pixels[(y * row / 4 + x) as usize].into()))
    }
}
