//! Messages for many connections. Writing them in a row costs far less than waking each connection's task.

use std::iter;

use bytes::Bytes;
use yanwu_protocol::ServerMessage;
use yanwu_sdk::codec;
use yanwu_sdk::live::Delivery;

use super::Outbox;

/// So that a crowd is shared among the threads.
const OUTBOXES_PER_TASK: usize = 64;

#[derive(Default)]
pub struct Round {
    due: Vec<Outbox>,
    /// Where each message is encoded, so that its frame is allocated once.
    scratch: Vec<u8>,
}

impl Round {
    /// Encodes the message once for all of them that are still open.
    pub fn add<'a>(
        &mut self,
        outboxes: impl ExactSizeIterator<Item = Option<&'a Outbox>>,
        message: &ServerMessage,
        delivery: Delivery,
    ) {
        self.scratch.clear();
        codec::append(message, &mut self.scratch);
        let frames = iter::repeat_n(Bytes::copy_from_slice(&self.scratch), outboxes.len());

        for (outbox, frame) in outboxes.zip(frames).filter_map(|(outbox, frame)| Some((outbox?, frame))) {
            let needs_writing = match delivery {
                Delivery::Reliable => outbox.push_reliably(frame, message),
                Delivery::Unreliable => outbox.offer(frame),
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
