//! Tries a library in a child process, where a crash or a hang costs nothing.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::{Cause, Plugin};

/// The hidden subcommand by which a binary offers [`probe`].
pub const PROBE_COMMAND: &str = "probe-library";

const PATIENCE: Duration = Duration::from_secs(20);
const REJECTED: u8 = 65;

/// The child's side: opens the library, and prints what is wrong with it.
pub fn probe(library: &Path) -> ExitCode {
    match Plugin::open(library) {
        Ok(_) => ExitCode::SUCCESS,
        Err(cause) => {
            println!("\n{cause}");
            REJECTED.into()
        }
    }
}

/// The parent's side. The outer error is about running the child, and the inner one about the library.
pub(crate) fn in_child(prober: &Path, library: &Path) -> io::Result<Result<(), Cause>> {
    let mut command = Command::new(prober);
    command.arg(PROBE_COMMAND).arg(library).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;

    let deadline = Instant::now() + PATIENCE;
    while child.try_wait()?.is_none() {
        if Instant::now() > deadline {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(2));
    }

    let output = child.wait_with_output()?;
    let printed = String::from_utf8_lossy(&output.stdout);

    Ok(match output.status.code() {
        Some(0) => Ok(()),
        // The library may have printed lines of its own first.
        Some(code) if code == i32::from(REJECTED) => {
            Err(Cause::Probed(printed.lines().last().unwrap_or_default().to_owned()))
        }
        _ => Err(Cause::Crashed(output.status.to_string())),
    })
}
