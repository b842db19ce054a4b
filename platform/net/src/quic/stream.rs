//! A QUIC connection's one stream, made to close as a TCP socket does.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use quinn::{Connection, RecvStream, SendStream, StoppedError, VarInt};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

type Acknowledged = Pin<Box<dyn Future<Output = Result<Option<VarInt>, StoppedError>> + Send + Sync>>;

pub struct QuicStream {
    connection: Connection,
    writer: SendStream,
    reader: RecvStream,
    /// Set once it has been shut down.
    acknowledged: Option<Acknowledged>,
}

impl QuicStream {
    pub fn new(connection: Connection, writer: SendStream, reader: RecvStream) -> Self {
        Self { connection, writer, reader, acknowledged: None }
    }
}

impl AsyncRead for QuicStream {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        AsyncRead::poll_read(Pin::new(&mut self.reader), task, buffer)
    }
}

impl AsyncWrite for QuicStream {
    fn poll_write(mut self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        AsyncWrite::poll_write(Pin::new(&mut self.writer), task, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_flush(task)
    }

    /// Waits until the peer has it all. Closing discards the rest, which no kernel goes on sending.
    fn poll_shutdown(self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        let Self { writer, acknowledged, .. } = self.get_mut();

        // This fails only if it is already finished.
        let _ = writer.finish();
        let waiting = acknowledged.get_or_insert_with(|| Box::pin(writer.stopped()));
        let answer = ready!(waiting.as_mut().poll(task));

        *acknowledged = None;
        Poll::Ready(answer.map(drop).map_err(Into::into))
    }
}

impl Drop for QuicStream {
    /// Handles to the datagrams would otherwise keep the connection open.
    fn drop(&mut self) {
        self.connection.close(0u8.into(), &[]);
    }
}
