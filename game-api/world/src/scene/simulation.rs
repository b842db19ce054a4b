//! A scene as it runs.

use std::collections::BTreeSet;
use std::{fmt, mem};

use rapier3d::prelude::{Aabb, Vector};
use yanwu_script::{Fault, Value};
use yanwu_sdk::glam::{Mat4, Vec3};
use yanwu_sdk::live::Host;

use super::physics::Physics;
use super::placement::{REACH, is_within_reach, ours, theirs};
use super::scripting::Scripts;
use super::sensors::{self, Presence};
use super::{Actor, ActorId, Cast, Hit, Motion, Moved, ObjectId, Placement, Scene, Thing, sliding};

const STEP_SECONDS: (f32, f32) = (0.0001, 0.1);

/// A scene's bodies and scripts, and the game's actors among them.
///
/// No method panics on what it is given. One that is given NaN, or a place beyond 100 km, does nothing.
pub struct Simulation {
    scene: Scene,
    physics: Physics,
    scripts: Scripts,
    present: BTreeSet<Presence>,
    time: f64,
}

/// Something that happened in a step.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Something began to touch a sensor.
    Entered {
        /// The sensor.
        sensor: ObjectId,
        /// An actor or a dynamic body.
        thing: Thing,
    },
    /// Something ceased to, or was removed.
    Left {
        /// The sensor.
        sensor: ObjectId,
        /// An actor or a dynamic body.
        thing: Thing,
    },
    /// A script called `emit`.
    Emitted {
        /// Whose script it was.
        object: ObjectId,
        /// Its first argument.
        name: String,
        /// Its second.
        value: Value,
    },
}

impl Simulation {
    /// The server's, which loads the scripts. Their random numbers follow from `seed`.
    pub fn new(scene: &Scene, seed: u64) -> Self {
        Self { scripts: Scripts::load(scene, seed), ..Self::without_scripts(scene) }
    }

    /// A view's, which runs no Lua. It needs no steps: [`Self::set_motions`] keeps it up to date.
    pub fn without_scripts(scene: &Scene) -> Self {
        let (physics, scripts) = (Physics::new(scene), Scripts::none(scene));

        Self { scene: scene.clone(), physics, scripts, present: BTreeSet::new(), time: 0.0 }
    }

    /// What it was made from.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Ticks the scripts, moves the bodies, and tells of sensors, in that order. A step is at most 0.1 s.
    pub fn step(&mut self, seconds: f32) -> Vec<Event> {
        if !(STEP_SECONDS.0..f32::INFINITY).contains(&seconds) {
            return Vec::new();
        }
        let seconds = seconds.min(STEP_SECONDS.1);

        if self.time == 0.0 {
            self.scripts.call_all(&mut self.physics, "start", &[]);
        }
        self.time += f64::from(seconds);

        self.scripts.call_all(&mut self.physics, "tick", &[seconds.into(), self.time.into()]);
        self.scripts.steer(&mut self.physics, seconds);
        self.physics.step(seconds);
        self.sense();

        mem::take(&mut self.scripts.events)
    }

    /// Calls a function of an object's script, and gives its result unless there is no script or it has
    /// stopped. What it emits comes with the next step.
    pub fn call(&mut self, object: ObjectId, function: &str, arguments: &[Value]) -> Option<Value> {
        self.scripts.call(&mut self.physics, object, function, arguments)
    }

    /// Writes what scripts have printed since the last time, and each new fault.
    pub fn log_to<U>(&mut self, host: &mut Host<U>) {
        self.scripts.log_to(host);
    }

