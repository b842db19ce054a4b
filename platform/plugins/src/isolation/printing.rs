//! Passes what a worker prints on to the host's log.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::thread;

/// In bytes. A longer line is logged in parts.
const LONGEST_LINE: u64 = 4096;

/// Until the worker ends. A program that keeps no log gets it on standard error.
pub fn relay(mut printed: impl Read + Send + 'static, library: &Path) -> io::Result<()> {
    let library = library.display().to_string();

    let relaying = thread::Builder::new().spawn(move || match tracing::dispatcher::has_been_set() {
        true => log_lines(BufReader::new(printed), &library),
        false => io::copy(&mut printed, &mut io::stderr()).map(drop),
    });
    relaying.map(drop)
}

fn log_lines(mut printed: impl BufRead, library: &str) -> io::Result<()> {
    let mut bytes = Vec::new();

    while printed.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? > 0 {
        tracing::warn!(library, line = String::from_utf8_lossy(&bytes).trim_end(), "a plugin printed");
        bytes.clear();
    }
    Ok(())
}
