//! One connection to a server, kept alive by a task of its own.

use std::io;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::bytes::Bytes;
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use yanwu_net::{Datagram, Datagrams, Link, Stream};
use yanwu_protocol::{
    ClientMessage, Greeting, Hello, LobbyRequest, ServerMessage, TableEvent, TableRequest, Tag, Transport,
    VERSION, frame,
};

use crate::itinerary::Told;
use crate::pulse::Pulse;
use crate::{Endpoint, Error};

const GREETED_WITHIN: Duration = Duration::from_secs(10);
const SHORTEST_HEARTBEAT: Duration = Duration::from_millis(50);
const QUEUE: usize = 1024;

type Socket = Framed<Box<dyn Stream>, LengthDelimitedCodec>;
type Deliver = mpsc::Sender<Result<ServerMessage, Error>>;

/// Sends on a connection from any thread, without waiting.
#[derive(Clone, Debug)]
pub struct Sender {
    frames: mpsc::Sender<ClientMessage>,
    datagrams: Option<Datagrams>,
    /// The moves that have been read, and that the caller has yet to follow.
    unfollowed: Arc<AtomicU32>,
    tags_so_far: Arc<AtomicU32>,
}

impl Sender {
    /// The message is lost if the connection has ended or stalled, which its receiving side reports.
    pub fn send(&self, message: ClientMessage) {
        let _ = self.frames.try_send(message);
    }

    /// Sends a lobby's request under a new tag. If it is refused, a
    /// [`LobbyEvent::Refused`](yanwu_protocol::LobbyEvent::Refused) has that tag.
    pub fn ask(&self, request: impl Into<LobbyRequest>) -> Tag {
        let tag = Tag(self.tags_so_far.fetch_add(1, Ordering::Relaxed));

        self.send(ClientMessage::Tagged(tag, request.into()));
        tag
    }

    /// Sends the game a request that may be lost, or come out of order. Over TCP, or if it is too large
    /// for a datagram, it goes like any other.
    pub fn send_unreliably(&self, request: Vec<u8>) {
        // It is meant for the last zone, and a datagram could fall behind the answer to the move.
        if self.unfollowed.load(Ordering::SeqCst) > 0 {
            return;
        }
        let message = ClientMessage::Table(TableRequest::Game(request));

        if !self.datagrams.as_ref().is_some_and(|datagrams| datagrams.send(&frame::encode(&message))) {
            self.send(message);
        }
    }

    /// Says that requests from now on are meant for the zone of the next [`TableEvent::Moved`] that has not
    /// been followed. [`Table::next`](crate::Table::next) does this itself.
    pub fn follow(&self) {
        let one_fewer = |count: u32| count.checked_sub(1);

        if self.unfollowed.fetch_update(Ordering::SeqCst, Ordering::SeqCst, one_fewer).is_ok() {
            self.send(ClientMessage::Table(TableRequest::Followed));
        }
    }

    /// Waits until the connection has been dropped, and all that was sent has been written or given up.
    pub async fn closed(&self) {
        self.frames.closed().await;
    }
}

/// Dropping it closes the connection, once what was sent has been written.
#[derive(Debug)]
pub(crate) struct Connection {
    pub sender: Sender,
    pub told: Told,
    incoming: mpsc::Receiver<Result<ServerMessage, Error>>,
}

impl Connection {
    pub async fn open(Link { stream, datagrams }: Link) -> Result<Self, Error> {
        let mut socket = Framed::new(stream, frame::codec(frame::SERVER_LIMIT));
        let heartbeat = timeout(GREETED_WITHIN, shake_hands(&mut socket)).await.map_err(silent)??;

        let (frames, outgoing) = mpsc::channel(QUEUE);
        let (deliver, incoming) = mpsc::channel(QUEUE);
        let unfollowed = Arc::new(AtomicU32::new(0));
        let sender = Sender {
            frames,
            datagrams: datagrams.clone(),
            unfollowed: unfollowed.clone(),
            tags_so_far: Arc::default(),
        };
        let ((sink, stream), told) = (socket.split(), Told::default());
        let reader = Reader { stream, datagrams, unfollowed, told: told.clone() };
        let pulse = Pulse::new(heartbeat);

        tokio::spawn(async move {
            let reading = async { deliver.send(Err(reader.read(&deliver, &pulse).await)).await };

            // A failed write is not reported: the reader may yet find the server's reason for it.
            let _ = tokio::join!(reading, write(sink, outgoing, &deliver, &pulse));
        });
        Ok(Self { sender, told, incoming })
    }

