//! The frames waiting for one connection. Queueing never waits, so a slow reader slows nobody else.

use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio_util::sync::CancellationToken;
use yanwu_net::Datagrams;
use yanwu_protocol::{ServerMessage, frame};
use yanwu_sdk::live::Delivery;

/// A connection that falls this many bytes behind is dropped.
const BUDGET: usize = 4 << 20;
/// Past this many, it is sent only what must arrive.
const LAGGING: usize = 64 << 10;
/// What the queue itself spends on a frame.
const OVERHEAD: usize = 64;

/// A frame, which counts against its connection's budget until it is dropped.
pub struct Queued {
    pub frame: Bytes,
    /// Whether the connection closes after it.
    pub last: bool,
    _cost: OwnedSemaphorePermit,
}

#[derive(Clone)]
pub struct Outbox {
    frames: mpsc::UnboundedSender<Queued>,
    budget: Arc<Semaphore>,
    overflow: CancellationToken,
    datagrams: Option<Datagrams>,
}

impl Outbox {
    pub fn new(datagrams: Option<Datagrams>) -> (Self, mpsc::UnboundedReceiver<Queued>) {
        let (frames, queue) = mpsc::unbounded_channel();
        let budget = Arc::new(Semaphore::new(BUDGET));

        (Self { frames, budget, overflow: CancellationToken::new(), datagrams }, queue)
    }

    pub fn send(&self, message: &ServerMessage) {
        Self::send_to_all([self], message, Delivery::Reliable);
    }

    /// Encodes the message once for all of them.
    pub fn send_to_all<'a>(
        outboxes: impl IntoIterator<Item = &'a Self>,
        message: &ServerMessage,
        delivery: Delivery,
    ) {
        let frame = frame::encode(message);
        let last = matches!(
            message,
            ServerMessage::Goodbye(_) | ServerMessage::Expelled(_) | ServerMessage::Redirect(_)
        );

        for outbox in outboxes {
            match delivery {
                Delivery::Reliable => {
                    outbox.datagrams.as_ref().inspect(|datagrams| datagrams.follow(message));
                    outbox.queue(frame.clone(), last);
                }
                Delivery::Unreliable => outbox.offer(&frame),
            }
        }
    }

    /// Datagrams go ahead of the stream, so they too must give way to a stream that lags.
    fn offer(&self, frame: &Bytes) {
        if BUDGET - self.budget.available_permits() >= LAGGING {
            return;
        }
        if !self.datagrams.as_ref().is_some_and(|datagrams| datagrams.send(frame)) {
            self.queue(frame.clone(), false);
        }
    }

    pub fn queue(&self, frame: Bytes, last: bool) {
        match self.budget.clone().try_acquire_many_owned((frame.len() + OVERHEAD) as u32) {
            Ok(_cost) => {
                // This fails only if the connection has already ended.
                let _ = self.frames.send(Queued { frame, last, _cost });
            }
            Err(_) => {
                // Nothing may follow a frame that was left out.
                self.budget.close();
                self.overflow.cancel();
            }
        }
    }

    pub async fn overflowed(&self) {
        self.overflow.cancelled().await;
    }
}

#[cfg(test)]
mod tests {
    use yanwu_protocol::TableEvent;

    use super::*;

    #[test]
    fn a_lagging_connection_skips_only_unreliable_updates() {
        let (outbox, queue) = Outbox::new(None);
        let update = ServerMessage::Table(TableEvent::Update(vec![0; LAGGING]));

        for delivery in [Delivery::Unreliable, Delivery::Unreliable, Delivery::Reliable] {
            Outbox::send_to_all([&outbox], &update, delivery);
        }

        assert_eq!(queue.len(), 2);
        assert!(!outbox.overflow.is_cancelled());
    }
}
