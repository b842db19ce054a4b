//! `yanwu-kit render` on maps.

use std::fs;
use std::path::Path;

use crate::render::render;

#[test]
#[ignore = "needs a graphics adapter, which tests/run provides"]
fn the_battles_map_is_drawn_with_its_land_its_water_and_its_walls() {
    let fords = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/battlefield/maps/fords");
    let picture = render(&fords, &[]).unwrap();
    let count =
        |is: fn([u16; 3]) -> bool| picture.pixels().filter(|pixel| is(pixel.0.map(u16::from))).count();

    assert!(count(|[red, green, blue]| green > red + 20 && green > blue + 10) > 1500);
    assert!(count(|[red, green, blue]| blue > red + 50 && blue > green) > 1500);
    assert!(count(|[red, green, _]| red > 2 * green) > 30);
    assert!(render(&fords.join("map.toml"), &[]).unwrap() == picture);
}

#[test]
fn a_faulty_map_gets_its_path_its_place_and_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.toml");
    assert_eq!(
        render(folder.path(), &[]).unwrap_err().trim(),
        format!("{}: the file is missing", file.display())
    );

    fs::write(&file, "\nformat = 7").unwrap();
    let message = render(&file, &[]).unwrap_err();
    assert!(message.starts_with(&format!("{}:2:10: the map has format 7", file.display())), "{message}");
}