    pub fn transport(&self) -> Transport {
        if self.sender.datagrams.is_some() { Transport::Quic } else { Transport::Tcp }
    }

    /// The next message, with a refusal as an error. It is safe to cancel.
    pub async fn receive(&mut self) -> Result<ServerMessage, Error> {
        self.incoming.recv().await.unwrap_or_else(|| Err(closed()))
    }
}

/// Returns how often the server wants a ping.
async fn shake_hands(socket: &mut Socket) -> Result<Duration, Error> {
    socket.send(frame::encode(&Hello::new(VERSION))).await?;

    match decode(socket.next().await)? {
        Greeting::Accepted { heartbeat_ms } => {
            Ok(Duration::from_millis(heartbeat_ms.into()).max(SHORTEST_HEARTBEAT))
        }
        Greeting::Unsupported { oldest, newest } => Err(Error::Version { oldest, newest }),
    }
}

struct Reader {
    stream: SplitStream<Socket>,
    datagrams: Option<Datagrams>,
    unfollowed: Arc<AtomicU32>,
    told: Told,
}

impl Reader {
    /// Delivers messages until the connection ends, and returns why it did.
    async fn read(mut self, deliver: &Deliver, pulse: &Pulse) -> Error {
        loop {
            let heard = timeout(pulse.patience(), self.next()).await.map_err(silent).flatten();
            pulse.note_heard();

            let message = match heard {
                Ok(ServerMessage::Pong) => continue,
                Ok(ServerMessage::Nodes(nodes)) => {
                    *self.told.lock().unwrap_or_else(PoisonError::into_inner) = nodes;
                    continue;
                }
                Ok(ServerMessage::Redirect(node)) => {
                    return Endpoint::try_from(&node).map_or_else(|error| error, Error::Redirected);
                }
                Ok(ServerMessage::Refused(refusal)) => Err(Error::Refused(refusal)),
                Ok(ServerMessage::Goodbye(refusal)) => return Error::Dismissed(refusal),
                Ok(ServerMessage::Expelled(expulsion)) => return Error::Expelled(expulsion),
                Ok(message) => Ok(message),
                Err(error) => return error,
            };
            if deliver.send(message).await.is_err() {
                return closed();
            }
        }
    }

    async fn next(&mut self) -> Result<ServerMessage, Error> {
        let datagrams = self.datagrams.as_ref();

        loop {
            tokio::select! {
                // A game's first datagram often shares a packet with the frame that starts the game.
                biased;
                frame = self.stream.next() => {
                    let message = decode(frame)?;
                    if matches!(message, ServerMessage::Table(TableEvent::Moved(_))) {
                        self.unfollowed.fetch_add(1, Ordering::SeqCst);
                    }
                    datagrams.inspect(|datagrams| datagrams.follow(&message));
                    return Ok(message);
                }
                Datagram { body, is_current } = Datagrams::receive(datagrams) => match frame::decode(&body) {
                    Ok(update @ ServerMessage::Table(TableEvent::Update(_))) if is_current => return Ok(update),
                    Ok(ServerMessage::Table(TableEvent::Update(_))) => {}
                    _ => return Err(Error::Malformed),
                },
            }
        }
    }
}

/// Writes messages and pings until nobody is left to receive.
async fn write(
    mut sink: SplitSink<Socket, Bytes>,
    mut outgoing: mpsc::Receiver<ClientMessage>,
    deliver: &Deliver,
    pulse: &Pulse,
) -> io::Result<()> {
    loop {
        let message = tokio::select! {
            biased;
            ping = pulse.await_lull() => ping,
            Some(message) = outgoing.recv() => message,
            () = deliver.closed() => return timeout(pulse.patience(), sink.close()).await?,
        };
        pulse.note_sent(&message);
        timeout(pulse.patience(), sink.send(frame::encode(&message))).await??;
    }
}

fn decode<T: DeserializeOwned>(frame: Option<io::Result<impl AsRef<[u8]>>>) -> Result<T, Error> {
    frame::decode(frame.ok_or_else(closed)??.as_ref()).map_err(|_| Error::Malformed)
}

fn closed() -> Error {
    Error::Network("it was closed".to_owned())
}

pub(crate) fn silent(_: tokio::time::error::Elapsed) -> Error {
    Error::Network("it does not answer".to_owned())
}
