//! The frames waiting for one connection, and how many may.

use std::collections::VecDeque;
use std::task::Waker;
use std::{io, mem};

use bytes::{Bytes, BytesMut};
use tokio_util::codec::Encoder;
use yanwu_protocol::frame;

/// A connection that falls this many bytes behind is dropped.
pub const BUDGET: usize = 4 << 20;
/// Past this many, it is sent only what must arrive. It is also as much as is gathered for one write.
pub const LAGGING: usize = 64 << 10;
/// Up to this many, it gets its own copy of a frame, straight into its next write.
pub const COPIED: usize = 2 << 10;
/// What the queue itself spends on a frame.
const OVERHEAD: usize = 64;
/// After a burst, the queue keeps room for this many.
const USUAL_FRAMES: usize = 8;

#[derive(Default)]
pub struct Queue {
    /// The first frames, as they will be written.
    head: BytesMut,
    /// The bodies of the rest, which other queues may share.
    frames: VecDeque<Bytes>,
    /// Of all those, and of the ones that are being written.
    cost: usize,
    is_closed: bool,
    has_overflowed: bool,
    /// That of the connection's own task, which sees to whatever a round cannot.
    pub waker: Option<Waker>,
}

/// An encoded message. It is put on the heap once a queue has to keep it as it is.
pub enum Body<'a> {
    Lent(&'a [u8]),
    Shared(Bytes),
}

impl Queue {
    /// Returns whether it is the only frame that waits. If not, whoever sees to the first will see to it.
    pub fn push(&mut self, body: &mut Body, last: bool) -> bool {
        if self.is_closed {
            return false;
        }

        let is_first = self.head.is_empty() && self.frames.is_empty();
        self.add(body);
        self.is_closed = last;

        if self.cost > BUDGET {
            (self.is_closed, self.has_overflowed) = (true, true);
            self.wake();
            return false;
        }
        is_first
    }

    /// With its cost, which counts until it is struck off.
    pub fn take_batch(&mut self) -> io::Result<(BytesMut, usize)> {
        let mut bytes = mem::take(&mut self.head);
        let mut cost = bytes.len();
        bytes.reserve(self.cost.min(LAGGING) - cost);

        while let Some(frame) = self.frames.pop_front_if(|_| cost < LAGGING) {
            cost += frame.len() + OVERHEAD;
            let framed = frame::codec(frame::SERVER_LIMIT).encode(frame, &mut bytes);
            framed.inspect_err(|error| tracing::error!(%error, "a message was too long to send"))?;
        }
        if self.frames.is_empty() {
            self.frames.shrink_to(USUAL_FRAMES);
        }
        Ok((bytes, cost))
    }

    pub fn strike_off(&mut self, cost: usize) {
        self.cost -= cost;
    }

    pub fn wake(&self) {
        self.waker.as_ref().inspect(|waker| waker.wake_by_ref());
    }

    /// For a frame that need not arrive.
    pub fn has_room(&self) -> bool {
        self.cost < LAGGING && !self.is_closed
    }

    pub fn is_written(&self) -> bool {
        self.cost == 0
    }

    /// Its last frame has been queued, or it has overflowed. It takes no more.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed
    }

    fn add(&mut self, body: &mut Body) {
        let (length, copied) = (body.bytes().len(), self.head.len());

        if self.frames.is_empty() && copied + length <= COPIED {
            // With room for a short one to follow.
            self.head.reserve(length + if copied == 0 { OVERHEAD } else { 0 });
            frame::codec(frame::SERVER_LIMIT).encode(body.bytes(), &mut self.head).expect("it is short");
            self.cost += self.head.len() - copied;
        } else {
            self.frames.push_back(body.share());
            self.cost += length + OVERHEAD;
        }
    }
}

impl Body<'_> {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Lent(bytes) => bytes,
            Self::Shared(bytes) => bytes,
        }
    }

    fn share(&mut self) -> Bytes {
        let shared = match self {
            Self::Lent(bytes) => Bytes::copy_from_slice(bytes),
            Self::Shared(bytes) => return bytes.clone(),
        };
        *self = Self::Shared(shared.clone());
        shared
    }
}
