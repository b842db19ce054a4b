//! A bad network in front of a server: one port that forwards TCP and UDP, late and not always.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream, UdpSocket};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use yanwu_client::Endpoint;

use super::Server;

const ANY_PORT: &str = "127.0.0.1:0";
const PACKET: usize = 1500;
const TCP_PACKETS_IN_FLIGHT: usize = 256;

#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub round_trip: Duration,
    /// Each packet takes up to this much more or less than half the round trip.
    pub jitter: Duration,
    /// The share of packets lost, each way. TCP's arrive a round trip later, and hold up those behind.
    pub loss: f64,
    pub blocks_udp: bool,
}

impl Conditions {
    pub const PERFECT: Self =
        Self { round_trip: Duration::ZERO, jitter: Duration::ZERO, loss: 0.0, blocks_udp: false };
    pub const POOR: Self = Self {
        round_trip: Duration::from_millis(150),
        jitter: Duration::from_millis(30),
        loss: 0.05,
        blocks_udp: false,
    };
    pub const NO_UDP: Self = Self { blocks_udp: true, ..Self::PERFECT };
}

/// Dropping it cuts every connection through it.
pub struct Relay {
    /// Stands in for the server's own.
    pub endpoint: Endpoint,
    network: Network,
    _tasks: JoinSet<()>,
}

impl Relay {
    pub async fn start(server: &Server, conditions: Conditions, seed: u64) -> Self {
        let (tcp, udp) = loop {
            let tcp = TcpListener::bind(ANY_PORT).await.unwrap();
            if let Ok(udp) = UdpSocket::bind(tcp.local_addr().unwrap()).await {
                break (tcp, udp);
            }
        };
        let endpoint = Endpoint { address: tcp.local_addr().unwrap().into(), ..server.endpoint.clone() };
        let network = Network(Arc::new(Mutex::new((conditions, StdRng::seed_from_u64(seed)))));

        let mut tasks = JoinSet::new();
        tasks.spawn(relay_tcp(tcp, server.config.listen, network.clone()));
        tasks.spawn(relay_udp(Arc::new(udp), server.config.listen, network.clone()));
        Self { endpoint, network, _tasks: tasks }
    }

    /// Holds for every packet from now on.
    pub fn set(&self, conditions: Conditions) {
        self.network.0.lock().unwrap().0 = conditions;
    }
}

#[derive(Clone)]
struct Network(Arc<Mutex<(Conditions, StdRng)>>);

impl Network {
    /// The conditions, one packet's delay, and whether it is lost.
    fn draw(&self) -> (Conditions, Duration, bool) {
        let (conditions, random) = &mut *self.0.lock().unwrap();
        let longest = conditions.round_trip / 2 + conditions.jitter;
        let delay = longest.saturating_sub(conditions.jitter.mul_f64(random.random_range(0.0..2.0)));

        (*conditions, delay, random.random_bool(conditions.loss))
    }

    fn tcp_delay(&self) -> Duration {
        let (conditions, delay, is_lost) = self.draw();
        if is_lost { delay + conditions.round_trip } else { delay }
    }

    async fn send_udp(&self, socket: &Arc<UdpSocket>, packet: &[u8], to: SocketAddr) {
        let (conditions, delay, is_lost) = self.draw();
        if is_lost || conditions.blocks_udp {
            return;
        }

        let (socket, packet) = (socket.clone(), packet.to_vec());
        let send = async move { drop(socket.send_to(&packet, to).await) };
        if delay.is_zero() {
            return send.await;
        }
        tokio::spawn(async move {
            sleep(delay).await;
            send.await;
        });
    }
}

async fn relay_udp(front: Arc<UdpSocket>, server: SocketAddr, network: Network) {
    let (mut backs, mut answers) = (HashMap::new(), JoinSet::new());
    let mut packet = [0; PACKET];

    loop {
        let Ok((length, client)) = front.recv_from(&mut packet).await else { continue };

        // The server tells clients apart by their addresses.
        let back = backs.entry(client).or_insert_with(|| {
            let socket = std::net::UdpSocket::bind(ANY_PORT).unwrap();
            socket.set_nonblocking(true).unwrap();

            let back = Arc::new(UdpSocket::from_std(socket).unwrap());
            answers.spawn(relay_answers(back.clone(), front.clone(), client, network.clone()));
            back
        });
        network.send_udp(back, &packet[..length], server).await;
    }
}

async fn relay_answers(back: Arc<UdpSocket>, front: Arc<UdpSocket>, client: SocketAddr, network: Network) {
    let mut packet = [0; PACKET];

    loop {
        if let Ok(length) = back.recv(&mut packet).await {
            network.send_udp(&front, &packet[..length], client).await;
        }
    }
}

async fn relay_tcp(listener: TcpListener, server: SocketAddr, network: Network) {
    let mut pipes = JoinSet::new();

    while let Ok((client, _)) = listener.accept().await {
        let Ok(server) = TcpStream::connect(server).await else { continue };
        let [(from_client, to_client), (from_server, to_server)] = [client, server].map(|socket| {
            let _ = socket.set_nodelay(true);
            socket.into_split()
        });

        // The kernel has already shaken hands, which would have taken a round trip.
        let opens = Instant::now() + network.draw().0.round_trip;
        pipes.spawn(pipe(from_client, to_server, opens, network.clone()));
        pipes.spawn(pipe(from_server, to_client, opens, network.clone()));
    }
}

async fn pipe(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, opens: Instant, network: Network) {
    let (sent, mut in_flight) = mpsc::channel(TCP_PACKETS_IN_FLIGHT);

    let reading = async move {
        let mut packet = [0; PACKET];
        sleep_until(opens).await;

        while let Ok(length @ 1..) = from.read(&mut packet).await {
            if sent.send((Instant::now() + network.tcp_delay(), packet[..length].to_vec())).await.is_err() {
                break;
            }
        }
    };
    let writing = async move {
        while let Some((due, packet)) = in_flight.recv().await {
            sleep_until(due).await;
            if to.write_all(&packet).await.is_err() {
                break;
            }
        }
    };
    tokio::join!(reading, writing);
}
