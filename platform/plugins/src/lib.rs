//! Internal: loads game libraries, and calls them through the ABI with plain Rust types.

mod communicator;
mod game;
mod loader;
mod manifest;
mod open;
mod plugin;
mod probe;

pub use game::{Game, Tag, View};
pub use loader::{Cause, Loader};
pub use plugin::{Fault, Plugin};
pub use probe::{PROBE_COMMAND, probe};
