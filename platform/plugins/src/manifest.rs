//! Checks what a library says about itself.

use yanwu_sdk::{Manifest, MoreSeats, Pace};

const MAX_BYTES: usize = 512 << 10;
const MAX_ID_LENGTH: usize = 32;
const MAX_SEATS: u16 = Manifest::MOST_LISTED_SEATS;
const MAX_LARGE_SEATS: u16 = 10_000;
const MAX_SIDES: usize = 8;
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
    check_seating(&manifest)?;
    Ok(manifest)
}

fn check_seating(Manifest { seats, pace, sides, more_seats, .. }: &Manifest) -> Result<(), String> {
    let usual = *seats.end();

    if sides.len() == 1 || sides.len() > MAX_SIDES.min(usual.into()) {
        return Err(format!("there must be 2 to {MAX_SIDES} sides or none, with a seat for each"));
    }
    for MoreSeats { key, value, most, .. } in more_seats {
        if *pace == Pace::Turns {
            return Err(format!("only a live game can have more seats for {key} = {value:?}"));
        }
        if !(usual..=MAX_LARGE_SEATS).contains(most) {
            return Err(format!(
                "the seats for {key} = {value:?} must lie within {usual}..={MAX_LARGE_SEATS}"
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use yanwu_sdk::Colour;

    use super::*;

    #[test]
    fn a_manifest_that_no_table_could_follow_is_refused() {
        let check = |manifest: Manifest| parse(&serde_json::to_vec(&manifest).unwrap());

        assert!(check(Manifest::live("my-game_2", "1", 1..=32, 120)).is_ok());
        let (live, side) = (|| Manifest::live("game", "1", 1..=2, 20), ("a", Colour::WHITE));
        assert!(check(live().with_sides(&[side; 2]).with_seats_for("size", "grand", 10_000)).is_ok());

        for (manifest, cause) in [
            (live().with_sides(&[side]), "2 to 8 sides"),
            (live().with_sides(&[side; 3]), "a seat for each"),
            (live().with_seats_for("size", "grand", 10_001), "within 2..=10000"),
            (Manifest::table("game", "1", 2..=2).with_seats_for("size", "grand", 40), "only a live game"),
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
