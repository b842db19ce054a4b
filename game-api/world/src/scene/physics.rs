//! A scene's bodies and its actors in rapier.

use std::collections::BTreeMap;

use rapier3d::parry::partitioning::Bvh;
use rapier3d::parry::query::DefaultQueryDispatcher;
use rapier3d::prelude::{
    ColliderBuilder, ColliderHandle, PhysicsWorld, Pose, QueryFilter, QueryPipeline, RigidBody,
    RigidBodyBuilder, RigidBodyHandle,
};
use yanwu_sdk::glam::Vec3;

use super::object::Body;
use super::placement::{is_within_reach, theirs};
use super::{Actor, ActorId, Motion, Object, ObjectId, Placement, Scene, Thing, shapes};

/// What an impulse can give a body, in metres and in radians a second.
const FASTEST: f32 = 100.0;

pub struct Physics {
    world: PhysicsWorld,
    /// Rapier's own index is right only just after a step, and a view takes none.
    index: Bvh,
    movers: BTreeMap<ObjectId, Mover>,
    actors: BTreeMap<ActorId, (Actor, ColliderHandle)>,
    owners: BTreeMap<u32, Owner>,
}

struct Mover {
    handle: RigidBodyHandle,
    motion: Motion,
}

/// Whose a collider is.
#[derive(Clone, Copy)]
pub struct Owner {
    pub thing: Thing,
    /// The moving body that it is part of.
    pub carrier: Option<ObjectId>,
    pub is_dynamic: bool,
}

impl Physics {
    pub fn new(scene: &Scene) -> Self {
        let mut physics = Self {
            world: PhysicsWorld::new(),
            index: Bvh::new(),
            movers: BTreeMap::new(),
            actors: BTreeMap::new(),
            owners: BTreeMap::new(),
        };
        let mut volumes = vec![0.0; scene.objects().len()];

        for object in scene.objects() {
            if let (Some(solid), Some(carrier)) = (object.solid(), object.carrier) {
                volumes[carrier.index()] += shapes::volume(&solid.shape);
            }
        }

        for object in scene.objects() {
            let carrier = object.carrier.and_then(|carrier| scene.object(carrier));

            physics.add_body(object);
            physics.add_collider(object, carrier, carrier.map_or(0.0, |carrier| volumes[carrier.id.index()]));
        }
        physics
    }

    fn add_body(&mut self, object: &Object) {
        let builder = match object.body {
            Body::Fixed => return,
            Body::Kinematic => RigidBodyBuilder::kinematic_position_based(),
            // Without damping, a ball would roll for ever.
            Body::Dynamic { .. } => RigidBodyBuilder::dynamic().ccd_enabled(true).angular_damping(0.5),
        };
        let handle = self.world.insert_body(builder.pose(object.placement.pose()));
        let motion =
            Motion { object: object.id, placement: object.placement, velocity: Vec3::ZERO, spin: Vec3::ZERO };

        self.movers.insert(object.id, Mover { handle, motion });
    }

    /// `volume` is that of the carrier's colliders together, through which its mass is spread.
    fn add_collider(&mut self, object: &Object, carrier: Option<&Object>, volume: f32) {
        let Some(solid) = object.solid() else { return };
        let density = carrier.and_then(|carrier| match carrier.body {
            Body::Dynamic { mass } => Some(mass / volume),
            _ => None,
        });

        let builder = ColliderBuilder::new(solid.shape.clone())
            .position(carrier.map_or(solid.pose, |carrier| carrier.placement.pose().inv_mul(&solid.pose)))
            .density(density.unwrap_or(0.0))
            .friction(solid.friction)
            .restitution(solid.bounce);
        let body = carrier.map(|carrier| self.movers[&carrier.id].handle);
        let handle = self.world.insert_collider(builder, body);

        let owner =
            Owner { thing: Thing::Object(object.id), carrier: object.carrier, is_dynamic: density.is_some() };
        self.owners.insert(slot(handle), owner);
        self.reindex(handle);
    }

    pub fn step(&mut self, seconds: f32) {
        self.world.integration_parameters.dt = seconds;
        self.world.step();

        for mover in self.movers.values_mut() {
            let body = &self.world.bodies[mover.handle];
            let placement = Placement::of(body.position());

            if placement != mover.motion.placement {
                for &handle in body.colliders() {
                    reindex(&mut self.index, &self.world, handle);
                }
            }
            mover.motion = mover.motion.onward_to(placement, seconds);
        }
    }

    pub fn motions(&self) -> impl Iterator<Item = Motion> {
        self.movers.values().map(|mover| mover.motion)
    }

    pub fn motion(&self, body: ObjectId) -> Option<Motion> {
        self.movers.get(&body).map(|mover| mover.motion)
    }

