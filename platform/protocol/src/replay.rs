//! A finished table game, as the updates of a viewer who saw everything.

use std::borrow::Cow;

use flate2::Compression;
use serde::{Deserialize, Serialize};

use crate::{Summary, deflation};

const FORMAT: u8 = 1;
/// Leaves room in a frame for the summary.
const MAX_PACKED: usize = 900 << 10;
const MAX_UNPACKED: usize = 2 * Replay::MAX_BYTES;

/// A game to show again, by giving a view each step's update in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// That of the build which played it. A view needs this one or a later one.
    pub message_version: u32,
    /// Oldest first. A long game's are [thinned](Self::thin).
    pub steps: Vec<Step>,
}

/// One update of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// Since the game began.
    pub at_ms: u64,
    /// In the game's own encoding, like a [`TableEvent::Update`](crate::TableEvent::Update).
    #[serde(with = "serde_bytes")]
    pub update: Vec<u8>,
}

/// A replay as it travels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedReplay {
    /// Who played, and how it ended.
    pub summary: Summary,
    /// What [`Replay::pack`] gave.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// Why [`Replay::unpack`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReplay {
    /// Its format's version is later than this crate's.
    #[error("the replay was written by a newer Yanwu; upgrade this one")]
    TooNew,
    /// It is cut short, is no replay, or unpacks to more than 16 MiB.
    #[error("the replay is damaged")]
    Damaged,
}

impl Replay {
    /// Past this many bytes of steps, a game's replay is thinned.
    pub const MAX_BYTES: usize = 8 << 20;

    /// Drops every second step, and never the last.
    pub fn thin(&mut self) {
        let mut left = self.steps.len();
        self.steps.retain(|_| {
            left -= 1;
            left.is_multiple_of(2)
        });
    }

    /// The format's version in one byte, and then the deflated encoding, thinned until it fits in a frame.
    pub fn pack(&self) -> Vec<u8> {
        let mut replay = Cow::Borrowed(self);

        loop {
            let packed = deflation::pack(FORMAT, &replay, Compression::fast());

            if packed.len() <= MAX_PACKED || replay.steps.len() <= 1 {
                return packed;
            }
            replay.to_mut().thin();
        }
    }

    /// Reads what [`Self::pack`] gave.
    pub fn unpack(packed: &[u8]) -> Result<Self, BadReplay> {
        let deflated = match packed {
            [FORMAT, deflated @ ..] => deflated,
            [] | [0, ..] => return Err(BadReplay::Damaged),
            _ => return Err(BadReplay::TooNew),
        };

        deflation::inflate::<Self, MAX_UNPACKED>(deflated).ok_or(BadReplay::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Random;

    use super::*;

    fn noise(steps: u64, bytes: usize) -> Replay {
        let mut random = Random::seeded(1);
        let step = |at_ms| Step { at_ms, update: (0..bytes).map(|_| random.below(256) as u8).collect() };
        Replay { message_version: 3, steps: (0..steps).map(step).collect() }
    }

    #[test]
    fn a_replay_comes_back_whole_and_a_cut_or_newer_one_is_named() {
        let mut packed = noise(50, 100).pack();
        assert_eq!(Replay::unpack(&packed), Ok(noise(50, 100)));
        assert_eq!(Replay::unpack(&packed[..packed.len() / 2]), Err(BadReplay::Damaged));

        packed[0] = FORMAT + 1;
        assert_eq!(Replay::unpack(&packed), Err(BadReplay::TooNew));
    }

    #[test]
    fn a_replay_too_large_for_a_frame_loses_steps_but_keeps_its_end() {
        let steps = Replay::unpack(&noise(10, 100_000).pack()).unwrap().steps;

        assert_eq!(steps.iter().map(|step| step.at_ms).collect::<Vec<_>>(), [1, 3, 5, 7, 9]);
    }
}
