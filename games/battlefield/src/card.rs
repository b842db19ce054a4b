//! The pictures on the battlefield's two cards in the lobby.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, palette};

/// A general and a pagoda among blue-green hills.
pub fn battle() -> Picture {
    let mut picture = Picture::default();

    picture.rectangle(Vec2::ZERO, Picture::SIZE, palette::MIST.mix(palette::DUSK, 0.35));
    picture.disc((112.0, 30.0), 13.0, palette::DUSK);
    ridge(&mut picture, 52.0, 24.0, 0.9, palette::AZURITE.mix(palette::MIST, 0.6));
    ridge(&mut picture, 64.0, 20.0, 3.3, palette::AZURITE.mix(palette::SHALLOWS, 0.35));
    pagoda(&mut picture, Vec2::new(152.0, 76.0));
    ridge(&mut picture, 79.0, 9.0, 5.2, palette::MALACHITE);
    ridge(&mut picture, 92.0, 6.0, 1.7, palette::PINE);
    general(&mut picture, Vec2::new(58.0, 92.0));
    picture
}

/// The fleet at anchor under a fort, at dawn.
pub fn harbour() -> Picture {
    let mut picture = Picture::default();

    picture.rectangle(Vec2::ZERO, Picture::SIZE, palette::DUSK.mix(palette::PAPER, 0.35));
    picture.disc((112.0, 44.0), 17.0, palette::VERMILION.mix(palette::DUSK, 0.3));
    ridge(&mut picture, 62.0, 14.0, 1.9, palette::AZURITE.mix(palette::DUSK, 0.6));
    picture.rectangle((0.0, 62.0), (200.0, 38.0), palette::AZURITE.mix(palette::SHALLOWS, 0.45));

    for (x, y, length) in [(100.0, 66.0, 24.0), (104.0, 72.0, 16.0), (8.0, 74.0, 14.0), (112.0, 90.0, 18.0)] {
        picture.rectangle((x, y), (length, 1.2), palette::MIST);
    }
    fort(&mut picture);
    junk(&mut picture, Vec2::new(18.0, 67.0), 0.32);
    junk(&mut picture, Vec2::new(64.0, 92.0), 1.0);
    picture
}

fn fort(picture: &mut Picture) {
    let headland = [(126.0, 84.0), (138.0, 70.0), (200.0, 64.0), (200.0, 100.0), (158.0, 100.0)];

    picture.polygon(headland, palette::PINE);
    pagoda(picture, Vec2::new(171.0, 60.0));
    picture.polygon([(142.0, 76.0), (145.0, 57.0), (200.0, 57.0), (200.0, 76.0)], palette::SAND);

    for merlon in (0..7_u8).map(f32::from) {
        picture.rectangle((145.0 + merlon * 8.0, 53.5), (5.0, 4.0), palette::SAND);
    }
    picture.disc((171.0, 68.0), 5.0, palette::INK);
    picture.rectangle((166.0, 68.0), (10.0, 8.0), palette::INK);
}

fn junk(picture: &mut Picture, keel: Vec2, scale: f32) {
    let place = |corner: (f32, f32)| keel + Vec2::from(corner) * scale;
    let hull = [
        (-42.0, -24.0),
        (-28.0, -22.0),
        (-24.0, -14.0),
        (26.0, -14.0),
        (42.0, -20.0),
        (28.0, 0.0),
        (-30.0, 0.0),
    ];

    for (mast, height) in [(-6.0, 56.0), (24.0, 38.0)] {
        let on_sail = |across: f32, up: f32| place((mast + across * height, -18.0 - up * height));
        let sail = [(0.12, 0.0), (0.1, 0.8), (-0.25, 1.05), (-0.42, 0.6), (-0.4, 0.08)];

        picture.stroke([on_sail(0.0, -0.1), on_sail(0.0, 1.1)], 1.6 * scale, palette::INK);
        picture.polygon(sail.map(|(across, up)| on_sail(across, up)), palette::LACQUER);
        for up in [0.2, 0.4, 0.6] {
            picture.stroke([on_sail(0.11, up - 0.06), on_sail(-0.4, up + 0.04)], scale, palette::INK);
        }
    }
    picture.polygon(hull.map(place), palette::TIMBER);
    picture.stroke([(-32.0, -9.0), (30.0, -9.0)].map(place), 2.0 * scale, palette::GOLD);
}

fn ridge(picture: &mut Picture, level: f32, height: f32, phase: f32, colour: Colour) {
    let skyline = (0..=50_u8).map(|step| {
        let x = f32::from(step) * 4.0;
        let peaks = 1.0 - (x * 0.031 + phase).sin().abs() + 0.22 * (x * 0.11 + phase * 2.0).sin();
        Vec2::new(x, level - height * peaks)
    });
    picture.polygon(skyline.chain([Picture::SIZE, Picture::SIZE * Vec2::Y]), colour);
}

fn pagoda(picture: &mut Picture, foot: Vec2) {
    for storey in (0..4_u8).map(f32::from) {
        let (half, top) = (8.0 - storey * 1.3, foot - Vec2::Y * (storey + 1.0) * 10.0);
        let eaves = [
            (-half - 6.0, -1.0),
            (-half, 2.5),
            (half, 2.5),
            (half + 6.0, -1.0),
            (half, 0.0),
            (0.0, -4.0),
            (-half, 0.0),
        ];

        picture.rectangle(top - Vec2::X * half, (half * 2.0, 10.0), palette::LACQUER);
        picture.polygon(eaves.map(|corner| top + Vec2::from(corner)), palette::ROOF_TILE);
    }
    picture.rectangle(foot + Vec2::new(-0.5, -51.0), (1.0, 8.0), palette::GOLD);
}

fn general(picture: &mut Picture, feet: Vec2) {
    let mut shape = |corners: &[(f32, f32)], colour| {
        picture.polygon(corners.iter().map(|&corner| feet + Vec2::from(corner)), colour);
    };

    shape(&[(-6.0, -62.0), (-18.0, -60.0), (-34.0, -53.0), (-20.0, -50.0), (-6.0, -42.0)], palette::LACQUER);
    shape(&[(-6.6, -64.0), (-5.4, -64.0), (-4.4, -20.0), (-5.6, -20.0)], palette::INK);
    shape(
        &[
            (-9.0, 0.0),
            (-6.0, -11.0),
            (-9.0, -11.0),
            (-6.0, -21.0),
            (-9.0, -27.0),
            (9.0, -27.0),
            (17.0, -21.0),
            (16.0, -18.0),
            (6.0, -21.0),
            (9.0, -11.0),
            (6.0, -11.0),
            (9.0, 0.0),
            (3.0, 0.0),
            (0.0, -9.0),
            (-3.0, 0.0),
        ],
        palette::INK,
    );
    shape(
        &[
            (-4.0, -27.0),
            (-7.0, -32.0),
            (-4.0, -37.0),
            (0.0, -39.0),
            (4.0, -37.0),
            (7.0, -32.0),
            (4.0, -27.0),
        ],
        palette::INK,
    );
    shape(&[(0.0, -39.0), (-2.0, -43.0), (0.0, -46.0), (2.0, -43.0)], palette::LACQUER);
    shape(&[(12.0, 0.0), (13.4, 0.0), (20.0, -40.0), (18.6, -40.0)], palette::INK);
    shape(&[(18.0, -39.0), (23.0, -41.0), (25.5, -50.0), (22.0, -59.0), (20.0, -49.0)], palette::PLASTER);
}
