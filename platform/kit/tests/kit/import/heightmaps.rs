//! Heightmaps, in and out.

use std::io::Write;

use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};
use image::{DynamicImage, GrayImage, ImageBuffer, ImageFormat, Luma, Rgb, RgbImage};

use super::{Desk, Imported};
use crate::{complaint, kit, printed};

type Deep = ImageBuffer<Luma<u16>, Vec<u16>>;

fn import(desk: &Desk, picture: impl Into<DynamicImage>, flags: &[&str]) -> Imported {
    picture.into().save_with_format(desk.path("LAND.PNG"), ImageFormat::Png).unwrap();
    desk.import("LAND.PNG", flags)
}

fn export(imported: &Imported) -> Deep {
    let out = imported.folder.with_extension("png");
    printed(kit().args(["map", "export"]).arg(&imported.folder).arg("--out").arg(&out));

    image::open(out).unwrap().as_luma16().unwrap().clone()
}

/// A PNG of 8 bits that `image` would not write.
fn png([width, height]: [u32; 2], colour_type: u8, palette: &[u8], rows: &[u8]) -> Vec<u8> {
    let chunk = |name: &[u8], data: &[u8]| {
        let mut crc = Crc::new();
        crc.update(&[name, data].concat());
        [&(data.len() as u32).to_be_bytes(), name, data, &crc.sum().to_be_bytes()].concat()
    };
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(rows).unwrap();

    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, colour_type, 0, 0, 0]].concat();
    let chunks =
        [(b"IHDR", &header[..]), (b"PLTE", palette), (b"IDAT", &packer.finish().unwrap()), (b"IEND", &[])];
    b"\x89PNG\r\n\x1a\n"
        .iter()
        .copied()
        .chain(chunks.iter().flat_map(|(name, data)| chunk(*name, data)))
        .collect()
}

#[test]
fn a_heightmap_of_sixteen_bits_round_trips_exactly() {
    // Every value is there, and neither side is a whole number of chunks.
    let picture = Deep::from_fn(331, 199, |x, y| Luma([(y * 331 + x) as u16]));
    let desk = Desk::new();

    assert!(export(&import(&desk, picture.clone(), &[])) == picture);
    assert!(export(&import(&desk, picture.clone(), &["--heights", "-3.3,700.1", "--water", "9"])) == picture);
}

#[test]
fn a_grey_picture_gives_the_same_heights_however_it_was_saved() {
    let greys = GrayImage::from_fn(32, 8, |x, y| Luma([(y * 32 + x) as u8]));
    let wanted = Deep::from_fn(32, 8, |x, y| Luma([(y * 32 + x) as u16 * 257]));
    let (desk, shallow, deep) = (Desk::new(), DynamicImage::from(greys), DynamicImage::from(wanted.clone()));

    let forms: [DynamicImage; 7] = [
        shallow.to_luma_alpha8().into(),
        shallow.to_rgb8().into(),
        shallow.to_rgba8().into(),
        shallow,
        deep.to_luma_alpha16().into(),
        deep.to_rgb16().into(),
        deep.to_rgba16().into(),
    ];
    for form in forms {
        let imported = import(&desk, form.clone(), &[]);
        assert!(export(&imported) == wanted && !imported.report.contains("Not used"), "{:?}", form.color());
    }

    desk.write("indexed.png", png([2, 2], 3, &[200, 200, 200, 7, 7, 7], &[0, 0, 1, 0, 1, 0]));
    assert_eq!(*export(&desk.import("indexed.png", &[])), [200 * 257, 7 * 257, 7 * 257, 200 * 257]);
}

#[test]
fn a_coloured_picture_is_read_by_its_brightness_and_the_report_says_so() {
    let picture = RgbImage::from_fn(2, 2, |x, _| Rgb(if x == 0 { [0, 255, 0] } else { [0, 0, 255] }));
    let imported = import(&Desk::new(), picture, &[]);

    imported.says("the picture's colours: it is not grey, so its brightness was taken as the height");
}

