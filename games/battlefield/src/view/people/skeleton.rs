//! The bones that everybody shares. The hands, the head and the back are sockets too.

use std::sync::LazyLock;

use yanwu_craft::Skeleton;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::Name;

pub const HIPS: Name = Name::of("hips");
/// All of the upper body hangs from it.
pub const CHEST: Name = Name::of("chest");
pub const HEAD: Name = Name::of("head");
/// Carries a banner.
pub const BACK: Name = Name::of("back");
pub const CAPE: Name = Name::of("cape");
/// Carries what is shot or thrown from the left hand, and shrinks to hide it. It also draws a bow's string.
pub const MISSILE: Name = Name::of("missile");

/// The limbs of one side.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// Which way along X it lies.
    pub sign: f32,
    pub shoulder: Name,
    pub elbow: Name,
    pub hand: Name,
    pub thigh: Name,
    pub knee: Name,
    pub foot: Name,
}

pub const LEFT: Side = Side {
    sign: 1.0,
    shoulder: Name::of("left shoulder"),
    elbow: Name::of("left elbow"),
    hand: Name::of("left hand"),
    thigh: Name::of("left thigh"),
    knee: Name::of("left knee"),
    foot: Name::of("left foot"),
};

pub const RIGHT: Side = Side {
    sign: -1.0,
    shoulder: Name::of("right shoulder"),
    elbow: Name::of("right elbow"),
    hand: Name::of("right hand"),
    thigh: Name::of("right thigh"),
    knee: Name::of("right knee"),
    foot: Name::of("right foot"),
};

pub const SIDES: [Side; 2] = [LEFT, RIGHT];

impl Side {
    /// Takes a place on the left side to this one.
    pub fn place(self, x: f32, y: f32, z: f32) -> Vec3 {
        Vec3::new(x * self.sign, y, z)
    }
}

pub static SKELETON: LazyLock<Skeleton> = LazyLock::new(|| {
    let trunk = Skeleton::new(HIPS, Vec3::new(0.0, 0.74, 0.0))
        .with(CHEST, HIPS, Vec3::new(0.0, 0.84, 0.0))
        .with(HEAD, CHEST, Vec3::new(0.0, 1.34, 0.0))
        .with(BACK, CHEST, Vec3::new(0.0, 1.0, -0.28))
        .with(CAPE, CHEST, Vec3::new(0.0, 1.2, -0.22));

    let body = SIDES.into_iter().fold(trunk, |skeleton, side| {
        skeleton
            .with(side.shoulder, CHEST, side.place(0.29, 1.19, 0.0))
            .with(side.elbow, side.shoulder, side.place(0.42, 0.93, 0.0))
            .with(side.hand, side.elbow, side.place(0.555, 0.66, 0.0))
            .with(side.thigh, HIPS, side.place(0.13, 0.71, 0.0))
            .with(side.knee, side.thigh, side.place(0.13, 0.41, 0.0))
            .with(side.foot, side.knee, side.place(0.13, 0.11, 0.0))
    });

    let string = body.rest(LEFT.hand) - Vec3::Z * 0.2;
    body.with(MISSILE, LEFT.hand, string)
});
