//! Walking and running, in which a foot on the ground moves back exactly as fast as the figure moves on.

use std::f32::consts::TAU;

use yanwu_craft::spline;
use yanwu_sdk::glam::{Vec2, Vec3};

use super::stance::Stance;

/// A cycle of two steps, which begins as the left foot lands.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    /// The ground that one cycle covers, for a figure of size 1.
    pub stride: f32,
    /// The share of the cycle that each foot is down.
    pub contact: f32,
    /// How high a heel kicks up.
    kick: f32,
    /// How far the hips sink on average.
    crouch: f32,
    /// How much further they sink over a planted foot. A walker rises there instead.
    bounce: f32,
    /// From 0 to 1, how hard the upper body works.
    effort: f32,
}

pub const WALK: Gait =
    Gait { stride: 1.1, contact: 0.52, kick: 0.13, crouch: 0.055, bounce: -0.025, effort: 0.35 };
pub const RUN: Gait =
    Gait { stride: 2.5, contact: 0.22, kick: 0.29, crouch: 0.07, bounce: 0.055, effort: 1.0 };

impl Gait {
    /// The stance at a `phase` from 0 to 1, with the arms as in `carry`.
    pub fn stance(self, carry: Stance, phase: f32) -> Stance {
        let [left, right] = [phase, phase + 0.5].map(|phase| self.foot(phase.fract()));
        let wave = |cycles: f32, delay: f32| ((phase - delay) * cycles * TAU).cos();
        let (stride, weight) = (wave(1.0, -0.08), wave(1.0, self.contact / 2.0));
        // What is carried lags behind the bounce.
        let (sink, jolt) = (wave(2.0, self.contact / 2.0), wave(2.0, self.contact / 2.0 + 0.08));

        let upper = Stance::default()
            .tilt(-6.0 * stride, 2.0, 2.0 * weight)
            .chest(19.0 * stride, 20.0 + 3.0 * jolt, -3.0 * weight)
            .head(3.0 * stride, -8.0 + 3.0 * jolt, 0.0)
            .left([0.0, -0.03 * stride, -0.22 * stride], [4.0 * stride, 4.0 * jolt, 0.0])
            .right([0.0, 0.03 * stride, 0.11 * stride], [4.0 * stride, 4.0 * jolt, 0.0])
            .trailing(54.0 - 9.0 * jolt);

        Stance {
            hips: Vec3::new(0.02 * weight, -self.crouch - self.bounce * sink, 0.0),
            feet: [left.0, right.0],
            toes: [left.1, right.1],
            ..carry + upper * self.effort
        }
    }

    /// Where a foot is, and how far its toes point down, at a `phase` since it landed.
    pub fn foot(self, phase: f32) -> (Vec3, f32) {
        let reach = self.stride * self.contact / 2.0;
        if phase <= self.contact {
            return (Vec3::Z * (reach - self.stride * phase), 0.0);
        }

        let swing = (phase - self.contact) / (1.0 - self.contact);
        let overshoot = reach * (1.0 + 0.5 * self.effort);
        let path = [
            (0.0, Vec2::new(-reach, 0.0)),
            (0.08, Vec2::new(-overshoot, 0.45 * self.kick)),
            (0.28, Vec2::new(-0.9 * overshoot, self.kick)),
            (0.58, Vec2::new(0.2 * reach, 0.7 * self.kick)),
            (0.86, Vec2::new(overshoot, 0.5 * self.kick)),
            (1.0, Vec2::new(reach, 0.0)),
        ];
        let toes = [(0.0, 0.0), (0.25, 95.0), (0.6, 35.0), (0.86, -30.0), (1.0, 0.0)];

        let at = spline(&path, swing);
        (Vec3::new(0.0, at.y, at.x), spline(&toes, swing) * self.effort)
    }
}
