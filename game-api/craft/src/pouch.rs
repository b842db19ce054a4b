//! A picture for a prop that gives advice.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, palette};

/// The middle of the [`pouch`], where there is room for a sign with a radius of 20.
pub const POUCH_BELLY: Vec2 = Vec2::new(50.0, 66.0);

/// A brocade pouch with a plan rolled up in it (锦囊妙计), on the sheet of a [`Prop`](yanwu_sdk::Prop).
pub fn pouch(cloth: Colour) -> Picture {
    let mut picture = Picture::default();
    let (shade, edge) = (cloth.mix(palette::INK, 0.25), cloth.mix(palette::INK, 0.6));

    for (width, colour) in [(12.0, palette::TIMBER), (9.0, palette::PLASTER)] {
        picture.stroke([(52.0, 28.0), (61.0, 8.0)], width, colour);
    }
    picture.stroke([(55.0, 11.5), (62.5, 15.0)], 2.5, palette::VERMILION);

    let frill =
        [(40.0, 38.0), (25.0, 17.0), (36.0, 20.0), (42.0, 15.0), (52.0, 21.0), (62.0, 19.0), (75.0, 17.0)];
    picture.polygon(frill.into_iter().chain([(60.0, 38.0)]), shade);
    for (foot, top) in [(45.0, 36.0), (51.0, 52.0), (56.0, 64.0)] {
        picture.stroke([(foot, 34.0), (top, 22.0)], 1.2, edge);
    }

    picture.oval(POUCH_BELLY, (37.0, 32.0), 0.0, edge);
    picture.oval(POUCH_BELLY, (35.5, 30.5), 0.0, shade);
    picture.oval(POUCH_BELLY - 2.0, (32.0, 27.5), 0.0, cloth);
    for stitch in 0..20_u8 {
        let round = Vec2::from_angle(f32::from(stitch) * std::f32::consts::TAU / 20.0);
        picture.disc(POUCH_BELLY + round * Vec2::new(27.0, 24.5), 1.3, palette::GOLD);
    }

    picture.stroke([(39.0, 35.0), (50.0, 37.0), (61.0, 35.0)], 5.0, palette::GOLD);
    picture.stroke([(61.0, 35.0), (76.0, 33.0), (87.0, 39.0), (90.0, 47.0)], 2.2, palette::GOLD);
    picture.polygon([(90.0, 46.0), (96.0, 66.0), (86.0, 66.0)], palette::VERMILION);
    picture.disc((90.0, 48.0), 3.2, palette::GOLD);
    picture
}
