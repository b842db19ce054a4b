//! Shapes beyond the plain solids, and ways to roughen and repeat them.

use std::f32::consts::TAU;

use earcut::Earcut;
use noise::{NoiseFn, Perlin};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Mesh, Vertex};

use crate::Model;

impl Model {
    /// An outline in the XY plane, given a thickness along Z. The outline may be concave and may run either
    /// way, but must not cross itself.
    pub fn extrude(outline: &[Vec2], thickness: f32, colour: Colour) -> Self {
        Self::bevelled(outline, thickness, 0.0, colour)
    }

    /// As [`Model::extrude`], with the edges of both faces cut back by `bevel`.
    pub fn bevelled(outline: &[Vec2], thickness: f32, bevel: f32, colour: Colour) -> Self {
        let rim = anticlockwise(outline);
        let face = inset(&rim, bevel);
        let half = thickness / 2.0;

        let ring = |points: &[Vec2], z: f32| points.iter().map(|point| point.extend(z)).collect();
        let sides =
            [ring(&face, -half), ring(&rim, bevel - half), ring(&rim, half - bevel), ring(&face, half)];
        let front = Self::face(&face, colour).at(0.0, 0.0, half);

        Self::loft(&sides, colour).faceted().with(front.clone().stretched(1.0, 1.0, -1.0)).with(front)
    }

    /// A filled outline in the XY plane, facing +Z. It may be concave, as for [`Model::extrude`].
    pub fn face(outline: &[Vec2], colour: Colour) -> Self {
        let mut indices: Vec<u32> = Vec::new();
        Earcut::new().earcut(outline.iter().map(Vec2::to_array), &[], &mut indices);

        let facing_front = |corners: &[u32]| {
            let [first, second, third] = [0, 1, 2].map(|corner| outline[corners[corner] as usize]);
            let is_anticlockwise = (second - first).perp_dot(third - first) > 0.0;
            if is_anticlockwise { [0, 1, 2] } else { [2, 1, 0] }.map(|corner| corners[corner])
        };
        Self(Mesh {
            vertices: outline.iter().map(|point| Vertex::new(point.extend(0.0), Vec3::Z, colour)).collect(),
            triangles: indices.chunks(3).map(facing_front).collect(),
        })
    }

    /// A tube through points that each have a radius. An end is open unless its radius is 0.
    pub fn tube(path: &[(Vec3, f32)], sides: u32, colour: Colour) -> Self {
        let mut frame = Quat::IDENTITY;

        let rings = path.iter().enumerate().map(|(index, &(centre, radius))| {
            let (before, after) = (path[index.saturating_sub(1)].0, path[(index + 1).min(path.len() - 1)].0);
            let axis = (frame * Vec3::Y).normalize();
            // Each ring turns as little as it can from the last, so that the tube never twists.
            frame = Quat::from_rotation_arc(axis, (after - before).normalize_or(axis)) * frame;

            let angles = (0..sides).map(|side| side as f32 / sides as f32 * TAU);
            angles.map(|angle| centre + frame * Vec3::new(angle.sin(), 0.0, angle.cos()) * radius).collect()
        });
        Self::loft(&rings.collect::<Vec<_>>(), colour)
    }

    /// A curved sheet of `columns` by `rows` cells, through the points that `place` gives for two numbers
    /// from 0 to 1. Seen from its front, the first runs to the right and the second runs up.
    pub fn patch(columns: u32, rows: u32, colour: Colour, place: impl Fn(f32, f32) -> Vec3) -> Self {
        Self::sheet(Vec2::ONE, columns, rows, colour).bent(|point| place(point.x + 0.5, 0.5 - point.z))
    }

    /// Moves each vertex by up to about `amount`, in lumps about `wavelength` across. Vertices that share a
    /// place move together, so no cracks open.
    pub fn roughened(self, amount: f32, wavelength: f32, seed: u32) -> Self {
        let perlin = Perlin::new(seed);
        // Far apart, so that the axes are unrelated, and off the lattice, where the noise is 0.
        let offsets = [0.37, 17.61, 41.29];

        self.bent(|point| {
            let sample = |offset: f32| perlin.get((point / wavelength + offset).as_dvec3().to_array()) as f32;
            point + Vec3::from(offsets.map(sample)) * amount
        })
    }

    /// Gives each vertex the normal that `normal` says, so that grass can be lit as the ground is, or a
    /// tree's crown as one ball.
    pub fn lit_as(mut self, normal: impl Fn(&Vertex) -> Vec3) -> Self {
        self.0.vertices.iter_mut().for_each(|vertex| vertex.normal = normal(vertex).normalize_or(Vec3::Y));
        self
    }

