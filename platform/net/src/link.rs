//! An open connection, over either transport.

use tokio::io::{AsyncRead, AsyncWrite};

use crate::{ClientStream, Datagrams};

/// Reliable bytes both ways. Dropping it ends the connection at once, so shut it down first to be sure
/// that the last of them are sent.
pub trait Stream: AsyncRead + AsyncWrite + Send + Sync + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Sync + Unpin> Stream for T {}

pub struct Link {
    pub stream: Box<dyn Stream>,
    /// TCP has none.
    pub datagrams: Option<Datagrams>,
}

impl From<ClientStream> for Link {
    fn from(stream: ClientStream) -> Self {
        Self { stream: Box::new(stream), datagrams: None }
    }
}
