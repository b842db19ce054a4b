//! Internal: throwaway PostgreSQL and NATS servers on loopback, for tests and benchmarks. Each stops,
//! and its files go, when it is dropped or this process ends in any way. Every call here blocks.

mod daemon;
mod nats;
mod postgres;
mod system;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;

pub use nats::Nats;
pub use postgres::Postgres;

/// Below those that systems give to outgoing connections, which could take one while its server restarts.
const PORTS: Range<u16> = 12_000..32_000;

/// A TCP port on loopback that nothing listens on, for a server that has to come back on the same one.
pub fn free_port() -> io::Result<u16> {
    (0..100)
        .map(|_| rand::random_range(PORTS))
        .find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok())
        .ok_or_else(|| io::Error::other("cannot find a free port on loopback"))
}
