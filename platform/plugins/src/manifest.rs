//! Checks what a library says about itself.

use yanwu_sdk::{Manifest, Pace};

const MAX_BYTES: usize = 512 << 10;
const MAX_ID_LENGTH: usize = 32;
const MAX_SEATS: u16 = 32;
const MAX_HZ: u8 = 120;

pub fn parse(json: &[u8]) -> Result<Manifest, String> {
    if json.len() > MAX_BYTES {
        return Err(format!("with its texts and picture it is larger than {} KiB", MAX_BYTES >> 10));
    }
    let manifest: Manifest = serde_json::from_slice(json).map_err(|error| error.to_string())?;
    let Manifest { id, seats, pace, .. } = &manifest;

    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    if !(1..=MAX_ID_LENGTH).contains(&id.len()) || !id.bytes().all(plain) {
        return Err(format!("the id {id:?} must be 1 to {MAX_ID_LENGTH} of a-z, 0-9, - and _"));
    }
    if seats.is_empty() || *seats.start() == 0 || *seats.end() > MAX_SEATS {
        return Err(format!("the seats {seats:?} must lie within 1..={MAX_SEATS}"));
    }
    if matches!(pace, Pace::Live { hz } if !(1..=MAX_HZ).contains(hz)) {
        return Err(format!("a live game must tick 1 to {MAX_HZ} times a second"));
    }
    Ok(manifest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_that_no_table_could_follow_is_refused() {
        let check = |manifest: Manifest| parse(&serde_json::to_vec(&manifest).unwrap());

        assert!(check(Manifest::live("my-game_2", "1", 1..=32, 120)).is_ok());
        for (manifest, cause) in [
            (Manifest::table("My Game", "1", 2..=2), "the id"),
            (Manifest::table("game", "1", 0..=2), "the seats"),
            (Manifest::table("game", "1", 2..=33), "the seats"),
            (Manifest::live("game", "1", 1..=2, 0), "must tick"),
            (Manifest::table("game", "1", 2..=2).with_texts("en", &"x".repeat(MAX_BYTES)), "larger than"),
        ] {
            assert!(check(manifest).unwrap_err().contains(cause));
        }
    }
}
