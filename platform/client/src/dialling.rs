//! Reaches a server over the better transport that gets through.

use std::pin::pin;
use std::time::Duration;

use futures::future::{Either, select};
use tokio::time::timeout;
use yanwu_net::{DialError, Link, Trust};
use yanwu_protocol::{Fingerprint, Refusal, Transport};

use crate::connection::silent;
use crate::{Endpoint, Error};

const REACH_WITHIN: Duration = Duration::from_secs(10);
/// How long QUIC is tried alone. Losing the race costs a whole game on TCP, so this outlasts a lost
/// packet or two.
const HEAD_START: Duration = Duration::from_secs(1);

/// The race ends before any ticket is shown, so the table never sees its loser.
pub async fn reach(server: &Endpoint, preferred: Transport) -> Result<(Link, Fingerprint), Error> {
    timeout(REACH_WITHIN, race(server, preferred)).await.map_err(silent)?
}

async fn race(server: &Endpoint, preferred: Transport) -> Result<(Link, Fingerprint), Error> {
    let tcp = pin!(dial(server, Transport::Tcp));
    if preferred == Transport::Tcp {
        return tcp.await;
    }

    let mut quic = pin!(dial(server, Transport::Quic));
    match timeout(HEAD_START, &mut quic).await {
        Ok(Err(Error::Network(_))) => return tcp.await,
        Ok(answer) => return answer,
        Err(_) => {}
    }

    match select(quic, tcp).await {
        Either::Left((Err(Error::Network(_)), tcp)) => tcp.await,
        // TCP's error says more: all that QUIC knows of a server that is down is its silence.
        Either::Right((Err(error @ Error::Network(_)), quic)) => quic.await.or(Err(error)),
        Either::Left((answer, _)) | Either::Right((answer, _)) => answer,
    }
}

async fn dial(server: &Endpoint, transport: Transport) -> Result<(Link, Fingerprint), Error> {
    let (address, trust) = (&server.address, &Trust::pinning(server.fingerprint));

    let dialled = match transport {
        Transport::Tcp => yanwu_net::dial(address, trust).await.map(|(stream, shown)| (stream.into(), shown)),
        Transport::Quic => yanwu_net::dial_quic(address, trust).await,
    };
    dialled.map_err(|error| match error {
        DialError::Io(error) => error.into(),
        DialError::CertificateChanged(shown) => Error::CertificateChanged(shown),
        DialError::TurnedAway => Error::Dismissed(Refusal::Busy),
    })
}
