//! The game window is a child process: winit allows one event loop in a process, and a window that
//! crashes then leaves the lobby and the seat as they were.

use std::path::PathBuf;
use std::process::{self, ExitCode, Stdio};
use std::{io, thread};

use serde::Deserialize;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::{Error, Launch};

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
    let launch =
        Launch::deserialize(&mut serde_json::Deserializer::from_reader(io::stdin())).map_err(Error::Launch);

    // The parent holds the pipe open for as long as it lives.
    if launch.as_ref().is_ok_and(|launch| launch.ends_with_parent) {
        thread::spawn(|| process::exit(io::copy(&mut io::stdin(), &mut io::sink()).is_err().into()));
    }
    let Err(error) = launch.and_then(crate::run) else { return ExitCode::SUCCESS };

    eprintln!("{error}");
    if matches!(error, Error::Graphics(_)) { NO_GRAPHICS.into() } else { ExitCode::FAILURE }
}

/// The parent's side. `program` calls [`run_here`] when given [`COMMAND`]. Dropping the future ends the child.
pub async fn run_child(program: PathBuf, launch: Launch) -> Ending {
    let status = async {
        let mut child =
            Command::new(program).arg(COMMAND).stdin(Stdio::piped()).kill_on_drop(true).spawn()?;
        let mut input = child.stdin.take();
        if let Some(input) = &mut input {
            input.write_all(&serde_json::to_vec(&launch)?).await?;
        }
        child.wait().await
    };

    match status.await.map(|status| status.code()) {
        Ok(Some(0)) => Ending::Closed,
        Ok(Some(code)) if code == i32::from(NO_GRAPHICS) => Ending::NoGraphics,
        Ok(None) => {
            tracing::error!("the game window was ended by a signal");
            Ending::Died
        }
        Ok(Some(_)) => Ending::Died,
        Err(error) => {
            tracing::error!(%error, "cannot run the game window");
            Ending::Died
        }
    }
}
