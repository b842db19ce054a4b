//! The Iron Mask's skills.

use super::super::clips::{IMPACT, Keyed};
use super::super::stance::Stance;
use super::super::styles::{Style, airborne, coiled, crouching, lunging, rushing};
use super::Rush;

/// Both hands take the sabre up over the shoulder, and bring it straight down.
pub fn horse_cutter() -> Keyed {
    let guard = Style::Sabre.guard();
    let (back, forward) = (coiled(guard), lunging(guard).hips(0.0, -0.24, 0.28));

    vec![
        (0.14, overhead(back, 0.0)),
        (0.31, overhead(back.hips(-0.03, -0.02, -0.12), -48.0)),
        (0.355, overhead(guard.hips(0.0, -0.06, 0.1), 15.0)),
        (IMPACT, cleaving(forward, 98.0)),
        (0.48, cleaving(forward, 106.0)),
        (0.68, cleaving(forward, 102.0)),
        (0.85, recovering(guard)),
    ]
}

/// Two whole turns, with the sabre at arm's length.
pub fn whirlwind() -> Keyed {
    let guard = Style::Sabre.guard();
    let wound = crouching(guard).chest(-55.0, 10.0, 0.0).right([-0.7, 1.05, 0.2], [-135.0, 75.0, 90.0]);
    let flung = guard.hips(0.0, -0.1, 0.0).straddling(0.16).chest(0.0, -6.0, 6.0).trailing(70.0);
    let flung = flung.right([-0.84, 1.15, 0.15], [-80.0, 88.0, 90.0]).left([0.8, 1.25, -0.1], [0.0; 3]);

    vec![
        (0.22, wound.spun(-25.0)),
        (0.31, flung.spun(30.0)),
        (IMPACT, flung.spun(190.0).lifted(0.1)),
        (0.58, flung.spun(500.0).lifted(0.15)),
        (0.78, flung.hips(0.0, -0.2, 0.0).spun(720.0)),
    ]
}

/// Shoulder first with the sabre trailing, which then swings through.
pub fn iron_charge(rush: Rush) -> Keyed {
    let guard = Style::Sabre.guard();
    let shouldering = |stance: Stance| {
        let turned = stance.chest(-48.0, 14.0, 0.0).left([0.2, 1.12, 0.42], [0.0; 3]);
        turned.right([-0.66, 0.95, 0.12], [-150.0, 78.0, 60.0])
    };
    let through = lunging(guard).chest(24.0, 12.0, 0.0).right([-0.45, 1.15, 0.5], [5.0, 70.0, 90.0]);

    vec![
        (0.2, shouldering(coiled(guard))),
        (0.33, shouldering(coiled(guard).hips(-0.03, -0.24, -0.14))),
        (IMPACT, shouldering(rushing(guard))),
        (rush.during(0.9), shouldering(rushing(guard))),
        (rush.after(0.15), lunging(guard).right([-0.75, 1.05, 0.25], [-70.0, 80.0, 90.0])),
        (rush.after(0.45), through),
    ]
}

/// Springs with the sabre high, and comes down with all his weight on it.
pub fn mountain_splitter() -> Keyed {
    let guard = Style::Sabre.guard();
    let dragging = crouching(guard).chest(-45.0, 20.0, 0.0).right([-0.62, 0.95, 0.2], [-130.0, 80.0, 0.0]);
    let landed = lunging(guard).hips(0.0, -0.3, 0.26).trailing(60.0);

    vec![
        (0.1, dragging),
        (0.18, dragging.hips(0.0, -0.3, -0.05)),
        (0.26, overhead(airborne(guard, 0.85), -25.0)),
        (0.33, overhead(airborne(guard, 1.1), -55.0)),
        (0.37, overhead(airborne(guard, 0.6), 15.0)),
        (IMPACT, cleaving(landed, 102.0)),
        (0.46, cleaving(landed, 106.0)),
        (0.74, cleaving(landed.trailing(15.0), 104.0)),
        (0.88, recovering(guard)),
    ]
}

fn overhead(stance: Stance, pitch: f32) -> Stance {
    stance.gripping(-0.2).chest(-62.0, -12.0, 0.0).right([-0.04, 1.42, 0.44], [-14.0, pitch, 0.0])
}

fn cleaving(stance: Stance, pitch: f32) -> Stance {
    stance.gripping(-0.15).chest(-14.0, 24.0, 0.0).right([-0.05, 1.22, 0.55], [0.0, pitch, 0.0])
}

/// Keeps the pommel clear of the belly on the way back to the guard.
fn recovering(guard: Stance) -> Stance {
    guard.hips(0.0, -0.1, 0.08).chest(-6.0, 8.0, 0.0).right([-0.32, 1.05, 0.5], [-15.0, 58.0, 0.0])
}