#[test]
fn a_picture_that_is_too_small_or_too_long_is_resampled() {
    let desk = Desk::new();

    let dot = import(&desk, Deep::from_pixel(1, 1, Luma([1234])), &[]);
    assert_eq!(export(&dot), Deep::from_pixel(2, 2, Luma([1234])));

    let strip = import(&desk, Deep::from_fn(16_385, 1, |x, _| Luma([x as u16 * 2])), &[]);
    strip.says("Resampled to 8193 by 2 points");
    strip.says("again with --points 1025");
    strip.says("the map is too large: a side has 8193 points");
    assert_eq!(export(&strip)[(5000, 1)], Luma([20_000]));
}

#[test]
fn the_flags_set_the_size_the_heights_and_the_water() {
    let (desk, ramp) = (Desk::new(), Deep::from_fn(4, 2, |x, _| Luma([x as u16 * 21_845])));
    let imported =
        import(&desk, ramp, &["--points", "40", "--spacing", "2", "--heights", "-10,20", "--water", "5"]);
    let outline = imported.map.outline();

    assert_eq!((outline.points.to_array(), outline.spacing), ([40, 20], 2.0));
    assert_eq!([outline.origin, outline.end()].map(|at| imported.map.land(at)), [-10.0, 20.0]);
    imported.says("Water at 5 m covers 50% of the land");
    assert!(imported.is_playable());
}

#[test]
fn rough_land_is_dry_and_mostly_walkable_unless_heights_are_given() {
    let wave = |along: u32| (along as f32 / 4.0).sin();
    let hills = Deep::from_fn(96, 96, |x, y| Luma([(32_767.0 * (1.0 + wave(x) * wave(y))) as u16]));
    let desk = Desk::new();
    let imported = import(&desk, hills, &[]);

    let walkable =
        (0..96 * 96).filter(|point| imported.map.has_room(imported.point(point % 96, point / 96), 0.5));
    assert!(walkable.count() > 96 * 96 * 9 / 10 && imported.is_playable());
    imported.says("covers 0% of the land");
}

#[test]
fn spawns_leave_the_sea_and_small_islands_for_the_mainland() {
    let is_land = |x: u32, y: u32| x < 24 || (x.abs_diff(32) < 4 && y.abs_diff(32) < 4);
    let coast = GrayImage::from_fn(65, 65, |x, y| Luma([if is_land(x, y) { 255 } else { 0 }]));
    let desk = Desk::new();
    let imported = import(&desk, coast, &["--heights", "-5,2"]);

    imported.says("Moved a camp");
    assert!(imported.is_playable());
    assert!(imported.map.outline().spawns.iter().all(|spawn| spawn.at.x < imported.point(24, 0).x));
}

#[test]
fn the_largest_map_for_a_battle_imports_with_no_warning() {
    let imported = import(&Desk::new(), GrayImage::new(1025, 1025), &[]);

    assert!(imported.report.ends_with("which is 1024 by 1024 m.\n"), "{}", imported.report);
}

#[test]
fn a_picture_that_is_broken_or_claims_a_vast_size_is_refused() {
    let desk = Desk::new();
    let whole = png([64, 64], 3, &[0; 3], &[0; 65 * 64]);

    desk.write("cut.png", &whole[..whole.len() - 30]);
    desk.refuses("cut.png", "cannot import");
    desk.write("text.png", "not a picture");
    desk.refuses("text.png", "cannot import");
    desk.write("vast.png", png([60_000, 60_000], 3, &[0; 3], &[0; 100]));
    desk.refuses("vast.png", "60000 by 60000 pixels is too large");
}

#[test]
fn exporting_what_is_no_map_names_the_missing_file() {
    let desk = Desk::new();
    let message =
        complaint(kit().args(["map", "export"]).arg(desk.path("")).arg("--out").arg(desk.path("out.png")));

    assert_eq!(message.trim(), format!("{}: the file is missing", desk.path("map.toml").display()));
    assert_eq!(desk.count(), 0);
}
