//! Fits a collider's shape to a node's mesh.

use rapier3d::prelude::{Pose, SharedShape, TriMeshFlags};
use yanwu_sdk::glam::Vec3;

use super::placement::{REACH, is_within_reach, theirs};
use super::{Object, Placement};

/// Half the thickness that a box round a plane is given.
const THINNEST: f32 = 0.005;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Box,
    Ball,
    Capsule,
    Hull,
    Mesh,
}

#[derive(Default)]
pub struct Geometry {
    pub points: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// The shape, and its pose in the world.
pub fn fit(form: Form, geometry: Option<Geometry>, object: &Object) -> Result<(SharedShape, Pose), String> {
    let Geometry { points, triangles } = match geometry {
        Some(geometry) if geometry.triangles.is_empty() => return Err("its mesh has no triangles".to_owned()),
        Some(geometry) => geometry,
        None if matches!(form, Form::Hull | Form::Mesh) => return Err("its collider needs a mesh".to_owned()),
        None => Geometry { points: vec![Vec3::NEG_ONE, Vec3::ONE], triangles: Vec::new() },
    };

    if !object.transform.determinant().is_normal() {
        return Err("it has a collider, and a scale of 0".to_owned());
    }

    // Shapes cannot be scaled, mirrored or sheared, so that is done to the points.
    let stretch = object.placement.matrix().inverse() * object.transform;
    let points: Vec<_> = points.into_iter().map(|point| stretch.transform_point3(point)).collect();

    if !points.iter().copied().all(is_within_reach) {
        return Err(format!("its collider reaches beyond {REACH} m"));
    }

    let (low, high) =
        points.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), &point| (low.min(point), high.max(point)));
    let half = ((high - low) / 2.0).max(Vec3::splat(THINNEST));
    let centre = Placement {
        position: object.placement.matrix().transform_point3(low.midpoint(high)),
        ..object.placement
    };
    let centred = || points.iter().map(|&point| theirs(point - low.midpoint(high))).collect::<Vec<_>>();

    let shape = match form {
        Form::Box => SharedShape::cuboid(half.x, half.y, half.z),
        Form::Ball => SharedShape::ball(half.max_element()),
        Form::Capsule => {
            let radius = half.x.max(half.z);
            SharedShape::capsule_y((half.y - radius).max(0.0), radius)
        }
        Form::Hull => SharedShape::convex_hull(&centred())
            .filter(|hull| volume(hull) > 0.0)
            .ok_or("its mesh is flat, and has no hull; use a box or a mesh collider")?,
        Form::Mesh => {
            let flags = TriMeshFlags::MERGE_DUPLICATE_VERTICES | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
            SharedShape::trimesh_with_flags(centred(), triangles, flags)
                .map_err(|error| format!("its mesh cannot be a collider ({error})"))?
        }
    };
    Ok((shape, centre.pose()))
}

pub fn volume(shape: &SharedShape) -> f32 {
    shape.mass_properties(1.0).mass()
}
