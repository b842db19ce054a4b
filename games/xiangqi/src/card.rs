//! The picture on xiangqi's card in the lobby, and the pieces in it.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, palette};

/// The strokes of 士, 兵 and 車, each from one point to another in a square from -1 to 1.
type Strokes = &'static [[f32; 4]];
const ADVISOR: Strokes = &[[-0.9, -0.2, 0.9, -0.2], [0.0, -0.9, 0.0, 0.75], [-0.6, 0.75, 0.6, 0.75]];
const SOLDIER: Strokes = &[
    [0.55, -0.9, -0.5, -0.7],
    [-0.5, -0.7, -0.5, 0.3],
    [-0.5, -0.25, 0.7, -0.25],
    [0.3, -0.25, 0.3, 0.3],
    [-0.95, 0.3, 0.95, 0.3],
    [-0.3, 0.55, -0.7, 0.9],
    [0.3, 0.55, 0.7, 0.9],
];
pub const CHARIOT: Strokes = &[
    [-0.8, -0.7, 0.8, -0.7],
    [-0.6, -0.38, 0.6, -0.38],
    [-0.6, -0.05, 0.6, -0.05],
    [-0.6, 0.28, 0.6, 0.28],
    [-0.6, -0.38, -0.6, 0.28],
    [0.6, -0.38, 0.6, 0.28],
    [-0.9, 0.62, 0.9, 0.62],
    [0.0, -1.0, 0.0, 1.0],
];

pub fn picture() -> Picture {
    let mut picture = Picture::default();
    let wood = palette::SAND.mix(palette::OCHRE, 0.55);
    let line = wood.mix(palette::TIMBER, 0.7);

    picture.rectangle(Vec2::ZERO, Picture::SIZE, wood);
    for x in [10.0, 55.0, 100.0, 145.0, 190.0] {
        picture.rectangle((x - 0.4, 0.0), (0.8, Picture::SIZE.y), line);
    }
    picture.rectangle((0.0, 30.0), (Picture::SIZE.x, 40.0), wood.mix(palette::SHALLOWS, 0.55));
    for y in [30.0, 70.0] {
        picture.rectangle((0.0, y - 0.4), (Picture::SIZE.x, 0.8), line);
    }

    for (centre, strokes, ink) in [
        (Vec2::new(55.0, 70.0), SOLDIER, palette::LACQUER),
        (Vec2::new(100.0, 30.0), CHARIOT, palette::LACQUER),
        (Vec2::new(145.0, 30.0), ADVISOR, palette::INK),
    ] {
        picture.disc(centre + 1.8, 20.0, line);
        piece(&mut picture, centre, strokes, ink);
    }
    picture
}

/// Its radius is 20.
pub fn piece(picture: &mut Picture, centre: Vec2, strokes: Strokes, ink: Colour) {
    for (radius, colour) in [(20.0, palette::PAPER), (17.2, ink), (16.2, palette::PAPER)] {
        picture.disc(centre, radius, colour);
    }
    for &[x0, y0, x1, y1] in strokes {
        picture.stroke([Vec2::new(x0, y0), Vec2::new(x1, y1)].map(|end| centre + end * 11.0), 2.0, ink);
    }
}
