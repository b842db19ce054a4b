//! The third-person camera.

use std::f32::consts::PI;

use yanwu_sdk::glam::{Vec2, Vec3};
use yanwu_sdk::view::Camera;

use super::controls::Controls;
use crate::field::Field;
use crate::wire::{Army, FieldId, Own};

const RADIANS_PER_PIXEL: f32 = 0.006;
const STEEPEST: f32 = 1.3;
/// It goes this far only to see past a wall.
const OVERHEAD: f32 = 1.55;
/// In a fight the camera looks down at least this steeply.
const FIGHTING_PITCH: f32 = 0.66;
/// How fast it settles each second, and how fast when something is in the way.
const LIFT_RATE: f32 = 2.2;
const DUCK_RATE: f32 = 7.0;
/// How fast it comes round behind a walker, and for how many seconds it stays where the player has turned it.
const TRAIL_RATE: f32 = 0.9;
const LOOKING: f32 = 4.0;

/// The line of sight starts this far above the subject's feet.
const HEAD: Vec3 = Vec3::new(0.0, 1.7, 0.0);
/// At rest the camera looks this much above that for each metre that it stands back, so that the sky is in
/// the picture.
const TARGET_RISE: f32 = 0.17;
const NEAREST: f32 = 4.0;
const USUAL_DISTANCE: f32 = 14.5;
const WATCHING_A_ZONE: f32 = 20.0;
/// For a player, and for a spectator.
const FURTHEST: [f32; 2] = [26.0, 70.0];
/// The line of sight keeps this far from the ground and from walls, and is tried at this many points.
const MARGIN: f32 = 0.5;
const PROBES: u8 = 120;

pub struct Orbit {
    field: &'static Field,
    /// Clockwise from looking north.
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// What is added to the pitch, to see over the subject in a fight or under an arch.
    lift: f32,
    /// The seconds since the player last turned it.
    untouched: f32,
    /// There is none until it is known whether this is a player or a spectator on this field.
    furthest: Option<f32>,
}

impl Orbit {
    pub fn new(field: &'static Field) -> Self {
        Self {
            field,
            yaw: 0.0,
            pitch: 0.35,
            distance: USUAL_DISTANCE,
            lift: 0.0,
            untouched: LOOKING,
            furthest: None,
        }
    }

    pub fn obey(&mut self, controls: &mut Controls, elapsed: f32) {
        let (pixels, notches) = controls.take_looking();

        let turn = pixels.x * RADIANS_PER_PIXEL + controls.turning() * elapsed;

        self.yaw += turn;
        self.untouched = if turn == 0.0 { self.untouched + elapsed } else { 0.0 };
        self.pitch = (self.pitch + pixels.y * RADIANS_PER_PIXEL).clamp(0.0, STEEPEST);
        self.distance =
            (self.distance * 0.9_f32.powf(notches)).clamp(NEAREST, self.furthest.unwrap_or(self.distance));
    }

    /// A player starts by looking towards the enemy, or in a zone or on an operator's map the way that their general
    /// faces. A spectator starts from higher up. Only the first call on a field counts.
    pub fn begin(&mut self, own: Option<&Own>) {
        if self.furthest.replace(FURTHEST[usize::from(own.is_none())]).is_some() {
            return;
        }

        match (own, FieldId::ZONES.contains(&self.field.id)) {
            (Some(own), true) => self.yaw = Vec2::NEG_Y.angle_to(own.body.facing),
            (Some(own), false) if self.field.version.is_some() => {
                self.yaw = Vec2::NEG_Y.angle_to(own.body.facing)
            }
            (Some(own), false) => self.yaw = if own.army == Army::Qing { PI } else { 0.0 },
            (None, true) => (self.pitch, self.distance) = (0.45, WATCHING_A_ZONE),
            (None, false) => (self.pitch, self.distance) = (0.45, self.field.bounds().radius / 4.0),
        }
    }

    /// A player keeps the pitch and the distance that they chose.
    pub fn cross(&mut self, field: &'static Field) {
        (self.field, self.furthest) = (field, None);
    }

    /// Comes round behind one who is walking by himself, unless the player has just looked elsewhere.
    pub fn trail(&mut self, way: Vec2, elapsed: f32) {
        if self.untouched > LOOKING {
            self.yaw += self.to_world(Vec2::NEG_Y).angle_to(way) * (1.0 - (-TRAIL_RATE * elapsed).exp());
        }
    }

    pub fn distance(&self) -> f32 {
        self.distance
    }

    /// Rises for a fight and sinks back after it. For a clear view it ducks, or failing that, climbs.
    pub fn settle(&mut self, subject: Vec2, is_fighting: bool, elapsed: f32) {
        let wanted = if is_fighting { self.pitch.max(FIGHTING_PITCH) } else { self.pitch };

        let lifts = [1.0, 0.75, 0.5, 0.25, 0.0].map(|share| wanted * share - self.pitch);
        let climbs =
            [0.25, 0.5, 0.75, 0.9, 1.0].map(|share| wanted + (OVERHEAD - wanted) * share - self.pitch);
        let is_clear = |at, lift| self.clear_share(self.head(at), self.offsets(lift).0) > 0.7;
        let clear_from = |at| lifts.into_iter().find(|&lift| is_clear(at, lift));

        // Looking from a few paces on as well lets it duck in time.
        let ahead = subject + self.to_world(Vec2::NEG_Y) * 2.5;
        let duck = [subject, ahead].into_iter().filter_map(clear_from).fold(lifts[0], f32::min);
        let climb = climbs.into_iter().find(|&lift| is_clear(subject, lift));
        let lift = climb.filter(|_| clear_from(subject).is_none()).unwrap_or(duck);

        let rate = if lift == lifts[0] { LIFT_RATE } else { DUCK_RATE };
        self.lift += (lift - self.lift) * (1.0 - (-rate * elapsed).exp());
    }

