//! A pose told as an animator would tell it, by where the hands and feet are. The joints follow from that.

use std::ops::{Add, Mul};

use yanwu_craft::Posture;
use yanwu_sdk::glam::{Mat4, Quat, Vec3};

use super::skeleton::{BACK, CAPE, CHEST, HEAD, HIPS, LEFT, MISSILE, RIGHT, SIDES, SKELETON, Side};

/// The share of the chest's turn that the head goes along with. For the rest, the eyes stay on the foe.
const HEAD_FOLLOWS: f32 = 0.25;
/// Toes turn out by this many degrees.
const SPLAY: f32 = 10.0;

/// Lengths are in metres and angles in degrees. Three angles are a turn to the left, a pitch forwards and
/// a roll. Stances add up, so a breath or a flinch can be laid over any of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stance {
    /// From rest.
    pub hips: Vec3,
    /// The angles of the hips. All others but those of the feet are measured from these.
    pub tilt: Vec3,
    pub chest: Vec3,
    pub head: Vec3,
    /// Left and right. Each is where it would be if the chest were at rest, so it swings with the chest.
    pub hands: [Vec3; 2],
    /// The angles of what each hand holds. At 0 that is upright with its edge forwards, and it rolls about
    /// its own length.
    pub aims: [Vec3; 2],
    /// Left and right, from rest.
    pub feet: [Vec3; 2],
    /// How far the toes point down.
    pub toes: [f32; 2],
    /// From 0 to 1, how far the left hand has gone to the right hand's weapon.
    pub grip: f32,
    /// How far up that weapon from the right hand it takes hold.
    pub spread: f32,
    /// From 0 to 1, how far the missile has gone from the left hand to the right, as on a bow's string.
    pub draw: f32,
    /// The missile's size, from 0 to 1.
    pub missile: f32,
    /// How far the cape and the banner trail behind, or a beast's tail is raised.
    pub trail: f32,
    /// How far a beast's tail is swung to its right.
    pub lash: f32,
    /// How far a beast's jaws are open.
    pub gape: f32,
    /// How far the whole figure, feet and all, has turned to the left.
    pub spin: f32,
    /// How far it is off the ground.
    pub lift: f32,
}

impl Stance {
    pub fn hips(self, x: f32, y: f32, z: f32) -> Self {
        Self { hips: Vec3::new(x, y, z), ..self }
    }

    pub fn tilt(self, turn: f32, pitch: f32, roll: f32) -> Self {
        Self { tilt: Vec3::new(turn, pitch, roll), ..self }
    }

    pub fn chest(self, turn: f32, pitch: f32, roll: f32) -> Self {
        Self { chest: Vec3::new(turn, pitch, roll), ..self }
    }

    pub fn head(self, turn: f32, pitch: f32, roll: f32) -> Self {
        Self { head: Vec3::new(turn, pitch, roll), ..self }
    }

    /// Lets go of the right hand's weapon, too.
    pub fn left(self, at: [f32; 3], aim: [f32; 3]) -> Self {
        Self { hands: [at.into(), self.hands[1]], aims: [aim.into(), self.aims[1]], grip: 0.0, ..self }
    }

    pub fn right(self, at: [f32; 3], aim: [f32; 3]) -> Self {
        Self { hands: [self.hands[0], at.into()], aims: [self.aims[0], aim.into()], ..self }
    }

    pub fn gripping(self, spread: f32) -> Self {
        Self { grip: 1.0, spread, ..self }
    }

    /// Puts the feet on the ground, each this far ahead.
    pub fn footing(self, left: f32, right: f32) -> Self {
        Self { feet: [LEFT.place(0.1, 0.0, left), RIGHT.place(0.1, 0.0, right)], toes: [0.0; 2], ..self }
    }

    /// Puts the feet on the ground, each this far out to its side.
    pub fn straddling(self, width: f32) -> Self {
        Self { feet: SIDES.map(|side| side.place(width, 0.0, 0.0)), toes: [0.0; 2], ..self }
    }

    /// Puts the feet anywhere. A raised one points its toes.
    pub fn stepping(self, left: [f32; 3], right: [f32; 3]) -> Self {
        let feet = [left, right].map(Vec3::from);
        Self { feet, toes: feet.map(|foot| (foot.y * 200.0).min(45.0)), ..self }
    }

    /// Stretches both feet out behind, with their toes down.
    pub fn feet_behind(self, height: f32, distance: f32) -> Self {
        Self { feet: SIDES.map(|side| side.place(0.07, height, -distance)), toes: [80.0; 2], ..self }
    }

    pub fn drawn(self, draw: f32) -> Self {
        Self { draw, ..self }
    }

    pub fn missile(self, missile: f32) -> Self {
        Self { missile, ..self }
    }

    pub fn trailing(self, trail: f32) -> Self {
        Self { trail, ..self }
    }

    pub fn lashing(self, lash: f32) -> Self {
        Self { lash, ..self }
    }

    pub fn gaping(self, gape: f32) -> Self {
        Self { gape, ..self }
    }

