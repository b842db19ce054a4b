//! When a connection must ping: once either side has said nothing for a heartbeat.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};
use yanwu_protocol::ClientMessage;

/// The server has this many heartbeats to say something.
const PATIENCE: u32 = 3;

pub struct Pulse {
    heartbeat: Duration,
    last: Mutex<Last>,
}

struct Last {
    heard: Instant,
    sent: Instant,
    pinged: Instant,
}

impl Pulse {
    pub fn new(heartbeat: Duration) -> Self {
        let now = Instant::now();
        Self { heartbeat, last: Mutex::new(Last { heard: now, sent: now, pinged: now }) }
    }

    pub fn patience(&self) -> Duration {
        self.heartbeat * PATIENCE
    }

    pub fn note_heard(&self) {
        self.last().heard = Instant::now();
    }

    pub fn note_sent(&self, message: &ClientMessage) {
        let mut last = self.last();

        last.sent = Instant::now();
        if matches!(message, ClientMessage::Ping) {
            last.pinged = last.sent;
        }
    }

    /// Waits until a ping is due, and returns it. It is safe to cancel.
    pub async fn await_lull(&self) -> ClientMessage {
        while self.due() > Instant::now() {
            sleep_until(self.due()).await;
        }

        // The last ping's answer came nearly a whole heartbeat ago, so that alone does not count.
        let is_hearing = self.last().heard.elapsed() < self.heartbeat / 2;
        if is_hearing { ClientMessage::Alive } else { ClientMessage::Ping }
    }

    fn due(&self) -> Instant {
        let last = self.last();
        last.heard.min(last.sent).max(last.pinged) + self.heartbeat
    }

    fn last(&self) -> MutexGuard<'_, Last> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[test]
fn a_ping_is_due_a_heartbeat_after_the_quieter_side_last_spoke_or_after_the_last_ping() {
    let (began, heartbeat) = (Instant::now(), Duration::from_secs(5));
    let at = |seconds| began + Duration::from_secs(seconds);

    for ([heard, sent, pinged], due) in [([1, 2, 0], 6), ([3, 2, 0], 7), ([1, 6, 6], 11), ([7, 8, 6], 12)] {
        let last = Mutex::new(Last { heard: at(heard), sent: at(sent), pinged: at(pinged) });
        assert_eq!(Pulse { heartbeat, last }.due(), at(due));
    }
}

#[tokio::test]
async fn only_a_client_that_has_not_just_heard_something_asks_for_an_answer() {
    let (now, heartbeat) = (Instant::now(), Duration::from_secs(8));
    let ago = |seconds| now - Duration::from_secs(seconds);

    for (heard, ping) in [(0, ClientMessage::Alive), (7, ClientMessage::Ping)] {
        let last = Mutex::new(Last { heard: ago(heard), sent: ago(8), pinged: ago(8) });
        assert_eq!(Pulse { heartbeat, last }.await_lull().await, ping);
    }
}
