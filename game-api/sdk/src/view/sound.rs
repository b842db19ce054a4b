//! Short sounds.

use serde::{Deserialize, Serialize};

/// A mono recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    /// Samples a second.
    pub sample_rate: u32,
    /// Each from -1 to 1.
    pub samples: Vec<f32>,
}

/// A sound that the stage holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SoundId(pub(super) u32);
