//! The bones of four-legged beasts, and how a stance poses them.
//!
//! A beast's hands are its forefeet, measured from rest, and its tilt carries its legs with it.

use yanwu_craft::{Model, Posture, Skeleton};
use yanwu_sdk::Colour;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::view::Name;

use super::skeleton::{CHEST, HEAD, HIPS, SIDES, Side};
use super::stance::{Stance, lean};

pub const JAW: Name = Name::of("jaw");
const TAIL: [Name; 3] = [Name::of("tail's root"), Name::of("tail's middle"), Name::of("tail's end")];

/// Where a beast's joints rest. The legs are the left ones, from the top down.
pub struct Build {
    hips: Vec3,
    chest: Vec3,
    pub head: Vec3,
    pub jaw: Vec3,
    pub tail: [Vec3; 3],
    foreleg: [Vec3; 3],
    hind_leg: [Vec3; 3],
    /// Whether its legs stand out to the sides, and its spine swings as it goes.
    pub sprawls: bool,
}

pub const CAT: Build = Build {
    hips: Vec3::new(0.0, 0.84, -0.55),
    chest: Vec3::new(0.0, 0.84, -0.15),
    head: Vec3::new(0.0, 1.02, 0.66),
    jaw: Vec3::new(0.0, 0.86, 0.88),
    tail: [Vec3::new(0.0, 0.95, -0.82), Vec3::new(0.0, 0.76, -1.2), Vec3::new(0.0, 0.78, -1.62)],
    foreleg: [Vec3::new(0.24, 0.8, 0.42), Vec3::new(0.25, 0.44, 0.32), Vec3::new(0.25, 0.1, 0.44)],
    hind_leg: [Vec3::new(0.2, 0.82, -0.58), Vec3::new(0.25, 0.47, -0.45), Vec3::new(0.25, 0.1, -0.63)],
    sprawls: false,
};

pub const ALLIGATOR: Build = Build {
    hips: Vec3::new(0.0, 0.4, -0.45),
    chest: Vec3::new(0.0, 0.4, 0.0),
    head: Vec3::new(0.0, 0.45, 0.82),
    jaw: Vec3::new(0.0, 0.38, 0.84),
    tail: [Vec3::new(0.0, 0.4, -0.75), Vec3::new(0.0, 0.4, -1.2), Vec3::new(0.0, 0.4, -1.7)],
    foreleg: [Vec3::new(0.28, 0.38, 0.5), Vec3::new(0.58, 0.38, 0.42), Vec3::new(0.62, 0.07, 0.55)],
    hind_leg: [Vec3::new(0.28, 0.38, -0.48), Vec3::new(0.6, 0.38, -0.38), Vec3::new(0.64, 0.07, -0.52)],
    sprawls: true,
};

/// The bones of one leg from the top down, and where they rest.
type Leg = [(Name, Vec3); 3];

impl Build {
    pub fn skeleton(&self) -> Skeleton {
        let trunk = Skeleton::new(HIPS, self.hips)
            .with(CHEST, HIPS, self.chest)
            .with(HEAD, CHEST, self.head)
            .with(JAW, HEAD, self.jaw);
        let tail = [0, 1, 2].map(|joint| (TAIL[joint], self.tail[joint]));
        let legs = SIDES.into_iter().flat_map(|side| [CHEST, HIPS].into_iter().zip(self.legs_of(side)));

        legs.chain([(HIPS, tail)]).fold(trunk, |skeleton, (root, [top, middle, end])| {
            skeleton.with(top.0, root, top.1).with(middle.0, top.0, middle.1).with(end.0, middle.0, end.1)
        })
    }

    /// All four, skinned, with these radii from the top down.
    pub fn legs(&self, [thigh, knee, ankle]: [f32; 3], colour: Colour, foot: Model) -> Model {
        let skeleton = self.skeleton();
        let leg = |[(_, top), (joint, middle), (end, bottom)]: Leg| {
            let cap = top + (top - middle) * 0.6;
            let path = [
                (cap, 0.0),
                (top.lerp(cap, 0.5), 0.75 * thigh),
                (top, thigh),
                (middle, knee),
                (bottom, ankle),
            ];
            let shod = skeleton.bind(end, foot.clone().at(bottom.x, bottom.y, bottom.z));

            skeleton.hinge(joint, 0.15, Model::tube(&path, 8, colour)).with(shod)
        };
        SIDES.into_iter().flat_map(|side| self.legs_of(side)).map(leg).collect()
    }

    /// Skins a tail, so that it bends softly at each joint.
    pub fn along_tail(&self, model: Model) -> Model {
        const SOFTNESS: f32 = 0.35;

        self.skeleton().blend(model, |at| {
            let joint = self.tail.iter().rposition(|joint| at.z < joint.z + SOFTNESS / 2.0).unwrap_or(0);
            let before = if joint == 0 { HIPS } else { TAIL[joint - 1] };
            (before, TAIL[joint], 0.5 + (self.tail[joint].z - at.z) / SOFTNESS)
        })
    }

    pub fn posture(&self, stance: &Stance) -> Posture {
        let mut posture = self.skeleton().posture();
        let head = lean(stance.head + stance.chest * 0.5);

        posture.put(HIPS, self.hips + stance.hips);
        posture.turn(CHEST, lean(stance.chest));
        posture.turn(HEAD, head);
        posture.turn(JAW, head * lean(Vec3::Y * stance.gape.max(0.0)));

        for (joint, share) in TAIL.into_iter().zip([0.4, 0.8, 1.3]) {
            posture.turn(joint, lean(Vec3::X * stance.lash * share) * lean(Vec3::Y * stance.trail * share));
        }
        for (index, side) in SIDES.into_iter().enumerate() {
            for ([top, middle, end], step) in
                self.legs_of(side).into_iter().zip([stance.hands[index], stance.feet[index]])
            {
                posture.reach(end.0, end.1 + step, middle.1 - top.1.midpoint(end.1));
                posture.turn(end.0, Quat::IDENTITY);
            }
        }

        let spin = Quat::from_rotation_y(stance.spin.to_radians());
        posture.put(HIPS, spin * posture.position(HIPS) + Vec3::Y * stance.lift.max(0.0));
        posture.turn(HIPS, spin * lean(stance.tilt));
        posture
    }

    /// The foreleg and the hind leg.
    fn legs_of(&self, side: Side) -> [Leg; 2] {
        let leg = |names: [Name; 3], joints: [Vec3; 3]| {
            [0, 1, 2].map(|index| (names[index], joints[index] * Vec3::new(side.sign, 1.0, 1.0)))
        };
        [
            leg([side.shoulder, side.elbow, side.hand], self.foreleg),
            leg([side.thigh, side.knee, side.foot], self.hind_leg),
        ]
    }
}
