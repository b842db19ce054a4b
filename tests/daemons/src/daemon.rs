//! A server and a folder that cannot outlive this process. Each has a shell that waits for a pipe to
//! close, which the system sees to even after SIGKILL.

use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::system::{command_in, hand_over};

/// Runs its arguments until they end or its input does. A server that is starting may miss a signal.
const MINDER: &str = r#"
exec 3<&0
"$@" &
server=$!
{ read -r _ <&3; while kill -s INT "$server"; do sleep 1; done; } >/dev/null 2>&1 &
watcher=$!
wait "$server"
kill "$watcher" 2>/dev/null
"#;

/// Keeps the log until nobody can write to it, and then removes the folder.
const JANITOR: &str = r#"cat >log; rm -rf "$1""#;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    /// What it logs once it listens. Trying its port could find somebody else's server.
    pub ready_line: &'static str,
}

pub struct Daemon {
    launch: Launch,
    folder: PathBuf,
    janitor: Child,
    log: Option<PipeWriter>,
    minder: Option<Child>,
}

impl Daemon {
    /// Makes its folder, and does not start it yet.
    pub fn new(launch: Launch) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("yanwu-daemon-").tempdir()?;
        hand_over(folder.path())?;

        let (reader, log) = io::pipe()?;
        let janitor = command_in(folder.path(), "/bin/sh")?
            .args(["-c", JANITOR, "janitor"])
            .arg(folder.path())
            .stdin(reader)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { launch, folder: folder.keep(), janitor, log: Some(log), minder: None })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Stops it if it runs, starts it, and waits until it is ready.
    pub fn restart(&mut self) -> io::Result<()> {
        self.stop()?;

        let Launch { program, arguments, ready_line } = &self.launch;
        let log = self.log.as_ref().expect("only dropping closes the log");
        let read_log = || fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        let earlier_starts = read_log().matches(ready_line).count();

        let minder = command_in(&self.folder, "/bin/sh")?
            .args(["-c", MINDER, "minder"])
            .arg(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?)
            .spawn()?;
        let (minder, began) = (self.minder.insert(minder), Instant::now());

        while read_log().matches(ready_line).count() == earlier_starts {
            let has_failed = minder.try_wait()?.is_some() || began.elapsed() > PATIENCE;
            thread::sleep(Duration::from_millis(20));

            if has_failed {
                return Err(io::Error::other(format!("{} did not start: {}", program.display(), read_log())));
            }
        }
        Ok(())
    }

    pub fn stop(&mut self) -> io::Result<()> {
        if let Some(mut minder) = self.minder.take() {
            drop(minder.stdin.take());
            minder.wait()?;
        }
        Ok(())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.log = None;

        if let Err(error) = self.stop().and_then(|()| self.janitor.wait()) {
            eprintln!("cannot stop {}: {error}", self.launch.program.display());
        }
    }
}
