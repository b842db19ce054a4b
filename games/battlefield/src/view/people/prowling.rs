//! How beasts move.

use std::f32::consts::TAU;

use yanwu_sdk::glam::{FloatExt, Vec3};
use yanwu_sdk::view::Rig;

use super::beasts::Build;
use super::clips::{BLOW_STEPS, IMPACT, Keyed, Movement, Stances, clip, through};
use super::feats;
use super::gait::{Gait, RUN, WALK};
use super::stance::Stance;
use crate::catalogue::{Creature, SkillId};

pub fn rig(creature: Creature, build: &'static Build) -> Rig {
    let skeleton = build.skeleton();
    let shared =
        Movement::ALL.map(|movement| (movement.name(None), movement.steps(), stances(movement, build)));
    let own = creature.skills().map(|skill| (feats::name(skill), BLOW_STEPS, feat(skill, build)));

    skeleton.rig(shared.into_iter().chain(own).map(|(name, steps, stance_at)| {
        clip(&skeleton, name, steps, |progress| build.posture(&stance_at(progress)))
    }))
}

pub fn stances(movement: Movement, build: &'static Build) -> Stances {
    let (rest, lying) = (Stance::default(), lying(build));

    match movement {
        Movement::Idle | Movement::Talk | Movement::Aid | Movement::Cheer => Box::new(watching),
        Movement::Walk => Box::new(|phase| pacing(WALK, build, phase)),
        Movement::Run if build.sprawls => Box::new(|phase| pacing(RUN, build, phase)),
        Movement::Run => Box::new(bounding),
        Movement::Sway => Box::new(dazed),
        Movement::Attack if build.sprawls => through(rest, bite(), rest),
        Movement::Attack => through(rest, swipe(), rest),
        Movement::Raise | Movement::Throw => through(rest, vec![(IMPACT, roaring()), (0.7, roaring())], rest),
        Movement::Hit => through(rest, vec![(0.2, roaring().hips(0.0, -0.06, -0.14) * 0.7)], rest),
        Movement::Fall => {
            through(rest, vec![(0.25, roaring()), (0.7, lying), (0.8, lying.lifted(0.07))], lying)
        }
        Movement::Revive => through(lying, Vec::new(), rest),
    }
}

fn feat(skill: SkillId, build: &'static Build) -> Stances {
    let rest = Stance::default();

    match () {
        () if skill.is_basic() => stances(Movement::Attack, build),
        () if skill.is_rush() => through(rest, pounce(feats::arrival(skill)), rest),
        () => through(rest, tail_sweep(), rest.spun(360.0)),
    }
}

fn wave(phase: f32, cycles: f32, delay: f32) -> f32 {
    ((phase - delay) * cycles * TAU).sin()
}

fn watching(phase: f32) -> Stance {
    Stance::default()
        .hips(0.0, 0.012 * wave(phase, 2.0, 0.0) - 0.02, 0.0)
        .head(18.0 * (2.0 * wave(phase, 1.0, 0.2)).tanh(), 2.0 * wave(phase, 2.0, 0.1), 0.0)
        .gaping(5.0 + 5.0 * wave(phase, 1.0, 0.5))
        .lashing(22.0 * wave(phase, 2.0, 0.15))
}

fn dazed(phase: f32) -> Stance {
    Stance::default()
        .hips(0.05 * wave(phase, 1.0, 0.0), -0.1, 0.0)
        .head(14.0 * wave(phase, 1.0, 0.15), 10.0, 14.0 * wave(phase, 1.0, 0.3))
        .gaping(14.0)
}

/// Each foot lands at its own phase: the left and right fore, and then the hind.
fn footfalls(gait: Gait, phase: f32, landings: [f32; 4], height: f32) -> Stance {
    let [left_fore, right_fore, left, right] =
        landings.map(|landing| gait.foot((phase + 1.0 - landing).fract()).0 * Vec3::new(1.0, height, 1.0));

    Stance { hands: [left_fore, right_fore], feet: [left, right], ..Stance::default() }
}

/// The legs go in diagonal pairs, or nearly so.
fn pacing(gait: Gait, build: &Build, phase: f32) -> Stance {
    let (swing, height, crouch) = if build.sprawls { (13.0, 0.6, 0.0) } else { (4.0, 1.0, 0.08) };

    footfalls(gait, phase, [0.4, 0.9, 0.0, 0.5], height)
        .hips(0.0, 0.012 * wave(phase, 2.0, 0.0) - crouch, 0.0)
        .chest(swing * wave(phase, 1.0, 0.7), 0.0, 0.0)
        .head(-swing * wave(phase, 1.0, 0.7), 4.0, 0.0)
        .lashing(2.4 * swing * wave(phase, 1.0, 0.3))
}

