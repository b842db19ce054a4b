//! Both ends of many TLS connections over loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use mio::{Events, Interest, Poll, Token};
use rustls::{ClientConfig, ClientConnection, Connection, RootCertStore, ServerConfig, ServerConnection};

const HOST: &str = "localhost";

/// One end of each.
pub struct Links {
    links: Vec<(Connection, mio::net::TcpStream)>,
    poll: Poll,
    events: Events,
}

/// The server's ends, and the clients'.
pub fn connect(count: usize) -> Result<(Links, Links)> {
    let identity = rcgen::generate_simple_self_signed([HOST.to_owned()])?;
    let (certificate, mut roots) = (identity.cert.der().clone(), RootCertStore::empty());
    roots.add(certificate.clone())?;

    #[allow(deprecated, reason = "it is the provider that Yanwu uses")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let client = ClientConfig::builder_with_provider(ring.clone()).with_safe_default_protocol_versions()?;
    let client = Arc::new(client.with_root_certificates(roots).with_no_client_auth());
    let server = ServerConfig::builder_with_provider(ring).with_safe_default_protocol_versions()?;
    let server =
        server.with_no_client_auth().with_single_cert(vec![certificate], identity.signing_key.into());
    let server = Arc::new(server?);

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let (mut at_server, mut at_clients) = (Links::new(count)?, Links::new(count)?);

    for _ in 0..count {
        let mut ours = Connection::from(ServerConnection::new(server.clone())?);
        let mut theirs = Connection::from(ClientConnection::new(client.clone(), HOST.try_into()?)?);

        while ours.is_handshaking() || ours.wants_write() {
            hand_over(&mut theirs, &mut ours)?;
            hand_over(&mut ours, &mut theirs)?;
        }
        at_clients.add(theirs, TcpStream::connect(listener.local_addr()?)?)?;
        at_server.add(ours, listener.accept()?.0)?;
    }
    Ok((at_server, at_clients))
}

/// The handshakes are not measured, so they happen in memory.
fn hand_over(from: &mut Connection, to: &mut Connection) -> Result<()> {
    let mut bytes = Vec::new();
    from.write_tls(&mut bytes)?;

    let mut rest = bytes.as_slice();
    while !rest.is_empty() {
        to.read_tls(&mut rest)?;
        to.process_new_packets()?;
    }
    Ok(())
}

impl Links {
    fn new(count: usize) -> Result<Self> {
        Ok(Self { links: Vec::new(), poll: Poll::new()?, events: Events::with_capacity(count) })
    }

    fn add(&mut self, tls: Connection, socket: TcpStream) -> Result<()> {
        socket.set_nodelay(true)?;
        socket.set_nonblocking(true)?;
        let mut socket = mio::net::TcpStream::from_std(socket);

        self.poll.registry().register(&mut socket, Token(self.links.len()), Interest::READABLE)?;
        self.links.push((tls, socket));
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.links.len()
    }

    /// Reads once from each that has something, and returns their numbers.
    pub fn sweep(&mut self, patience: Duration) -> Result<Vec<usize>> {
        self.poll.poll(&mut self.events, Some(patience))?;
        let numbers = Vec::from_iter(self.events.iter().map(|event| event.token().0));
        let mut text = [0; 4096];

        for &number in &numbers {
            let (tls, socket) = &mut self.links[number];

            tls.read_tls(socket)?;
            let length = tls.process_new_packets()?.plaintext_bytes_to_read();
            tls.reader().read_exact(&mut text[..length])?;
        }
        Ok(numbers)
    }

    pub fn send(&mut self, number: usize, message: &[u8]) -> Result<()> {
        let (tls, socket) = &mut self.links[number];

        tls.writer().write_all(message)?;
        tls.write_tls(socket)?;
        Ok(())
    }
}
