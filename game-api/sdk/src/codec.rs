//! The binary encoding of every message, which a game may also use for its posts, notes and records.
//!
//! The encoding is not self-describing, so a released type grows only by appending enum variants.
//! A type that is decoded from the network must not be recursive or hold a `Vec<()>`.

use bincode::config;
use bincode::enc::write::Writer;
use bincode::error::{DecodeError, EncodeError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::Bytes;

/// The most memory that one message from the network may decode to.
#[doc(hidden)]
pub const NETWORK_LIMIT: usize = 4 << 20;
/// The most memory that one event or effect may decode to. A page of records is the largest.
#[doc(hidden)]
pub const TABLE_LIMIT: usize = 128 << 20;
/// The most memory that one message between a view and its window may decode to.
#[doc(hidden)]
pub const STAGE_LIMIT: usize = 256 << 20;

/// Bytes that are not a message of the expected type.
#[derive(Debug, thiserror::Error)]
#[error("malformed message: {0}")]
pub struct Malformed(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Content(DecodeError),
    #[error("{0} bytes follow its end")]
    Trailing(usize),
}

/// Most messages fit, and so are not moved as they grow.
const USUAL_BYTES: usize = 64;

/// Encodes a message.
///
/// # Panics
/// If the type uses a serde feature that needs a self-describing format, such as `flatten`.
pub fn encode<T: Serialize + ?Sized>(message: &T) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    append(message, &mut bytes);
    bytes
}

/// Like [`encode`], onto the end of a buffer.
pub fn append<T: Serialize + ?Sized>(message: &T, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_writer(message, Appender(bytes), config::standard())
        .expect("the type has a binary encoding");
}

/// Quicker than going through `io::Write`, which counts the bytes of each field.
struct Appender<'a>(&'a mut Vec<u8>);

impl Writer for Appender<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }
}

/// Decodes exactly one message, which may take up 4 MiB of memory.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    decode_within::<T, NETWORK_LIMIT>(bytes)
}

/// Encodes each message with its own length, so that an older reader can skip those it does not know.
#[doc(hidden)]
pub fn encode_list<T: Serialize>(messages: &[T]) -> Vec<u8> {
    // A frame has a message for each node that moves, so they share one buffer.
    let (mut list, mut item) = (encode(&messages.len()), Vec::new());

    for message in messages {
        item.clear();
        append(message, &mut item);
        append(Bytes::new(&item), &mut list);
    }
    list
}

/// Decodes what [`encode_list`] wrote, leaving out unknown messages.
#[doc(hidden)]
pub fn decode_list<T: DeserializeOwned>(bytes: &[u8]) -> Result<Vec<T>, Malformed> {
    let config = config::standard().with_limit::<STAGE_LIMIT>();
    let items: Vec<&Bytes> = whole(bytes, bincode::serde::borrow_decode_from_slice(bytes, config))?;

    let mut messages = Vec::with_capacity(items.len());
    messages.extend(items.iter().filter_map(|item| decode_within::<T, STAGE_LIMIT>(item).ok()));
    Ok(messages)
}

/// For `#[serde(with)]` on a list of enums that may gain variants: an older reader skips those.
#[doc(hidden)]
pub mod skippable {
    use serde::de::{DeserializeOwned, Error};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use serde_bytes::ByteBuf;

    pub fn serialize<T: Serialize, S: Serializer>(list: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return list.serialize(serializer);
        }
        serializer.serialize_bytes(&super::encode_list(list))
    }

    pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<T>, D::Error> {
        if deserializer.is_human_readable() {
            return Vec::deserialize(deserializer);
        }
        let items: Vec<ByteBuf> =
            super::decode(&ByteBuf::deserialize(deserializer)?).map_err(Error::custom)?;
        Ok(items.iter().filter_map(|item| super::decode(item).ok()).collect())
    }
}

/// Decodes exactly one message, which may take up `LIMIT` bytes of memory.
#[doc(hidden)]
pub fn decode_within<T: DeserializeOwned, const LIMIT: usize>(bytes: &[u8]) -> Result<T, Malformed> {
    let config = config::standard().with_limit::<LIMIT>();
    whole(bytes, bincode::serde::decode_from_slice(bytes, config))
}

fn whole<T>(bytes: &[u8], decoded: Result<(T, usize), DecodeError>) -> Result<T, Malformed> {
    let (message, used) = decoded.map_err(|error| Malformed(Cause::Content(error)))?;

    match bytes.len() - used {
        0 => Ok(message),
        extra => Err(Malformed(Cause::Trailing(extra))),
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[test]
    fn an_older_reader_skips_variants_that_it_does_not_know() {
        #[derive(Serialize)]
        enum Newer {
            Known(u8),
            Added(String),
        }
        #[derive(Deserialize, Debug, PartialEq)]
        enum Older {
            Known(u8),
        }

        let bytes = encode_list(&[Newer::Known(1), Newer::Added("later".into()), Newer::Known(2)]);

        assert_eq!(decode_list::<Older>(&bytes).unwrap(), [Older::Known(1), Older::Known(2)]);
    }

    #[test]
    fn trailing_bytes_are_refused() {
        assert!(matches!(decode::<u8>(&[1, 2]), Err(Malformed(Cause::Trailing(1)))));
    }

    #[test]
    fn a_false_length_is_refused_before_it_is_allocated() {
        let error = decode::<String>(&encode(&(1u64 << 40))).unwrap_err();

        assert!(matches!(error, Malformed(Cause::Content(DecodeError::LimitExceeded))));
    }
}
