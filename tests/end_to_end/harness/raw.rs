//! A connection that sends only what the test tells it to, and reads only when asked.

use std::net::SocketAddr;

use futures::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::AsyncWriteExt;
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use yanwu_client::Endpoint;
use yanwu_net::{ClientStream, Trust};
use yanwu_protocol::{Greeting, Hello, Refusal, ServerMessage, VERSION, frame};

use super::soon;

pub struct Raw(Framed<ClientStream, LengthDelimitedCodec>);

impl Raw {
    pub async fn dial(server: &Endpoint) -> Self {
        let (stream, _) =
            yanwu_net::dial(&server.address, &Trust::pinning(server.fingerprint)).await.unwrap();
        Self(Framed::new(stream, frame::codec(frame::SERVER_LIMIT)))
    }

    pub async fn greeted(server: &Endpoint) -> Self {
        let mut raw = Self::dial(server).await;
        raw.send(&Hello::new(VERSION)).await;

        assert!(matches!(raw.receive().await, Some(Greeting::Accepted { .. })));
        raw
    }

    pub fn own_address(&self) -> SocketAddr {
        self.0.get_ref().get_ref().0.local_addr().unwrap()
    }

    pub async fn send(&mut self, message: &impl Serialize) {
        self.0.send(frame::encode(message)).await.unwrap();
    }

    pub async fn write(&mut self, bytes: &[u8]) {
        self.0.get_mut().write_all(bytes).await.unwrap();
        self.0.get_mut().flush().await.unwrap();
    }

    /// Returns nothing once the connection is closed.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        Some(frame::decode(&soon(self.0.next()).await?.ok()?).unwrap())
    }

    /// Reads until the server closes the connection, and returns the reason that it gave.
    pub async fn goodbye(&mut self) -> Option<Refusal> {
        let mut reason = None;

        while let Some(message) = self.receive().await {
            if let ServerMessage::Goodbye(refusal) = message {
                reason = Some(refusal);
            }
        }
        reason
    }
}
