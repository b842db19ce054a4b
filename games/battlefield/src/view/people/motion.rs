//! Turns what one unit is doing into its pose, frame by frame.

use yanwu_craft::Animator;
use yanwu_sdk::view::{Name, Playhead, Pose};

use super::clips::{IMPACT, Movement};
use super::feats;
use super::gait::{RUN, WALK};
use super::looks::Look;
use super::skeleton::CHEST;
use crate::catalogue::{Creature, Owner, SkillId};

const IDLE_SECONDS: f32 = 5.0;
/// Swaying, aiding and cheering each repeat this many times in one idle cycle.
const GESTURES: f32 = 5.0;
const FLINCH_SECONDS: f32 = 0.4;
const FALL_SECONDS: f32 = 1.1;
const SINKING_SECONDS: f32 = 5.0;

/// How long fades take, in seconds: between gaits, and into a blow.
const EASY_FADE: f32 = 0.18;
const SHARP_FADE: f32 = 0.07;

/// The speeds at which a walk and a run begin. Each carries on down to [`SLACK`] of that.
const WALKING: f32 = 0.3;
const RUNNING: f32 = 2.2;
const SLACK: f32 = 0.8;
/// Speed is averaged over about this many seconds, since positions arrive unevenly.
const SMOOTHING: f32 = 0.05;

/// Progress runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Ready,
    /// The blow lands at [`Doing::IMPACT`].
    Attacking(f32),
    /// So does the skill. A leap's clip has its height, so the figure need only be moved along the ground.
    Performing(SkillId, f32),
    /// One frame of this starts a flinch, which plays out while the unit is ready. It would cut into an
    /// attack or a skill, so let those come first.
    Hit,
    Stunned,
    /// Kneeling over a fallen ally.
    Aiding,
    Cheering,
    Talking,
    Fallen,
    Reviving(f32),
}

impl Doing {
    pub const IMPACT: f32 = IMPACT;

    /// The progress of an attack or a skill that lands just as its wind-up ends. Any unit of time will do.
    pub fn progress(elapsed: f32, wind_up: f32, recovery: f32) -> f32 {
        if elapsed < wind_up {
            Self::IMPACT * (elapsed / wind_up).max(0.0)
        } else {
            Self::IMPACT + (1.0 - Self::IMPACT) * ((elapsed - wind_up) / recovery).min(1.0)
        }
    }
}

/// What is remembered of one unit's movement.
#[derive(Clone, Debug)]
pub struct Motion {
    clips: [Name; Movement::ALL.len()],
    look: Look,
    animator: Animator,
    /// What the unit was doing in the last frame, if there was one.
    was: Option<Doing>,
    /// Standing, walking or running.
    gait: Movement,
    speed: f32,
    /// Each of these is how far through its clip the unit is.
    breath: f32,
    step: f32,
    flinch: f32,
    fall: f32,
}

impl Motion {
    /// Units with different seeds, such as their ids, breathe and step out of time with each other.
    pub fn new(look: Look, seed: u32) -> Self {
        // Multiples of the golden ratio spread evenly, however many there are.
        let phase = seed.wrapping_mul(0x9E37_79B9) as f32 / u32::MAX as f32;

        Self {
            clips: Movement::ALL.map(|movement| movement.name(look.style())),
            look,
            animator: Animator::default(),
            was: None,
            gait: Movement::Idle,
            speed: 0.0,
            breath: phase,
            step: phase,
            flinch: 1.0,
            fall: 1.0,
        }
    }

