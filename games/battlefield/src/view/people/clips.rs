//! Every movement in every style. Each clip lasts one second, so its time is simply its progress.

use std::f32::consts::TAU;

use yanwu_craft::{Posture, Skeleton, spline};
use yanwu_sdk::view::{Clip, Easing, Name, Rig};

use super::gait::{RUN, WALK};
use super::skeleton::SKELETON;
use super::stance::Stance;
use super::styles::Style;
use super::{feats, gestures};
use crate::catalogue::SKILLS;

/// How far through an attack or a skill its blow lands.
pub const IMPACT: f32 = 0.4;
pub const BLOW_STEPS: u8 = 40;

/// Stances, each with the progress at which it is reached.
pub type Keyed = Vec<(f32, Stance)>;

/// The stance at each progress from 0 to 1.
pub type Stances = Box<dyn Fn(f32) -> Stance>;

/// What everybody can do, each in their own style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Idle,
    Walk,
    Run,
    Attack,
    Raise,
    Throw,
    Hit,
    Sway,
    Aid,
    Cheer,
    Fall,
    Revive,
    Talk,
}

impl Movement {
    pub const ALL: [Self; 13] = [
        Self::Idle,
        Self::Walk,
        Self::Run,
        Self::Attack,
        Self::Raise,
        Self::Throw,
        Self::Hit,
        Self::Sway,
        Self::Aid,
        Self::Cheer,
        Self::Fall,
        Self::Revive,
        Self::Talk,
    ];

    /// What has a rig of its own has no style.
    pub fn name(self, style: impl Into<Option<Style>>) -> Name {
        Name::of(&format!("{:?} {self:?}", style.into()))
    }

    pub fn stances(self, style: Style) -> Stances {
        let guard = style.guard();
        match self {
            Self::Idle => Box::new(move |phase| guard + breathing(phase)),
            Self::Walk => Box::new(move |phase| WALK.stance(guard, phase)),
            Self::Run => Box::new(move |phase| RUN.stance(style.carry(), phase)),
            Self::Sway => Box::new(move |phase| gestures::swaying(style, phase)),
            Self::Aid => Box::new(move |phase| gestures::aiding(style, phase)),
            Self::Cheer => Box::new(move |phase| gestures::cheering(style, phase)),
            Self::Talk => Box::new(move |phase| gestures::talking(style, phase)),
            Self::Attack => through(guard, style.attack(), guard),
            Self::Raise => through(guard, gestures::raise(style), guard),
            Self::Throw => through(guard, gestures::throw(style), guard),
            Self::Hit => through(guard, hit(guard), guard),
            Self::Fall => through(guard, fall(style), lying(style)),
            Self::Revive => through(lying(style), revive(style), guard),
        }
    }

    /// Joints are solved this often, so that between keys hands stay on weapons and feet on the ground.
    pub fn steps(self) -> u8 {
        match self {
            Self::Sway | Self::Aid | Self::Cheer => 12,
            Self::Idle | Self::Hit => 20,
            Self::Walk | Self::Fall | Self::Revive | Self::Raise | Self::Throw => 25,
            Self::Run | Self::Attack | Self::Talk => BLOW_STEPS,
        }
    }
}

pub fn rig() -> Rig {
    let shared = Style::ALL.into_iter().flat_map(|style| {
        Movement::ALL.map(|movement| (movement.name(style), movement.steps(), movement.stances(style)))
    });
    let own = SKILLS.all().filter_map(|skill| Some((feats::name(skill), BLOW_STEPS, feats::stances(skill)?)));

    SKELETON.rig(shared.chain(own).map(|(name, steps, stance_at)| {
        clip(&SKELETON, name, steps, |progress| stance_at(progress).posture())
    }))
}

pub fn through(first: Stance, middle: Keyed, last: Stance) -> Stances {
    let keys = [vec![(0.0, first)], middle, vec![(1.0, last)]].concat();
    Box::new(move |progress| stepping(&keys, progress))
}

pub fn clip(skeleton: &Skeleton, name: Name, steps: u8, posture_at: impl Fn(f32) -> Posture) -> Clip {
    let times = (0..=steps).map(|step| f32::from(step) / f32::from(steps));
    let postures: Vec<_> = times.map(|time| (time, posture_at(time))).collect();

    skeleton.clip(name, Easing::Linear, &postures)
}

/// Follows the keys, and lifts a foot for as long as it travels, so that it steps rather than slides.
fn stepping(keys: &Keyed, progress: f32) -> Stance {
    const HIGHEST_STEP: f32 = 0.1;

    let mut stance = spline(keys, progress);
    let next = keys.partition_point(|&(at, _)| at <= progress).min(keys.len() - 1);
    let ((start, from), (end, to)) = (keys[next - 1], keys[next]);
    let done = (progress - start) / (end - start);

    for (side, foot) in stance.feet.iter_mut().enumerate() {
        let (from, to) = (from.feet[side], to.feet[side]);
        *foot = from.lerp(to, done * done * (3.0 - 2.0 * done));
        foot.y += (from.distance(to) / 2.0).min(HIGHEST_STEP) * 4.0 * done * (1.0 - done);
    }
    stance
}

