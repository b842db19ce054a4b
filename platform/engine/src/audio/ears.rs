//! How loud a point in the world is, and from which side it comes.

use glam::Vec3;
use kira::Panning;
use yanwu_sdk::view::Camera;

/// Within this a sound is at its full volume, and moves to the middle.
const NEAR: f32 = 4.0;
const EARSHOT: f32 = 40.0;
/// A sound in one ear only is tiring on headphones.
const WIDEST: f32 = 0.8;

pub struct Ears {
    at: Vec3,
    right: Vec3,
}

impl Ears {
    pub fn new(camera: &Camera) -> Self {
        Self { at: camera.target, right: (camera.target - camera.eye).cross(Vec3::Y).normalize_or(Vec3::X) }
    }

    /// With no point, the sound is all around.
    pub fn hear(&self, point: Option<Vec3>) -> (f32, Panning) {
        let Some(offset) = point.map(|point| point - self.at) else { return (1.0, Panning::CENTER) };
        let distance = offset.length().max(NEAR);

        if !offset.is_finite() || distance >= EARSHOT {
            return (0.0, Panning::CENTER);
        }
        let nearness = (EARSHOT - distance) / (EARSHOT - NEAR);
        (nearness * nearness, Panning(WIDEST * offset.dot(self.right) / distance))
    }
}
