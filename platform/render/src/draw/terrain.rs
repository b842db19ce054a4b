//! Draws the land as pages. All pages share one grid of indices for each level of detail, and the vertex
//! shader raises it. Where a page meets a coarser one, its edge keeps to that one's corners, so no crack opens.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, UVec2, Vec2, Vec3, Vec4};
use wgpu::{BindingResource, BufferUsages, FilterMode, TextureFormat};

use super::globals::Globals;
use super::layouts::{Layouts, bind};
use super::uploads::{self, Refill};
use super::{Gpu, Pass, Quality};
use crate::bounds::Frustum;
use crate::resources::{LEVELS, Land, PAGE, Sampling, linear};

/// Mirrors `Page` in `land.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Page {
    first_corner: UVec2,
    /// The corners between vertices along its west, east, north and south edges.
    strides: [u32; 4],
    lamps: u32,
}

/// Mirrors `Land` in `land.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Description {
    /// Each surface's first colour, and then each one's second.
    surfaces: [[Vec4; 8]; 2],
    cliff: Vec4,
    peak: Vec4,
    shallow: Vec4,
    deep: Vec4,
    origin: Vec2,
    size: Vec2,
    peak_heights: [f32; 2],
    spacing: f32,
    water_level: f32,
}

pub struct Pages {
    grids: Vec<wgpu::Buffer>,
    pages: Refill,
    /// Which of the pages are at each level.
    levels: Vec<Range<u32>>,
}

impl Pages {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            grids: (0..LEVELS)
                .map(|level| uploads::buffer(gpu, &grid(1 << level), BufferUsages::INDEX))
                .collect(),
            pages: Refill::new(gpu, BufferUsages::VERTEX),
            levels: Vec::new(),
        }
    }

    pub fn choose(&mut self, gpu: &Gpu, land: &Land, globals: &Globals, quality: &Quality) {
        let seen = Frustum::new(globals.camera);
        let level_of = |page: IVec2| land.level(page, globals.eye.into(), quality.detail);

        let in_sight = land.all_pages().filter(|&(_, bounds)| seen.sees(bounds)).map(|(page, bounds)| {
            let level = level_of(page.as_ivec2());
            let sides = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];
            let strides = sides.map(|side| 1 << level_of(page.as_ivec2() + side).max(level));
            (level, Page { first_corner: page * PAGE, strides, lamps: globals.lamps_on(bounds) })
        });
        let mut in_sight: Vec<_> = in_sight.collect();
        in_sight.sort_by_key(|&(level, _)| level);

        let first_at = |level| in_sight.partition_point(|&(other, _)| other < level) as u32;
        self.levels = (0..LEVELS).map(|level| first_at(level)..first_at(level + 1)).collect();
        self.pages.fill(gpu, &in_sight.iter().map(|&(_, page)| page).collect::<Vec<_>>());
    }

    pub fn draw(&self, pass: &mut Pass) {
        pass.raw.set_vertex_buffer(0, self.pages.0.slice(..));

        for (grid, pages) in self.grids.iter().zip(&self.levels).filter(|(_, pages)| !pages.is_empty()) {
            pass.draw_indexed(grid, pages.clone());
        }
    }
}

/// A vertex's index is its place in the page, row by row.
fn grid(stride: u32) -> Vec<u32> {
    let places = || (0..PAGE).step_by(stride as usize);
    let cell = |x: u32, z: u32| {
        [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)]
            .map(|(east, south)| (z + south * stride) * (PAGE + 1) + x + east * stride)
    };
    places().flat_map(|z| places().flat_map(move |x| cell(x, z))).collect()
}

pub fn group_of<'a>(gpu: &Gpu, layouts: &Layouts, land: &'a Land) -> &'a wgpu::BindGroup {
    land.uploaded.get_or_init(|| {
        let bytes = |texel: &dyn Fn(IVec2) -> [u8; 4]| {
            let texels: Vec<_> = land.places().map(texel).collect();
            uploads::texture(gpu, uploads::describe(land.size, TextureFormat::Rgba8Unorm), &texels)
        };
        let heights: Vec<_> = land.terrain.corners.iter().map(|corner| corner.height).collect();

        bind(
            &gpu.device,
            &layouts.land,
            [
                uploads::buffer(gpu, &[describe(land)], BufferUsages::UNIFORM).as_entire_binding(),
                BindingResource::TextureView(&uploads::texture(
                    gpu,
                    uploads::describe(land.size, TextureFormat::R32Float),
                    &heights,
                )),
                BindingResource::TextureView(&bytes(&|place| relief(land, place))),
                BindingResource::TextureView(&bytes(&|place| shares(land, place, 0))),
                BindingResource::TextureView(&bytes(&|place| shares(land, place, 4))),
                BindingResource::Sampler(&uploads::sampler(gpu, Sampling::CLAMPED, FilterMode::Nearest)),
            ],
        )
    })
}

fn describe(Land { terrain, size, .. }: &Land) -> Description {
    let surface = |index: usize| {
        terrain.surfaces.get(index).map_or([Vec4::ZERO; 2], |surface| [surface.0, surface.1].map(linear))
    };

    Description {
        surfaces: [0, 1].map(|which| std::array::from_fn(|index| surface(index)[which])),
        cliff: linear(terrain.cliff),
        peak: linear(terrain.peak.0),
        shallow: terrain.water.map_or(Vec4::ZERO, |water| linear(water.shallow)),
        deep: terrain.water.map_or(Vec4::ZERO, |water| linear(water.deep)),
        origin: terrain.origin,
        size: size.as_vec2(),
        peak_heights: terrain.peak.1,
        spacing: terrain.spacing,
        water_level: terrain.water.map_or(-1e9, |water| water.level),
    }
}

/// The normal's X and Z, the shade, and the depth of water from -0.5 to 2.5.
fn relief(land: &Land, place: IVec2) -> [u8; 4] {
    let fall = |along: IVec2| land.corner(place - along).height - land.corner(place + along).height;
    let normal = Vec3::new(fall(IVec2::X), 2.0 * land.terrain.spacing, fall(IVec2::Y)).normalize_or(Vec3::Y);

    let corner = land.corner(place);
    let depth = land.terrain.water.map_or(-1.0, |water| water.level - corner.height);
    let byte = |share: f32| (share * 255.0).round() as u8;

    [byte(normal.x / 2.0 + 0.5), byte(normal.z / 2.0 + 0.5), corner.shade, byte((depth + 0.5) / 3.0)]
}

/// How much of the ground round a corner is of each of four surfaces.
fn shares(land: &Land, place: IVec2, first: u8) -> [u8; 4] {
    let mut shares = [0; 4];

    for (x, z) in [-1, 0, 1].into_iter().flat_map(|x| [(x, -1), (x, 0), (x, 1)]) {
        let surface = land.corner(place + IVec2::new(x, z)).surface;
        if let Some(share) = shares.get_mut(usize::from(surface.wrapping_sub(first))) {
            *share += [91, 28, 13][(x * x + z * z) as usize];
        }
    }
    shares
}
