//! QUIC as live games use it: one stream, datagrams, small buffers, and little patience.

mod congestion;
mod datagrams;
mod stream;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

pub use datagrams::{Datagram, Datagrams};
use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{
    Connection, Endpoint, EndpointConfig, Incoming, RecvStream, SendStream, TokioRuntime, TransportConfig,
    VarInt,
};
use socket2::SockRef;
use stream::QuicStream;
use tokio_rustls::rustls;

use crate::Link;

const APPLICATION: &[u8] = b"yanwu";

/// With no packet for this long, either side gives up. It is how a client learns that UDP has been cut.
const IDLE_MILLISECONDS: u32 = 2500;
const KEEP_ALIVE: Duration = Duration::from_millis(500);
/// A lost handshake packet is sent again after three of these. With the usual 333 ms, one loss would
/// hand the race to TCP.
const FIRST_ROUND_TRIP: Duration = Duration::from_millis(80);

/// Bytes of the stream that are unacknowledged, or unread.
const STREAM_WINDOW: u32 = 128 << 10;
/// Bytes of datagrams that are unsent, and unread. Past either, the oldest are dropped.
const DATAGRAMS_UNSENT: usize = 8 << 10;
const DATAGRAMS_UNREAD: usize = 32 << 10;

/// Attempts to connect that the listener has yet to look at, and the bytes kept for each.
const WAITING_CALLERS: usize = 1024;
const BYTES_PER_CALLER: u64 = 4 << 10;

/// Everyone's packets wait in one socket while a tick is sent out. Linux's usual buffer holds 256, which a thousand
/// players fill in 5 ms.
const SOCKET_BYTES: usize = 4 << 20;

pub fn listen(socket: UdpSocket, mut tls: rustls::ServerConfig) -> io::Result<Endpoint> {
    let options = SockRef::from(&socket);
    if options.recv_buffer_size()? < SOCKET_BYTES {
        // A system that allows less only loses more packets.
        let _ = options.set_recv_buffer_size(SOCKET_BYTES);
    }

    tls.alpn_protocols = vec![APPLICATION.into()];
    let tls = QuicServerConfig::try_from(tls).map_err(io::Error::other)?;

    let mut transport = transport();
    transport.max_concurrent_bidi_streams(1u8.into());

    let mut config = quinn::ServerConfig::with_crypto(Arc::new(tls));
    config
        .transport_config(Arc::new(transport))
        .max_incoming(WAITING_CALLERS)
        .incoming_buffer_size(BYTES_PER_CALLER);

    Endpoint::new(EndpointConfig::default(), Some(config), socket, Arc::new(TokioRuntime))
}

/// Returns once the client has written to its stream.
pub async fn answer(incoming: Incoming) -> io::Result<Link> {
    let connection = incoming.await?;
    let halves = connection.accept_bi().await?;

    Ok(link(connection, halves))
}

pub async fn connect(server: SocketAddr, name: &str, mut tls: rustls::ClientConfig) -> io::Result<Link> {
    tls.alpn_protocols = vec![APPLICATION.into()];
    let tls = QuicClientConfig::try_from(tls).map_err(io::Error::other)?;

    let mut transport = transport();
    transport.keep_alive_interval(Some(KEEP_ALIVE));

    let mut config = quinn::ClientConfig::new(Arc::new(tls));
    config.transport_config(Arc::new(transport));

    let endpoint = Endpoint::client((own_address(server.ip()), 0).into())?;
    let connection = endpoint.connect_with(config, server, name).map_err(io::Error::other)?.await?;
    let halves = connection.open_bi().await?;

    Ok(link(connection, halves))
}

/// Playing on this computer opens no port to the network.
fn own_address(server: IpAddr) -> IpAddr {
    match server {
        IpAddr::V4(server) if server.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(server) if server.is_loopback() => Ipv6Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    }
}

fn link(connection: Connection, (writer, reader): (SendStream, RecvStream)) -> Link {
    let datagrams = Datagrams::new(connection.clone());
    Link { stream: Box::new(QuicStream::new(connection, writer, reader)), datagrams: Some(datagrams) }
}

fn transport() -> TransportConfig {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(0u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_MILLISECONDS).into()))
        .initial_rtt(FIRST_ROUND_TRIP)
        .stream_receive_window(STREAM_WINDOW.into())
        .send_window(STREAM_WINDOW.into())
        .datagram_send_buffer_size(DATAGRAMS_UNSENT)
        .datagram_receive_buffer_size(Some(DATAGRAMS_UNREAD))
        // Packets stay at 1,200 bytes, so what fits a datagram on an author's desk fits one everywhere.
        .mtu_discovery_config(None)
        .congestion_controller_factory(Arc::new(congestion::Factory));
    config
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_listener_keeps_more_of_a_burst_than_a_plain_socket_does() {
    let folder = tempfile::tempdir().unwrap();
    let [plain, listening, sender] = [(); 3].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
    for socket in [&plain, &listening] {
        SockRef::from(socket).set_recv_buffer_size(100_000).unwrap();
    }
    // This test never waits, so the endpoint reads nothing.
    let _endpoint =
        listen(listening.try_clone().unwrap(), crate::Identity::own(folder.path()).unwrap().tls).unwrap();

    let [by_plain, by_listener] = [plain, listening].map(|socket| {
        (0..2000).for_each(|_| _ = sender.send_to(&[0; 40], socket.local_addr().unwrap()).unwrap());
        socket.set_nonblocking(true).unwrap();
        std::iter::from_fn(|| socket.recv(&mut [0; 40]).ok()).count()
    });
    assert!(by_listener > by_plain, "{by_listener} against {by_plain}");
}
