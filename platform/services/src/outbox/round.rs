//! Messages for many connections. Writing them in a row costs far less than waking each connection's task.

use yanwu_protocol::ServerMessage;
use yanwu_sdk::codec;
use yanwu_sdk::live::Delivery;

use super::Outbox;
use super::queue::Body;

/// So that a crowd is shared among the threads.
const OUTBOXES_PER_TASK: usize = 64;

#[derive(Default)]
pub struct Round {
    due: Vec<Outbox>,
    /// Where each message is encoded.
    scratch: Vec<u8>,
}

impl Round {
    /// Encodes the message once for all of them.
    pub fn add<'a>(
        &mut self,
        outboxes: impl Iterator<Item = &'a Outbox>,
        message: &ServerMessage,
        delivery: Delivery,
    ) {
        self.scratch.clear();
        codec::append(message, &mut self.scratch);
        let mut body = Body::Lent(&self.scratch);

        for outbox in outboxes {
            let needs_writing = match delivery {
                Delivery::Reliable => outbox.push_reliably(&mut body, message),
                Delivery::Unreliable => outbox.offer(&mut body),
            };

            match (needs_writing, &outbox.0.datagrams) {
                (false, _) => {}
                // QUIC only buffers it, and so it leaves no later than the datagrams that follow it.
                (true, Some(_)) => outbox.write_now(),
                (true, None) => self.due.push(outbox.clone()),
            }
        }
    }

    /// Has other tasks write all that has been added.
    pub fn deliver(&mut self) {
        while !self.due.is_empty() {
            let share = self.due.split_off(self.due.len().saturating_sub(OUTBOXES_PER_TASK));
            tokio::spawn(async move { share.iter().for_each(Outbox::write_now) });
        }
    }
}
