//! Runs the peers in `tests/peers`, each of which measures its own server and prints one line of JSON.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Colyseus needs it, and so does running TypeScript without a build.
const OLDEST_NODE: u32 = 22;
const IN_RUST: [&str; 2] = ["relay", "replicon"];

pub fn run(peer: &str, arguments: &[&str]) -> Result<Value> {
    if !IN_RUST.contains(&peer) {
        check_node()?;
    }

    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../peers").join(peer).join("run");
    let output = Command::new(&script).args(arguments).stderr(Stdio::inherit()).output();
    let output = output
        .with_context(|| format!("could not run {}: the peers need the source checkout", script.display()))?;
    ensure!(output.status.success(), "the peer {peer} failed ({})", output.status);

    let printed = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(&printed)
        .with_context(|| format!("the peer {peer} printed {printed:?} instead of JSON"))
}

/// One figure of a server that does nothing but the workload's reads, commits and writes.
pub fn floor(workload: [&str; 3], key: &str) -> Result<f64> {
    run("relay", &workload)?[key].as_f64().with_context(|| format!("the relay gave no {key}"))
}

fn check_node() -> Result<()> {
    let advice = format!("the peers need Node.js {OLDEST_NODE} or later on PATH");
    let output = Command::new("node")
        .arg("--version")
        .output()
        .with_context(|| format!("{advice}, and `node` did not run"))?;

    let version = String::from_utf8_lossy(&output.stdout);
    let major = version.trim_start_matches('v').split('.').next().and_then(|major| major.parse::<u32>().ok());
    ensure!(major.is_some_and(|major| major >= OLDEST_NODE), "{advice}, but `node` is {}", version.trim());
    Ok(())
}
