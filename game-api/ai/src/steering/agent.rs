//! Something that moves.

use glam::Vec2;

/// What steering needs to know of a unit. It faces the way that it moves, and all ways while it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Agent {
    /// In metres.
    pub position: Vec2,
    /// In metres a second.
    pub velocity: Vec2,
}

impl Agent {
    /// Whether `point` is within `radius` metres, and within a view that is `view_degrees` wide in all.
    pub fn sees(self, point: Vec2, radius: f32, view_degrees: f32) -> bool {
        View::new(self, radius, view_degrees).contains(point - self.position)
    }

    /// The velocity after `seconds` of accelerating by `pull`, held to `top_speed`.
    /// It is zero if an input is not finite.
    pub fn steered(self, pull: Vec2, top_speed: f32, seconds: f32) -> Vec2 {
        let (direction, speed) = (self.velocity + pull * seconds).normalize_and_length();
        direction * speed.min(top_speed.max(0.0))
    }
}

/// A sector about an agent, worked out once for all its neighbours.
pub(super) struct View {
    facing: Vec2,
    radius: f32,
    /// Of half the angle. `None` if it is the whole circle.
    cosine: Option<f32>,
}

impl View {
    pub fn new(agent: Agent, radius: f32, degrees: f32) -> Self {
        let facing = agent.velocity.normalize_or_zero();
        let sees_all_round = facing == Vec2::ZERO || degrees >= 360.0;

        Self { facing, radius, cosine: (!sees_all_round).then(|| (degrees.to_radians() / 2.0).cos()) }
    }

    pub fn contains(&self, offset: Vec2) -> bool {
        let distance = offset.length();
        distance <= self.radius
            && self.cosine.is_none_or(|cosine| offset.dot(self.facing) >= cosine * distance)
    }
}
