//! Rays and balls, swept through the scene.

use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude::{Ball, Pose, Ray};
use yanwu_sdk::glam::Vec3;

use super::physics::Physics;
use super::placement::{REACH, is_within_reach, ours, theirs};
use super::{ActorId, Thing};

/// A question for [`Simulation::cast`](super::Simulation::cast): what is first in the way?
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Cast {
    from: Vec3,
    to: Vec3,
    radius: f32,
    ignoring: Option<ActorId>,
}

/// What a cast met.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Whose collider it was.
    pub thing: Thing,
    /// Where on that.
    pub point: Vec3,
    /// Which way its surface faces there.
    pub normal: Vec3,
    /// How far the cast had gone. It is 0 for one that starts inside.
    pub distance: f32,
}

impl Cast {
    /// A ray between two points. One with no length meets nothing.
    pub fn new(from: Vec3, to: Vec3) -> Self {
        Self { from, to, radius: 0.0, ignoring: None }
    }

    /// Sweeps a ball instead.
    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Passes through one actor, such as the one who fired.
    pub fn ignoring(self, actor: ActorId) -> Self {
        Self { ignoring: Some(actor), ..self }
    }

    pub(super) fn through(self, physics: &Physics) -> Option<Hit> {
        let is_sound = is_within_reach(self.from) && is_within_reach(self.to) && self.radius <= REACH;
        let direction = (self.to - self.from).try_normalize().filter(|_| is_sound)?;
        let (length, queries) = (self.from.distance(self.to), physics.queries(self.ignoring));

        let (handle, distance, normal) = if self.radius > 0.0 {
            let (start, ball) = (Pose::from_translation(theirs(self.from)), Ball::new(self.radius));
            let options = ShapeCastOptions::with_max_time_of_impact(length);
            let (handle, hit) = queries.cast_shape(&start, theirs(direction), &ball, options)?;

            (handle, hit.time_of_impact, hit.normal1)
        } else {
            let ray = Ray::new(theirs(self.from), theirs(direction));
            let (handle, hit) = queries.cast_ray_and_get_normal(&ray, length, true)?;

            (handle, hit.time_of_impact, hit.normal)
        };

        let normal = ours(normal).normalize_or(-direction);
        let point = self.from + direction * distance - normal * self.radius.max(0.0);
        Some(Hit { thing: physics.owner(handle).thing, point, normal, distance })
    }
}
