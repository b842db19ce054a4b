//! Messages for many connections. Writing them in a row costs far less than waking each connection's task.

use yanwu_protocol::{ServerMessage, frame};
use yanwu_sdk::live::Delivery;

use super::Outbox;

/// Tokio makes a task yield after 128 operations on sockets.
const OUTBOXES_PER_TASK: usize = 64;

#[derive(Default)]
pub struct Round(Vec<Outbox>);

impl Round {
    /// Encodes the message once for all of them.
    pub fn add<'a>(
        &mut self,
        outboxes: impl IntoIterator<Item = &'a Outbox>,
        message: &ServerMessage,
        delivery: Delivery,
    ) {
        let frame = frame::encode(message);

        for outbox in outboxes {
            let needs_writing = match delivery {
                Delivery::Reliable => outbox.push_reliably(&frame, message),
                Delivery::Unreliable => outbox.offer(&frame),
            };

            match (needs_writing, &outbox.0.datagrams) {
                (false, _) => {}
                // QUIC only buffers it, and so it leaves no later than the datagrams that follow it.
                (true, Some(_)) => outbox.write_now(),
                (true, None) => self.0.push(outbox.clone()),
            }
        }
    }

    /// Has other tasks write all that has been added.
    pub fn deliver(&mut self) {
        while !self.0.is_empty() {
            let share = self.0.split_off(self.0.len().saturating_sub(OUTBOXES_PER_TASK));
            tokio::spawn(async move { share.iter().for_each(Outbox::write_now) });
        }
    }
}
