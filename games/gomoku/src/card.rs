//! The picture on gomoku's card in the lobby.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, palette};

const SPACING: f32 = 15.0;
const BLACK: [(i8, i8); 7] = [(-2, 2), (-1, 1), (0, 0), (1, -1), (2, -2), (1, 1), (-2, 0)];
const WHITE: [(i8, i8); 6] = [(-1, 0), (0, 1), (1, 0), (-1, -1), (2, 1), (0, -1)];

pub fn picture() -> Picture {
    let mut picture = Picture::default();
    let centre = Picture::SIZE / 2.0;
    let wood = palette::SAND.mix(palette::OCHRE, 0.55);
    let line = wood.mix(palette::TIMBER, 0.7);

    picture.rectangle(Vec2::ZERO, Picture::SIZE, wood);
    for index in -6..=6_i8 {
        let at = centre + f32::from(index) * SPACING - 0.3;
        picture.rectangle((at.x, 0.0), (0.6, Picture::SIZE.y), line);
        picture.rectangle((0.0, at.y), (Picture::SIZE.x, 0.6), line);
    }

    let sides = [(&BLACK[..], palette::INK, palette::LIGHT_INK), (&WHITE[..], palette::PAPER, Colour::WHITE)];
    for (stones, colour, shine) in sides {
        for &(column, row) in stones {
            let at = centre + Vec2::new(column.into(), row.into()) * SPACING;
            picture.disc(at + 1.0, 6.9, line);
            picture.disc(at, 6.8, colour);
            picture.disc(at - 2.3, 1.7, shine);
        }
    }
    picture
}
