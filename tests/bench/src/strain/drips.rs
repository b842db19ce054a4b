//! Clients that send one byte a second, at each stage of a connection, all at once.

use std::io;
use std::time::Duration;

use anyhow::Result;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use yanwu_protocol::Refusal::Silent;
use yanwu_protocol::{ClientMessage, Credentials, Question, Transport};

use super::probe::{Answer, Probe};
use super::raw::{Mouth, Raw, framed};
use super::site::Site;

const BETWEEN_BYTES: Duration = Duration::from_secs(1);
/// More than can be sent before any limit.
const BYTES: usize = 512;
/// A TLS record of the handshake, of that length.
const RECORD_HEADER: [u8; 5] = [0x16, 0x03, 0x01, 0x02, 0x00];

pub async fn run(site: &Site<'_>) -> Result<Vec<Probe>> {
    let drip_over = async |transport, opening| {
        Ok(Raw::open(&site.endpoint, transport, opening).await?.until_goodbye(drip).await)
    };
    let guest = || Some(ClientMessage::SignIn(Credentials::Guest));
    let (clients, once, limits) = (|| 0..site.clients(), Duration::ZERO, &site.limits);

    let probes = tokio::join!(
        // Until TLS is set up, there is no way to give a reason.
        Probe::expecting("in_handshake", Answer::Closed).after(limits.login).repeat(
            clients(),
            once,
            async |_| drip_handshake(site).await
        ),
        Probe::refused("before_sign_in", &[Silent])
            .after(limits.login)
            .repeat(clients(), once, async |_| drip_over(Transport::Tcp, None).await),
        Probe::refused("before_sign_in_over_quic", &[Silent]).after(limits.login).repeat(
            clients(),
            once,
            async |_| drip_over(Transport::Quic, None).await
        ),
        Probe::refused("after_sign_in", &[Silent]).after(limits.silence).repeat(
            clients(),
            once,
            async |_| drip_over(Transport::Tcp, guest()).await
        ),
    );
    Ok(<[_; 4]>::from(probes).into())
}

async fn drip(mouth: &mut Mouth) -> io::Result<()> {
    for byte in framed(&ClientMessage::Ask(Question::Name("x".repeat(BYTES)))) {
        mouth.write(&[byte]).await?;
        sleep(BETWEEN_BYTES).await;
    }
    Ok(())
}

async fn drip_handshake(site: &Site<'_>) -> Result<Answer> {
    let mut socket = TcpStream::connect(site.address).await?;

    for byte in RECORD_HEADER.into_iter().chain([0; BYTES]) {
        _ = socket.write_all(&[byte]).await;

        match timeout(BETWEEN_BYTES, socket.read_u8()).await {
            Ok(Ok(_)) => return Ok(Answer::Failed("the server answered half a record".to_owned())),
            Ok(Err(_)) => return Ok(Answer::Closed),
            Err(_) => {}
        }
    }
    Ok(Answer::Unanswered)
}
