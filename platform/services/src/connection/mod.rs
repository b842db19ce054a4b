//! One client's connection, from the TLS handshake to its close.

mod allowance;
mod opening;
mod requests;
mod sanctions;
pub mod websocket;

use std::io;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use allowance::Allowance;
use bytes::BytesMut;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use opening::Visitor;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, Sleep, sleep, timeout, timeout_at};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec, LengthDelimitedCodecError};
use tokio_util::sync::CancellationToken;
use yanwu_net::{Datagram, Datagrams, Link, Renewals, Sockets};
use yanwu_protocol::{
    ClientMessage, Expulsion, LobbyEvent, Location, Refusal, ServerMessage, Survey, TableEvent, TableRequest,
    frame,
};
use yanwu_rooms::{ConnectionId, Input, Requester};
use yanwu_store::Store;

use crate::cluster::Asker;
use crate::entry::Entry;
use crate::gate::{Admission, Gate};
use crate::hub::HubHandle;
use crate::listings::Listings;
use crate::manners::Manners;
use crate::outbox::{Inlet, Outbox, Stop};
use crate::people::People;
use crate::{Catalogue, Limits, Role};

/// How long a closing connection gets to take its last frames.
const FAREWELL: Duration = Duration::from_secs(2);
/// What a connection's buffer starts with. Most requests are a few bytes.
const READ_BYTES: usize = 256;

type Reader = FramedRead<Inlet, LengthDelimitedCodec>;
/// What goes on beside reading, until any of it ends the connection. Each is polled only when it is woken, and not
/// for every message.
type Chores<'a> = FuturesUnordered<BoxFuture<'a, End>>;

/// What every connection of a node uses.
pub struct Shared {
    pub entry: Arc<Entry>,
    pub hub: HubHandle,
    pub people: People,
    pub manners: Manners,
    pub gate: Gate,
    pub sockets: Sockets,
    pub connections_so_far: AtomicU64,
    /// All of it but the counts.
    pub survey: Survey,
    pub store: Store,
    pub catalogue: Catalogue,
    pub listings: Listings,
    pub asker: Asker,
    /// A lone server has none.
    pub role: Option<Role>,
    pub limits: Limits,
    pub stopping: CancellationToken,
}

/// Why reading stopped.
enum End {
    /// The client went away.
    Gone,
    Refused(Refusal),
    Expelled(Expulsion),
    /// What it wants is at another node.
    Redirected(Location),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

struct Connection<'a> {
    id: ConnectionId,
    reader: Reader,
    datagrams: Option<Datagrams>,
    outbox: Outbox,
    admission: Admission,
    shared: &'a Shared,
}

/// Someone whom a door has let in.
pub struct Arrival {
    pub id: ConnectionId,
    pub peer: SocketAddr,
    pub admission: Admission,
    pub shared: Arc<Shared>,
    pub closing: CancellationToken,
}

/// A task is as large as the largest thing that it ever awaits, so all that is large and rare is boxed.
pub async fn serve(handshake: Pin<Box<impl Future<Output = io::Result<Link>>>>, arrival: Arrival) {
    let Arrival { id, peer, admission, shared, closing } = arrival;
    let deadline = Instant::now() + shared.limits.login;
    // From before the handshake, so that none falls between the two.
    let renewals = shared.entry.renewals();
    let handshake = closing.run_until_cancelled(timeout_at(deadline, handshake));
    let Some(Ok(Ok(Link { stream, datagrams }))) = handshake.await else {
        return tracing::debug!(%peer, "no TLS handshake");
    };

    let (outbox, inlet) = Outbox::new(stream, datagrams.clone());
    let reader = FramedRead::with_capacity(inlet, frame::codec(frame::CLIENT_LIMIT), READ_BYTES);
    let mut connection =
        Connection { id, reader, datagrams, outbox: outbox.clone(), admission, shared: &shared };

    let shutdown = closing.cancelled().map(|()| Refusal::ShuttingDown.into());
    let chores = Chores::from_iter([shutdown.boxed(), write(&outbox, peer).boxed()]);
    let end = connection.read(deadline, renewals, chores).await;
    shared.hub.close(id).await;

    let last = match end {
        End::Gone => return,
        End::Refused(refusal) => ServerMessage::Goodbye(refusal),
        End::Expelled(expulsion) => ServerMessage::Expelled(expulsion),
        End::Redirected(node) => ServerMessage::Redirect(node),
    };
    tracing::debug!(%peer, ?last, "closing a connection");
    outbox.send(&last);
    let _ = timeout(FAREWELL, outbox.write()).await;

    // Such a client is likely still sending. Closing on bytes unread resets the connection, which can lose the reason.
    if matches!(last, ServerMessage::Goodbye(Refusal::TooFast | Refusal::Malformed)) {
        closing.run_until_cancelled(sleep(FAREWELL)).await;
    }
}

async fn write(outbox: &Outbox, peer: SocketAddr) -> End {
    if outbox.write().await == Stop::Overflowed {
        tracing::warn!(%peer, "dropped a connection that stopped reading");
    }
    End::Gone
}

