//! Gives a resting server's free memory back to the system. Left alone, glibc keeps the gaps in its heaps for good.
#![allow(unsafe_code, reason = "the standard library does not wrap this call")]

use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// A process that uses less CPU than this between two looks is at rest.
const RESTING: Duration = Duration::from_millis(40);

/// From now on. A trim holds each heap for a while, so a busy server is left alone.
pub fn trim_at_rest() {
    thread::spawn(|| {
        let mut trimmed = ProcessTime::now();

        loop {
            let looked = ProcessTime::now();
            thread::sleep(LOOK_EVERY);

            if looked.elapsed() < RESTING && trimmed.elapsed() > RESTING {
                // SAFETY: it takes no pointer, locks each heap, and touches only memory that is free.
                unsafe { libc::malloc_trim(0) };
                trimmed = ProcessTime::now();
            }
        }
    });
}
