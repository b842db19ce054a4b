//! One unit's path through the samples that have arrived, drawn without jumps. Times are in ticks.

use std::collections::VecDeque;

use super::Blend;
use super::blend::between;

/// A unit is carried on past its last sample for the gap before that sample, plus this, and at most `FURTHEST`.
const GRACE: f64 = 3.0;
const FURTHEST: f64 = 8.0;
/// How long a unit takes to get back on its path when news moves the path.
const REJOINING: f32 = 4.0;
/// A view that draws no frames keeps no more samples than this.
const KEPT: usize = 32;

#[derive(Clone, Debug)]
pub struct Track<T> {
    /// In order, and never empty.
    samples: VecDeque<(f64, T)>,
    /// What was last drawn, and at which moment.
    drawn: Option<(f64, T)>,
    /// The time that is left to get back on the path.
    rejoining: f32,
}

/// When a frame is.
#[derive(Clone, Copy)]
pub struct Frame {
    pub moment: f64,
    pub elapsed: f32,
    pub may_extrapolate: bool,
}

impl<T: Blend> Track<T> {
    pub fn new(moment: f64, value: T) -> Self {
        Self { samples: [(moment, value)].into(), drawn: None, rejoining: 0.0 }
    }

    pub fn insert(&mut self, moment: f64, value: T) {
        let Err(place) = self.samples.binary_search_by(|(other, _)| other.total_cmp(&moment)) else { return };

        let previous = place.checked_sub(1).map(|previous| self.samples[previous].0);
        if previous.zip(self.drawn.as_ref()).is_some_and(|(previous, (drawn, _))| previous < *drawn) {
            self.rejoin();
        }

        self.samples.insert(place, (moment, value));
        if self.samples.len() > KEPT {
            self.samples.pop_front();
        }
    }

    pub fn rejoin(&mut self) {
        self.rejoining = REJOINING;
    }

    /// What to draw, and the age of the sample that it comes from. There is nothing before the first.
    pub fn advance(&mut self, frame: Frame) -> Option<(T, f32)> {
        while self.samples.get(2).is_some_and(|(moment, _)| *moment <= frame.moment) {
            self.samples.pop_front();
        }
        let (mut value, age) = self.at(frame.moment, frame.may_extrapolate)?;

        // It heads for where the path will be when the time is up, which keeps an even pace even.
        self.rejoining = (self.rejoining - frame.elapsed).max(0.0);
        if self.rejoining > 0.0
            && let Some((_, drawn)) = self.drawn.as_ref().filter(|(_, drawn)| !drawn.leaps_to(&value))
            && let Some((goal, _)) = self.at(frame.moment + f64::from(self.rejoining), frame.may_extrapolate)
        {
            let goal = if value.leaps_to(&goal) { &value } else { &goal };
            let nearer = drawn.blend(goal, frame.elapsed / (frame.elapsed + self.rejoining));
            value = value.blend(&nearer, 1.0);
        }

        self.drawn = Some((frame.moment, value.clone()));
        Some((value, age))
    }

    fn at(&self, moment: f64, may_extrapolate: bool) -> Option<(T, f32)> {
        let index = self.samples.partition_point(|(sampled, _)| *sampled <= moment).checked_sub(1)?;
        let sample @ (sampled, latest) = &self.samples[index];
        let age = moment - sampled;

        let earlier = index.checked_sub(1).map(|earlier| &self.samples[earlier]);
        let value = match (earlier, self.samples.get(index + 1)) {
            (_, Some(later)) => between(sample, later, moment),
            (Some((then, earlier)), None) if may_extrapolate && !earlier.leaps_to(latest) => {
                let gap = sampled - then;
                latest.blend(earlier, -(age.min(gap + GRACE).min(FURTHEST) / gap) as f32)
            }
            _ => latest.clone(),
        };
        Some((value, age as f32))
    }
}
