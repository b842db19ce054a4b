//! The world of a live game. Nothing here blocks, or reads a clock.
#![warn(missing_docs)]

pub mod map;
pub mod net;
pub mod paths;
#[cfg(feature = "scenes")]
pub mod scene;
