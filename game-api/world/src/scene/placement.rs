//! Where things are and how they move, and the same in rapier's types, whose glam is not the SDK's.

use rapier3d::prelude::{Pose, Rotation, Vector};
use serde::{Deserialize, Serialize};
use yanwu_sdk::glam::{Mat4, Quat, Vec3};

use super::ObjectId;

/// No coordinate is larger. Out there, an `f32` counts in centimetres.
pub(super) const REACH: f32 = 100_000.0;

/// A position and a rotation in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Where its origin is.
    pub position: Vec3,
    /// How it is turned about that.
    pub rotation: Quat,
}

/// A moving body at one moment, as a server tells it to a view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// The body.
    pub object: ObjectId,
    /// Where it is.
    pub placement: Placement,
    /// How fast its origin moved in the last step.
    pub velocity: Vec3,
    /// The axis that it turned about in the last step, as long as its speed in radians a second.
    pub spin: Vec3,
}

impl Placement {
    /// The same as a matrix.
    pub fn matrix(self) -> Mat4 {
        Mat4::from_rotation_translation(self.rotation, self.position)
    }

    pub(super) fn of(pose: &Pose) -> Self {
        Self { position: ours(pose.translation), rotation: Quat::from_array(pose.rotation.to_array()) }
    }

    pub(super) fn pose(self) -> Pose {
        Pose::from_parts(theirs(self.position), Rotation::from_array(self.rotation.to_array()))
    }
}

impl Motion {
    /// The moment that is `share` of the way to a later one of the same body.
    #[must_use]
    pub fn lerp(&self, later: &Self, share: f32) -> Self {
        let placement = Placement {
            position: self.placement.position.lerp(later.placement.position, share),
            rotation: self.placement.rotation.slerp(later.placement.rotation, share),
        };
        let (velocity, spin) = (self.velocity.lerp(later.velocity, share), self.spin.lerp(later.spin, share));

        Self { object: self.object, placement, velocity, spin }
    }

    /// Where it will be if it keeps on as it is. A view that predicts ahead of the server needs this.
    #[must_use]
    pub fn after(&self, seconds: f32) -> Self {
        let placement = Placement {
            position: self.placement.position + self.velocity * seconds,
            rotation: Quat::from_scaled_axis(self.spin * seconds) * self.placement.rotation,
        };
        Self { placement, ..*self }
    }

    /// The motion that takes it to `placement` in that time.
    pub(super) fn onward_to(&self, placement: Placement, seconds: f32) -> Self {
        let turn = placement.rotation * self.placement.rotation.conjugate();
        let shorter_turn = if turn.w < 0.0 { -turn } else { turn };

        Self {
            object: self.object,
            placement,
            velocity: (placement.position - self.placement.position) / seconds,
            spin: shorter_turn.to_scaled_axis() / seconds,
        }
    }

    /// How far it has carried a point that was on it `seconds` ago.
    pub(super) fn carried(&self, point: Vec3, seconds: f32) -> Vec3 {
        let arm = point - (self.placement.position - self.velocity * seconds);

        self.velocity * seconds + (Quat::from_scaled_axis(self.spin * seconds) * arm - arm)
    }

    pub(super) fn is_sound(&self) -> bool {
        [self.placement.position, self.velocity, self.spin].into_iter().all(is_within_reach)
            && self.placement.rotation.length().is_normal()
    }
}

/// False of NaN too.
pub(super) fn is_within_reach(vector: Vec3) -> bool {
    vector.abs().cmple(Vec3::splat(REACH)).all()
}

pub(super) fn ours(vector: Vector) -> Vec3 {
    Vec3::from_array(vector.to_array())
}

pub(super) fn theirs(vector: Vec3) -> Vector {
    Vector::from_array(vector.to_array())
}
