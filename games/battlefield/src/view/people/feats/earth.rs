//! The Tiger Shield's skills.

use super::super::clips::{IMPACT, Keyed};
use super::super::stance::Stance;
use super::super::styles::{Style, airborne, coiled, crouching, lunging};
use super::Rush;

/// Draws the shield back, and drives it forward with his whole weight.
pub fn shield_bash() -> Keyed {
    let guard = Style::Shield.guard();
    let drawn = coiled(guard)
        .chest(42.0, -4.0, 0.0)
        .left([0.56, 1.05, 0.2], [60.0, 0.0, 0.0])
        .right([-0.66, 1.0, 0.1], [-40.0, 25.0, 70.0]);
    let driven = lunging(guard)
        .hips(0.02, -0.2, 0.34)
        .left([0.46, 1.2, 0.54], [0.0, -4.0, 0.0])
        .right([-0.66, 0.95, 0.1], [-120.0, 35.0, 70.0]);

    vec![
        (0.18, drawn),
        (0.31, drawn.hips(-0.03, -0.16, -0.16)),
        (IMPACT, driven.chest(-38.0, 16.0, 0.0)),
        (0.48, driven.chest(-44.0, 20.0, 0.0)),
        (0.68, driven.chest(-34.0, 12.0, 0.0)),
    ]
}

/// Crouches, springs with the spear cocked, and lands behind its point.
pub fn tiger_leap(rush: Rush) -> Keyed {
    let guard = Style::Shield.guard();
    let low = crouching(guard).hips(0.0, -0.32, -0.06).right([-0.7, 1.0, 0.0], [-10.0, 70.0, 0.0]);
    let pouncing = |height| {
        let arched =
            airborne(guard, height).chest(-14.0, -10.0, 0.0).left([0.66, 1.3, 0.3], [50.0, -10.0, 0.0]);
        arched.right([-0.7, 1.55, 0.0], [0.0, 108.0, 0.0])
    };
    let landed = crouching(guard)
        .hips(0.0, -0.33, 0.1)
        .chest(8.0, 34.0, 0.0)
        .right([-0.56, 1.3, 0.42], [4.0, 116.0, 0.0]);

    vec![
        (0.2, low),
        (0.34, low.hips(0.0, -0.35, -0.08)),
        (IMPACT, pouncing(0.25)),
        (rush.during(0.45), pouncing(1.6)),
        (rush.during(0.8), pouncing(0.9).tilt(0.0, 16.0, 0.0)),
        (rush.during(1.0), landed.trailing(60.0)),
        (rush.after(0.5), landed),
    ]
}

/// Lifts the shield, plants it, and crouches behind it.
pub fn rattan_wall() -> Keyed {
    let guard = Style::Shield.guard();
    let lifted =
        guard.hips(0.0, 0.0, 0.0).chest(-8.0, -12.0, 0.0).left([0.5, 1.55, 0.42], [15.0, -35.0, 0.0]);
    let planted = crouching(guard)
        .hips(0.0, -0.3, 0.04)
        .chest(-22.0, 16.0, 0.0)
        .left([0.3, 1.05, 0.56], [0.0, -8.0, 0.0]);
    let planted = planted.right([-0.66, 1.2, 0.1], [-4.0, 62.0, 0.0]);

    vec![(0.26, lifted), (IMPACT, planted.trailing(40.0)), (0.48, planted), (0.78, planted)]
}

/// A wrestler's stamp: one leg high to the side, and down.
pub fn earthquake() -> Keyed {
    let guard = Style::Shield.guard();
    let spread = |stance: Stance, height| {
        stance.left([0.74, height, 0.2], [70.0, -10.0, 0.0]).right([-0.76, height, 0.16], [-80.0, 14.0, 70.0])
    };
    let poised = |height| {
        let leaning = guard.hips(-0.16, 0.0, 0.0).tilt(0.0, -4.0, 48.0 * height).chest(0.0, -6.0, 0.0);
        spread(leaning.stepping([0.32, height, 0.16], [-0.08, 0.0, 0.0]), 1.45)
    };
    let stamped = spread(crouching(guard).hips(0.0, -0.33, 0.0).straddling(0.28), 1.08);

    vec![
        (0.09, spread(crouching(guard), 1.1)),
        (0.22, poised(0.5)),
        (0.34, poised(0.66).lifted(0.15)),
        (IMPACT, stamped.trailing(55.0)),
        (0.47, stamped),
        (0.74, stamped.hips(0.0, -0.28, 0.0)),
    ]
}
