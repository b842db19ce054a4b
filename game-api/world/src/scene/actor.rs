//! The bodies that a game moves itself.

use std::f32::consts::PI;

use rapier3d::prelude::{Cylinder, Pose, SharedShape};
use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::Vec3;

use super::ObjectId;
use super::placement::{is_within_reach, theirs};

/// The game's own number for an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActorId(pub u32);

/// Whatever can be hit, or sensed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Thing {
    /// Part of the scene.
    Object(ObjectId),
    /// One of the game's own.
    Actor(ActorId),
}

/// A tank or a figure: an upright cylinder with rounded rims, which goes only where it is moved.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Actor {
    /// The middle of its underside.
    pub position: Vec3,
    /// From 0.05 to 100.
    pub radius: f32,
    /// From 0.05 to 100.
    pub height: f32,
    /// The steepest ground that it climbs, from 0.01 to 1.4 radians. It starts as 45°.
    pub slope: f32,
    /// The highest ledge that it climbs, up to its height. It starts as a quarter of its height.
    pub step: f32,
    /// What it shoves dynamic bodies with. It starts as that of as much water.
    pub mass: f32,
}

/// Where a move ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved {
    /// The middle of the actor's underside.
    pub position: Vec3,
    /// What it stands on, unless it is in the air.
    pub ground: Option<Ground>,
    /// Whether it met something too steep to climb.
    pub is_blocked: bool,
}

/// What is under an actor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// Whose collider it is.
    pub object: ObjectId,
    /// Which way its surface faces.
    pub normal: Vec3,
}

impl Actor {
    /// One of this size, at the origin.
    pub fn new(radius: f32, height: f32) -> Self {
        let mass = 1000.0 * PI * radius * radius * height;

        Self { position: Vec3::ZERO, radius, height, slope: 45_f32.to_radians(), step: height / 4.0, mass }
    }

    /// The same one, elsewhere.
    #[must_use]
    pub fn at(self, position: Vec3) -> Self {
        Self { position, ..self }
    }

    pub(super) fn is_sound(&self) -> bool {
        is_within_reach(self.position)
            && [self.radius, self.height].iter().all(|size| (0.05..=100.0).contains(size))
            && (0.01..=1.4).contains(&self.slope)
            && (0.0..=self.height).contains(&self.step)
            && (0.0..f32::INFINITY).contains(&self.mass)
    }

    pub(super) fn can_stand_on(&self, normal: Vec3) -> bool {
        normal.y >= self.slope.cos()
    }

    /// How thickly its core is covered.
    pub(super) fn rim(&self) -> f32 {
        self.radius.min(self.height / 2.0) * 0.9
    }

    /// The most that it goes at once, which keeps its core out of everything.
    pub(super) fn stride(&self) -> f32 {
        self.rim() / 3.0
    }

    pub(super) fn core(&self) -> Cylinder {
        Cylinder::new(self.height / 2.0 - self.rim(), self.radius - self.rim())
    }

    pub(super) fn shape(&self) -> SharedShape {
        SharedShape::round_cylinder(self.core().half_height, self.core().radius, self.rim())
    }

    pub(super) fn centre(&self) -> Vec3 {
        self.position + Vec3::Y * self.height / 2.0
    }

    pub(super) fn pose(&self) -> Pose {
        Pose::from_translation(theirs(self.centre()))
    }
}
