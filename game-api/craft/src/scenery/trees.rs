//! Pines as painters draw them, and broad-leaved trees for a note of colour.

use std::f32::consts::PI;

use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, Random, palette};

use super::{Detail, outline, shares};
use crate::Model;

const PINE_HEIGHT: f32 = 6.6;
const BARK: Colour = Colour::hex(0x74563F);
const NEEDLES_IN_SHADE: Colour = Colour::hex(0x24514D);
const NEEDLES_IN_SUN: Colour = Colour::hex(0x6DB582);

struct Bough {
    /// The share of the way up the trunk at which it forks.
    fork: f32,
    /// About the Y axis from +X, in radians.
    angle: f32,
    reach: f32,
    /// The radius of its foliage.
    spread: f32,
}

const fn bough(fork: f32, angle: f32, reach: f32, spread: f32) -> Bough {
    Bough { fork, angle, reach, spread }
}

const PINE_BOUGHS: [Bough; 5] = [
    bough(0.46, 0.1, 2.5, 1.45),
    bough(0.58, 2.7, 1.9, 1.35),
    bough(0.7, 4.6, 1.5, 1.3),
    bough(0.82, 0.9, 1.3, 1.2),
    bough(1.0, 3.0, 0.1, 1.35),
];

const BROAD_BOUGHS: [Bough; 5] = [
    bough(0.5, 0.0, 1.8, 1.15),
    bough(0.6, 1.7, 1.5, 1.05),
    bough(0.55, 3.2, 1.7, 1.2),
    bough(0.7, 4.7, 1.4, 1.05),
    bough(1.0, 2.0, 0.2, 1.35),
];

/// A leaning trunk under flat clouds of needles.
pub fn pine(detail: Detail) -> Model {
    let spine = |up: f32| {
        Vec3::new(0.7 * (up * 4.6).sin() * up.sqrt(), up * PINE_HEIGHT - 0.4, 0.3 * (up * 6.0).sin())
    };

    let boughs = PINE_BOUGHS.iter().zip(0..).map(|(bough, seed)| {
        let (fork, end) = bough.ends(spine, 0.1);
        let clouds = bough.foliage(detail, |radius| needle_cloud(radius, seed, detail));
        clouds.at(end.x, end.y, end.z).with(detail.trim(|| limb(fork, end)))
    });
    swaying(trunk(spine, 0.36, detail).with(boughs.collect()))
}

/// A node's dye colours its crown.
pub fn broadleaf(detail: Detail) -> Model {
    let spine = |up: f32| Vec3::new(0.4 * (up * 5.0).sin(), up * 4.4 - 0.4, 0.25 * (up * 3.0).sin());

    let boughs = BROAD_BOUGHS.iter().zip(0..).map(|(bough, seed)| {
        let (fork, end) = bough.ends(spine, 0.8);
        let puffs = bough.foliage(detail, |radius| leaf_puff(radius, seed, detail));
        puffs.at(end.x, end.y, end.z).with(detail.trim(|| limb(fork, end)))
    });
    swaying(trunk(spine, 0.28, detail).with(boughs.collect()))
}

impl Bough {
    fn ends(&self, spine: impl Fn(f32) -> Vec3, rise: f32) -> (Vec3, Vec3) {
        let fork = spine(self.fork);
        (
            fork,
            fork + Quat::from_rotation_y(self.angle) * Vec3::X * self.reach
                + Vec3::Y * rise * self.reach.min(1.0),
        )
    }

    /// One large mass, and close to, two smaller ones beside it.
    fn foliage(&self, detail: Detail, mass: impl Fn(f32) -> Model) -> Model {
        let spread = self.spread;
        let beside = || {
            mass(spread * 0.62).at(spread * 0.45, -0.22, spread * 0.7).with(mass(spread * 0.55).at(
                spread * 0.25,
                -0.12,
                -spread * 0.8,
            ))
        };

        mass(spread * detail.pick(0.92, 1.12))
            .with(detail.trim(beside))
            .turned(Quat::from_rotation_y(self.angle))
    }
}

