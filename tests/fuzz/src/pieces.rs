//! One input as several messages. With a mark between them, and no lengths, a mutation spoils only one.

const MARK: &[u8] = b"\xfe\x7f\xfe";

pub fn split(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(input);

    std::iter::from_fn(move || {
        let bytes = rest.take()?;
        let Some(end) = bytes.windows(MARK.len()).position(|window| window == MARK) else {
            return Some(bytes);
        };

        rest = Some(&bytes[end + MARK.len()..]);
        Some(&bytes[..end])
    })
}

pub fn join(pieces: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    Vec::from_iter(pieces).join(MARK)
}

/// Puts a byte that says what they are before some bytes.
pub fn tagged(tag: usize, bytes: &[u8]) -> Vec<u8> {
    [&[tag as u8], bytes].concat()
}

pub fn untagged(piece: &[u8]) -> Option<(usize, &[u8])> {
    piece.split_first().map(|(&tag, bytes)| (tag.into(), bytes))
}
