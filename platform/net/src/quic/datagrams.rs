//! A connection's unreliable messages, each kept to the game that it was sent in.
//!
//! Datagrams overtake the stream and fall behind it. So both ends count the *epochs* that the server's
//! frames begin, and each datagram opens with its sender's count.

use std::future;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use bytes::{Buf, Bytes};
use futures::FutureExt;
use quinn::Connection;
use yanwu_protocol::{ServerMessage, TableEvent};

#[derive(Clone, Debug)]
pub struct Datagrams {
    connection: Connection,
    epoch: Arc<AtomicU8>,
}

pub struct Datagram {
    /// One encoded message, as in a frame.
    pub body: Bytes,
    /// Whether it belongs to the game that the stream has reached.
    pub is_current: bool,
}

impl Datagrams {
    pub(super) fn new(connection: Connection) -> Self {
        Self { connection, epoch: Arc::default() }
    }

    /// Must see each of the server's frames: on the server as it is queued, on a client as it is read.
    pub fn follow(&self, frame: &ServerMessage) {
        use TableEvent::{Moved, Removed, Started};

        if matches!(frame, ServerMessage::Table(Started(_) | Moved(_) | Removed(_))) {
            self.epoch.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// Never waits. Returns false if the message cannot go as a datagram, as when it is too large.
    #[must_use]
    pub fn send(&self, body: &[u8]) -> bool {
        let epoch = self.epoch.load(Ordering::Relaxed);

        self.connection.max_datagram_size().is_some_and(|largest| body.len() < largest)
            && self.connection.send_datagram([&[epoch], body].concat().into()).is_ok()
    }

    /// Waits for ever on TCP, and on a connection that has ended, whose stream says so. It is safe to cancel.
    pub async fn receive(datagrams: Option<&Self>) -> Datagram {
        let Some(datagrams) = datagrams else { return future::pending().await };
        let Ok(mut body) = datagrams.connection.read_datagram().await else { return future::pending().await };

        let is_current = body.try_get_u8() == Ok(datagrams.epoch.load(Ordering::Relaxed));
        Datagram { body, is_current }
    }

    /// Drops all that have arrived so far.
    pub fn discard(&self) {
        while let Some(Ok(_)) = self.connection.read_datagram().now_or_never() {}
    }
}
