//! A TCP socket that learns from sweeps when it can read and write.

use std::io::{self, ErrorKind, IoSlice, Read, Write};
use std::net::Shutdown;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::task::{Context, Poll, ready};

use futures::task::AtomicWaker;
use mio::event::Event;
use mio::net::TcpStream;
use mio::{Interest, Token};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::task::coop;

use super::Sockets;

/// Elsewhere, mio reports more bytes only after a read has found none.
const SHORT_READS_DRAIN: bool = cfg!(any(target_os = "linux", target_os = "macos"));

pub struct Socket {
    stream: TcpStream,
    readiness: Arc<Readiness>,
    token: Token,
    sockets: Sockets,
}

#[derive(Default)]
pub struct Readiness {
    may_have_bytes: AtomicBool,
    /// That is reported once, perhaps along with the last bytes.
    may_have_ended: AtomicBool,
    reader: AtomicWaker,
    writer: AtomicWaker,
}

impl Readiness {
    pub fn note(&self, event: &Event) {
        let has_ended = event.is_read_closed() || event.is_error();

        if has_ended {
            self.may_have_ended.store(true, SeqCst);
        }
        if has_ended || event.is_readable() {
            self.may_have_bytes.store(true, SeqCst);
            self.reader.wake();
        }
        if event.is_writable() || event.is_write_closed() || event.is_error() {
            self.writer.wake();
        }
    }
}

impl Socket {
    pub fn new(stream: tokio::net::TcpStream, sockets: &Sockets) -> io::Result<Self> {
        let stream = TcpStream::from_std(stream.into_std()?);
        let readiness = Arc::new(Readiness { may_have_bytes: true.into(), ..Readiness::default() });
        let token = Token(sockets.by_token().insert(readiness.clone()));
        let mut socket = Self { stream, readiness, token, sockets: sockets.clone() };

        sockets.0.registry.register(&mut socket.stream, token, Interest::READABLE | Interest::WRITABLE)?;
        Ok(socket)
    }

    fn attempt(
        &self,
        task: &Context,
        write: impl Fn(&TcpStream) -> io::Result<usize>,
    ) -> Poll<io::Result<usize>> {
        let attempt = || unless_blocked(write(&self.stream));

        match attempt() {
            // A sweep may have found room meanwhile, and nobody to wake.
            Poll::Pending => {
                self.readiness.writer.register(task.waker());
                attempt()
            }
            written => written,
        }
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let Readiness { may_have_bytes, may_have_ended, reader, .. } = &*self.readiness;
        let budget = ready!(coop::poll_proceed(task));

        reader.register(task.waker());
        if !may_have_bytes.swap(false, SeqCst) && !may_have_ended.load(SeqCst) {
            return Poll::Pending;
        }

        let room = buffer.initialize_unfilled();
        let count = ready!(unless_blocked((&self.stream).read(room)))?;
        if count == room.len() || !SHORT_READS_DRAIN {
            may_have_bytes.store(true, SeqCst);
        }

        buffer.advance(count);
        budget.made_progress();
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.attempt(task, |mut stream| stream.write(bytes))
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        task: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        match parts {
            // It is a cheaper system call.
            [only] => self.poll_write(task, only),
            _ => self.attempt(task, |mut stream| stream.write_vectored(parts)),
        }
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(self.stream.shutdown(Shutdown::Write))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.sockets.0.registry.deregister(&mut self.stream);
        self.sockets.by_token().remove(self.token.0);
    }
}

fn unless_blocked(outcome: io::Result<usize>) -> Poll<io::Result<usize>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
        other => Poll::Ready(other),
    }
}