    pub fn spun(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    pub fn lifted(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    pub fn posture(&self) -> Posture {
        let mut posture = SKELETON.posture();
        let tilt = lean(self.tilt);

        posture.put(HIPS, SKELETON.rest(HIPS) + self.hips);
        posture.turn(HIPS, tilt);
        posture.turn(CHEST, tilt * lean(self.chest));
        posture.turn(HEAD, tilt * lean(self.head + self.chest * HEAD_FOLLOWS));

        // A cape hangs by its weight, so it keeps clear of the legs when the chest leans back.
        let billow = (self.trail - self.chest.y).max(0.0);
        posture.turn(CAPE, tilt * lean(self.chest) * lean(Vec3::Y * billow));
        posture.turn(BACK, tilt * lean(self.chest) * lean(Vec3::new(0.05, -0.3, -0.14) * self.trail));

        self.pose_legs(&mut posture);
        self.pose_arms(&mut posture);

        // Every other bone hangs from the hips, so moving them last carries the whole pose.
        let spin = Quat::from_rotation_y(self.spin.to_radians());
        posture.put(HIPS, spin * posture.position(HIPS) + Vec3::Y * self.lift.max(0.0));
        posture.turn(HIPS, spin * tilt);
        posture
    }

    fn pose_legs(&self, posture: &mut Posture) {
        for ((side, foot), toes) in SIDES.into_iter().zip(self.feet).zip(self.toes) {
            let ankle = SKELETON.rest(side.foot) + foot.with_y(foot.y.max(0.0));

            posture.reach(side.foot, ankle, lean(self.tilt) * side.place(0.2, 0.0, 1.0));
            posture.turn(side.foot, lean(Vec3::new(SPLAY * side.sign, toes, 0.0)));
        }
    }

    fn pose_arms(&self, posture: &mut Posture) {
        let with_chest = posture.transform(CHEST) * Mat4::from_translation(-SKELETON.rest(CHEST));
        let [free, right] = self.hands.map(|hand| with_chest.transform_point3(hand));
        let [left_aim, right_aim] = self.aims.map(|angles| lean(self.tilt) * aim(angles));
        let elbow = |side: Side| with_chest.transform_vector3(side.place(0.8, -0.5, -0.6));

        posture.reach(RIGHT.hand, right, elbow(RIGHT));
        posture.turn(RIGHT.hand, right_aim);

        let hold = posture.transform(RIGHT.hand).transform_point3(Vec3::Y * self.spread);
        posture.reach(LEFT.hand, free.lerp(hold, self.grip.clamp(0.0, 1.0)), elbow(LEFT));
        posture.turn(LEFT.hand, left_aim);

        let nock = posture.position(MISSILE).lerp(posture.position(RIGHT.hand), self.draw.clamp(0.0, 1.0));
        let flight = left_aim.inverse() * (posture.position(LEFT.hand) - nock).normalize();
        posture.put(MISSILE, nock);
        posture.turn(MISSILE, left_aim * Quat::from_rotation_arc(Vec3::Z, flight));
        // Never to nothing, which would leave the string no normals.
        posture.resize(MISSILE, self.missile.clamp(0.01, 1.0));
    }
}

/// Pitches after it turns, so that a twisted chest still leans the way that the figure faces.
pub fn lean(degrees: Vec3) -> Quat {
    let [turn, pitch, roll] = degrees.to_array().map(f32::to_radians);
    Quat::from_rotation_x(pitch) * Quat::from_rotation_y(turn) * Quat::from_rotation_z(roll)
}

fn aim(degrees: Vec3) -> Quat {
    let [turn, pitch, roll] = degrees.to_array().map(f32::to_radians);
    Quat::from_rotation_y(turn) * Quat::from_rotation_x(pitch) * Quat::from_rotation_y(roll)
}

impl Add for Stance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            hips: self.hips + other.hips,
            tilt: self.tilt + other.tilt,
            chest: self.chest + other.chest,
            head: self.head + other.head,
            hands: [0, 1].map(|side| self.hands[side] + other.hands[side]),
            aims: [0, 1].map(|side| self.aims[side] + other.aims[side]),
            feet: [0, 1].map(|side| self.feet[side] + other.feet[side]),
            toes: [0, 1].map(|side| self.toes[side] + other.toes[side]),
            grip: self.grip + other.grip,
            spread: self.spread + other.spread,
            draw: self.draw + other.draw,
            missile: self.missile + other.missile,
            trail: self.trail + other.trail,
            lash: self.lash + other.lash,
            gape: self.gape + other.gape,
            spin: self.spin + other.spin,
            lift: self.lift + other.lift,
        }
    }
}

impl Mul<f32> for Stance {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self {
            hips: self.hips * factor,
            tilt: self.tilt * factor,
            chest: self.chest * factor,
            head: self.head * factor,
            hands: self.hands.map(|hand| hand * factor),
            aims: self.aims.map(|aim| aim * factor),
            feet: self.feet.map(|foot| foot * factor),
            toes: self.toes.map(|toes| toes * factor),
            grip: self.grip * factor,
            spread: self.spread * factor,
            draw: self.draw * factor,
            missile: self.missile * factor,
            trail: self.trail * factor,
            lash: self.lash * factor,
            gape: self.gape * factor,
            spin: self.spin * factor,
            lift: self.lift * factor,
        }
    }
}
