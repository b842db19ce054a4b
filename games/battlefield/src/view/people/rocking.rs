//! How the warship and the dummy move. Each is all of a piece, and has one bone, at its foot.

use std::f32::consts::TAU;

use yanwu_craft::Skeleton;
use yanwu_sdk::glam::Vec3;
use yanwu_sdk::view::Rig;

use super::clips::{IMPACT, Movement, Stances, clip, through};
use super::skeleton::CHEST;
use super::stance::{Stance, lean};

pub fn rig(stances: fn(Movement) -> Stances) -> Rig {
    let skeleton = Skeleton::new(CHEST, Vec3::ZERO);

    skeleton.rig(Movement::ALL.map(|movement| {
        let stance_at = stances(movement);

        clip(&skeleton, movement.name(None), movement.steps(), |progress| {
            let (mut posture, stance) = (skeleton.posture(), stance_at(progress));
            posture.put(CHEST, stance.hips);
            posture.turn(CHEST, lean(stance.tilt));
            posture
        })
    }))
}

pub fn warship(movement: Movement) -> Stances {
    let level = Stance::default();
    let heeled = |degrees| level.tilt(0.0, 0.0, degrees);
    let sunk = level.hips(0.0, -17.0, -3.0).tilt(0.0, -38.0, 24.0);

    match movement {
        Movement::Attack | Movement::Raise => through(
            level,
            vec![(0.2, heeled(-1.5)), (IMPACT, level), (0.55, heeled(5.0)), (0.8, heeled(-2.0))],
            level,
        ),
        Movement::Hit => through(level, vec![(0.3, heeled(1.0))], level),
        Movement::Fall => {
            let listing = level.hips(0.0, -0.8, 0.0).tilt(0.0, -5.0, 16.0);
            through(
                level,
                vec![(0.22, listing), (0.55, listing.hips(0.0, -3.6, -1.0).tilt(0.0, -26.0, 22.0))],
                sunk,
            )
        }
        Movement::Revive => through(sunk, Vec::new(), level),
        _ => Box::new(move |phase| {
            let (roll, pitch) = (phase * TAU).sin_cos();
            level.hips(0.0, 0.12 * pitch, 0.0).tilt(0.0, 0.9 * pitch, 2.2 * roll)
        }),
    }
}

pub fn dummy(movement: Movement) -> Stances {
    let upright = Stance::default();
    let leaning = move |degrees: f32| upright.tilt(0.6 * degrees, degrees, 0.0);
    let down = upright.hips(0.0, 0.25, 0.0).tilt(0.0, -88.0, 0.0);

    match movement {
        Movement::Hit => through(
            upright,
            vec![(0.2, leaning(-20.0)), (0.5, leaning(11.0)), (0.76, leaning(-5.0))],
            upright,
        ),
        Movement::Fall => through(
            upright,
            vec![(0.25, leaning(-14.0)), (0.6, down), (0.72, down.tilt(0.0, -78.0, 0.0))],
            down,
        ),
        Movement::Revive => through(down, vec![(0.6, leaning(12.0))], upright),
        _ => Box::new(move |phase| leaning((phase * TAU).sin())),
    }
}
