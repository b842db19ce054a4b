//! The log of every node in this process.

use std::io;
use std::sync::Mutex;

static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct Writer;

impl io::Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn capture() {
    // Only the first call in a process takes effect.
    let _ = tracing_subscriber::fmt()
        .with_env_filter("yanwu=trace")
        .with_ansi(false)
        .with_writer(|| Writer)
        .try_init();
}

/// Whether one line holds all these parts.
pub fn logged(parts: &[&str]) -> bool {
    String::from_utf8_lossy(&LOG.lock().unwrap())
        .lines()
        .any(|line| parts.iter().all(|part| line.contains(part)))
}