    /// What has stopped each script that has stopped.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.scripts.faults()
    }

    /// Every dynamic and kinematic body, always in the same order.
    pub fn motions(&self) -> impl Iterator<Item = Motion> {
        self.physics.motions()
    }

    /// Puts bodies where a server says that they are, or a fallen crate back on its shelf.
    pub fn set_motions(&mut self, motions: impl IntoIterator<Item = Motion>) {
        motions.into_iter().for_each(|motion| self.physics.set_motion(motion));
    }

    /// Where an object is now. One that the scene lacks is at the origin.
    pub fn placement(&self, object: ObjectId) -> Placement {
        let Some(object) = self.scene.object(object) else { return Placement::default() };

        Placement::of(&(self.physics.displacement(&self.scene, object) * object.placement.pose()))
    }

    /// From an object's mesh to the world, as it is now.
    pub fn transform(&self, object: ObjectId) -> Mat4 {
        let Some(object) = self.scene.object(object) else { return Mat4::IDENTITY };

        Placement::of(&self.physics.displacement(&self.scene, object)).matrix() * object.transform
    }

    /// Adds an actor, or puts it straight in a new place.
    pub fn put_actor(&mut self, id: ActorId, actor: Actor) {
        if actor.is_sound() {
            self.physics.put_actor(id, actor);
        }
    }

    /// Takes an actor out.
    pub fn remove_actor(&mut self, id: ActorId) {
        self.physics.remove_actor(id);
    }

    /// An actor as it is now.
    pub fn actor(&self, id: ActorId) -> Option<Actor> {
        self.physics.actor(id)
    }

    /// Where `actor` would end up if it moved `by` this much, passing through the one that has `id`. A
    /// platform carries it for `seconds`, so move each actor once a step, even if by nothing.
    pub fn slide(&self, id: ActorId, actor: &Actor, by: Vec3, seconds: f32) -> Moved {
        sliding::slide(&self.physics, id, actor, by, seconds).0
    }

    /// Moves an actor as [`Self::slide`] says, and shoves the dynamic bodies that it meets.
    pub fn move_actor(&mut self, id: ActorId, by: Vec3, seconds: f32) -> Option<Moved> {
        let actor = self.actor(id)?;
        let (moved, bumps) = sliding::slide(&self.physics, id, &actor, by, seconds);

        for (object, direction) in bumps {
            let Some(body) = self.physics.body(object) else { continue };
            let closing = (by / seconds - ours(body.linvel())).dot(direction).max(0.0);
            let reduced_mass = body.mass() * (actor.mass / (actor.mass + body.mass()));

            self.physics.push(object, direction * closing * reduced_mass, None);
        }

        self.put_actor(id, actor.at(moved.position));
        Some(moved)
    }

    /// The first solid object or actor in the way of a ray or a ball.
    pub fn cast(&self, cast: Cast) -> Option<Hit> {
        cast.through(&self.physics)
    }

    /// Strikes a dynamic body, or a part of one, at a point in the world. It reaches at most 100 m/s.
    pub fn push(&mut self, object: ObjectId, impulse: Vec3, point: Vec3) {
        if let Some(body) = self.scene.object(object).and_then(|object| object.carrier) {
            self.physics.push(body, impulse, Some(point));
        }
    }

    /// Throws dynamic bodies away from a point, with an impulse that fades to nothing at `radius`. Walls
    /// give no shelter.
    pub fn blast(&mut self, centre: Vec3, radius: f32, impulse: f32) {
        if !is_within_reach(centre) || !(0.0..=REACH).contains(&radius) {
            return;
        }

        let (queries, around) =
            (self.physics.queries(None), Aabb::from_half_extents(theirs(centre), Vector::splat(radius)));
        let mut struck: Vec<_> = queries
            .intersect_aabb_conservative(around)
            .filter_map(|(handle, collider)| {
                let point =
                    ours(collider.shape().project_point(collider.position(), theirs(centre), true).point);
                Some((self.physics.owner(handle).carrier?, point, point.distance(centre)))
            })
            .filter(|&(.., distance)| distance < radius)
            .collect();

        // A body is struck once, at its nearest point, however many colliders it has.
        struck.sort_by(|first, second| first.0.cmp(&second.0).then(first.2.total_cmp(&second.2)));
        struck.dedup_by_key(|&mut (object, ..)| object);

        for (object, point, distance) in struck {
            let Some(body) = self.physics.body(object) else { continue };
            let away = (ours(body.center_of_mass()) - centre).normalize_or(Vec3::Y);

            self.physics.push(object, away * impulse * (1.0 - distance / radius), Some(point));
        }
    }

    fn sense(&mut self) {
        let now = sensors::survey(&self.scene, &self.physics);
        let before = mem::take(&mut self.present);

        for &Presence { sensor, thing } in before.difference(&now) {
            self.scripts.events.push(Event::Left { sensor, thing });
            self.call(sensor, "leave", &[sensors::describe(&self.scene, thing)]);
        }
        for &Presence { sensor, thing } in now.difference(&before) {
            self.scripts.events.push(Event::Entered { sensor, thing });
            self.call(sensor, "enter", &[sensors::describe(&self.scene, thing)]);
        }
        self.present = now;
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Simulation").field("time", &self.time).finish_non_exhaustive()
    }
}