fn trunk(spine: impl Fn(f32) -> Vec3, girth: f32, detail: Detail) -> Model {
    let radius = |up: f32| girth * (1.0 - 0.75 * up + 0.6 * (1.0 - up).powi(8));
    let path: Vec<_> = shares(detail.pick(6, 3)).map(|up| (spine(up), radius(up))).collect();

    Model::tube(&path, detail.pick(5, 3), BARK)
        .painted(|vertex| palette::TIMBER.mix(BARK, vertex.position.y * 0.4))
}

fn limb(fork: Vec3, end: Vec3) -> Model {
    let elbow = fork.midpoint(end) - Vec3::Y * 0.35;
    Model::tube(&[(fork - Vec3::Y * 0.35, 0.13), (elbow, 0.09), (end, 0.05)], 3, BARK)
}

fn needle_cloud(radius: f32, seed: u32, detail: Detail) -> Model {
    let cloud = match detail {
        Detail::Fine => jagged_dome(if radius > 1.0 { 8 } else { 5 }),
        Detail::Coarse => Model::lathe(&[(0.0, -0.12), (1.0, 0.05), (0.0, 0.55)], 6, palette::PINE),
    };

    cloud
        .painted(|vertex| NEEDLES_IN_SHADE.mix(NEEDLES_IN_SUN, 0.15 + vertex.position.y * 2.0))
        .roughened(0.14, 0.5, seed)
        .lit_as(|vertex| vertex.normal + Vec3::Y * 0.5)
        .stretched(radius, radius, radius)
}

/// A unit in radius, with a fringe of this many points.
fn jagged_dome(points: u8) -> Model {
    let fringe = (0..points * 2).map(|step| {
        let (radius, height) = if step % 2 == 0 { (1.15, -0.04) } else { (0.74, 0.2) };
        Quat::from_rotation_y(f32::from(step) / f32::from(points) * PI) * Vec3::new(0.0, height, radius)
    });
    let hub = |height: f32| vec![Vec3::Y * height; usize::from(points) * 2];

    Model::loft(&[hub(-0.12), fringe.collect(), hub(0.52)], palette::PINE)
}

fn leaf_puff(radius: f32, seed: u32, detail: Detail) -> Model {
    Model::ball(0.9, if radius > 0.9 { detail.pick(6, 5) } else { 5 }, Colour::WHITE)
        .roughened(0.2, 0.7, seed)
        .with(loose_leaves(seed, detail))
        .painted(|vertex| Colour::hex(0xDDB4C0).mix(Colour::WHITE, 0.5 + vertex.position.y * 0.7))
        .lit_as(|vertex| vertex.position + Vec3::Y * 0.6)
        .stretched(radius, radius * 0.72, radius)
        .dyed()
}

/// They stand out from a ball of unit radius, and fray its edge.
fn loose_leaves(seed: u32, detail: Detail) -> Model {
    let mut random = Random::seeded(seed.into());
    let size = detail.pick(0.24, 0.36);
    let leaf =
        Model::face(&outline(&[(-size, -size * 0.6), (size, -size * 0.6), (0.0, size)]), Colour::WHITE);

    let leaves = (0..detail.pick(16, 9)).map(|_| {
        let [yaw, tilt, roll] = [PI, 0.9, PI].map(|most| random.between(-most, most));
        let outwards = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(random.between(-1.3, 0.7));
        let askew = Quat::from_rotation_z(roll) * Quat::from_rotation_x(tilt.signum() * 0.5 + tilt);

        leaf.clone().turned(askew).at(0.0, 0.0, random.between(0.8, 1.1)).turned(outwards)
    });
    leaves.collect()
}

fn swaying(tree: Model) -> Model {
    tree.swaying(|point| (point.length() / PINE_HEIGHT).powi(2) * 0.16)
}
