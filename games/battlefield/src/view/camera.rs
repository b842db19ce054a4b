//! The third-person camera.

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::Camera;

use crate::field::FIELD;

const RADIANS_PER_PIXEL: f32 = 0.006;
const STEEPEST: f32 = 1.3;
/// In a fight the camera looks down at least this steeply, and it settles at this rate each second.
const FIGHTING_PITCH: f32 = 0.5;
const LIFT_RATE: f32 = 1.6;
/// The camera looks this far above its subject's feet, and higher for each metre that it stands back, so
/// that the sky is in the picture.
const TARGET_HEIGHT: f32 = 1.6;
const TARGET_RISE: f32 = 0.2;

/// The camera keeps this far from the ground and from walls.
const MARGIN: f32 = 0.5;
const NEAREST: f32 = 1.5;
const USUAL_DISTANCE: f32 = 12.0;

pub struct Orbit {
    /// Clockwise from looking north.
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// What is added to the pitch, to see over the subject in a fight.
    lift: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw: 0.0, pitch: 0.26, distance: USUAL_DISTANCE, lift: 0.0 }
    }
}

impl Orbit {
    pub fn turn(&mut self, angle: f32) {
        self.yaw += angle;
    }

    pub fn drag(&mut self, pixels: Vec2) {
        self.yaw += pixels.x * RADIANS_PER_PIXEL;
        self.pitch = (self.pitch + pixels.y * RADIANS_PER_PIXEL).clamp(0.0, STEEPEST);
    }

    /// Rises for a fight, and sinks back after it.
    pub fn engage(&mut self, is_fighting: bool, elapsed: f32) {
        let wanted = if is_fighting { (FIGHTING_PITCH - self.pitch).max(0.0) } else { 0.0 };
        self.lift += (wanted - self.lift) * (1.0 - (-LIFT_RATE * elapsed).exp());
    }

    pub fn zoom(&mut self, notches: f32) {
        self.distance = (self.distance * 0.9_f32.powf(notches)).clamp(4.0, 24.0);
    }

    /// Turns a direction on the screen into one on the ground.
    pub fn to_world(&self, direction: Vec2) -> Vec2 {
        Vec2::from_angle(self.yaw).rotate(direction)
    }

    /// Backs away from the subject until the ground or a wall is in the way.
    pub fn camera(&self, subject: Vec2) -> Camera {
        let feet = FIELD.ground(subject);
        let (pitch, rise) =
            ((self.pitch + self.lift).min(STEEPEST), TARGET_RISE * (1.0 - self.lift / FIGHTING_PITCH));
        let back = self.to_world(Vec2::Y) * pitch.cos();
        let back = Vec3::new(back.x, pitch.sin(), back.y);

        let camera_at = |distance: f32| {
            let target = feet + Vec3::Y * (TARGET_HEIGHT + rise * distance.min(USUAL_DISTANCE));
            Camera::new(target + back * distance, target, 1.0)
        };

        let distances =
            (0..=100_u8).map(|step| NEAREST + (self.distance - NEAREST) * f32::from(step) / 100.0);
        let cameras = distances.map(camera_at).take_while(|camera| FIELD.is_open(camera.eye, MARGIN));

        cameras.last().unwrap_or_else(|| camera_at(MARGIN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use yanwu_sdk::glam::Vec3Swizzles;

    #[test]
    fn the_camera_follows_through_the_gate_under_its_arch() {
        for south in -46..-28_i8 {
            let eye = Orbit::default().camera(Vec2::new(0.0, south.into())).eye;
            let (is_in_passage, height) = ((eye.z + 34.0).abs() < 2.5, eye.y - FIELD.ground(eye.xz()).y);

            assert!(eye.z - f32::from(south) > 4.0 && (!is_in_passage || height < 5.0), "{eye}");
        }
    }

    #[test]
    fn the_camera_stays_out_of_hills_and_walls_from_every_side() {
        for subject in [Vec2::new(0.0, 55.0), Vec2::new(5.0, -39.0), Vec2::new(21.0, -16.0)] {
            for turn in 0..24_u8 {
                let orbit = Orbit { yaw: f32::from(turn) * 0.26, pitch: 0.0, distance: 24.0, lift: 0.0 };
                let eye = orbit.camera(subject).eye;

                assert!(eye.y > FIELD.land.heights.at(eye.xz()), "{eye}");
                assert!(
                    FIELD.clearance(eye.xz()) > -0.5 || eye.y - FIELD.land.heights.at(eye.xz()) > 1.5,
                    "{eye}"
                );
            }
        }
    }
}
