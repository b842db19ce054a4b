//! What Linux says that a server's process holds.

use std::fs;

use anyhow::{Context, Result};

use crate::server::Server;

#[derive(Clone, Copy, Default)]
pub struct Vitals {
    pub resident_kib: u64,
    /// What it has allocated and touched, resident or swapped. The system drops the pages of files as it likes.
    pub anonymous_kib: u64,
    /// The most that has been resident since the start.
    pub peak_kib: u64,
    pub threads: u64,
    /// Sockets included.
    pub open_files: u64,
}

impl Vitals {
    pub fn of(server: &Server) -> Result<Self> {
        let folder = format!("/proc/{}", server.id()?);
        let status = fs::read_to_string(format!("{folder}/status")).context("this workload needs Linux")?;
        let field = |name: &str| -> Result<u64> {
            let line = status.lines().find_map(|line| line.strip_prefix(name));
            line.and_then(|line| line.split_whitespace().next()?.parse().ok())
                .context("the server has stopped")
        };

        Ok(Self {
            resident_kib: field("VmRSS:")?,
            anonymous_kib: field("RssAnon:")? + field("VmSwap:")?,
            peak_kib: field("VmHWM:")?,
            threads: field("Threads:")?,
            open_files: fs::read_dir(format!("{folder}/fd"))?.count() as u64,
        })
    }
}
