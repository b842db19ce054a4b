//! Probes and hosts libraries for the nodes that tests run in their own process.

fn main() -> std::process::ExitCode {
    yanwu_plugins::serve_as_helper().expect("only a loader runs this")
}