    /// Takes the seconds passed and the metres walked since the last frame.
    pub fn advance(&mut self, elapsed: f32, walked: f32, doing: Doing) -> Pose {
        self.travel(elapsed, walked);
        self.keep_time(elapsed, doing);

        let once = |movement: Movement, progress| Playhead::once(self.clips[movement as usize], progress);
        let repeated = |movement: Movement| {
            Playhead::looped(self.clips[movement as usize], (self.breath * GESTURES).fract())
        };
        let phase = if self.gait == Movement::Idle || self.is_ship() { self.breath } else { self.step };
        let legs = Playhead::looped(self.clips[self.gait as usize], phase);

        let (action, needs_legs) = match doing {
            Doing::Ready | Doing::Hit => {
                ((self.flinch < 1.0).then(|| once(Movement::Hit, self.flinch)), false)
            }
            Doing::Attacking(progress) => (Some(once(Movement::Attack, progress)), false),
            Doing::Performing(skill, progress) => {
                (Some(Playhead::once(self.clip_of(skill), progress)), feats::needs_legs(skill))
            }
            Doing::Stunned => (Some(repeated(Movement::Sway)), true),
            Doing::Aiding => (Some(repeated(Movement::Aid)), true),
            Doing::Cheering => (Some(repeated(Movement::Cheer)), false),
            Doing::Talking => {
                (Some(Playhead::looped(self.clips[Movement::Talk as usize], self.breath)), true)
            }
            Doing::Fallen => (Some(once(Movement::Fall, self.fall)), true),
            Doing::Reviving(progress) => (Some(once(Movement::Revive, progress)), true),
        };

        match action {
            None => self.animator.play(legs, EASY_FADE),
            Some(action) if needs_legs => self.animator.play(action, SHARP_FADE),
            // The layer plays over a standing blow too, so that setting off in the middle cannot disturb it.
            Some(action) => {
                let (body, fade) =
                    if self.gait == Movement::Idle { (action, SHARP_FADE) } else { (legs, EASY_FADE) };
                self.animator.play(body, fade);
                self.animator.layer(CHEST, action, if action.time < IMPACT { SHARP_FADE } else { EASY_FADE });
            }
        }
        self.animator.advance(elapsed)
    }

    fn clip_of(&self, skill: SkillId) -> Name {
        match (skill.of, self.look) {
            _ if skill.is_basic() || self.is_ship() => self.clips[Movement::Attack as usize],
            (_, Look::Creature(creature)) if creature.skills().any(|own| own == skill) => feats::name(skill),
            (Owner::General(_), look) if look.style().is_some() => feats::name(skill),
            (Owner::Munition, _) => self.clips[Movement::Throw as usize],
            _ => self.clips[Movement::Raise as usize],
        }
    }

    fn is_ship(&self) -> bool {
        self.look == Look::Creature(Creature::Warship)
    }

    fn travel(&mut self, elapsed: f32, walked: f32) {
        self.speed = (self.speed * SMOOTHING + walked) / (SMOOTHING + elapsed);

        let keeps_up = |gait, speed: f32| self.speed > if self.gait == gait { speed * SLACK } else { speed };
        let (gait, stride) = if keeps_up(Movement::Run, RUNNING) {
            (Movement::Run, RUN.stride)
        } else if keeps_up(Movement::Walk, WALKING) {
            (Movement::Walk, WALK.stride)
        } else {
            (Movement::Idle, WALK.stride)
        };

        self.gait = gait;
        self.step = (self.step + walked / (stride * self.look.size())).fract();
    }

    fn keep_time(&mut self, elapsed: f32, doing: Doing) {
        self.breath = (self.breath + elapsed / IDLE_SECONDS).fract();
        self.flinch = (self.flinch + elapsed / FLINCH_SECONDS).min(1.0);
        self.fall =
            (self.fall + elapsed / if self.is_ship() { SINKING_SECONDS } else { FALL_SECONDS }).min(1.0);

        match (self.was.replace(doing), doing) {
            (Some(Doing::Hit), Doing::Hit) => {}
            (_, Doing::Hit) => self.flinch = 0.0,
            // One who is first seen fallen, or whose rescue breaks off, is already down.
            (None | Some(Doing::Fallen | Doing::Reviving(_)), Doing::Fallen) => {}
            (_, Doing::Fallen) => self.fall = 0.0,
            _ => {}
        }
    }
}
