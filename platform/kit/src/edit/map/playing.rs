//! Play: a copy of the map as it is now, served and joined by another process.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::edit::document::Files;

const LOG: &str = "log";

/// The game ends when this is dropped, since its standard input then closes.
pub struct Playing {
    child: Child,
    folder: TempDir,
}

impl Playing {
    /// `game` is a bundled game's id, or a library's path.
    pub fn start(files: &Files, game: &OsStr) -> Result<Self> {
        let start = || -> std::io::Result<_> {
            let folder = tempfile::tempdir()?;
            let map = folder.path().join("draft");

            for (name, bytes) in files {
                fs::create_dir_all(map.join(name).with_file_name(""))?;
                fs::write(map.join(name), bytes)?;
            }
            let mut command = Command::new(std::env::current_exe()?);
            command.arg("play").arg(map).arg("--game").arg(game).arg("--until-eof");
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(File::create(folder.path().join(LOG))?);

            Ok(Self { child: command.spawn()?, folder })
        };
        start().context("cannot start the game")
    }

    /// If it has failed, the error is the last thing that it said.
    pub fn has_ended(&mut self) -> Result<bool> {
        let Some(status) = self.child.try_wait()? else { return Ok(false) };

        if !status.success() {
            let log = fs::read_to_string(self.folder.path().join(LOG)).unwrap_or_default();
            bail!("The game stopped: {}", log.lines().last().unwrap_or("it gave no reason"));
        }
        Ok(true)
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.child.wait();
    }
}
