//! What an actor touches, and whether each thing is ground or in its way.
//!
//! An actor is a small cylinder, its core, with a thick rim all round. Distances are measured from the
//! core, which touches nothing, so they stay well defined however hard the actor presses on a wall.

use rapier3d::parry::bounding_volume::BoundingVolume;
use rapier3d::parry::query;
use rapier3d::prelude::{Collider, Pose, Ray, Shape, Vector};
use yanwu_sdk::glam::Vec3;

use super::physics::{Owner, Physics};
use super::placement::{ours, theirs};
use super::{Actor, ActorId, Thing};

/// A ledge's top is looked for this far in from its edge.
const INSET: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Contact {
    pub owner: Owner,
    /// Which way the other thing's surface faces.
    pub normal: Vec3,
    /// How far they overlap, or below 0 how far apart they are. Of ground, this is measured straight up.
    pub depth: f32,
    pub is_ground: bool,
}

/// All that is within `margin` of an actor, which passes through the one that has `id`.
pub fn around(physics: &Physics, id: ActorId, actor: &Actor, margin: f32) -> Vec<Contact> {
    let near = actor.core().aabb(&actor.pose()).loosened(actor.rim() + margin);
    let mut contacts = Vec::new();

    for (handle, collider) in physics.queries(Some(id)).intersect_aabb_conservative(near) {
        let owner = physics.owner(handle);
        let with_part = |part: &dyn Shape| with_convex(actor, owner, collider, part, margin);

        if let Thing::Actor(other) = owner.thing {
            contacts.extend(physics.actor(other).and_then(|other| with_actor(actor, owner, &other)));
        } else if let Some(mesh) = collider.shape().as_trimesh() {
            // Asked as a whole, a mesh would give only its nearest wall, and hide its floor.
            let near = near.transform_by(&collider.position().inverse());
            contacts.extend(
                mesh.bvh().intersect_aabb(&near).filter_map(|index| with_part(&mesh.triangle(index))),
            );
        } else {
            contacts.extend(with_part(collider.shape()));
        }
    }
    contacts
}

/// Actors part sideways, and never stand on each other.
fn with_actor(actor: &Actor, owner: Owner, other: &Actor) -> Option<Contact> {
    let apart = actor.centre() - other.centre();
    let overlap = actor.radius + other.radius - apart.with_y(0.0).length();

    (apart.y.abs() < (actor.height + other.height) / 2.0).then(|| Contact {
        owner,
        normal: apart.with_y(0.0).normalize_or(Vec3::X),
        // The deepest contact is mended first, and a wall must not lose to this.
        depth: overlap.min(actor.stride()),
        is_ground: false,
    })
}

/// `part` is the collider's shape, or one of its triangles.
fn with_convex(
    actor: &Actor,
    owner: Owner,
    collider: &Collider,
    part: &dyn Shape,
    margin: f32,
) -> Option<Contact> {
    let (rim, place) = (actor.rim(), collider.position());
    let near = Pose::from_parts(place.translation - theirs(actor.centre()), place.rotation);
    let rough = query::contact(&Pose::IDENTITY, &actor.core(), &near, part, rim + margin).ok()??;

    // That search stops a degree or so short on a curve. Projecting its answer makes a face's normal exact.
    let from = actor.centre() + ours(rough.point1);
    let point = ours(part.project_point(place, theirs(from), true).point);
    let (normal, distance) = match (from - point).try_normalize() {
        Some(normal) if rough.dist > INSET => (normal, from.distance(point)),
        _ => (ours(rough.normal2).try_normalize()?, rough.dist),
    };

    if actor.can_stand_on(normal) {
        return Some(Contact { owner, normal, depth: (rim - distance) / normal.y, is_ground: true });
    }
    let wall = Contact { owner, normal, depth: rim - distance, is_ground: false };

    Some(as_ledge(actor, collider, wall, point, (from - point).with_y(0.0).length()).unwrap_or(wall))
}

/// A wall is ground if its top is low enough, and the rim then rolls over its edge. `point` is where
/// the wall is nearest, and `reach` how far that is from the core, on the level.
fn as_ledge(actor: &Actor, collider: &Collider, wall: Contact, point: Vec3, reach: f32) -> Option<Contact> {
    let (rim, highest) = (actor.rim(), actor.position.y + actor.step);

    if reach >= rim || point.y > highest {
        return None;
    }

    let above = (point - wall.normal.with_y(0.0).try_normalize()? * INSET).with_y(highest);
    let ray = Ray::new(theirs(above), Vector::NEG_Y);
    let top = collider.shape().cast_ray_and_get_normal(
        collider.position(),
        &ray,
        highest - point.y + INSET,
        true,
    )?;

    let normal = ours(top.normal);
    let resting_height = highest - top.time_of_impact + (rim * rim - reach * reach).sqrt() - rim;
    let ledge = Contact { normal, depth: resting_height - actor.position.y, is_ground: true, ..wall };

    (top.time_of_impact > 0.0 && actor.can_stand_on(normal)).then_some(ledge)
}
