//! The Fire Lance's skills.

use super::super::clips::{IMPACT, Keyed};
use super::super::gestures;
use super::super::stance::Stance;
use super::super::styles::{Style, coiled, crouching};

/// Braces the lance at his hip, and plays its flame from side to side.
pub fn dragon_breath() -> Keyed {
    let guard = Style::Lance.guard();
    let braced = guard.hips(0.0, -0.2, 0.04).footing(0.42, -0.22);
    let pushed = braced.hips(0.0, -0.18, -0.1).trailing(60.0);

    vec![
        (0.16, levelled(coiled(guard), 52.0)),
        (0.32, levelled(braced, 84.0)),
        (IMPACT, levelled(braced, 86.0)),
        (0.48, levelled(pushed, 80.0).tilt(-18.0, -6.0, 0.0)),
        (0.66, levelled(pushed, 82.0).tilt(20.0, -6.0, 0.0)),
        (0.82, levelled(braced, 70.0)),
    ]
}

/// A throw from so far back that his front foot leaves the ground.
pub fn fire_pot() -> Keyed {
    let rocked = |(progress, stance): (f32, Stance)| match progress {
        0.2..0.35 => (progress, stance.tilt(0.0, -14.0, 0.0).stepping([0.1, 0.28, 0.3], [-0.1, 0.0, -0.08])),
        _ => (progress, stance),
    };
    gestures::throw(Style::Lance).into_iter().map(rocked).collect()
}

/// Aims from one knee, and is rocked back as the rocket leaves.
pub fn fire_crow() -> Keyed {
    let kneeling = Style::Lance.guard().hips(0.0, -0.28, 0.0).stepping([0.1, 0.0, 0.36], [-0.1, 0.07, -0.34]);
    let aiming = levelled(kneeling, 74.0).head(0.0, 6.0, 10.0);
    let kicked = levelled(kneeling.hips(0.0, -0.24, -0.14), 66.0).tilt(0.0, -26.0, 0.0);

    vec![(0.2, aiming), (0.36, aiming), (IMPACT, aiming), (0.5, kicked.trailing(40.0)), (0.74, aiming)]
}

/// Lifts the lance high, then draws a circle on the ground with its muzzle.
pub fn sea_of_fire() -> Keyed {
    let guard = Style::Lance.guard();
    let high = Style::Lance.flourish();
    let scorching = crouching(guard).chest(0.0, 8.0, 10.0).left([0.72, 1.35, 0.0], [0.0; 3]).trailing(60.0);
    let scorching = scorching.right([-0.72, 1.1, 0.32], [-22.0, 108.0, 0.0]);

    vec![
        (0.12, high),
        (0.22, high.lifted(0.15).spun(-30.0)),
        (0.3, scorching.spun(30.0)),
        (IMPACT, scorching.spun(250.0)),
        (0.52, scorching.spun(360.0)),
        (0.72, high.spun(360.0)),
    ]
}

fn levelled(stance: Stance, pitch: f32) -> Stance {
    stance.gripping(0.36).chest(-56.0, 4.0, 0.0).right([-0.2, 1.0, 0.36], [0.0, pitch, 0.0])
}
