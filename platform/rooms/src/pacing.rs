//! How often something may be sent to a crowd.

use std::time::Duration;

use yanwu_protocol::Refusal;

/// One is allowed this often, and a burst's worth early.
const PACE: Duration = Duration::from_millis(250);
const BURST: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Pacer {
    busy_until: Duration,
}

impl Pacer {
    pub fn admit(&mut self, now: Duration) -> Result<(), Refusal> {
        if self.busy_until >= now + BURST {
            return Err(Refusal::TooFast);
        }
        self.busy_until = self.busy_until.max(now) + PACE;
        Ok(())
    }
}