/// A cat's gallop.
fn bounding(phase: f32) -> Stance {
    footfalls(RUN, phase, [0.48, 0.58, 0.0, 0.1], 1.0)
        .hips(0.0, -0.1 + 0.04 * wave(phase, 1.0, 0.4), 0.0)
        .chest(0.0, 10.0 * wave(phase, 1.0, 0.4), 0.0)
        .gaping(12.0)
        .trailing(14.0 + 14.0 * wave(phase, 1.0, 0.5))
}

fn roaring() -> Stance {
    Stance::default().chest(0.0, -10.0, 0.0).head(0.0, -24.0, 0.0).gaping(42.0).trailing(25.0)
}

/// A cat is on its side, and an alligator on its back.
fn lying(build: &Build) -> Stance {
    let limp = Stance::default().gaping(16.0);
    if build.sprawls {
        return limp.tilt(0.0, 0.0, 175.0).hips(0.0, -0.04, 0.0).trailing(-6.0);
    }

    let outstretched = [Vec3::new(0.0, -0.38, 0.22), Vec3::new(0.0, -0.42, -0.12)];
    Stance { hands: outstretched, feet: outstretched.map(|foot| foot.with_z(-foot.z)), ..limp }
        .hips(0.0, -0.48, 0.0)
        .tilt(0.0, 0.0, 86.0)
        .head(0.0, 14.0, 0.0)
        .lashing(20.0)
}

/// Rears with a forepaw high, and rakes it down and across.
fn swipe() -> Keyed {
    let paws = |stance: Stance, left, right| stance.left(left, [0.0; 3]).right(right, [0.0; 3]);
    let reared = roaring().hips(0.0, -0.14, -0.16).chest(-14.0, -42.0, -12.0).head(0.0, 14.0, 0.0);
    let struck = roaring().hips(0.0, -0.08, 0.26).chest(16.0, -8.0, 10.0).head(0.0, 4.0, 0.0).lashing(-35.0);

    vec![
        (0.28, paws(reared, [0.0, 0.5, 0.05], [-0.42, 1.35, -0.05])),
        (IMPACT, paws(struck, [0.0, 0.1, 0.25], [0.12, 0.55, 0.95])),
        (0.55, paws(struck.gaping(18.0), [0.0, 0.0, 0.25], [0.36, 0.12, 0.6])),
    ]
}

fn bite() -> Keyed {
    let open =
        Stance::default().hips(0.0, 0.02, -0.16).chest(0.0, -14.0, 0.0).head(0.0, -34.0, 0.0).gaping(58.0);
    let shut = Stance::default().hips(0.0, -0.03, 0.3).head(0.0, 4.0, 0.0).lashing(30.0);

    vec![
        (0.26, open),
        (0.35, open.hips(0.0, 0.0, 0.12)),
        (IMPACT, shut),
        (0.55, shut.head(16.0, 0.0, 14.0)),
        (0.7, shut.head(-14.0, 0.0, -12.0)),
    ]
}

/// Crouches with its tail twitching, and springs at full stretch.
fn pounce(arrival: f32) -> Keyed {
    let low =
        Stance::default().hips(0.0, -0.28, -0.14).chest(0.0, 12.0, 0.0).head(0.0, -14.0, 0.0).trailing(30.0);
    let flying = Stance {
        hands: [Vec3::new(0.14, 0.5, 0.7), Vec3::new(-0.14, 0.5, 0.7)],
        feet: [Vec3::new(0.0, 0.25, -0.55); 2],
        ..roaring().head(0.0, 0.0, 0.0)
    };

    vec![
        (0.12, low.lashing(40.0)),
        (0.24, low.lashing(-40.0)),
        (0.36, low.hips(0.0, -0.34, -0.22).gaping(25.0)),
        (IMPACT, flying.tilt(0.0, -24.0, 0.0).lifted(0.2)),
        (IMPACT.midpoint(arrival), flying.lifted(1.3)),
        (arrival, low.hips(0.0, -0.24, 0.1).gaping(40.0)),
        (arrival.lerp(1.0, 0.5), low.gaping(20.0)),
    ]
}

/// Curls up, and whips right round.
fn tail_sweep() -> Keyed {
    let curled = Stance::default().chest(-24.0, 0.0, 0.0).head(-20.0, -14.0, 0.0).gaping(35.0).lashing(70.0);
    let flung = Stance::default().chest(12.0, 0.0, 0.0).gaping(20.0).lashing(-40.0).lifted(0.12);

    vec![
        (0.14, curled.spun(-20.0)),
        (0.33, curled.spun(-45.0)),
        (IMPACT, flung.spun(110.0)),
        (0.52, flung.spun(290.0)),
        (0.7, flung.lashing(35.0).lifted(0.0).spun(372.0)),
    ]
}
