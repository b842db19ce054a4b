//! The game window is a child process: winit allows one event loop in a process, and a window that
//! crashes then leaves the lobby and the seat as they were.

use std::io;
use std::path::PathBuf;
use std::process::{ExitCode, Stdio};

use crate::{Error, Launch};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

pub const COMMAND: &str = "game-window";

const NO_GRAPHICS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Closed,
    NoGraphics,
    Died,
}

/// The child's side.
pub fn run_here() -> ExitCode {
    let launch = serde_json::from_reader(io::stdin()).map_err(Error::Launch);
    let Err(error) = launch.and_then(crate::run) else { return ExitCode::SUCCESS };

    eprintln!("{error}");
    if matches!(error, Error::Graphics(_)) { NO_GRAPHICS.into() } else { ExitCode::FAILURE }
}

/// The parent's side. `program` calls [`run_here`] when given [`COMMAND`]. Dropping the future ends the child.
pub async fn run_child(program: PathBuf, launch: Launch) -> Ending {
    let status = async {
        let mut child =
            Command::new(program).arg(COMMAND).stdin(Stdio::piped()).kill_on_drop(true).spawn()?;
        if let Some(mut input) = child.stdin.take() {
            input.write_all(&serde_json::to_vec(&launch)?).await?;
        }
        child.wait().await
    };

    match status
        .await
        .inspect_err(|error| tracing::error!(%error, "cannot run the game window"))
        .map(|status| status.code())
    {
        Ok(Some(0)) => Ending::Closed,
        Ok(Some(code)) if code == i32::from(NO_GRAPHICS) => Ending::NoGraphics,
        _ => Ending::Died,
    }
}
