//! Meshes and sounds made in code, so that a game needs no asset files.
#![warn(missing_docs)]

mod model;
mod solids;
mod synth;

pub use model::Model;
pub use synth::Synth;
