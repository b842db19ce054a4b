//! One connection to a server, kept alive by a task of its own.

use std::io;
use std::time::Duration;

use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_util::bytes::Bytes;
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use yanwu_net::{Address, ClientStream, DialError, Trust};
use yanwu_protocol::{
    ClientMessage, Fingerprint, Greeting, Hello, Pass, Refusal, ServerMessage, VERSION, frame,
};

const CONNECT_WITHIN: Duration = Duration::from_secs(10);
const SHORTEST_HEARTBEAT: Duration = Duration::from_millis(50);
/// The server has this many heartbeats to say something.
const PATIENCE: u32 = 3;
const QUEUE: usize = 1024;

type Socket = Framed<ClientStream, LengthDelimitedCodec>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server cannot be reached, or the connection broke. Trying again may help.
    #[error("no connection to the server: {0}")]
    Network(String),
    /// Connect again with this fingerprint only if the user accepts it.
    #[error("the server's certificate has changed to {0}")]
    CertificateChanged(Fingerprint),
    #[error("the server speaks protocol versions {oldest} to {newest}, and this client version {VERSION}")]
    Version { oldest: u32, newest: u32 },
    #[error("the server sent something that this client cannot read")]
    Malformed,
    /// A request was refused, and the connection goes on.
    #[error("{0}")]
    Refused(Refusal),
    /// The server closed the connection.
    #[error("{0}")]
    Dismissed(Refusal),
}

impl Error {
    /// Whether connecting again, with the same token or ticket, may work.
    pub fn is_transient(&self) -> bool {
        use Refusal::{Busy, ShuttingDown, Silent, Storage, TooFast};
        matches!(self, Self::Network(_) | Self::Dismissed(Busy | ShuttingDown | Silent | Storage | TooFast))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Network(error.to_string())
    }
}

/// A server, and the certificate that it showed last time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endpoint {
    pub address: Address,
    /// With none, any certificate is accepted.
    pub fingerprint: Option<Fingerprint>,
}

impl Endpoint {
    /// Where a pass from this server leads.
    pub fn following(&self, pass: &Pass) -> Result<Self, Error> {
        let address = match &pass.address {
            Some(address) => address.parse().map_err(|_| Error::Malformed)?,
            None => self.address.clone(),
        };
        Ok(Self { address, fingerprint: Some(pass.fingerprint) })
    }
}

/// Sends on a connection from any thread, without waiting.
#[derive(Clone, Debug)]
pub struct Sender(mpsc::Sender<ClientMessage>);

impl Sender {
    /// The message is lost if the connection has ended or stalled, which its receiving side reports.
    pub fn send(&self, message: ClientMessage) {
        let _ = self.0.try_send(message);
    }

    /// Waits until the connection has been dropped, and all that was sent has been written or given up.
    pub async fn closed(&self) {
        self.0.closed().await;
    }
}

/// Dropping it closes the connection, once what was sent has been written.
#[derive(Debug)]
pub(crate) struct Connection {
    pub sender: Sender,
    pub fingerprint: Fingerprint,
    incoming: mpsc::Receiver<Result<ServerMessage, Error>>,
}

impl Connection {
    pub async fn open(server: &Endpoint) -> Result<Self, Error> {
        let (socket, fingerprint, heartbeat) =
            timeout(CONNECT_WITHIN, shake_hands(server)).await.map_err(silent)??;

        let (sender, outgoing) = mpsc::channel(QUEUE);
        let (deliver, incoming) = mpsc::channel(QUEUE);
        let (sink, stream) = socket.split();

        tokio::spawn(async move {
            let reading =
                async { deliver.send(Err(read(stream, &deliver, heartbeat * PATIENCE).await)).await };

            // A failed write is not reported: the reader may yet find the server's reason for it.
            let _ = tokio::join!(reading, write(sink, outgoing, &deliver, heartbeat));
        });
        Ok(Self { sender: Sender(sender), fingerprint, incoming })
    }

    /// The next message, with a refusal as an error. It is safe to cancel.
    pub async fn receive(&mut self) -> Result<ServerMessage, Error> {
        self.incoming.recv().await.unwrap_or_else(|| Err(closed()))
    }
}

async fn shake_hands(server: &Endpoint) -> Result<(Socket, Fingerprint, Duration), Error> {
    let dialled = yanwu_net::dial(&server.address, &Trust::pinning(server.fingerprint)).await;
    let (stream, fingerprint) = dialled.map_err(|error| match error {
        DialError::Io(error) => error.into(),
        DialError::CertificateChanged(shown) => Error::CertificateChanged(shown),
    })?;

    let mut socket = Framed::new(stream, frame::codec(frame::SERVER_LIMIT));
    socket.send(frame::encode(&Hello::new(VERSION))).await?;

    match decode(socket.next().await)? {
        Greeting::Accepted { heartbeat_ms } => {
            Ok((socket, fingerprint, Duration::from_millis(heartbeat_ms.into()).max(SHORTEST_HEARTBEAT)))
        }
        Greeting::Unsupported { oldest, newest } => Err(Error::Version { oldest, newest }),
    }
}

/// Delivers messages until the connection ends, and returns why it did.
async fn read(
    mut stream: SplitStream<Socket>,
    deliver: &mpsc::Sender<Result<ServerMessage, Error>>,
    patience: Duration,
) -> Error {
    loop {
        let message = match timeout(patience, stream.next()).await.map_err(silent).and_then(decode) {
            Ok(ServerMessage::Pong) => continue,
            Ok(ServerMessage::Refused(refusal)) => Err(Error::Refused(refusal)),
            Ok(ServerMessage::Goodbye(refusal)) => return Error::Dismissed(refusal),
            Ok(message) => Ok(message),
            Err(error) => return error,
        };
        if deliver.send(message).await.is_err() {
            return closed();
        }
    }
}

/// Writes messages and heartbeats until nobody is left to receive.
async fn write(
    mut sink: SplitSink<Socket, Bytes>,
    mut outgoing: mpsc::Receiver<ClientMessage>,
    deliver: &mpsc::Sender<Result<ServerMessage, Error>>,
    heartbeat: Duration,
) -> io::Result<()> {
    let mut pings = interval_at(Instant::now() + heartbeat, heartbeat);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);

    loop {
        let message = tokio::select! {
            biased;
            _ = pings.tick() => ClientMessage::Ping,
            Some(message) = outgoing.recv() => message,
            () = deliver.closed() => return sink.close().await,
        };
        timeout(heartbeat * PATIENCE, sink.send(frame::encode(&message))).await??;
    }
}

fn decode<T: DeserializeOwned>(frame: Option<io::Result<impl AsRef<[u8]>>>) -> Result<T, Error> {
    frame::decode(frame.ok_or_else(closed)??.as_ref()).map_err(|_| Error::Malformed)
}

fn closed() -> Error {
    Error::Network("it was closed".to_owned())
}

fn silent(_: tokio::time::error::Elapsed) -> Error {
    Error::Network("it does not answer".to_owned())
}
