//! Frames: a four-byte big-endian length, and then one encoded message.

use bytes::Bytes;
use serde::Serialize;
use tokio_util::codec::LengthDelimitedCodec;
pub use yanwu_sdk::codec::{Malformed, decode};

/// The longest frame that a client may send.
pub const CLIENT_LIMIT: usize = 16 << 10;
/// The longest frame that a server may send.
pub const SERVER_LIMIT: usize = 1 << 20;

/// Splits a stream into frames, and fails on a length past `limit` before reading its body.
pub fn codec(limit: usize) -> LengthDelimitedCodec {
    LengthDelimitedCodec::builder().max_frame_length(limit).new_codec()
}

/// The body of a frame.
pub fn encode(message: &impl Serialize) -> Bytes {
    yanwu_sdk::codec::encode(message).into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{ClientMessage, ServerMessage, TableRequest};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn noise_is_refused_or_means_one_thing(bytes in prop::collection::vec(prop_oneof![0..6u8, any::<u8>()], 0..12)) {
            if let Ok(message) = decode::<ClientMessage>(&bytes) {
                prop_assert_eq!(decode::<ClientMessage>(&encode(&message)).unwrap(), message);
            }
            if let Ok(message) = decode::<ServerMessage>(&bytes) {
                prop_assert_eq!(decode::<ServerMessage>(&encode(&message)).unwrap(), message);
            }
        }

        #[test]
        fn no_part_of_a_message_is_a_message(text in ".{0,40}", cut in any::<prop::sample::Index>()) {
            let bytes = encode(&ClientMessage::Table(TableRequest::Chat(text)));

            prop_assert!(decode::<ClientMessage>(&bytes[..cut.index(bytes.len())]).is_err());
        }
    }
}