/// Tells a client of each new certificate over the connection that it trusts, so that its next one is trusted too.
async fn announce(mut renewals: Renewals, is_lobby: bool, outbox: Outbox) -> End {
    loop {
        let fingerprint = renewals.next().await;

        outbox.send(&match is_lobby {
            true => ServerMessage::Lobby(LobbyEvent::Renewed(fingerprint)),
            false => ServerMessage::Table(TableEvent::Renewed(fingerprint)),
        });
    }
}

impl Connection<'_> {
    async fn read(&mut self, login_deadline: Instant, renewals: Renewals, mut chores: Chores<'_>) -> End {
        let opened = tokio::select! {
            opened = Box::pin(self.open(login_deadline)) => opened,
            Some(end) = chores.next() => Err(end),
        };
        let visitor = match opened {
            Ok(visitor) => visitor,
            Err(end) => return end,
        };

        let is_lobby = matches!(visitor, Visitor::Lobby { .. });
        chores.push(announce(renewals, is_lobby, self.outbox.clone()).boxed());
        tokio::select! {
            Some(end) = chores.next() => end,
            end = self.relay_all(&visitor) => end,
        }
    }

    async fn relay_all(&mut self, visitor: &Visitor) -> End {
        let (Visitor::Lobby { account, .. } | Visitor::Table { account, .. }) = visitor;
        if let Err(end) = Box::pin(self.present_sanctions(*account)).await {
            return end;
        }

        // Putting one timer off costs less than setting another.
        let (allowance, mut silence) = (Allowance::new(), pin!(sleep(self.shared.limits.silence)));
        loop {
            if let Err(end) = self.relay(visitor, &allowance, silence.as_mut()).await {
                return end;
            }
            silence.as_mut().reset(Instant::now() + self.shared.limits.silence);
        }
    }

    /// Acts on one message.
    async fn relay(
        &mut self,
        visitor: &Visitor,
        allowance: &Allowance,
        silence: Pin<&mut Sleep>,
    ) -> Result<(), End> {
        let (message, is_current) = tokio::select! {
            biased;
            next = self.next() => next?,
            () = silence => return Err(Refusal::Silent.into()),
        };

        let tag = if let ClientMessage::Tagged(tag, _) = message { Some(tag) } else { None };
        let from = Requester { connection: self.id, tag };

        if !allowance.permits(&message)? {
            self.outbox.send(&from.refused(Refusal::TooFast));
            return Ok(());
        }
        if !is_current {
            return Ok(());
        }

        let answer = match (message, visitor) {
            (ClientMessage::Ping, _) => {
                self.outbox.send(&ServerMessage::Pong);
                Ok(())
            }
            (ClientMessage::Alive, _) => Ok(()),
            (
                ClientMessage::Lobby(request) | ClientMessage::Tagged(_, request),
                Visitor::Lobby { account, token },
            ) => Box::pin(self.lobby_request(from, *account, token, request)).await,
            (ClientMessage::Table(request @ TableRequest::Game(_)), Visitor::Table { .. }) => {
                self.shared.hub.tell(Input::Table(self.id, request)).await;
                Ok(())
            }
            (ClientMessage::Table(request), Visitor::Table { account, game }) => {
                Box::pin(self.table_request(*account, game, request)).await
            }
            (ClientMessage::SignOut, Visitor::Lobby { token, .. }) => {
                Box::pin(self.shared.entry.sign_out(token)).await?;
                return Err(Refusal::Expired.into());
            }
            _ => return Err(Refusal::Malformed.into()),
        };

        match answer {
            Ok(()) => {}
            Err(Refusal::Deleted) => return Err(Refusal::Deleted.into()),
            Err(refusal) => self.outbox.send(&from.refused(refusal)),
        }
        Ok(())
    }

    /// The next frame or datagram, and whether to act on it: a datagram may be left over from another game.
    async fn next(&mut self) -> Result<(ClientMessage, bool), End> {
        tokio::select! {
            frame = self.reader.next() => Ok((decode(frame)?, true)),
            Datagram { body, is_current } = Datagrams::receive(self.datagrams.as_ref()) => {
                match frame::decode(&body) {
                    Ok(request @ ClientMessage::Table(TableRequest::Game(_))) => Ok((request, is_current)),
                    _ => Err(Refusal::Malformed.into()),
                }
            }
        }
    }

    async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, End> {
        decode(self.reader.next().await)
    }
}

fn decode<T: DeserializeOwned>(frame: Option<io::Result<BytesMut>>) -> Result<T, End> {
    match frame {
        Some(Ok(frame)) => frame::decode(&frame).map_err(|_| Refusal::Malformed.into()),
        Some(Err(error)) if error.get_ref().is_some_and(|cause| cause.is::<LengthDelimitedCodecError>()) => {
            Err(Refusal::Malformed.into())
        }
        _ => Err(End::Gone),
    }
}
