//! The encodings of a layer's cells, unpacked no further than the layer is large.

use std::io::Read;

use anyhow::{Result, anyhow, bail};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};

/// The bit of an id that turns a hexagon. The `tiled` crate would take it for part of the number.
pub const HEXAGON_TURN: u32 = 1 << 28;

/// The ids, with their flags. It stops one past `count`, which is enough to be refused.
pub fn decode(text: &str, encoding: &str, compression: Option<&str>, count: usize) -> Result<Vec<u32>> {
    match encoding {
        "csv" => {
            let words = text.split(',').map(str::trim).filter(|word| !word.is_empty()).take(count + 1);
            words.map(|word| word.parse().map_err(|_| anyhow!("\"{word:.20}\" is not a tile's id"))).collect()
        }
        "base64" => {
            let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
            let bytes = packed.map_err(Into::into).and_then(|packed| unpack(&packed, compression, count + 1));
            let bytes = bytes.map_err(|error| anyhow!("the tiles here cannot be unpacked: {error}"))?;

            Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
        }
        _ => bail!("the encoding {encoding:?} is not Tiled's; save the map with CSV layers"),
    }
}

/// In plain base64.
pub fn encode(ids: &[u32]) -> String {
    BASE64_STANDARD.encode(ids.iter().flat_map(|id| (id & !HEXAGON_TURN).to_le_bytes()).collect::<Vec<_>>())
}

fn unpack(packed: &[u8], compression: Option<&str>, most_ids: usize) -> Result<Vec<u8>> {
    let unpacker: Box<dyn Read> = match compression.unwrap_or_default() {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(zstd::Decoder::with_buffer(packed)?),
        other => bail!("the compression {other:?} is not Tiled's; save the map with CSV layers"),
    };

    let mut bytes = Vec::new();
    unpacker.take((most_ids * size_of::<u32>()) as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
