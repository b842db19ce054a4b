//! What a host and its worker say to each other.
//!
//! The host writes an [`Orders`] to the worker's standard input, and reads a port from its output. Calls then go
//! over loopback connections, one at a time on each, since the game may print what it likes.

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use yanwu_sdk::codec;
use yanwu_sdk::live::Message;

/// The exit status of a worker that passed its limit of memory.
pub const HOARDED: i32 = 66;

pub type Token = [u8; 32];

#[derive(Serialize, Deserialize)]
pub struct Orders {
    /// Opens each connection, so that no other program on this computer can make calls.
    pub token: Token,
    pub memory_mib: u32,
}

/// Each is answered by a `Result` with a [`Fault`](crate::Fault), and the type of the method that it names.
#[derive(Serialize, Deserialize)]
pub enum Call {
    Create { game: u64, setup: ByteBuf },
    Handle { game: u64, now_ms: u64, event: Vec<u8> },
    Query { game: u64, query: Vec<u8> },
    Drop { game: u64 },
    Think { member: u32, update: Vec<u8>, seed: u64, budget: u32 },
    Operate { op: u32, bytes: Vec<u8> },
}

pub fn write(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = codec::encode(message);
    let length = u32::try_from(body.len()).map_err(io::Error::other)?;

    to.write_all(&[&length.to_le_bytes(), &body[..]].concat())
}

pub fn read<T: Message>(from: &mut impl Read) -> io::Result<T> {
    let (mut length, mut body) = ([0; 4], Vec::new());
    from.read_exact(&mut length)?;

    let length = u64::from(u32::from_le_bytes(length)).min(codec::TABLE_LIMIT as u64);
    from.take(length).read_to_end(&mut body)?;
    codec::decode_within::<T, { codec::TABLE_LIMIT }>(&body).map_err(io::Error::other)
}
