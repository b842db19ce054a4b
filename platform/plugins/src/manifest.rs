//! Checks what a library says about itself.

use std::collections::BTreeSet;

use yanwu_sdk::{GameOption, Manifest, MoreSeats, Pace};

const MAX_BYTES: usize = 512 << 10;
const MAX_ID_LENGTH: usize = 32;
const MAX_SEATS: u16 = Manifest::MOST_LISTED_SEATS;
const MAX_LARGE_SEATS: u16 = 10_000;
const MAX_SIDES: usize = 8;
const MAX_HZ: u8 = 120;
const MAX_ZONES: usize = 64;
const MAX_ZONE_PLACES: u16 = 8000;
const MAX_CHANNELS: usize = 8;

pub fn parse(json: &[u8]) -> Result<Manifest, String> {
    if json.len() > MAX_BYTES {
        return Err(format!("with its texts and picture it is larger than {} KiB", MAX_BYTES >> 10));
    }
    let manifest: Manifest = serde_json::from_slice(json).map_err(|error| error.to_string())?;
    let Manifest { id, seats, pace, .. } = &manifest;

    check_name("id", id)?;
    if seats.is_empty() || *seats.start() == 0 || *seats.end() > MAX_SEATS {
        return Err(format!("the seats {seats:?} must lie within 1..={MAX_SEATS}"));
    }
    if matches!(pace, Pace::Live { hz } if !(1..=MAX_HZ).contains(hz)) {
        return Err(format!("a live game must tick 1 to {MAX_HZ} times a second"));
    }
    check_seating(&manifest)?;
    check_world(&manifest)?;
    Ok(manifest)
}

fn check_name(what: &str, name: &str) -> Result<(), String> {
    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');

    if !(1..=MAX_ID_LENGTH).contains(&name.len()) || !name.bytes().all(plain) {
        return Err(format!("the {what} {name:?} must be 1 to {MAX_ID_LENGTH} of a-z, 0-9, - and _"));
    }
    Ok(())
}

fn check_world(
    Manifest { pace, options, zones, zone_places, channels, .. }: &Manifest,
) -> Result<(), String> {
    if options.iter().any(|option| option.key == GameOption::ZONE) {
        return Err(format!("no option can have the key {:?}", GameOption::ZONE));
    }
    if !zones.is_empty() && *pace == Pace::Turns {
        return Err("only a live game can have zones".to_owned());
    }
    if !zones.is_empty() && !(1..=MAX_ZONE_PLACES).contains(zone_places) {
        return Err(format!("a zone must have 1 to {MAX_ZONE_PLACES} places"));
    }

    check_names("zone", zones.iter(), MAX_ZONES)?;
    check_names("channel", channels.iter().map(|channel| &channel.key), MAX_CHANNELS)
}

fn check_names<'a>(what: &str, names: impl Iterator<Item = &'a String>, most: usize) -> Result<(), String> {
    let mut seen = BTreeSet::new();

    for name in names {
        check_name(what, name)?;
        if !seen.insert(name) {
            return Err(format!("the {what} {name:?} is listed twice"));
        }
    }
    if seen.len() > most { Err(format!("there can be at most {most} {what}s")) } else { Ok(()) }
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

        assert!(check(live().with_zones(8000, &["town", "wood"]).with_channels(&[side])).is_ok());

        for (manifest, cause) in [
            (live().with_zones(0, &["town"]), "1 to 8000 places"),
            (live().with_zones(9, &["town", "town"]), "listed twice"),
            (live().with_zones(9, &["Old Town"]), "the zone"),
            (live().with_channels(&[side; 2]), "listed twice"),
            (live().with_option(GameOption::ZONE, &["town"]), "no option"),
            (Manifest::table("game", "1", 2..=2).with_zones(9, &["town"]), "can have zones"),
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
