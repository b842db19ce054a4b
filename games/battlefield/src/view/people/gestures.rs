//! What everybody does in much the same way, whatever they hold.

use std::f32::consts::TAU;

use super::clips::{IMPACT, Keyed, kneeling};
use super::stance::Stance;
use super::styles::{Style, coiled, lunging};

/// Gathers low, springs up with the weapon high, and settles.
pub fn raise(style: Style) -> Keyed {
    let (guard, flourish) = (style.guard(), style.flourish());
    let crouched = guard.hips(0.0, -0.2, -0.04).chest(12.0, 20.0, 0.0).head(0.0, 12.0, 0.0);
    let overshoot = Stance::default().chest(0.0, -5.0, 0.0).trailing(40.0);

    vec![
        (0.18, crouched),
        (0.28, crouched.hips(0.0, -0.23, -0.04)),
        (IMPACT, flourish.trailing(25.0)),
        (0.44, flourish + overshoot),
        (0.7, flourish.hips(0.0, -0.02, 0.0).trailing(20.0)),
        (0.88, guard.hips(0.0, -0.08, 0.0)),
    ]
}

/// Overarm, with the hand that is the less busy.
pub fn throw(style: Style) -> Keyed {
    let (back, forward) = (coiled(style.guard()), lunging(style.guard()));
    let arm = |stance: Stance, turn: f32, pitch: f32, [x, y, z]: [f32; 3]| match style {
        Style::Bow => stance
            .chest(-turn, pitch, 0.0)
            .right([-x, y, z], [0.0; 3])
            .left([0.72, 1.0, 0.2], [76.0 - turn, 8.0, 0.0]),
        _ => stance
            .chest(turn, pitch, 0.0)
            .left([x, y, z], [70.0 + turn, 20.0, 0.0])
            .right([-0.62, 0.95, 0.2], [turn - 75.0, 24.0, 60.0]),
    };
    let pot = if matches!(style, Style::Lance | Style::Rapier) { 1.0 } else { 0.0 };

    vec![
        (0.15, arm(back, 30.0, -4.0, [0.74, 1.2, -0.05]).missile(pot)),
        (0.31, arm(back, 46.0, -16.0, [0.72, 1.48, -0.15]).missile(pot)),
        (IMPACT - 0.025, arm(forward, 0.0, 4.0, [0.66, 1.56, 0.2]).missile(pot)),
        (IMPACT, arm(forward, -20.0, 12.0, [0.6, 1.46, 0.42])),
        (0.6, arm(forward, -34.0, 20.0, [0.5, 1.05, 0.5])),
    ]
}

/// Weak at the knees, with the head rolling after the hips.
pub fn swaying(style: Style, phase: f32) -> Stance {
    let circle = |delay: f32| ((phase - delay) * TAU).sin_cos();
    let ((across, along), (late_across, late_along)) = (circle(0.0), circle(0.15));
    let drooping =
        Stance::default().left([0.08, -0.06, 0.0], [0.0; 3]).right([-0.08, -0.08, 0.0], [-15.0, 42.0, 0.0]);

    (style.guard() + drooping)
        .hips(0.07 * across, -0.13, 0.05 * along)
        .straddling(0.15)
        .tilt(0.0, 6.0 * along, -9.0 * across)
        .chest(0.0, 10.0 + 5.0 * late_along, -5.0 * late_across)
        .head(10.0 * across, 12.0 + 12.0 * late_along, -16.0 * late_across)
}

/// On the knees, bending again and again to someone on the ground in front.
pub fn aiding(style: Style, phase: f32) -> Stance {
    let press = (phase * TAU).sin();
    let bent = kneeling(style).chest(0.0, 30.0 + 8.0 * press, 0.0).head(0.0, 14.0, 0.0);
    let reach = 0.5 + 0.04 * press;

    match style {
        Style::Bow => bent.right([-0.18, 1.05, reach], [0.0; 3]).left([0.72, 1.05, 0.05], [90.0, 40.0, 0.0]),
        _ => {
            bent.left([0.22, 1.05, reach], [25.0, 75.0, 0.0]).right([-0.68, 1.05, 0.05], [-85.0, 35.0, 60.0])
        }
    }
}

/// Nods, and makes point after point with the left hand.
pub fn talking(style: Style, phase: f32) -> Stance {
    let wave = |cycles: f32, delay: f32| ((phase - delay) * cycles * TAU).sin();
    let (beat, sweep) = (wave(5.0, 0.0), wave(2.0, 0.1));

    style
        .guard()
        .chest(5.0 * sweep, 2.0 + 2.0 * beat, 0.0)
        .head(6.0 * wave(1.0, 0.3), 5.0 * wave(5.0, 0.04), 4.0 * sweep)
        .left([0.52 + 0.12 * sweep, 1.1 + 0.08 * beat, 0.38 - 0.05 * sweep], [70.0, 0.0, 0.0])
}

/// Hops, and pumps the weapon at the sky.
pub fn cheering(style: Style, phase: f32) -> Stance {
    let beat = (phase * TAU).sin();
    let sink = (1.0 - beat) / 2.0;
    let lowered = Stance::default()
        .hips(0.0, -0.15, 0.0)
        .chest(0.0, 16.0, 0.0)
        .left([0.0, -0.28, 0.0], [0.0, 10.0, 0.0])
        .right([0.0, -0.32, 0.0], [0.0, 10.0, 0.0]);

    (style.flourish() + lowered * sink).straddling(0.14).lifted(0.2 * beat).trailing(20.0 + 15.0 * beat)
}
