//! The camera, which always looks north so that the keys mean the same on screen.

use yanwu_sdk::glam::{FloatExt, Quat, Vec2, Vec3};
use yanwu_sdk::view::{Camera, Ray};

use crate::arena::{ARENA, raised};

const FIELD_OF_VIEW: f32 = 0.74;
/// The nearest, the usual and the furthest that it follows from.
const DISTANCES: [f32; 3] = [15.0, 36.0, 46.0];
/// How fast it closes on where it should be, each second.
const EASING: f32 = 4.5;
/// How far it looks towards a pointer at the picture's edge.
const LEAD: f32 = 3.5;

#[derive(Clone, Copy)]
pub enum Subject {
    /// The fort against its mountains, before a match.
    Vista,
    Arena,
    Tank(Vec3),
}

#[derive(Clone, Copy)]
struct Shot {
    target: Vec3,
    distance: f32,
    /// Down from the level.
    pitch: f32,
}

const VISTA: Shot = Shot { target: Vec3::new(0.0, 7.0, -8.0), distance: 54.0, pitch: 0.22 };

pub struct Crane {
    shot: Shot,
    zoom: f32,
    /// The pointer's direction in the camera's own space, which holds while the camera moves.
    pointer: Option<Vec3>,
    /// From 0 to 1.
    shake: f32,
    time: f32,
}

impl Default for Crane {
    fn default() -> Self {
        Self { shot: VISTA, zoom: DISTANCES[1], pointer: None, shake: 0.0, time: 0.0 }
    }
}

impl Crane {
    pub fn zoom(&mut self, notches: f32) {
        self.zoom = (self.zoom * 0.9_f32.powf(notches)).clamp(DISTANCES[0], DISTANCES[2]);
    }

    pub fn point(&mut self, ray: Ray) {
        self.pointer = Some(self.shot.rotation().inverse() * ray.direction);
    }

    /// The ray through the pointer now, if that has been over the scene.
    pub fn pointer(&self) -> Option<Ray> {
        let direction = self.shot.rotation() * self.pointer?;
        Some(Ray { origin: self.shot.eye(), direction, pick: None })
    }

    /// Shakes it, the less the further off the cause is.
    pub fn jolt(&mut self, at: Vec3, strength: f32) {
        let nearness = (1.0 - at.distance(self.shot.target) / 18.0).max(0.0);
        self.shake = self.shake.max(strength * nearness).min(1.0);
    }

    pub fn follow(&mut self, subject: Subject, aspect: f32, elapsed: f32) {
        let wanted = match subject {
            Subject::Vista => VISTA,
            Subject::Arena => {
                let distance = ARENA.yard.half.x * 3.2 / aspect.clamp(0.5, 1.5);
                Shot { target: ARENA.yard.centre + Vec3::Z * 1.5, distance, pitch: 0.78 }
            }
            Subject::Tank(at) => self.over(at),
        };
        let share = 1.0 - (-EASING * elapsed).exp();

        self.shot = Shot {
            target: self.shot.target.lerp(wanted.target, share),
            distance: self.shot.distance.lerp(wanted.distance, share),
            pitch: self.shot.pitch.lerp(wanted.pitch, share),
        };
        self.shake = (self.shake - elapsed * 2.6).max(0.0);
        self.time += elapsed;
    }

    pub fn camera(&self) -> Camera {
        let tremor = Vec3::from([47.0, 59.0, 37.0].map(|rate| (self.time * rate).sin())) * self.shake * 0.45;
        Camera::new(self.shot.eye() + tremor, self.shot.target + tremor, FIELD_OF_VIEW)
    }

    /// It keeps inside the walls, and sinks as it comes closer.
    fn over(&self, tank: Vec3) -> Shot {
        let towards_pointer =
            self.pointer.map_or(Vec2::ZERO, |way| Vec2::new(way.x, -way.y) / (FIELD_OF_VIEW / 2.0));
        let lead = towards_pointer.clamp_length_max(1.0) * LEAD + Vec2::Y;
        let room = raised(ARENA.yard.half - self.zoom * Vec2::new(0.33, 0.2), 9.0);

        Shot {
            target: (tank + raised(lead, 0.5) * self.zoom / DISTANCES[1]).clamp(-room, room),
            distance: self.zoom,
            pitch: self.zoom.remap(DISTANCES[0], DISTANCES[1], 0.5, 0.8).min(0.88),
        }
    }
}

impl Shot {
    fn rotation(self) -> Quat {
        Quat::from_rotation_x(-self.pitch)
    }

    fn eye(self) -> Vec3 {
        self.target + self.rotation() * Vec3::Z * self.distance
    }
}
