//! Meshes on the GPU.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use yanwu_sdk::view::Mesh;

use super::globals::linear;

/// Corners this close together are one corner of the outline.
const WELD: f32 = 1e-3;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct GpuVertex {
    position: Vec3,
    normal: Vec3,
    /// Shared by all facets that meet here, so that the outline has no gaps at a crease.
    outwards: Vec3,
    colour: Vec3,
}

pub const VERTEX_LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<GpuVertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3],
};

pub struct GpuMesh {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub index_count: u32,
    /// How far it reaches from its origin.
    pub radius: f32,
}

impl GpuMesh {
    /// Returns nothing for a mesh that has nothing to draw, or names a vertex that it lacks.
    pub fn upload(device: &wgpu::Device, mesh: &Mesh) -> Option<Self> {
        let indices = mesh.triangles.as_flattened();
        if *indices.iter().max()? as usize >= mesh.vertices.len() {
            tracing::warn!("a mesh names a vertex that it does not have, and is not drawn");
            return None;
        }

        let corner = |position: Vec3| (position / WELD).round().as_ivec3();
        let mut outwards = HashMap::new();
        for vertex in &mesh.vertices {
            *outwards.entry(corner(vertex.position)).or_insert(Vec3::ZERO) += vertex.normal;
        }

        let vertices = mesh.vertices.iter().map(|vertex| GpuVertex {
            position: vertex.position,
            normal: vertex.normal,
            outwards: outwards[&corner(vertex.position)].normalize_or(vertex.normal),
            colour: linear(vertex.colour).truncate(),
        });
        let buffer = |contents, usage| {
            device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
        };
        let vertices: Vec<_> = vertices.collect();

        Some(Self {
            vertices: buffer(bytemuck::cast_slice(&vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(indices), wgpu::BufferUsages::INDEX),
            index_count: indices.len() as u32,
            radius: vertices.iter().map(|vertex| vertex.position.length()).fold(0.0, f32::max),
        })
    }
}