/// Two breaths, while the weight goes from foot to foot and the eyes sweep the field.
fn breathing(phase: f32) -> Stance {
    let wave = |cycles: f32, delay: f32| ((phase - delay) * cycles * TAU).sin();
    let (breath, late_breath, weight) = (wave(2.0, 0.0), wave(2.0, 0.06), wave(1.0, 0.0));
    let glance = (2.0 * wave(1.0, 0.2)).tanh();

    Stance::default()
        .hips(0.03 * weight, 0.012 * breath, 0.0)
        .tilt(0.0, 0.0, 2.5 * weight)
        .chest(3.0 * wave(1.0, 0.25), -2.5 * breath, -3.0 * weight)
        .head(13.0 * glance, -2.0 * late_breath, -1.5 * weight)
        .left([0.0, 0.012 * late_breath, 0.0], [0.0, 1.5 * late_breath, 0.0])
        .right([0.0, 0.012 * late_breath, 0.0], [0.0, 2.0 * late_breath, 0.0])
}

/// Thrown back, with the arms flung out.
fn reeling() -> Stance {
    Stance::default()
        .hips(0.0, -0.04, -0.13)
        .chest(12.0, -22.0, 5.0)
        .head(-10.0, -20.0, 8.0)
        .left([0.1, 0.12, 0.06], [8.0, 0.0, 0.0])
        .right([-0.1, 0.12, 0.06], [-14.0, 10.0, 0.0])
}

fn hit(guard: Stance) -> Keyed {
    let recovering = Stance::default().hips(0.0, -0.05, -0.02).chest(-4.0, 9.0, 0.0).head(0.0, 12.0, 0.0);
    vec![(0.15, guard + reeling()), (0.35, guard + reeling() * 0.75), (0.7, guard + recovering)]
}

/// Face down, so that the banner lies over the body. What the hands hold is flat on the ground.
fn lying(style: Style) -> Stance {
    let left_aim = match style {
        Style::Shield => [165.0, 0.0, 0.0],
        Style::Bow => [90.0, 12.0, 0.0],
        _ => [90.0, 125.0, 0.0],
    };
    Stance::default()
        .hips(0.0, -0.5, 0.12)
        .tilt(0.0, 86.0, 0.0)
        .head(-55.0, -12.0, 0.0)
        .left([0.74, 1.1, 0.17], left_aim)
        .right([-0.7, 1.42, 0.17], [-90.0, 22.0, 0.0])
        .feet_behind(0.06, 0.49)
}

pub fn kneeling(style: Style) -> Stance {
    let slumped = style.guard().hips(0.0, -0.32, -0.02).chest(0.0, 14.0, 0.0).head(0.0, 24.0, 0.0);
    (slumped
        + Stance::default().right([-0.05, 0.16, 0.0], [-10.0, 22.0, 0.0]).left([0.05, 0.1, 0.0], [0.0; 3]))
    .feet_behind(0.07, 0.32)
}

/// Reels, drops to the knees, topples, and bounces once.
fn fall(style: Style) -> Keyed {
    let (kneeling, lying) = (kneeling(style), lying(style));
    let bounce = Stance::default().hips(0.0, 0.04, 0.0).chest(0.0, -9.0, 0.0).head(0.0, -10.0, 0.0);
    let kick = Stance::default().trailing(25.0);

    vec![
        (0.1, style.guard() + reeling() * 1.3),
        (0.22, style.guard() + reeling()),
        (0.42, kneeling),
        (0.54, kneeling.tilt(0.0, 14.0, 0.0)),
        (0.72, lying + kick),
        (0.8, lying + bounce + kick),
        (0.9, lying),
    ]
}

/// Pushes up, gets a foot under the body, and stands tall.
fn revive(style: Style) -> Keyed {
    let (guard, lying) = (style.guard(), lying(style));
    let lifting = Stance::default().left([-0.1, 0.0, 0.3], [0.0; 3]).right([0.1, -0.2, 0.3], [0.0; 3]);
    let pushing = (lying + lifting).hips(0.0, -0.36, 0.02).tilt(0.0, 62.0, 0.0).head(0.0, 5.0, 0.0);

    let mut on_one_knee = kneeling(style).hips(0.0, -0.29, -0.04).head(0.0, -4.0, 0.0);
    (on_one_knee.feet[0], on_one_knee.toes[0]) = (guard.feet[0].with_z(0.2), 0.0);

    vec![
        (0.12, lying.head(-20.0, -30.0, 0.0)),
        (0.32, pushing.feet_behind(0.07, 0.36)),
        (0.5, kneeling(style)),
        (0.68, on_one_knee),
        (0.88, guard.hips(0.0, -0.01, 0.02).chest(0.0, -10.0, 0.0).head(0.0, -8.0, 0.0).trailing(20.0)),
    ]
}
