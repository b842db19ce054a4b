//! Culls a scene's nodes, and groups those that share a mesh into one draw.

use std::collections::HashMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec4};
use yanwu_sdk::view::{MeshId, Node};

use super::globals::{Globals, linear};
use super::meshes::GpuMesh;
use crate::scene::Scene;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    transform: Mat4,
    tint: Vec4,
    /// Gloss, glow and outline.
    finish: Vec4,
}

pub const INSTANCE_LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4,
    ],
};

pub struct Batch<'a> {
    mesh: &'a GpuMesh,
    instances: Range<u32>,
}

#[derive(Default)]
pub struct Batches<'a> {
    pub instances: Vec<Instance>,
    pub casters: Vec<Batch<'a>>,
    pub opaque: Vec<Batch<'a>>,
    pub outlined: Vec<Batch<'a>>,
    /// From the farthest to the nearest.
    pub translucent: Vec<Batch<'a>>,
}

type Drawable<'a> = (&'a Node, &'a GpuMesh);

impl<'a> Batches<'a> {
    pub fn gather(scene: &'a Scene, meshes: &'a HashMap<MeshId, GpuMesh>, globals: &Globals) -> Self {
        let drawables = scene.nodes.values().filter_map(|node| Some((node, meshes.get(&mesh_of(node)?)?)));
        let (mut solid, mut clear): (Vec<_>, Vec<_>) =
            drawables.partition(|(node, _)| node.tint.0[3] == u8::MAX);

        let distance = |(node, _): &Drawable| node.transform.w_axis.truncate().distance(scene.camera.eye);
        // Views add their ground first. Drawn last, it is shaded only where nothing stands before it.
        solid.sort_by_key(|(node, _)| std::cmp::Reverse(mesh_of(node)));
        clear.sort_by(|first, second| distance(second).total_cmp(&distance(first)));

        let (seen, sunlit) = (sides(globals.camera), sides(globals.sun_camera));
        let mut batches = Self::default();

        batches.casters = batches.group(solid.iter().filter(|drawable| drawable.0.glow < 1.0), &sunlit);
        batches.opaque = batches.group(solid.iter(), &seen);
        batches.outlined = batches.group(solid.iter().filter(|(node, _)| node.outline > 0.0), &seen);
        batches.translucent = batches.group(clear.iter(), &seen);
        batches
    }

    fn group<'b>(
        &mut self,
        drawables: impl Iterator<Item = &'b Drawable<'a>>,
        sides: &[Vec4; 4],
    ) -> Vec<Batch<'a>>
    where
        'a: 'b,
    {
        let mut batches: Vec<Batch> = Vec::new();

        for &(node, mesh) in drawables.filter(|drawable| is_within(drawable, sides)) {
            let index = self.instances.len() as u32;
            let finish = Vec4::new(node.gloss, node.glow, node.outline, 0.0);
            self.instances.push(Instance { transform: node.transform, tint: linear(node.tint), finish });

            match batches.last_mut() {
                Some(last) if std::ptr::eq(last.mesh, mesh) => last.instances.end += 1,
                _ => batches.push(Batch { mesh, instances: index..index + 1 }),
            }
        }
        batches
    }
}

pub fn draw(
    pass: &mut wgpu::RenderPass,
    pipeline: &wgpu::RenderPipeline,
    batches: &[Batch],
    instances: &wgpu::Buffer,
) {
    if batches.is_empty() {
        return;
    }
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(1, instances.slice(..));

    for Batch { mesh, instances } in batches {
        pass.set_vertex_buffer(0, mesh.vertices.slice(..));
        pass.set_index_buffer(mesh.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..mesh.index_count, 0, instances.clone());
    }
}

/// The four side planes of what a camera sees, facing inwards.
fn sides(camera: Mat4) -> [Vec4; 4] {
    let [x, y, w] = [0, 1, 3].map(|index| camera.row(index));
    [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length())
}

fn is_within((node, mesh): &Drawable, sides: &[Vec4; 4]) -> bool {
    let Mat4 { x_axis, y_axis, z_axis, w_axis: origin } = node.transform;
    let radius = mesh.radius * x_axis.length().max(y_axis.length()).max(z_axis.length());

    sides.iter().all(|side| side.dot(origin) > -radius)
}

fn mesh_of(node: &Node) -> Option<MeshId> {
    if let yanwu_sdk::view::Content::Mesh(mesh) = node.content { Some(mesh) } else { None }
}
