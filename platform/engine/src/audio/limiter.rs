//! Turns the mix down just before a peak that would clip. kira's compressor reacts only after one.

use std::mem;

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.95;
/// About two milliseconds, by which the mix is delayed.
const LOOKAHEAD: usize = 96;
/// The seconds in which the gain recovers by a factor of e.
const RELEASE: f32 = 0.25;

pub struct Limiter {
    delayed: [Frame; LOOKAHEAD],
    next: usize,
    gain: f32,
    /// The gain that the loudest of the delayed frames needs, and the step that reaches it in time.
    target: f32,
    fall: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self { delayed: [Frame::ZERO; LOOKAHEAD], next: 0, gain: 1.0, target: 1.0, fall: 0.0 }
    }

    fn steer(&mut self, needed: f32, seconds: f32) {
        self.target = (self.target * (1.0 + seconds / RELEASE)).min(needed);

        if self.gain > self.target {
            self.fall = self.fall.max((self.gain - self.target) / LOOKAHEAD as f32);
        } else {
            self.fall = 0.0;
        }
        self.gain = (self.gain - self.fall).max(self.target);
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds: f64, _: &Info) {
        for frame in frames {
            self.steer(gain_for(*frame), seconds as f32);
            let due = mem::replace(&mut self.delayed[self.next], *frame);
            self.next = (self.next + 1) % LOOKAHEAD;

            // The gain may have recovered a little while this frame waited.
            *frame = due * self.gain.min(gain_for(due));
        }
    }
}

fn gain_for(frame: Frame) -> f32 {
    CEILING / frame.left.abs().max(frame.right.abs()).max(CEILING)
}
