//! Tries a library in a child process, where a crash or a hang costs nothing.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Cause, Plugin};

pub const COMMAND: &str = "probe-library";

const PATIENCE: Duration = Duration::from_secs(20);
const REJECTED: u8 = 65;
/// Well above the longest manifest.
const MOST_PRINTED: u64 = 4 << 20;

/// The child's side: opens the library, and prints its manifest or what is wrong with it.
pub fn run(library: &Path) -> ExitCode {
    let (line, status) = match Plugin::open(library) {
        Ok(plugin) => (serde_json::json!(plugin.manifest()).to_string(), ExitCode::SUCCESS),
        Err(cause) => (cause.to_string(), REJECTED.into()),
    };
    println!("\n{line}");
    status
}

/// The parent's side, which returns the manifest as JSON. The outer error is about running the child, and the
/// inner one about the library.
pub fn in_child(helper: &Path, library: &Path) -> io::Result<Result<String, Cause>> {
    // A pipe would fill.
    let mut output = tempfile::tempfile()?;
    let mut command = Command::new(helper);
    command.arg(COMMAND).arg(library).stdin(Stdio::null()).stdout(output.try_clone()?).stderr(Stdio::null());
    let mut child = command.spawn()?;

    let deadline = Instant::now() + PATIENCE;
    while child.try_wait()?.is_none() {
        if Instant::now() > deadline {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(2));
    }

    let mut printed = Vec::new();
    output.rewind()?;
    output.take(MOST_PRINTED).read_to_end(&mut printed)?;

    // The library may have printed lines of its own first.
    let last_line = String::from_utf8_lossy(&printed).lines().last().unwrap_or_default().to_owned();
    let status = child.wait()?;
    Ok(match status.code() {
        Some(0) => Ok(last_line),
        Some(code) if code == i32::from(REJECTED) => Err(Cause::Probed(last_line)),
        _ => Err(Cause::Crashed(status.to_string())),
    })
}
