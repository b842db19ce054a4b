//! The solids that models start from.

use std::f32::consts::{PI, TAU};

use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::{Mesh, Vertex};

use crate::Model;

impl Model {
    /// A surface through rings of equally many points. Seen from above, each ring runs anticlockwise,
    /// and the rings go up the outside.
    pub fn loft(rings: &[Vec<Vec3>], colour: Colour) -> Self {
        let sides = rings.first().map_or(0, Vec::len) as u32;
        let index = |ring: u32, side: u32| ring * sides + side % sides;

        let quads = (1..rings.len() as u32).flat_map(|ring| {
            (0..sides).map(move |side| {
                [index(ring - 1, side), index(ring - 1, side + 1), index(ring, side + 1), index(ring, side)]
            })
        });
        Self::from_quads(rings.iter().flatten().copied(), quads, colour)
    }

    /// Spins a profile of `(radius, height)` points, listed from the bottom up, about the Y axis.
    pub fn lathe(profile: &[(f32, f32)], sides: u32, colour: Colour) -> Self {
        let ring = |&(radius, height): &(f32, f32)| {
            let angles = (0..sides).map(|side| (side as f32 + 0.5) / sides as f32 * TAU);
            angles.map(|angle| Vec3::new(radius * angle.sin(), height, radius * angle.cos())).collect()
        };
        Self::loft(&profile.iter().map(ring).collect::<Vec<_>>(), colour)
    }

    /// A sphere about the origin.
    pub fn ball(radius: f32, sides: u32, colour: Colour) -> Self {
        let bands = (sides / 2).max(2);
        let angles = (0..=bands).map(|band| band as f32 / bands as f32 * PI);
        let profile: Vec<_> = angles.map(|angle| (radius * angle.sin(), -radius * angle.cos())).collect();

        Self::lathe(&profile, sides, colour)
    }

    /// A box that stands on the origin.
    pub fn block(width: f32, height: f32, depth: f32, colour: Colour) -> Self {
        let corner = 0.5_f32.sqrt();
        let profile = [(0.0, 0.0), (corner, 0.0), (corner, 1.0), (0.0, 1.0)];

        Self::lathe(&profile, 4, colour).stretched(width, height, depth).faceted()
    }

    /// A round bar between two points.
    pub fn rod(from: Vec3, to: Vec3, radius: f32, colour: Colour) -> Self {
        let length = from.distance(to);
        let profile = [(0.0, 0.0), (radius, 0.0), (radius, length), (0.0, length)];

        Self::lathe(&profile, 6, colour)
            .turned(Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y)))
            .at(from.x, from.y, from.z)
    }

    /// A flat outline in the XY plane, given a thickness along Z. The outline runs anticlockwise, and
    /// all of it must be in sight of its own centre.
    pub fn plate(outline: &[(f32, f32)], thickness: f32, colour: Colour) -> Self {
        let centre = outline.iter().map(|&point| Vec2::from(point)).sum::<Vec2>() / outline.len() as f32;
        let rim = |z: f32| outline.iter().map(|&(x, y)| Vec3::new(x, y, z)).collect();
        let hub = |z: f32| vec![centre.extend(z); outline.len()];
        let half = thickness / 2.0;

        Self::loft(&[hub(-half), rim(-half), rim(half), hub(half)], colour).faceted()
    }

    /// A level sheet of `columns` by `rows` cells, centred on the origin and facing up.
    pub fn sheet(size: Vec2, columns: u32, rows: u32, colour: Colour) -> Self {
        let cells = Vec2::new(columns as f32, rows as f32);
        let index = move |column: u32, row: u32| row * (columns + 1) + column;

        let points = (0..=rows).flat_map(|row| {
            (0..=columns).map(move |column| {
                let point = (Vec2::new(column as f32, row as f32) / cells - 0.5) * size;
                Vec3::new(point.x, 0.0, point.y)
            })
        });
        let quads = (0..rows).flat_map(|row| {
            (0..columns).map(move |column| {
                [
                    index(column, row),
                    index(column, row + 1),
                    index(column + 1, row + 1),
                    index(column + 1, row),
                ]
            })
        });
        Self::from_quads(points, quads, colour)
    }

    fn from_quads(
        points: impl Iterator<Item = Vec3>,
        quads: impl Iterator<Item = [u32; 4]>,
        colour: Colour,
    ) -> Self {
        let vertices: Vec<_> = points.map(|position| Vertex::new(position, Vec3::Y, colour)).collect();
        let has_area = |corners: &[u32; 3]| {
            let [first, second, third] = corners.map(|index| vertices[index as usize].position);
            (second - first).cross(third - first).length_squared() > 1e-14
        };
        let triangles = quads.flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).filter(has_area).collect();

        Self(Mesh { vertices, triangles }).smoothed()
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Positive only if the triangles face outwards.
    pub fn volume(model: Model) -> f32 {
        let Mesh { vertices, triangles } = model.into();
        let corners = triangles.iter().map(|corners| corners.map(|index| vertices[index as usize].position));
        corners.map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
    }

    #[test]
    fn solids_are_closed_and_face_outwards() {
        let white = Colour::WHITE;
        let cases = [
            (Model::block(1.0, 2.0, 3.0, white), 6.0),
            (Model::ball(1.0, 64, white), 4.0 / 3.0 * PI),
            (Model::plate(&[(0.0, 0.0), (2.0, 0.0), (0.0, 2.0)], 0.5, white), 1.0),
            (Model::rod(Vec3::ONE, Vec3::new(1.0, 1.0, 3.0), 1.0, white), 3.0 * 3.0_f32.sqrt()),
            (Model::block(1.0, 1.0, 1.0, white).at(2.0, 0.0, 0.0).mirrored(), 2.0),
        ];

        for (model, expected) in cases {
            let measured = volume(model);
            assert!((measured / expected - 1.0).abs() < 0.01, "{measured} is not {expected}");
        }
    }

    #[test]
    fn a_sheet_faces_up() {
        let mesh = Mesh::from(Model::sheet(Vec2::ONE, 2, 3, Colour::WHITE));

        assert_eq!(mesh.triangles.len(), 12);
        assert!(mesh.vertices.iter().all(|vertex| vertex.normal == Vec3::Y));
    }
}
