//! What lies under the pointer.

use glam::Vec3;
use yanwu_sdk::view::{Pick, Ray};

use super::{Placed, Scene};
use crate::bounds::Bounds;

impl Scene {
    /// The same ray, with the first keyed mesh or terrain on it.
    pub fn pick(&self, ray: Ray) -> Ray {
        let is_crossed = |bounds: Bounds| bounds.span(ray.origin.into(), ray.direction.into()).is_some();

        let meshes = self.tree.meshes(is_crossed).filter(|placed| placed.node.key.is_some());
        let meshes = meshes.filter_map(|placed| Some((distance_to(placed, ray)?, placed.node.key)));
        let ground = self.land.as_ref().and_then(|land| Some((land.hit(ray.origin, ray.direction)?, None)));

        let nearest = meshes.chain(ground).min_by(|first, second| first.0.total_cmp(&second.0));
        Ray {
            pick: nearest.map(|(distance, key)| Pick { key, at: ray.origin + ray.direction * distance }),
            ..ray
        }
    }
}

fn distance_to(placed: &Placed, ray: Ray) -> Option<f32> {
    let nearest = placed.finest_pieces().filter_map(|piece| {
        let corners: Vec<_> = placed.corners_of(piece).collect();
        let triangles = piece.triangles.iter().map(|triangle| triangle.map(|index| corners[index as usize]));

        triangles.filter_map(|triangle| crossing(triangle, ray)).reduce(f32::min)
    });
    nearest.reduce(f32::min)
}

/// Solves for the distance and the two barycentric coordinates by Cramer's rule.
fn crossing([first, second, third]: [Vec3; 3], ray: Ray) -> Option<f32> {
    let (along, across, offset) = (second - first, third - first, ray.origin - first);
    let (normal, swept) = (along.cross(across), offset.cross(ray.direction));
    let volume = -ray.direction.dot(normal);

    let (u, v, distance) =
        (across.dot(swept) / volume, -along.dot(swept) / volume, offset.dot(normal) / volume);
    (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && distance >= 0.0).then_some(distance)
}
