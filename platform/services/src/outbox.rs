//! The frames waiting for one connection. Queueing never waits, so a slow reader slows nobody else.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::{Bytes, BytesMut};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::Notify;
use tokio_util::codec::Encoder;
use yanwu_net::Datagrams;
use yanwu_protocol::{ServerMessage, frame};
use yanwu_sdk::live::Delivery;

/// A connection that falls this many bytes behind is dropped.
const BUDGET: usize = 4 << 20;
/// Past this many, it is sent only what must arrive. It is also as much as is gathered for one write.
const LAGGING: usize = 64 << 10;
/// What the queue itself spends on a frame.
const OVERHEAD: usize = 64;

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    news: Notify,
    overflow: Notify,
    datagrams: Option<Datagrams>,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Bytes>,
    /// Of those, and of the ones that are being written.
    cost: usize,
    /// Its last frame has been queued, or one has been left out, which nothing may follow.
    is_closed: bool,
}

impl Outbox {
    pub fn new(datagrams: Option<Datagrams>) -> Self {
        Self(Arc::new(Shared {
            queue: Mutex::default(),
            news: Notify::new(),
            overflow: Notify::new(),
            datagrams,
        }))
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
                    outbox.0.datagrams.as_ref().inspect(|datagrams| datagrams.follow(message));
                    outbox.queue(frame.clone(), last);
                }
                Delivery::Unreliable => outbox.offer(&frame),
            }
        }
    }

    /// Datagrams go ahead of the stream, so they too must give way to a stream that lags.
    fn offer(&self, frame: &Bytes) {
        let is_lagging = self.lock().cost >= LAGGING;

        if !is_lagging && !self.0.datagrams.as_ref().is_some_and(|datagrams| datagrams.send(frame)) {
            self.queue(frame.clone(), false);
        }
    }

    /// The connection closes after a `last` one.
    pub fn queue(&self, frame: Bytes, last: bool) {
        let mut queue = self.lock();
        if queue.is_closed {
            return;
        }

        queue.cost += frame.len() + OVERHEAD;
        let has_overflowed = queue.cost > BUDGET;
        queue.is_closed = last || has_overflowed;
        queue.frames.extend((!has_overflowed).then_some(frame));
        drop(queue);

        if has_overflowed { &self.0.overflow } else { &self.0.news }.notify_one();
    }

    pub async fn overflowed(&self) {
        self.0.overflow.notified().await;
    }

    /// Writes all that is waiting at once, until the last frame or an error. It keeps no buffer in between.
    pub async fn write_to(&self, mut writer: impl AsyncWrite + Unpin) -> io::Result<()> {
        loop {
            let (bytes, cost, is_last) = self.take_batch()?;

            if !bytes.is_empty() {
                writer.write_all(&bytes).await?;
                writer.flush().await?;
                self.lock().cost -= cost;
            } else if !is_last {
                self.0.news.notified().await;
            }
            if is_last {
                return writer.shutdown().await;
            }
        }
    }

    /// With its cost, and whether nothing can follow it.
    fn take_batch(&self) -> io::Result<(BytesMut, usize, bool)> {
        let (mut queue, mut codec) = (self.lock(), frame::codec(frame::SERVER_LIMIT));
        let (mut bytes, mut cost) = (BytesMut::with_capacity(queue.cost.min(LAGGING)), 0);

        while let Some(frame) = queue.frames.pop_front_if(|_| cost < LAGGING) {
            cost += frame.len() + OVERHEAD;
            codec.encode(frame, &mut bytes)?;
        }
        Ok((bytes, cost, queue.is_closed && queue.frames.is_empty()))
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use yanwu_protocol::TableEvent;

    use super::*;

    #[test]
    fn a_lagging_connection_skips_only_unreliable_updates() {
        let outbox = Outbox::new(None);
        let update = ServerMessage::Table(TableEvent::Update(vec![0; LAGGING]));

        for delivery in [Delivery::Unreliable, Delivery::Unreliable, Delivery::Reliable] {
            Outbox::send_to_all([&outbox], &update, delivery);
        }

        assert_eq!(outbox.lock().frames.len(), 2);
        assert!(!outbox.lock().is_closed);
    }
}
