//! A connection that writes whatever bytes it is told to, at any pace.

use std::io;

use anyhow::{Context, Result};
use futures::StreamExt;
use tokio::io::{AsyncWriteExt, ReadHalf, WriteHalf};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use yanwu_client::Endpoint;
use yanwu_net::{Datagrams, Link, Stream, Trust};
use yanwu_protocol::{ClientMessage, Hello, ServerMessage, Transport, VERSION, frame};

use super::probe::Answer;

pub struct Raw {
    reader: FramedRead<ReadHalf<Box<dyn Stream>>, LengthDelimitedCodec>,
    mouth: Mouth,
}

pub struct Mouth {
    writer: WriteHalf<Box<dyn Stream>>,
    pub datagrams: Option<Datagrams>,
}

impl Mouth {
    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).await?;
        self.writer.flush().await
    }
}

impl Raw {
    /// It has been greeted, and any `opening` has had its first answer.
    pub async fn open(
        server: &Endpoint,
        transport: Transport,
        opening: Option<ClientMessage>,
    ) -> Result<Self> {
        let (address, trust) = (&server.address, &Trust::pinning(server.fingerprint));
        let Link { stream, datagrams } = match transport {
            Transport::Tcp => yanwu_net::dial(address, trust).await?.0.into(),
            Transport::Quic => yanwu_net::dial_quic(address, trust).await?.0,
        };

        let (reader, writer) = tokio::io::split(stream);
        let reader = FramedRead::new(reader, frame::codec(frame::SERVER_LIMIT));
        let mut raw = Self { reader, mouth: Mouth { writer, datagrams } };

        for body in
            [frame::encode(&Hello::new(VERSION))].into_iter().chain(opening.as_ref().map(frame::encode))
        {
            raw.mouth.write(&with_length(&body)).await?;
            raw.reader.next().await.context("it was closed as it opened")??;
        }
        Ok(raw)
    }

    /// Reads until the server ends the connection, while `pester` writes.
    pub async fn until_goodbye(mut self, pester: impl AsyncFnOnce(&mut Mouth) -> io::Result<()>) -> Answer {
        let datagrams = self.mouth.datagrams.clone();
        let writing = async {
            // The reason for a failed write may yet be read.
            _ = pester(&mut self.mouth).await;
            std::future::pending().await
        };
        let reading = async {
            while let Some(Ok(body)) = self.reader.next().await {
                match frame::decode(&body) {
                    Ok(ServerMessage::Goodbye(refusal)) => return Answer::Refused(refusal),
                    Ok(message) => datagrams.iter().for_each(|datagrams| datagrams.follow(&message)),
                    Err(_) => return Answer::Failed("a frame did not decode".to_owned()),
                }
            }
            Answer::Closed
        };

        tokio::select! {
            answer = reading => answer,
            never = writing => never,
        }
    }
}

pub fn framed(message: &ClientMessage) -> Vec<u8> {
    with_length(&frame::encode(message))
}

fn with_length(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_be_bytes(), body].concat()
}
