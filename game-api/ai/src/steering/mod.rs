//! Which way to go, on the ground plane: a `Vec2` is the world's x and z, in metres.
//!
//! Each behaviour returns a pull, which is zero when there is nothing to do or an input is not finite.
//! Add the pulls, each with a weight, and hand the sum to [`Agent::steered`] or to your own movement.

mod agent;
mod flocking;
mod pursuit;

pub use agent::Agent;
pub use flocking::{Flocking, FlockingError, FlockingSettings};
pub use pursuit::{chase, evade, flee, intercept};
