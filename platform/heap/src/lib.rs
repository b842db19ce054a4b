//! Internal: a server's allocator. To link this is to use mimalloc, which on Linux also takes the place of `malloc`
//! for SQLite and the games. A window must not link it, as that is untried with graphics drivers.

use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;
use mimalloc::MiMalloc;

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// A process that uses less CPU than this between two looks is at rest.
const RESTING: Duration = Duration::from_millis(40);

#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

/// From now on the heap grows in small steps, and gives its free memory back whenever the process rests. Left alone,
/// mimalloc does that only as it allocates.
pub fn tend() {
    thread::spawn(|| {
        let mut trimmed = ProcessTime::now();

        loop {
            let looked = ProcessTime::now();
            thread::sleep(LOOK_EVERY);

            if looked.elapsed() < RESTING && trimmed.elapsed() > RESTING {
                mimalloc::collect(true);
                trimmed = ProcessTime::now();
            }
        }
    });
}
