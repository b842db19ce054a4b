//! Meshes, motion and sounds made in code, so that a game needs no asset files.
#![warn(missing_docs)]

pub mod scenery;

mod animator;
mod curves;
mod glide;
mod model;
mod parlour;
mod pouch;
mod rigging;
mod shaping;
mod solids;
mod synth;

pub use animator::Animator;
pub use curves::spline;
pub use glide::Glide;
pub use model::Model;
pub use parlour::{GridTable, Parlour, Setting};
pub use pouch::{POUCH_BELLY, pouch};
pub use rigging::{Posture, Skeleton};
pub use synth::Synth;