    /// Adds the back of each triangle, so that cloth can share a part with solids.
    pub fn backed(self) -> Self {
        let mut back = self.clone().lit_as(|vertex| -vertex.normal);
        back.0.triangles.iter_mut().for_each(|corners| corners.reverse());
        self.with(back)
    }

    /// This many of it, spread evenly round the Y axis.
    pub fn in_ring(self, count: u32) -> Self {
        let turns = (0..count).map(|index| Quat::from_rotation_y(index as f32 / count as f32 * TAU));
        turns.map(|turn| self.clone().turned(turn)).collect()
    }

    /// This many of it along X, centred where it is.
    pub fn in_row(self, count: u32, spacing: f32) -> Self {
        let offsets = (0..count).map(|index| (index as f32 - (count - 1) as f32 / 2.0) * spacing);
        offsets.map(|offset| self.clone().at(offset, 0.0, 0.0)).collect()
    }
}

fn anticlockwise(outline: &[Vec2]) -> Vec<Vec2> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let twice_area: f32 = edges.map(|(from, to)| from.perp_dot(*to)).sum();

    if twice_area < 0.0 { outline.iter().rev().copied().collect() } else { outline.to_vec() }
}

/// Moves each edge of an anticlockwise outline inwards.
fn inset(outline: &[Vec2], distance: f32) -> Vec<Vec2> {
    /// Keeps a needle-sharp corner from shooting across the shape.
    const LEAST_SPREAD: f32 = 0.2;

    let count = outline.len();
    let inwards =
        |edge: usize| (outline[(edge + 1) % count] - outline[edge % count]).normalize_or_zero().perp();

    let corners = outline.iter().enumerate().map(|(index, &corner)| {
        let (before, after) = (inwards(index + count - 1), inwards(index));
        corner + (before + after) / (1.0 + before.dot(after)).max(LEAST_SPREAD) * distance
    });
    corners.collect()
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use super::*;
    use crate::solids::tests::volume;

    const WHITE: Colour = Colour::WHITE;

    fn outline(corners: &[(f32, f32)]) -> Vec<Vec2> {
        corners.iter().copied().map(Vec2::from).collect()
    }

    #[test]
    fn shapes_are_closed_and_face_outwards() {
        let arch = [(0., 0.), (1., 0.), (1., 2.), (2., 2.), (2., 0.), (3., 0.), (3., 3.), (0., 3.)];
        let clockwise_square = outline(&[(0.0, 0.0), (0.0, 2.0), (2.0, 2.0), (2.0, 0.0)]);
        let spindle = [(Vec3::ZERO, 0.0), (Vec3::X, 1.0), (Vec3::X * 2.0, 1.0), (Vec3::X * 3.0, 0.0)];
        let cube = || Model::block(1.0, 1.0, 1.0, WHITE);

        let cases = [
            (Model::extrude(&outline(&arch), 2.0, WHITE), 14.0),
            (Model::extrude(&clockwise_square, 1.0, WHITE), 4.0),
            (Model::bevelled(&clockwise_square, 2.0, 0.5, WHITE), 4.0 + 7.0 / 3.0),
            (Model::tube(&spindle, 64, WHITE), PI * 5.0 / 3.0),
            (cube().at(0.0, 0.0, 3.0).in_ring(5), 5.0),
            (cube().in_row(3, 2.0), 3.0),
        ];
        for (model, expected) in cases {
            let measured = volume(model);
            assert!((measured / expected - 1.0).abs() < 0.01, "{measured} is not {expected}");
        }
    }

    #[test]
    fn too_few_points_make_nothing() {
        for model in [Model::extrude(&[], 1.0, WHITE), Model::tube(&[(Vec3::ZERO, 1.0)], 4, WHITE)] {
            assert!(Mesh::from(model).triangles.is_empty());
        }
    }

    #[test]
    fn a_backed_patch_faces_both_ways() {
        let mesh = Mesh::from(Model::patch(1, 1, WHITE, |right, up| Vec3::new(right, up, 0.0)).backed());
        let normals: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.normal).collect();

        assert_eq!(normals, [[Vec3::Z; 4], [Vec3::NEG_Z; 4]].concat());
    }

    #[test]
    fn roughening_opens_no_cracks() {
        let rough = || Model::ball(1.0, 12, WHITE).faceted().roughened(0.2, 0.7, 1);
        let strays = |vertex: &Vertex| (vertex.position.length() - 1.0).abs() > 0.03;

        assert!(Mesh::from(rough()).vertices.iter().any(strays));
        // Only a closed surface measures the same from everywhere.
        assert!((volume(rough()) - volume(rough().at(5.0, 5.0, 5.0))).abs() < 0.01);
    }
}
