//! A mesh, ready to draw.

use std::cell::OnceCell;
use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3};
use yanwu_sdk::view::{Cover, Material, Part, Vertex};

use super::{Image, Shader, Skeleton, linear};
use crate::bounds::Bounds;
use crate::report::{Cause, require};

pub struct Model {
    pub pieces: Vec<Piece>,
    pub skeleton: Option<Rc<Skeleton>>,
    /// A box round the vertices that each joint moves, before it moves them. With no skeleton there is one.
    reaches: Vec<(usize, Bounds)>,
}

/// The triangles of one material.
pub struct Piece {
    pub points: Vec<Point>,
    pub triangles: Vec<[u32; 3]>,
    pub material: Material,
    pub image: Option<Rc<Image>>,
    pub shader: Option<Rc<Shader>>,
    /// The distances between which it is drawn.
    pub range: (f32, f32),
    /// The most joints that one of its vertices follows, rounded up to 1, 2 or 4.
    pub joints: u8,
    pub sways: bool,
    /// Its vertices and its indices.
    pub uploaded: OnceCell<[wgpu::Buffer; 2]>,
}

/// Mirrors the first half of `Corner` in `mesh.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Point {
    pub position: Vec3,
    pub normal: Vec3,
    /// Linear.
    pub colour: [f32; 4],
    pub uv: Vec2,
    pub sway: f32,
    pub dye: f32,
    pub rim: f32,
    pub glow: f32,
    pub weights: [f32; 4],
    pub joints: [u16; 4],
}

impl Model {
    pub const MOST_VERTICES: usize = 2_000_000;
    pub const MOST_TRIANGLES: usize = 4_000_000;
    const MOST_PIECES: usize = 1024;

    pub fn new(mut pieces: Vec<Piece>, skeleton: Option<Rc<Skeleton>>) -> Result<Self, Cause> {
        pieces.retain(|piece| !piece.triangles.is_empty());
        Self::check_size(pieces.iter())?;

        let mut reaches = vec![Bounds::EMPTY; skeleton.as_ref().map_or(1, |skeleton| skeleton.joint_count())];
        for piece in &mut pieces {
            let count = piece.points.len();
            require!(
                piece.triangles.as_flattened().iter().all(|&index| (index as usize) < count),
                "a triangle names a vertex past the last of {count}"
            );

            for point in &mut piece.points {
                require!(point.position.is_finite(), "a vertex is at {}", point.position);
                point.share_out(skeleton.is_some());
                piece.joints = piece.joints.max((point.influences().count() as u8).next_power_of_two());
                piece.sways |= point.sway != 0.0;

                for (joint, _) in point.influences() {
                    require!(joint < reaches.len(), "a vertex follows bone {joint}, which its rig lacks");
                    reaches[joint] = reaches[joint].union(Bounds::around(point.position, point.sway.abs()));
                }
            }
        }

        let reaches = reaches.into_iter().enumerate().filter(|(_, bounds)| !bounds.is_empty()).collect();
        Ok(Self { pieces, skeleton, reaches })
    }

    pub fn check_size<'a>(pieces: impl Iterator<Item = &'a Piece> + Clone) -> Result<(), Cause> {
        require!(
            pieces.clone().count() <= Self::MOST_PIECES,
            "it has more than {} parts or materials",
            Self::MOST_PIECES
        );
        let vertices: usize = pieces.clone().map(|piece| piece.points.len()).sum();
        let triangles: usize = pieces.map(|piece| piece.triangles.len()).sum();

        Self::check_counts(vertices, triangles)
    }

    pub fn check_counts(vertices: usize, triangles: usize) -> Result<(), Cause> {
        require!(vertices <= Self::MOST_VERTICES, "it has more than {} vertices", Self::MOST_VERTICES);
        require!(triangles <= Self::MOST_TRIANGLES, "it has more than {} triangles", Self::MOST_TRIANGLES);
        Ok(())
    }

    /// Those that are drawn at this distance.
    pub fn pieces_at(&self, distance: f32) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| (piece.range.0..piece.range.1).contains(&distance))
    }

    /// A box round it in its own space, with its joints moved so.
    pub fn bounds(&self, joints: &[Affine3A]) -> Bounds {
        let moved = |&(joint, bounds): &(usize, Bounds)| {
            joints.get(joint).map_or(bounds, |by| bounds.transformed(by))
        };
        self.reaches.iter().map(moved).fold(Bounds::EMPTY, Bounds::union)
    }
}

impl Piece {
    pub fn casts_shadow(&self) -> bool {
        self.material.cover != Cover::Translucent && !self.material.is_shadowless
    }

    pub fn new(part: Part, image: Option<Rc<Image>>, shader: Option<Rc<Shader>>) -> Self {
        Self {
            points: part.mesh.vertices.iter().map(|vertex| Point::new(vertex, &part.material)).collect(),
            triangles: part.mesh.triangles,
            material: part.material,
            image,
            shader,
            range: (part.near, part.far),
            joints: 1,
            sways: false,
            uploaded: OnceCell::new(),
        }
    }
}

impl Point {
    fn new(vertex: &Vertex, material: &Material) -> Self {
        Self {
            position: vertex.position,
            normal: vertex.normal.normalize_or(Vec3::Y),
            colour: linear(vertex.colour).into(),
            uv: vertex.uv,
            sway: vertex.sway,
            dye: vertex.is_dyed.into(),
            rim: material.rim,
            glow: material.glow,
            weights: vertex.weights.into(),
            joints: vertex.bones,
        }
    }

    /// Where it is with the joints moved so. With none, it stays.
    pub fn moved(&self, joints: &[Affine3A]) -> Vec3 {
        if joints.is_empty() {
            return self.position;
        }
        self.influences().map(|(joint, weight)| joints[joint].transform_point3(self.position) * weight).sum()
    }

    fn influences(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        self.joints.map(usize::from).into_iter().zip(self.weights).filter(|&(_, weight)| weight > 0.0)
    }

    /// Makes the weights add up to 1 with the heaviest first, so that the shader can leave out the rest.
    fn share_out(&mut self, has_skeleton: bool) {
        let mut shares = [0, 1, 2, 3].map(|index| (self.joints[index], self.weights[index].max(0.0)));
        shares.sort_by(|first, second| second.1.total_cmp(&first.1));
        let total: f32 = shares.iter().map(|(_, weight)| weight).sum();

        (self.joints, self.weights) = if has_skeleton && total.is_normal() {
            (shares.map(|(joint, _)| joint), shares.map(|(_, weight)| weight / total))
        } else {
            ([0; 4], [1.0, 0.0, 0.0, 0.0])
        };
    }
}
