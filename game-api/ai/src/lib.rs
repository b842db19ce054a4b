//! Minds for a game's units: where to steer, what state to be in, and what to choose.
//!
//! Nothing here reads a clock or draws a random number, and no input makes it return NaN.
#![warn(missing_docs)]

mod decisions;
pub mod fuzzy;
mod machine;
pub mod steering;

pub use decisions::Decisions;
pub use machine::{Machine, Transition};
