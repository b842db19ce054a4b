//! Probes libraries for the nodes that tests run in their own process.

use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let library = std::env::args_os().nth(2).expect("usage: yanwu-test-prober probe-library FILE");
    yanwu_plugins::probe(&PathBuf::from(library))
}
