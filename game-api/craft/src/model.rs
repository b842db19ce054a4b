//! A mesh under construction, and the ways to change it.

use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Mat3, Mat4, Quat, Vec3};
use yanwu_sdk::view::{Mesh, Vertex};

/// A mesh that is built up from solids. Collect or [`with`](Model::with) several to join them.
#[derive(Clone, Debug, Default)]
pub struct Model(pub(crate) Mesh);

impl Model {
    /// Adds another model's triangles.
    pub fn with(mut self, other: Self) -> Self {
        let offset = self.0.vertices.len() as u32;
        self.0.vertices.extend(other.0.vertices);
        self.0.triangles.extend(other.0.triangles.iter().map(|corners| corners.map(|index| index + offset)));
        self
    }

    /// Moves it.
    pub fn at(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Mat4::from_translation(Vec3::new(x, y, z)))
    }

    /// Turns it about the origin.
    pub fn turned(self, rotation: Quat) -> Self {
        self.transformed(Mat4::from_quat(rotation))
    }

    /// Scales it along each axis.
    pub fn stretched(self, x: f32, y: f32, z: f32) -> Self {
        self.transformed(Mat4::from_scale(Vec3::new(x, y, z)))
    }

    /// Adds its mirror image across the plane where x is 0.
    pub fn mirrored(self) -> Self {
        self.clone().with(self.stretched(-1.0, 1.0, 1.0))
    }

    /// Applies any transform, a reflection included.
    pub fn transformed(mut self, transform: Mat4) -> Self {
        let for_normals = Mat3::from_mat4(transform).inverse().transpose();

        for vertex in &mut self.0.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or(Vec3::Y);
        }
        if transform.determinant() < 0.0 {
            self.0.triangles.iter_mut().for_each(|corners| corners.reverse());
        }
        self
    }

    /// Moves each vertex to where `bend` says.
    pub fn bent(mut self, bend: impl Fn(Vec3) -> Vec3) -> Self {
        self.0.vertices.iter_mut().for_each(|vertex| vertex.position = bend(vertex.position));
        self.smoothed()
    }

    /// Gives each vertex the colour that `paint` says.
    pub fn painted(mut self, paint: impl Fn(&Vertex) -> Colour) -> Self {
        self.0.vertices.iter_mut().for_each(|vertex| vertex.colour = paint(vertex));
        self
    }

    /// Lets the wind carry each vertex as far as `sway` says for its place.
    pub fn swaying(mut self, sway: impl Fn(Vec3) -> f32) -> Self {
        self.0.vertices.iter_mut().for_each(|vertex| vertex.sway = sway(vertex.position));
        self
    }

    /// Lets a node's dye colour it. Paint it white or grey first.
    pub fn dyed(mut self) -> Self {
        self.0.vertices.iter_mut().for_each(|vertex| vertex.is_dyed = true);
        self
    }

    /// Lights each triangle as a flat facet.
    pub fn faceted(self) -> Self {
        let Mesh { vertices, triangles } = self.0;

        let mesh = Mesh {
            vertices: triangles.iter().flatten().map(|&index| vertices[index as usize]).collect(),
            triangles: (0..triangles.len() as u32).map(|face| [0, 1, 2].map(|n| face * 3 + n)).collect(),
        };
        Self(mesh).smoothed()
    }

    /// Sets each normal from the triangles that share its vertex.
    pub(crate) fn smoothed(mut self) -> Self {
        let Mesh { vertices, triangles } = &mut self.0;
        let mut sums = vec![Vec3::ZERO; vertices.len()];

        for corners in triangles.iter() {
            let [first, second, third] = corners.map(|index| vertices[index as usize].position);
            let weighted_normal = (second - first).cross(third - first);
            corners.iter().for_each(|&index| sums[index as usize] += weighted_normal);
        }
        for (vertex, sum) in vertices.iter_mut().zip(sums) {
            vertex.normal = sum.normalize_or(Vec3::Y);
        }
        self
    }
}

impl FromIterator<Model> for Model {
    fn from_iter<I: IntoIterator<Item = Model>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Model> for Mesh {
    fn from(model: Model) -> Self {
        model.0
    }
}
