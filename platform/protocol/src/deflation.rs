//! How maps and replays are packed: their format's version in one byte, and then their deflated encoding.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yanwu_sdk::codec;

pub fn pack(format: u8, contents: &impl Serialize, effort: Compression) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(vec![format], effort);
    let packed = encoder.write_all(&codec::encode(contents)).and_then(|()| encoder.finish());

    packed.expect("writing to memory cannot fail")
}

/// Reads what follows the version, unless it is damaged or comes to more than `LIMIT` bytes.
pub fn inflate<T: DeserializeOwned, const LIMIT: usize>(deflated: &[u8]) -> Option<T> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(deflated).take(LIMIT as u64).read_to_end(&mut bytes).ok()?;

    codec::decode_within::<T, LIMIT>(&bytes).ok()
}