    /// What takes an object from where it started to where it is.
    pub fn displacement(&self, scene: &Scene, object: &Object) -> Pose {
        let Some(carrier) = object.carrier.and_then(|carrier| scene.object(carrier)) else {
            return Pose::IDENTITY;
        };

        self.movers[&carrier.id].motion.placement.pose() * carrier.placement.pose().inverse()
    }

    pub fn set_motion(&mut self, mut motion: Motion) {
        let Some(mover) = self.movers.get_mut(&motion.object).filter(|_| motion.is_sound()) else { return };

        if !motion.placement.rotation.is_normalized() {
            motion.placement.rotation = motion.placement.rotation.normalize();
        }
        mover.motion = motion;

        let (body, pose) = (&mut self.world.bodies[mover.handle], motion.placement.pose());
        body.set_position(pose, true);
        body.set_linvel(theirs(motion.velocity), true);
        body.set_angvel(theirs(motion.spin), true);

        for handle in body.colliders().to_vec() {
            let collider = &mut self.world.colliders[handle];

            collider.set_position(pose * *collider.position_wrt_parent().unwrap_or(&Pose::IDENTITY));
            self.reindex(handle);
        }
    }

    /// Has a kinematic body arrive there at the end of the next step.
    pub fn steer(&mut self, body: ObjectId, placement: Placement) {
        if let Some(body) = self.body_mut(body) {
            body.set_next_kinematic_position(placement.pose());
        }
    }

    /// With no point, it is struck at its centre of mass.
    pub fn push(&mut self, body: ObjectId, impulse: Vec3, point: Option<Vec3>) {
        let is_sound = impulse.length().is_finite() && point.is_none_or(is_within_reach);
        let Some(body) = self.body_mut(body).filter(|body| is_sound && body.is_dynamic()) else { return };

        let impulse = theirs(impulse.clamp_length_max(body.mass() * FASTEST));
        body.apply_impulse_at_point(impulse, point.map_or(body.center_of_mass(), theirs), true);
        body.set_linvel(body.linvel().clamp_length_max(FASTEST), true);
        body.set_angvel(body.angvel().clamp_length_max(FASTEST), true);
    }

    pub fn body(&self, body: ObjectId) -> Option<&RigidBody> {
        self.world.bodies.get(self.movers.get(&body)?.handle)
    }

    fn body_mut(&mut self, body: ObjectId) -> Option<&mut RigidBody> {
        self.world.bodies.get_mut(self.movers.get(&body)?.handle)
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor> {
        self.actors.get(&id).map(|&(actor, _)| actor)
    }

    pub fn put_actor(&mut self, id: ActorId, actor: Actor) {
        let handle = match self.actors.get(&id) {
            Some(&(old, handle)) if (old.radius, old.height) == (actor.radius, actor.height) => handle,
            _ => {
                self.remove_actor(id);
                self.world.insert_collider(ColliderBuilder::new(actor.shape()), None)
            }
        };

        self.world.colliders[handle].set_position(actor.pose());
        self.owners.insert(slot(handle), Owner { thing: Thing::Actor(id), carrier: None, is_dynamic: false });
        self.actors.insert(id, (actor, handle));
        self.reindex(handle);
    }

    pub fn remove_actor(&mut self, id: ActorId) {
        let Some((_, handle)) = self.actors.remove(&id) else { return };

        self.world.remove_collider(handle);
        self.index.remove(slot(handle));
        self.owners.remove(&slot(handle));
    }

    /// Asks about every solid thing but one actor.
    pub fn queries(&self, ignoring: Option<ActorId>) -> QueryPipeline<'_> {
        let exclude_collider = ignoring.and_then(|id| self.actors.get(&id)).map(|&(_, handle)| handle);

        QueryPipeline {
            dispatcher: &DefaultQueryDispatcher,
            bvh: &self.index,
            bodies: &self.world.bodies,
            colliders: &self.world.colliders,
            filter: QueryFilter { exclude_collider, ..QueryFilter::default() },
        }
    }

    /// `handle` is one that a query gave.
    pub fn owner(&self, handle: ColliderHandle) -> Owner {
        self.owners[&slot(handle)]
    }

    fn reindex(&mut self, handle: ColliderHandle) {
        reindex(&mut self.index, &self.world, handle);
    }
}

fn reindex(index: &mut Bvh, world: &PhysicsWorld, handle: ColliderHandle) {
    // Updating a leaf in place would only ever grow the boxes above it.
    index.remove(slot(handle));
    index.insert(world.colliders[handle].compute_aabb(), slot(handle));
}

fn slot(handle: ColliderHandle) -> u32 {
    handle.into_raw_parts().0
}
