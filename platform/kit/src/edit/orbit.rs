//! An editor's camera, which circles a point.

use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

use yanwu_sdk::glam::{Quat, Vec2, Vec3};
use yanwu_sdk::view::Camera;

const FIELD_OF_VIEW: f32 = 0.7;
const PITCHES: RangeInclusive<f32> = 0.05..=OVERHEAD;
/// A camera cannot look straight down.
const OVERHEAD: f32 = FRAC_PI_2 - 0.002;
const DISTANCES: RangeInclusive<f32> = 1.0..=3000.0;
const RADIANS_A_PIXEL: f32 = 0.006;
const ZOOM_A_NOTCH: f32 = 0.85;

#[derive(Clone, Copy)]
pub struct Orbit {
    pub focus: Vec3,
    distance: f32,
    /// At 0, north is ahead.
    yaw: f32,
    pitch: f32,
    /// From straight above, with north up. The angles are kept for afterwards.
    pub is_top_view: bool,
}

impl Orbit {
    pub fn new(focus: Vec3, distance: f32, pitch: f32) -> Self {
        let mut orbit = Self { focus, distance, yaw: 0.0, pitch, is_top_view: false };

        orbit.set_distance(distance);
        orbit
    }

    pub fn distance(&self) -> f32 {
        self.distance
    }

    pub fn set_distance(&mut self, distance: f32) {
        self.distance = distance.clamp(*DISTANCES.start(), *DISTANCES.end());
    }

    pub fn camera(&self) -> Camera {
        let (yaw, pitch) = self.angles();
        let away = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch) * Vec3::Z;

        Camera::new(self.focus + away * self.distance, self.focus, FIELD_OF_VIEW)
    }

    pub fn turn(&mut self, pixels: Vec2) {
        (self.yaw, self.pitch) = self.angles();
        self.is_top_view = false;

        self.yaw -= pixels.x * RADIANS_A_PIXEL;
        self.pitch = (self.pitch + pixels.y * RADIANS_A_PIXEL).clamp(*PITCHES.start(), *PITCHES.end());
    }

    /// Drags the ground along with a pointer, on a stage of this height.
    pub fn pan(&mut self, pixels: Vec2, height: f32) {
        let (yaw, pitch) = self.angles();
        let metres = pixels * self.distance * 2.0 * (FIELD_OF_VIEW / 2.0).tan() / height;

        self.focus -= Quat::from_rotation_y(yaw) * Vec3::new(metres.x, 0.0, metres.y / pitch.sin().max(0.4));
    }

    pub fn zoom(&mut self, notches: f32) {
        self.set_distance(self.distance * ZOOM_A_NOTCH.powf(notches));
    }

    fn angles(&self) -> (f32, f32) {
        if self.is_top_view { (0.0, OVERHEAD) } else { (self.yaw, self.pitch) }
    }
}
