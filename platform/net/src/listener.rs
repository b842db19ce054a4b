//! A server's port: TCP, and QUIC under the same number.

use std::io::{Read, Write};
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::{future, io};

use quinn::{Endpoint, Incoming};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_rustls::TlsAcceptor;
use yanwu_protocol::Transport;

use crate::sweep::Socket;
use crate::{Identity, Link, Sockets, quic};

/// How many of the system's free TCP ports to try, for one that is free for UDP too.
const PORT_ATTEMPTS: usize = 16;
/// Callers that may wait to be accepted. One who finds no room tries again only after a second, and the usual 128 is
/// too few for a crowd that comes back after a restart. The system may allow fewer.
const BACKLOG: u32 = 4096;
/// A TLS record that holds the fatal alert `access_denied`.
const ACCESS_DENIED: [u8; 7] = [21, 3, 3, 0, 2, 2, 49];
/// Room for a client's first TLS record.
const HELLO_BYTES: usize = 4096;

pub struct Listener {
    tcp: TcpListener,
    tls: TlsAcceptor,
    quic: Option<Endpoint>,
}

/// Someone who has shown that their address is their own, and has cost no handshake yet.
pub struct Caller {
    pub peer: SocketAddr,
    call: Call,
}

enum Call {
    Tcp(TcpStream, TlsAcceptor),
    Quic(Box<Incoming>),
}

impl Listener {
    /// TCP is always served. If QUIC is asked for and cannot be, that is logged.
    pub fn bind(address: SocketAddr, identity: &Identity, best: Transport) -> io::Result<Self> {
        let tls = TlsAcceptor::from(Arc::new(identity.tls.clone()));
        if best == Transport::Tcp {
            return Ok(Self { tcp: listen(address)?, tls, quic: None });
        }

        let (tcp, udp) = bind_both(address)?;
        let quic = udp.and_then(|socket| quic::listen(socket, identity.tls.clone()));
        if let Err(error) = &quic {
            let address = tcp.local_addr()?;
            tracing::warn!(%address, %error, "cannot listen for UDP, so live games will use TCP");
        }
        Ok(Self { tcp, tls, quic: quic.ok() })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.tcp.local_addr()
    }

    pub fn has_quic(&self) -> bool {
        self.quic.is_some()
    }

    /// It is safe to cancel.
    pub async fn accept(&self) -> io::Result<Caller> {
        tokio::select! {
            accepted = self.tcp.accept() => {
                accepted.map(|(socket, peer)| Caller { peer, call: Call::Tcp(socket, self.tls.clone()) })
            }
            incoming = self.accept_quic() => {
                Ok(Caller { peer: incoming.remote_address(), call: Call::Quic(Box::new(incoming)) })
            }
        }
    }

    /// Takes no more callers, and waits until each QUIC connection has ended and its peer has been told.
    pub async fn close(self) {
        let Self { tcp, quic, .. } = self;
        drop(tcp);

        if let Some(endpoint) = quic {
            endpoint.set_server_config(None);
            endpoint.wait_idle().await;
        }
    }

    async fn accept_quic(&self) -> Incoming {
        while let Some(endpoint) = &self.quic
            && let Some(incoming) = endpoint.accept().await
        {
            if incoming.remote_address_validated() {
                return incoming;
            }
            // Anyone can forge a packet's address, and use up that address's share of the connections.
            // A retry keeps nothing here. If it fails, the caller is turned away.
            let _ = incoming.retry();
        }
        future::pending().await
    }
}

impl Caller {
    /// Says that there is no room, at the cost of no handshake and no waiting.
    pub fn turn_away(self) {
        match self.call {
            Call::Tcp(socket, _) => {
                let Ok(mut socket) = socket.into_std() else { return };

                // Closing with bytes unread sends a reset, for which some systems discard the alert.
                let _ = socket.read(&mut [0; HELLO_BYTES]);
                let _ = socket.write_all(&ACCESS_DENIED);
            }
            Call::Quic(incoming) => incoming.refuse(),
        }
    }

    /// Shakes hands, for as long as the caller likes: set a deadline.
    pub async fn answer(self, sockets: Sockets) -> io::Result<Link> {
        match self.call {
            Call::Tcp(socket, tls) => {
                socket.set_nodelay(true)?;
                let socket = Socket::new(socket, &sockets)?;
                Ok(Link { stream: Box::new(tls.accept(socket).await?), datagrams: None })
            }
            Call::Quic(incoming) => quic::answer(*incoming).await,
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;

    // On Windows this would let another program take the port, and a restart there does not need it.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn bind_both(address: SocketAddr) -> io::Result<(TcpListener, io::Result<UdpSocket>)> {
    let mut attempts_left = if address.port() == 0 { PORT_ATTEMPTS } else { 1 };

    loop {
        let tcp = listen(address)?;
        let udp = UdpSocket::bind(tcp.local_addr()?);

        attempts_left -= 1;
        if udp.is_ok() || attempts_left == 0 {
            return Ok((tcp, udp));
        }
    }
}

/// Other systems cap the queue at 128.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_crowd_can_connect_before_any_of_it_is_accepted() {
    let listener = listen(([127, 0, 0, 1], 0).into()).unwrap();
    let (address, patience) = (listener.local_addr().unwrap(), std::time::Duration::from_secs(10));

    let crowd = (0..300).map(|_| std::net::TcpStream::connect_timeout(&address, patience));
    crowd.collect::<io::Result<Vec<_>>>().unwrap();
}
