//! The first frame in each direction. These keep their form in every version.

use serde::{Deserialize, Serialize};

/// The version of the protocol that this crate describes.
pub const VERSION: u32 = 1;

const MAGIC: [u8; 5] = *b"yanwu";

/// The client's first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    magic: [u8; 5],
    version: u32,
}

impl Hello {
    /// For a client that speaks this version, which is normally [`VERSION`].
    pub fn new(version: u32) -> Self {
        Self { magic: MAGIC, version }
    }

    /// The version that the client speaks, if it is a Yanwu client.
    pub fn version(self) -> Option<u32> {
        (self.magic == MAGIC).then_some(self.version)
    }
}

/// The server's first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Greeting {
    /// Go on, and send a ping whenever either side has been silent for this long.
    Accepted {
        /// In milliseconds. The server closes a connection that is silent for three times as long.
        heartbeat_ms: u32,
    },
    /// The server speaks only these versions.
    Unsupported {
        /// The first that it speaks.
        oldest: u32,
        /// The last that it speaks.
        newest: u32,
    },
}
