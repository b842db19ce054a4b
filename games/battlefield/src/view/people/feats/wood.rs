//! The Pheasant Plume's skills.

use super::super::clips::{IMPACT, Keyed};
use super::super::stance::Stance;
use super::super::styles::{Style, crouching};

const BOW_ASIDE: [f32; 3] = [0.78, 1.15, 0.05];

/// A long draw from one knee, and a kick that slides her back.
pub fn willow_piercer() -> Keyed {
    shot(|progress, stance| {
        let kick = if progress > IMPACT { -0.14 } else { 0.0 };
        let kneeling = stance.hips(0.0, -0.29, kick).stepping([0.1, 0.0, 0.38], [-0.1, 0.07, -0.36]);
        kneeling.trailing(stance.trail * 3.0)
    })
}

/// She leans back until the arrow points at the sky.
pub fn arrow_rain() -> Keyed {
    shot(|progress, stance| {
        let lean = if (0.2..0.6).contains(&progress) { -48.0 } else { -22.0 };
        stance.hips(0.0, -0.14, 0.04).footing(0.36, -0.24).tilt(0.0, lean, 0.0)
    })
}

/// A hand to the earth, which then drags the vines up out of it.
pub fn vine_snare() -> Keyed {
    let guard = Style::Bow.guard().left(BOW_ASIDE, [90.0, 25.0, 0.0]);
    let touching =
        crouching(guard).hips(0.0, -0.33, 0.0).chest(14.0, 48.0, 0.0).right([-0.3, 0.95, 0.52], [0.0; 3]);
    let pulling = guard.hips(0.0, 0.0, -0.04).chest(-10.0, -14.0, 0.0).right([-0.6, 1.65, 0.2], [0.0; 3]);

    vec![
        (0.17, touching),
        (0.31, touching.hips(0.0, -0.35, 0.02)),
        (IMPACT, pulling.trailing(30.0)),
        (0.7, pulling.head(0.0, -8.0, 0.0)),
    ]
}

/// Takes seed from her belt, and sows it in one wide sweep.
pub fn healing_herbs() -> Keyed {
    let guard = Style::Bow.guard();
    let dipping = guard
        .hips(0.04, -0.15, 0.0)
        .chest(32.0, 14.0, 0.0)
        .head(10.0, 16.0, 0.0)
        .left(BOW_ASIDE, [110.0, 15.0, 0.0]);
    let sowing = guard
        .hips(-0.04, -0.02, 0.08)
        .stepping([0.1, 0.0, 0.15], [-0.1, 0.16, -0.26])
        .left(BOW_ASIDE, [70.0, 20.0, 0.0]);

    vec![
        (0.24, dipping.right([0.08, 0.95, 0.3], [0.0; 3])),
        (IMPACT, sowing.chest(0.0, 0.0, 0.0).right([-0.32, 1.3, 0.56], [0.0; 3])),
        (0.55, sowing.chest(-28.0, -8.0, -8.0).right([-0.8, 1.42, 0.15], [0.0; 3]).trailing(30.0)),
        (0.74, sowing.chest(-24.0, -6.0, -6.0).right([-0.8, 1.36, 0.1], [0.0; 3])),
    ]
}

/// Her ordinary shot, with each key changed.
fn shot(change: impl Fn(f32, Stance) -> Stance) -> Keyed {
    Style::Bow.attack().into_iter().map(|(progress, stance)| (progress, change(progress, stance))).collect()
}
