//! Puts buffers and textures on the GPU.

use std::f64::consts::TAU;

use bytemuck::Pod;
use glam::UVec2;
use image::imageops::{self, FilterType};
use noise::{NoiseFn, Perlin};
use wgpu::util::{BufferInitDescriptor, DeviceExt, TextureDataOrder};
use wgpu::{BindingResource, BufferUsages, FilterMode, TextureFormat};

use super::Gpu;
use super::layouts::{Layouts, bind};
use crate::resources::{Image, Piece, Sampling};

/// A buffer that is filled anew for each frame, and grows to fit.
pub struct Refill(pub wgpu::Buffer);

impl Refill {
    pub fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        Self::with_size(gpu, usage, 256)
    }

    pub fn fill(&mut self, gpu: &Gpu, items: &[impl Pod]) {
        self.fill_from(gpu, (items.len(), items.iter().copied()));
    }

    /// Writes this many items straight to where the GPU takes them from.
    pub fn fill_from<T: Pod>(&mut self, gpu: &Gpu, (count, items): (usize, impl Iterator<Item = T>)) {
        let Some(size) = wgpu::BufferSize::new((count * size_of::<T>()) as u64) else { return };
        if size.get() > self.0.size() {
            *self = Self::with_size(gpu, self.0.usage(), size.get().next_power_of_two());
        }

        if let Some(mut staging) = gpu.queue.write_buffer_with(&self.0, 0, size) {
            let places = staging.chunks_exact_mut(size_of::<T>());
            places.zip(items).for_each(|(place, item)| place.copy_from_slice(bytemuck::bytes_of(&item)));
        }
    }

    fn with_size(gpu: &Gpu, usage: BufferUsages, size: u64) -> Self {
        let usage = usage | BufferUsages::COPY_DST;
        Self(gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        }))
    }
}

pub fn buffer(gpu: &Gpu, items: &[impl Pod], usage: BufferUsages) -> wgpu::Buffer {
    gpu.device.create_buffer_init(&BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(items),
        usage,
    })
}

/// Its vertices and its indices.
pub fn buffers_of<'a>(gpu: &Gpu, piece: &'a Piece) -> &'a [wgpu::Buffer; 2] {
    let upload = || {
        [buffer(gpu, &piece.points, BufferUsages::VERTEX), buffer(gpu, &piece.triangles, BufferUsages::INDEX)]
    };
    piece.uploaded.get_or_init(upload)
}

pub fn group_of<'a>(gpu: &Gpu, layouts: &Layouts, image: &'a Image) -> &'a wgpu::BindGroup {
    image.uploaded.get_or_init(|| {
        let size = UVec2::from(image.pixels.dimensions());
        let mip_level_count = size.max_element().ilog2() + 1;
        let (mut bytes, mut last) = (image.pixels.to_vec(), None);

        for level in 1..mip_level_count {
            let size = (size >> level).max(UVec2::ONE);
            let halved = imageops::resize(
                last.as_ref().unwrap_or(&image.pixels),
                size.x,
                size.y,
                FilterType::Triangle,
            );
            bytes.extend_from_slice(last.insert(halved));
        }

        let view = texture(
            gpu,
            wgpu::TextureDescriptor { mip_level_count, ..describe(size, TextureFormat::Rgba8UnormSrgb) },
            &bytes,
        );
        let sampler = sampler(gpu, image.sampling, FilterMode::Linear);
        bind(
            &gpu.device,
            &layouts.material,
            [BindingResource::TextureView(&view), BindingResource::Sampler(&sampler)],
        )
    })
}

pub fn describe(size: UVec2, format: TextureFormat) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

pub fn texture(gpu: &Gpu, descriptor: wgpu::TextureDescriptor, texels: &[impl Pod]) -> wgpu::TextureView {
    let bytes = bytemuck::cast_slice(texels);
    gpu.device
        .create_texture_with_data(&gpu.queue, &descriptor, TextureDataOrder::LayerMajor, bytes)
        .create_view(&Default::default())
}

pub fn sampler(gpu: &Gpu, Sampling { wrap, magnify }: Sampling, mipmap_filter: FilterMode) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wrap[0],
        address_mode_v: wrap[1],
        mag_filter: magnify,
        min_filter: FilterMode::Linear,
        mipmap_filter,
        ..Default::default()
    })
}

/// A tile of smooth noise, each channel twice as fine as the last, so that one fetch gives four octaves.
pub fn noise(gpu: &Gpu) -> wgpu::TextureView {
    const SIDE: u32 = 128;
    let perlin = Perlin::new(1624);

    // Two circles in four dimensions make it repeat along both sides.
    let texel = |index: u32| {
        let [across, down] =
            [index % SIDE, index / SIDE].map(|place| (f64::from(place) / f64::from(SIDE) * TAU).sin_cos());
        [0.6, 1.2, 2.4, 4.8].map(|radius: f64| {
            let point = [across.0, across.1, down.0, down.1].map(|axis| axis * radius + radius * 7.3);
            (127.5 + 170.0 * perlin.get(point)) as u8
        })
    };
    let texels: Vec<_> = (0..SIDE * SIDE).map(texel).collect();

    texture(gpu, describe(UVec2::splat(SIDE), TextureFormat::Rgba8Unorm), &texels)
}
