//! A connection that sends only what the test tells it to, and reads only when asked.

use std::net::SocketAddr;

use futures::{SinkExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::AsyncWriteExt;
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use yanwu_client::Endpoint;
use yanwu_net::{Datagrams, Link, Stream, Trust};
use yanwu_protocol::{Greeting, Hello, Refusal, ServerMessage, VERSION, frame};

use super::soon;

pub struct Raw {
    socket: Framed<Box<dyn Stream>, LengthDelimitedCodec>,
    pub datagrams: Option<Datagrams>,
    tcp_address: Option<SocketAddr>,
}

impl Raw {
    pub async fn dial(server: &Endpoint) -> Self {
        let (stream, _) =
            yanwu_net::dial(&server.address, &Trust::pinning(server.fingerprint)).await.unwrap();

        Self { tcp_address: stream.get_ref().0.local_addr().ok(), ..Self::on(stream.into()) }
    }

    pub async fn greeted(server: &Endpoint) -> Self {
        Self::dial(server).await.greet().await
    }

    /// It has been greeted.
    pub async fn over_quic(server: &Endpoint) -> Self {
        let (link, _) =
            yanwu_net::dial_quic(&server.address, &Trust::pinning(server.fingerprint)).await.unwrap();
        Self::on(link).greet().await
    }

    fn on(Link { stream, datagrams }: Link) -> Self {
        Self { socket: Framed::new(stream, frame::codec(frame::SERVER_LIMIT)), datagrams, tcp_address: None }
    }

    async fn greet(mut self) -> Self {
        self.send(&Hello::new(VERSION)).await;

        assert!(matches!(self.receive().await, Some(Greeting::Accepted { .. })));
        self
    }

    pub fn own_address(&self) -> SocketAddr {
        self.tcp_address.unwrap()
    }

    pub fn send_datagram(&self, body: &[u8]) {
        assert!(self.datagrams.as_ref().unwrap().send(body));
    }

    pub async fn send(&mut self, message: &impl Serialize) {
        self.socket.send(frame::encode(message)).await.unwrap();
    }

    pub async fn write(&mut self, bytes: &[u8]) {
        self.socket.get_mut().write_all(bytes).await.unwrap();
        self.socket.get_mut().flush().await.unwrap();
    }

    /// Returns nothing once the connection is closed.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        Some(frame::decode(&soon(self.socket.next()).await?.ok()?).unwrap())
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
