//! The frames waiting for one connection. Queueing never waits, so a slow reader slows nobody else.

mod round;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::{io, mem};

use bytes::{Buf, Bytes, BytesMut};
pub use round::Round;
use tokio::io::{AsyncWrite, WriteHalf};
use tokio_util::codec::Encoder;
use yanwu_net::{Datagrams, Stream};
use yanwu_protocol::{ServerMessage, frame};

/// A connection that falls this many bytes behind is dropped.
const BUDGET: usize = 4 << 20;
/// Past this many, it is sent only what must arrive. It is also as much as is gathered for one write.
const LAGGING: usize = 64 << 10;
/// What the queue itself spends on a frame.
const OVERHEAD: usize = 64;
/// After a burst, the queue keeps room for this many.
const USUAL_FRAMES: usize = 8;

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

struct Shared {
    queue: Mutex<Queue>,
    /// There is none once the connection has ended, or a write has failed.
    socket: Mutex<Option<Socket>>,
    datagrams: Option<Datagrams>,
}

#[derive(Default)]
struct Queue {
    frames: VecDeque<Bytes>,
    /// Of those, and of the ones that are being written.
    cost: usize,
    /// Its last frame has been queued, or one has been left out, which nothing may follow.
    is_closed: bool,
    has_overflowed: bool,
    /// That of the connection's own task, which sees to whatever a [`Round`] cannot.
    waker: Option<Waker>,
}

struct Socket {
    stream: WriteHalf<Box<dyn Stream>>,
    /// The rest of the batch that is being written, and the cost of all of it.
    batch: BytesMut,
    cost: usize,
}

/// Why an outbox stopped writing.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    /// After its last frame, or a write that failed.
    Closed,
    Overflowed,
}

impl Outbox {
    pub fn new(stream: WriteHalf<Box<dyn Stream>>, datagrams: Option<Datagrams>) -> Self {
        let socket = Mutex::new(Some(Socket { stream, batch: BytesMut::new(), cost: 0 }));
        Self(Arc::new(Shared { queue: Mutex::default(), socket, datagrams }))
    }

    pub fn send(&self, message: &ServerMessage) {
        self.push_reliably(frame::encode(message), message);
        self.wake();
    }

    /// The connection closes after a `last` one.
    pub fn send_frame(&self, frame: Bytes, last: bool) {
        self.push(frame, last);
        self.wake();
    }

    /// The connection's task must keep polling this. Dropping it lets go of the socket.
    pub async fn write(&self) -> Stop {
        let _attendance = Attendance(self);

        poll_fn(|task| {
            let mut queue = self.queue();
            queue.waker.get_or_insert_with(|| task.waker().clone()).clone_from(task.waker());
            if queue.has_overflowed {
                return Poll::Ready(Stop::Overflowed);
            }
            drop(queue);

            self.poll_write(task).map(|()| Stop::Closed)
        })
        .await
    }

    fn push_reliably(&self, frame: Bytes, message: &ServerMessage) -> bool {
        use ServerMessage::{Expelled, Goodbye, Redirect};

        self.0.datagrams.as_ref().inspect(|datagrams| datagrams.follow(message));
        self.push(frame, matches!(message, Goodbye(_) | Expelled(_) | Redirect(_)))
    }

    /// Datagrams go ahead of the stream, so they too must give way to a stream that lags.
    fn offer(&self, frame: Bytes) -> bool {
        let has_room = matches!(*self.queue(), Queue { cost: ..LAGGING, is_closed: false, .. });

        has_room
            && !self.0.datagrams.as_ref().is_some_and(|datagrams| datagrams.send(&frame))
            && self.push(frame, false)
    }

    /// Returns whether it is the only frame that waits. If not, whoever sees to the first will see to it.
    fn push(&self, frame: Bytes, last: bool) -> bool {
        let mut queue = self.queue();
        if queue.is_closed {
            return false;
        }

        queue.cost += frame.len() + OVERHEAD;
        if queue.cost > BUDGET {
            (queue.is_closed, queue.has_overflowed) = (true, true);
            queue.waker.as_ref().inspect(|waker| waker.wake_by_ref());
            return false;
        }

        queue.is_closed = last;
        queue.frames.push_back(frame);
        queue.frames.len() == 1
    }

    /// Leaves it to the connection's task if the socket is full, or there can be no more to write.
    fn write_now(&self) {
        let has_ended = self.poll_write(&mut Context::from_waker(Waker::noop())).is_ready();
        let queue = self.queue();

        if has_ended || queue.cost > 0 || queue.is_closed {
            queue.waker.as_ref().inspect(|waker| waker.wake_by_ref());
        }
    }

    /// It is ready once there can be no more to write.
    fn poll_write(&self, task: &mut Context) -> Poll<()> {
        let mut socket = lock(&self.0.socket);

        if let Some(open) = &mut *socket {
            // A client that has gone needs no reason.
            let _ = ready!(open.poll_write(&self.0.queue, task));
            *socket = None;
        }
        Poll::Ready(())
    }

    fn wake(&self) {
        self.queue().waker.as_ref().inspect(|waker| waker.wake_by_ref());
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        lock(&self.0.queue)
    }
}

impl Socket {
    /// Writes all that is waiting at once, and keeps no buffer in between.
    fn poll_write(&mut self, queue: &Mutex<Queue>, task: &mut Context) -> Poll<io::Result<()>> {
        let mut stream = Pin::new(&mut self.stream);

        loop {
            while !self.batch.is_empty() {
                match ready!(stream.as_mut().poll_write(task, &self.batch))? {
                    0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                    written => self.batch.advance(written),
                }
            }
            if self.cost > 0 {
                ready!(stream.as_mut().poll_flush(task))?;
            }

            let mut queue = lock(queue);
            queue.cost -= mem::take(&mut self.cost);
            (self.batch, self.cost) = queue.take_batch()?;

            match (self.cost, queue.is_closed) {
                (0, false) => return Poll::Pending,
                (0, true) => break,
                _ => {}
            }
        }
        stream.poll_shutdown(task)
    }
}

impl Queue {
    /// With its cost.
    fn take_batch(&mut self) -> io::Result<(BytesMut, usize)> {
        let (mut bytes, mut cost) = (BytesMut::with_capacity(self.cost.min(LAGGING)), 0);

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
}

/// Others keep their handles to an outbox for a while after its connection has ended.
struct Attendance<'a>(&'a Outbox);

impl Drop for Attendance<'_> {
    fn drop(&mut self) {
        *lock(&self.0.0.socket) = None;
        self.0.queue().waker = None;
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
