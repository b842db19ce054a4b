//! Checks what a library says about itself.

use std::collections::BTreeSet;

use yanwu_sdk::{GameOption, Manifest, MoreSeats, Pace, Picture, Prop, Shape};

const MAX_BYTES: usize = 512 << 10;
const MAX_ID_LENGTH: usize = 32;
const MAX_SEATS: u16 = Manifest::MOST_LISTED_SEATS;
const MAX_LARGE_SEATS: u16 = 10_000;
const MAX_SIDES: usize = 8;
const MAX_HZ: u8 = 120;
const MAX_ZONES: usize = 64;
const MAX_ZONE_PLACES: u16 = 8000;
const MAX_CHANNELS: usize = 8;
const MAX_PROPS: usize = 16;
const MAX_PRICE: u32 = 1_000_000;
/// In one prop's picture. A disc counts as one.
const MAX_CORNERS: usize = 4096;

pub fn parse(json: &[u8]) -> Result<Manifest, String> {
    if json.len() > MAX_BYTES {
        return Err(format!("with its texts and pictures it is larger than {} KiB", MAX_BYTES >> 10));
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
    check_props(&manifest.props)?;
    check_maps(&manifest)?;
    Ok(manifest)
}

fn check_name(what: &str, name: &str) -> Result<(), String> {
    if !is_id(name) {
        return Err(format!("the {what} {name:?} must be 1 to {MAX_ID_LENGTH} of a-z, 0-9, - and _"));
    }
    Ok(())
}

/// Whether it can name a game, and so a folder.
pub fn is_id(name: &str) -> bool {
    let plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    (1..=MAX_ID_LENGTH).contains(&name.len()) && name.bytes().all(plain)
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

/// A replay has no server to fetch a map from.
fn check_maps(Manifest { pace, options, has_maps, .. }: &Manifest) -> Result<(), String> {
    if *has_maps && *pace == Pace::Turns {
        return Err("only a live game can have maps".to_owned());
    }
    if *has_maps && options.iter().any(|option| option.key == GameOption::MAP) {
        return Err(format!("a game with maps cannot have its own option {:?}", GameOption::MAP));
    }
    Ok(())
}

fn check_props(props: &[Prop]) -> Result<(), String> {
    check_names("prop", props.iter().map(|prop| &prop.key), MAX_PROPS)?;

    for Prop { key, price, picture, .. } in props {
        if !(1..=MAX_PRICE).contains(price) {
            return Err(format!("the prop {key:?} must cost 1 to {MAX_PRICE} coins"));
        }
        check_picture(picture).map_err(|fault| format!("the picture of the prop {key:?} {fault}"))?;
    }
    Ok(())
}

fn check_picture(Picture(shapes): &Picture) -> Result<(), String> {
    let corners = shapes.iter().flat_map(|(shape, _)| match shape {
        Shape::Polygon(corners) => &corners[..],
        Shape::Disc(centre, _) => std::slice::from_ref(centre),
        _ => &[],
    });

    if !(1..=MAX_CORNERS).contains(&corners.clone().count()) {
        return Err(format!("must have 1 to {MAX_CORNERS} corners"));
    }
    if corners.flat_map(|at| at.to_array()).any(|along| !(0.0..=Prop::SIZE).contains(&along)) {
        return Err(format!("must lie on a sheet of {0} by {0}", Prop::SIZE));
    }
    Ok(())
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
            (Manifest::table("game", "1", 2..=2).with_maps(), "can have maps"),
            (live().with_maps().with_option(GameOption::MAP, &["town"]), "its own option"),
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

    #[test]
    fn a_prop_that_no_shop_could_sell_is_refused() {
        let dots = |count, at: f32| Picture(vec![(Shape::Disc([at; 2].into(), 1.0), Colour::WHITE); count]);
        let prop = |key: &str, price| Prop::new(key, price, dots(1, 50.0));
        let many = |count| (0..count).map(|index| prop(&format!("prop-{index}"), MAX_PRICE)).collect();
        let check = |props: Vec<Prop>| {
            let manifest = props.into_iter().fold(Manifest::table("game", "1", 2..=2), Manifest::with_prop);
            parse(&serde_json::to_vec(&manifest).unwrap())
        };

        assert_eq!(check(many(MAX_PROPS)).unwrap().props.len(), MAX_PROPS);
        for (props, cause) in [
            (many(MAX_PROPS + 1), "at most 16 props"),
            (vec![prop("War Drum", 1)], "the prop \"War Drum\" must be"),
            (vec![prop("drum", 1), prop("drum", 2)], "listed twice"),
            (vec![prop("drum", 0)], "must cost 1 to 1000000"),
            (vec![prop("drum", MAX_PRICE + 1)], "must cost"),
            (vec![Prop::new("drum", 1, Picture::default())], "1 to 4096 corners"),
            (vec![Prop::new("drum", 1, dots(MAX_CORNERS + 1, 50.0))], "1 to 4096 corners"),
            (vec![Prop::new("drum", 1, dots(1, 101.0))], "a sheet of 100 by 100"),
        ] {
            assert!(check(props).unwrap_err().contains(cause), "{cause}");
        }
    }
}
