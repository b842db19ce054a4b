//! Internal: loads game libraries, and calls them through the ABI with plain Rust types.

mod communicator;
mod copies;
mod game;
mod isolation;
mod library;
mod loader;
mod manifest;
mod open;
pub mod pack;
mod plugin;
mod probe;

use std::path::Path;
use std::process::ExitCode;

pub use copies::Copies;
pub use game::{Game, Tag, View};
pub use isolation::Isolation;
pub use loader::{Cause, Loader};
pub use manifest::is_id;
pub use plugin::{Fault, Plugin};

/// Does a child process's work, if this process was started as one. A program that is a [`Loader::helper`]
/// calls this first of all.
pub fn serve_as_helper() -> Option<ExitCode> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();

    match &arguments[..] {
        [command, library] if command == probe::COMMAND => Some(probe::run(Path::new(library))),
        [command, library] if command == isolation::COMMAND => Some(isolation::serve(Path::new(library))),
        _ => None,
    }
}
