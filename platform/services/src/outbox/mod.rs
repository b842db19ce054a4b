//! Where anyone leaves messages for one connection, and how they are written. Queueing never waits, so a
//! slow reader slows nobody else.

mod queue;
mod round;
#[cfg(test)]
mod tests;

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::{io, mem};

use bytes::{Buf, Bytes, BytesMut};
use queue::{Body, Queue};
pub use round::Round;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use yanwu_net::{Datagrams, Stream};
use yanwu_protocol::{ServerMessage, frame};

#[derive(Clone)]
pub struct Outbox(Arc<Shared>);

/// The reading end of an outbox's stream. Dropping it lets go of the stream, though others keep their handles to
/// the outbox for a while.
pub struct Inlet(Outbox);

struct Shared {
    queue: Mutex<Queue>,
    /// There is none once the connection has ended.
    socket: Mutex<Option<Socket>>,
    datagrams: Option<Datagrams>,
}

struct Socket {
    stream: Box<dyn Stream>,
    /// Whether its last frame has been written, or a write has failed.
    is_shut: bool,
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
    pub fn new(stream: Box<dyn Stream>, datagrams: Option<Datagrams>) -> (Self, Inlet) {
        let socket = Mutex::new(Some(Socket { stream, is_shut: false, batch: BytesMut::new(), cost: 0 }));
        let outbox = Self(Arc::new(Shared { queue: Mutex::default(), socket, datagrams }));

        (outbox.clone(), Inlet(outbox))
    }

    pub fn send(&self, message: &ServerMessage) {
        self.push_reliably(&mut Body::Shared(frame::encode(message)), message);
        self.queue().wake();
    }

    /// The connection closes after a `last` one.
    pub fn send_frame(&self, frame: Bytes, last: bool) {
        self.queue().push(&mut Body::Shared(frame), last);
        self.queue().wake();
    }

    /// The connection's task must keep polling this.
    pub async fn write(&self) -> Stop {
        poll_fn(|task| {
            let mut queue = self.queue();
            queue.waker.get_or_insert_with(|| task.waker().clone()).clone_from(task.waker());
            if queue.has_overflowed() {
                return Poll::Ready(Stop::Overflowed);
            }
            drop(queue);

            self.poll_write(task).map(|()| Stop::Closed)
        })
        .await
    }

    fn push_reliably(&self, body: &mut Body, message: &ServerMessage) -> bool {
        use ServerMessage::{Expelled, Goodbye, Redirect};

        self.0.datagrams.as_ref().inspect(|datagrams| datagrams.follow(message));
        self.queue().push(body, matches!(message, Goodbye(_) | Expelled(_) | Redirect(_)))
    }

    /// Datagrams go ahead of the stream, so they too must give way to a stream that lags.
    fn offer(&self, body: &mut Body) -> bool {
        let mut queue = self.queue();

        queue.has_room()
            && !self.0.datagrams.as_ref().is_some_and(|datagrams| datagrams.send(body.bytes()))
            && queue.push(body, false)
    }

    /// Leaves it to the connection's task if the socket is full, or there can be no more to write.
    fn write_now(&self) {
        let has_ended = self.poll_write(&mut Context::from_waker(Waker::noop())).is_ready();
        let queue = self.queue();

        if has_ended || !queue.is_written() || queue.is_closed() {
            queue.wake();
        }
    }

    /// It is ready once there can be no more to write.
    fn poll_write(&self, task: &mut Context) -> Poll<()> {
        let mut socket = lock(&self.0.socket);

        if let Some(open) = socket.as_mut().filter(|open| !open.is_shut) {
            // A client that has gone needs no reason.
            let _ = ready!(open.poll_write(&self.0.queue, task));
            open.is_shut = true;
        }
        Poll::Ready(())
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
            queue.strike_off(mem::take(&mut self.cost));
            (self.batch, self.cost) = queue.take_batch()?;

            match (self.cost, queue.is_closed()) {
                (0, false) => return Poll::Pending,
                (0, true) => break,
                _ => {}
            }
        }
        stream.poll_shutdown(task)
    }
}

impl AsyncRead for Inlet {
    fn poll_read(self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let mut socket = lock(&self.0.0.socket);
        Pin::new(&mut socket.as_mut().expect("only an inlet takes it away").stream).poll_read(task, buffer)
    }
}

impl Drop for Inlet {
    fn drop(&mut self) {
        *lock(&self.0.0.socket) = None;
        self.0.queue().waker = None;
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
