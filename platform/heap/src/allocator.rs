//! mimalloc, which left alone gives memory back only as it allocates.

use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;
use mimalloc::MiMalloc;

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// A process that uses less CPU than this between two looks is at rest.
const RESTING: Duration = Duration::from_millis(40);

#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

pub fn keep_trimming() {
    let mut trimmed = ProcessTime::now();

    loop {
        let looked = ProcessTime::now();
        thread::sleep(LOOK_EVERY);

        if looked.elapsed() < RESTING && trimmed.elapsed() > RESTING {
            mimalloc::collect(true);
            trimmed = ProcessTime::now();
        }
    }
}
