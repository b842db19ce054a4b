//! A NATS server.

use std::io;

use crate::daemon::{Daemon, Launch};
use crate::free_port;
use crate::system::find_program;

pub struct Nats {
    daemon: Daemon,
    port: u16,
}

impl Nats {
    pub fn start() -> io::Result<Self> {
        let port = free_port()?;
        let mut daemon = Daemon::new(Launch {
            program: find_program("nats-server", vec!["/usr/sbin".into()], "nats-server")?,
            arguments: vec!["--addr=127.0.0.1".into(), format!("--port={port}")],
            ready_line: "Server is ready",
        })?;

        daemon.restart()?;
        Ok(Self { daemon, port })
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    /// Closes every connection. It stays down until it is restarted.
    pub fn stop(&mut self) -> io::Result<()> {
        self.daemon.stop()
    }

    /// Returns once it is back at the same URL.
    pub fn restart(&mut self) -> io::Result<()> {
        self.daemon.restart()
    }
}
