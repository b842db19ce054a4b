//! Limbs and trunks, skinned to the rig.

use yanwu_craft::Model;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::{Colour, palette};

use super::super::skeleton::{CHEST, HEAD, HIPS, LEFT, RIGHT, SIDES, SKELETON, Side};
use super::forms::{about_x, moved};

/// The height of the middle of the head. Faces and hats are modelled about that point.
const HEAD_HEIGHT: f32 = 1.58;
/// Enlarges every head, with all that is on it.
const HEAD_SIZE: f32 = 1.08;
/// A trunk's depth as a share of its width.
pub const DEPTH: f32 = 0.86;
pub const WAIST: f32 = 0.84;

/// A tube along a limb whose middle joint is at 0. Its points are `(radius, place)`, with the limb's root
/// at -1 and its end at 1.
pub fn sleeve(side: Side, profile: &[(f32, f32)], sides: u32, colour: Colour) -> Model {
    let [root, end] = [side.shoulder, side.hand].map(|bone| SKELETON.rest(bone));
    SKELETON.hinge(side.elbow, 0.1, along(root, end, profile, sides, colour))
}

/// As [`sleeve`], along a leg.
pub fn hose(side: Side, profile: &[(f32, f32)], sides: u32, colour: Colour) -> Model {
    let [root, end] = [side.thigh, side.foot].map(|bone| SKELETON.rest(bone));
    SKELETON.hinge(side.knee, 0.1, along(root, end, profile, sides, colour))
}

fn along(root: Vec3, end: Vec3, profile: &[(f32, f32)], sides: u32, colour: Colour) -> Model {
    let path: Vec<_> =
        profile.iter().map(|&(radius, place)| (root.lerp(end, 0.5 + place / 2.0), radius)).collect();
    Model::tube(&path, sides, colour)
}

pub fn on_both_sides(make: impl Fn(Side) -> Model) -> Model {
    SIDES.into_iter().map(make).collect()
}

/// Puts what is modelled about the origin into a hand.
pub fn in_hand(side: Side, model: Model) -> Model {
    SKELETON.bind(side.hand, moved(model, SKELETON.rest(side.hand)))
}

/// Takes what is modelled about the middle of the head into the space of the head's socket.
pub fn above_neck(model: Model) -> Model {
    model.stretched(HEAD_SIZE, HEAD_SIZE, HEAD_SIZE).at(0.0, HEAD_HEIGHT - SKELETON.rest(HEAD).y, 0.0)
}

pub fn on_head(model: Model) -> Model {
    SKELETON.bind(HEAD, moved(above_neck(model), SKELETON.rest(HEAD)))
}

/// Makes a round thing as flat and as wide as a trunk of this girth.
pub fn fitted(model: Model, girth: f32) -> Model {
    model.stretched(girth, 1.0, girth * DEPTH)
}

pub fn on_chest(model: Model) -> Model {
    SKELETON.bind(CHEST, model)
}

/// Hangs a skirt from the hips, so that each thigh pushes its own half of the hem.
pub fn on_hips(model: Model) -> Model {
    SKELETON.blend(model, |at| {
        let side = if at.x > 0.0 { LEFT } else { RIGHT };
        (HIPS, side.thigh, ((WAIST - 0.1 - at.y) * 2.4).min(0.55))
    })
}

/// A boot's foot, with its toe turned up.
pub fn shoe(side: Side, sides: u32, colour: Colour) -> Model {
    let last = [(0.0, -0.11), (0.085, -0.07), (0.09, 0.11), (0.0, 0.23)];
    let shoe = Model::lathe(&last, sides, colour)
        .turned(about_x(90.0))
        .bent(|at| at.with_y((at.y + 0.06 + (at.z - 0.11).max(0.0) * 0.2).max(0.0)));

    SKELETON.bind(side.foot, moved(shoe, SKELETON.rest(side.foot).with_y(0.0)))
}

/// The thick white sole of an officer's boot.
pub fn sole(side: Side) -> Model {
    let sole =
        Model::lathe(&[(0.0, 0.0), (0.1, 0.0), (0.1, 0.04)], 6, palette::PLASTER).stretched(1.0, 1.0, 1.85);
    SKELETON.bind(side.foot, moved(sole, SKELETON.rest(side.foot).with_y(0.0) + Vec3::Z * 0.04))
}
