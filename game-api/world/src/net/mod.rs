//! Netcode for messages that may be lost or reordered. `docs/netcode.md` is the manual.
//!
//! | The game | Sends | The view |
//! | --- | --- | --- |
//! | [`InputQueue`] | ← [`Inputs`], [`Receipt`] → | [`Prediction`] |
//! | [`Interest`] | [`Packet`] → | [`Replica`] |
//! | [`History`] | | [`Clock`] |
//!
//! A *moment* is a tick with a fraction, as an `f64`.

mod blend;
mod chunks;
mod clock;
mod crowds;
mod history;
mod inputs;
mod interest;
mod packet;
mod picking;
mod prediction;
mod ranging;
mod replica;
mod track;

pub use blend::Blend;
pub use clock::Clock;
pub use history::History;
pub use inputs::{InputQueue, Inputs, Receipt};
pub use interest::{Audience, Budget, Entry, Interest, Viewer};
pub use packet::{Area, Crowd, Packet, Sight, Unit};
pub use prediction::Prediction;
pub use replica::{Replica, Sighting};
use serde::{Deserialize, Serialize};

/// A step of the game's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    /// The moment at which it happens.
    pub fn moment(self) -> f64 {
        self.0.into()
    }
}
