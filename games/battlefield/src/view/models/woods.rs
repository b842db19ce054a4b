//! The trees of the zones. A node's dye colours the leaves of those with round crowns.

use std::f32::consts::TAU;

use yanwu_craft::Model;
use yanwu_sdk::glam::{Quat, Vec3};
use yanwu_sdk::{Colour, Random};

use super::{Detail, outline, shares, stick};

const BARK: Colour = Colour::hex(0x7A5E48);
const UNDERLEAF: Colour = Colour::hex(0xA8B0B4);
const WILLOW: [Colour; 2] = [Colour::hex(0xE0D060), Colour::hex(0x98AC54)];
const FIR: [Colour; 2] = [Colour::hex(0x24564C), Colour::hex(0x5CA474)];

/// A straight trunk under billows of leaves.
pub fn crown(detail: Detail) -> Model {
    // Each billow's place and radius. From afar only the first three are seen.
    let billows = [
        (0.0, 5.6, 0.0, 2.0),
        (1.3, 4.0, 0.5, 1.7),
        (-1.2, 4.2, -0.6, 1.8),
        (-0.5, 3.7, 1.5, 1.3),
        (0.5, 4.0, -1.6, 1.35),
        (1.1, 5.3, -0.8, 1.1),
        (-1.1, 5.3, 0.9, 1.1),
    ];
    let leaves = billows.into_iter().take(detail.pick(7, 3)).zip(0..).map(|((x, y, z, radius), seed)| {
        let limb = detail.trim(|| stick((0.1, 1.9, 0.0), (x, y, z), 0.1, BARK));
        billow(radius * detail.pick(1.0, 1.12), seed, detail).at(x, y, z).with(limb)
    });
    swaying(trunk(0.3, 4.0, detail).with(leaves.collect()))
}

/// Broad and flat, on a fluted trunk and its own hanging roots.
pub fn banyan(detail: Detail) -> Model {
    let mut random = Random::seeded(4);

    let boughs = shares(detail.pick(9, 6)).skip(1).zip(0..).map(|(share, seed)| {
        let end = Vec3::new(random.between(3.6, 5.2), random.between(6.0, 7.2), 0.0);
        let limb = [
            (Vec3::new(0.9, -0.5, 0.0), 0.4),
            (Vec3::new(0.4, 2.6, 0.0), 0.34),
            (end * 0.72, 0.24),
            (end, 0.1),
        ];
        let roots = || stick((end.x * 0.8, end.y, 0.3), (end.x * 0.8, 3.0, 0.3), 0.03, BARK).in_row(3, 0.45);

        Model::tube(&limb, detail.pick(5, 3), BARK)
            .with(detail.trim(roots))
            .with(billow(detail.pick(2.4, 2.9), seed, detail).stretched(1.0, 0.75, 1.0).at(
                end.x,
                end.y + 0.4,
                0.0,
            ))
            .turned(Quat::from_rotation_y(share * TAU))
    });
    let top = billow(2.6, 11, detail).at(1.6, 8.4, 0.0).in_ring(3);
    swaying(boughs.collect::<Model>().with(top))
}

/// Its fronds need a two-sided material.
pub fn willow(detail: Detail) -> Model {
    let mut random = Random::seeded(6);

    let fronds = shares(detail.pick(90, 26)).map(|share| {
        let (reach, top, foot) =
            (random.between(1.2, 3.3), random.between(5.6, 6.8), random.between(0.9, 2.6));
        let frond = Model::patch(1, detail.pick(5, 3), WILLOW[0], |right, up| {
            let fallen = 1.0 - up;
            let width = detail.pick(0.34, 0.9) * (0.15 + (fallen * 2.9).sin());
            let height = top + fallen * 1.6 - (top - foot + 1.6) * fallen * fallen;
            Vec3::new((right - 0.5) * width, height - 0.6, reach * (1.0 - up.powi(3)))
        });
        let shade = random.between(-0.25, 0.25);
        frond
            .painted(|vertex| WILLOW[0].mix(WILLOW[1], vertex.position.y / top + shade))
            .turned(Quat::from_rotation_y(share * TAU))
    });
    let hanging = fronds.collect::<Model>().lit_as(|vertex| vertex.position.with_y(3.0));

    trunk(0.38, 5.6, detail)
        .with(hanging.swaying(|point| point.with_y(0.0).length() * (7.0 - point.y) * 0.03))
}

/// Tiers of dark skirts.
pub fn fir(detail: Detail) -> Model {
    let skirts = shares(detail.pick(5, 2)).zip(0..).map(|(up, seed)| {
        let (radius, height) = (2.0 - 1.35 * up, detail.pick(2.4, 3.9) - up * 0.5);

        Model::lathe(&[(0.0, 0.3), (radius, 0.0), (0.0, height)], detail.pick(8, 5), FIR[0])
            .roughened(0.25, 0.7, seed)
            .painted(|vertex| {
                FIR[0].mix(FIR[1], up * 0.5 + vertex.position.with_y(0.0).length() / radius * 0.5)
            })
            .lit_as(|vertex| vertex.position.with_y(0.9))
            .at(0.0, 2.0 + up * detail.pick(6.0, 4.6), 0.0)
    });
    swaying(trunk(0.24, 3.0, detail).with(skirts.collect()))
}

pub fn bush() -> Model {
    let clumps = [(0.0, 0.0, 0.85), (0.75, 0.3, 0.6), (-0.5, 0.55, 0.5)].into_iter().zip(0..);
    clumps.map(|((x, z, radius), seed)| billow(radius, seed, Detail::Coarse).at(x, radius * 0.4, z)).collect()
}

fn trunk(girth: f32, height: f32, detail: Detail) -> Model {
    let path = [
        (Vec3::NEG_Y, girth * 1.7),
        (Vec3::new(0.1, height * 0.2, 0.0), girth),
        (Vec3::Y * height, girth * 0.5),
    ];
    Model::tube(&path, detail.pick(6, 3), BARK)
}

/// A lumpy mass of leaves, dark underneath, whose edge is frayed by loose ones.
fn billow(radius: f32, seed: u32, detail: Detail) -> Model {
    let mut random = Random::seeded(seed.into());
    let size = detail.pick(0.2, 0.32);
    let blade = outline(&[(-size, 0.0), (0.0, -size * 0.55), (size, 0.0), (0.0, size * 0.55)]);

    let loose = |_| {
        let [yaw, roll] = [(); 2].map(|()| random.between(0.0, TAU));
        let outwards = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(random.between(-1.3, 0.6));

        Model::face(&blade, Colour::WHITE.mix(UNDERLEAF, random.between(-0.3, 0.5)))
            .turned(Quat::from_rotation_z(roll) * Quat::from_rotation_y(0.75))
            .at(0.0, 0.0, random.between(0.85, 1.05))
            .turned(outwards)
    };

    Model::ball(0.88, detail.pick(8, 6), Colour::WHITE)
        .roughened(0.2, 0.6, seed)
        .painted(|vertex| UNDERLEAF.mix(Colour::WHITE, 0.45 + vertex.position.y * 0.75))
        .with((0..detail.pick(34, 8)).map(loose).collect())
        .lit_as(|vertex| vertex.position + Vec3::Y * 0.7)
        .stretched(radius, radius * 0.78, radius)
        .dyed()
}

fn swaying(tree: Model) -> Model {
    tree.swaying(|point| (point.y / 7.0).powi(2) * 0.12)
}