    /// Turns a direction on the screen into one on the ground.
    pub fn to_world(&self, direction: Vec2) -> Vec2 {
        Vec2::from_angle(self.yaw).rotate(direction)
    }

    /// Backs away from the subject until the ground or a wall is in the way.
    pub fn camera(&self, subject: Vec2) -> Camera {
        let (head, (eye, target)) = (self.head(subject), self.offsets(self.lift));
        let share = self.clear_share(head, eye).max(1.0 / f32::from(PROBES));

        Camera::new(head + eye * share, head + target * share, 1.0)
    }

    /// A general from in front, with room below him for the chooser.
    pub fn portrait(&self, subject: Vec2, facing: Vec2) -> Camera {
        let (head, ahead) = (self.head(subject), Vec2::from_angle(0.25).rotate(facing) * 7.2);
        let way = Vec3::new(ahead.x, 0.5, ahead.y);

        Camera::new(head + way * self.clear_share(head, way).max(0.1), head - Vec3::Y * 1.0, 0.85)
    }

    /// A spectator can fly into a building, and then looks from above its roof.
    fn head(&self, subject: Vec2) -> Vec3 {
        let head = self.field.ground(subject) + HEAD;
        let mut heights = (0..30_u8).map(|metres| head + Vec3::Y * f32::from(metres));

        heights.find(|&point| self.field.is_open(point, 0.0)).unwrap_or(head)
    }

    /// The eye and the target, from the subject's head.
    fn offsets(&self, lift: f32) -> (Vec3, Vec3) {
        let pitch = (self.pitch + lift).clamp(0.0, OVERHEAD);
        let back = self.to_world(Vec2::Y) * pitch.cos();

        let rise = TARGET_RISE * self.distance.min(USUAL_DISTANCE) * (1.0 - lift.abs() * 3.0).max(0.0);
        let target = Vec3::Y * rise;
        (target + Vec3::new(back.x, pitch.sin(), back.y) * self.distance, target)
    }

    /// How much of the way from a point is open.
    fn clear_share(&self, from: Vec3, way: Vec3) -> f32 {
        let shares = (1..=PROBES).map(|probe| f32::from(probe) / f32::from(PROBES));
        shares.take_while(|&share| self.field.is_open(from + way * share, MARGIN)).last().unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::glam::Vec3Swizzles;

    use super::*;

    const GATE: Vec2 = Vec2::new(-44.0, 33.0);

    #[test]
    fn the_camera_follows_through_the_gate_under_its_arch_even_in_a_fight() {
        let field = FieldId::Battle.get();

        for (east, is_fighting) in [(0.0, false), (0.0, true), (-1.6, true), (1.6, false)] {
            let mut orbit = Orbit::new(field);

            // At a run, and 20 frames a second.
            for step in 0..80_u8 {
                let subject = GATE + Vec2::new(east, 10.0 - f32::from(step) * 0.3);
                orbit.settle(subject, is_fighting, 0.05);
                let eye = orbit.camera(subject).eye;

                // Where the line of sight crosses the wall, it is within the round arch.
                let crossing =
                    (field.ground(subject) + HEAD).lerp(eye, (GATE.y - subject.y) / (eye.z - subject.y));
                let height = crossing.y - field.ground(crossing.xz()).y;
                let is_under = Vec2::new(east, (height - 2.4).max(0.0)).length() < 2.4;
                assert!(is_under || !(subject.y..eye.z).contains(&GATE.y), "{subject} from {eye}");
                assert!(eye.z - subject.y > 4.0, "{subject} from {eye}");
            }
        }
    }

    #[test]
    fn with_a_wall_at_its_back_the_camera_climbs_rather_than_crowd_the_general() {
        let field = FieldId::Xiamen.get();
        let camp = field.camps[0];
        let town =
            (-30..30_i8).flat_map(|x| (-30..30_i8).map(move |y| camp + Vec2::new(x.into(), y.into()) * 2.0));
        let is_crowded = |subject: Vec2, seconds| {
            let mut orbit = Orbit::new(field);
            orbit.settle(subject, false, seconds);
            orbit.camera(subject).eye.distance(orbit.head(subject)) < NEAREST
        };

        let by_walls: Vec<_> = town.filter(|&at| field.has_room(at, 0.5) && is_crowded(at, 0.0)).collect();
        let still_crowded = by_walls.iter().filter(|&&at| is_crowded(at, 2.0)).count();
        assert!(still_crowded * 50 < by_walls.len(), "{still_crowded} of {}", by_walls.len());
    }

    #[test]
    fn the_camera_stays_out_of_hills_and_walls_from_every_side() {
        let field = FieldId::Battle.get();

        for subject in
            [Vec2::new(0.0, 75.0), GATE + Vec2::new(5.0, -4.0), Vec2::new(47.0, 31.0), Vec2::new(26.0, 22.0)]
        {
            for turn in 0..24_u8 {
                let orbit = Orbit {
                    yaw: f32::from(turn) * 0.26,
                    pitch: 0.0,
                    distance: FURTHEST[0],
                    ..Orbit::new(field)
                };
                let eye = orbit.camera(subject).eye;

                assert!(eye.y > field.land(eye.xz()) && field.is_open(eye, 0.0), "{eye}");
            }
        }
    }
}
