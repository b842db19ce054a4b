//! The picture on the lobby's card: a war cart lobs a shell at another, under the fort's wall.

use yanwu_craft::scenery::shares;
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, palette};

use crate::livery::{LIVERIES, Livery};

pub fn picture() -> Picture {
    let mut picture = Picture::default();
    let wall = palette::ROCK.mix(palette::MIST, 0.55);

    picture.rectangle(Vec2::ZERO, Picture::SIZE, palette::MIST.mix(palette::SHALLOWS, 0.25));
    for (x, top) in [(22.0, 14.0), (58.0, 28.0), (140.0, 22.0), (178.0, 10.0)] {
        let peak =
            [(x - 32.0, 60.0), (x - 9.0, top + 7.0), (x, top), (x + 10.0, top + 9.0), (x + 32.0, 60.0)];
        picture.polygon(peak, palette::MALACHITE.mix(palette::MIST, top / 45.0));
    }
    picture.rectangle((0.0, 54.0), (200.0, 22.0), wall);
    for merlon in shares(12) {
        picture.rectangle((merlon * 192.0, 49.0), (8.0, 6.0), wall);
    }
    picture.rectangle((0.0, 74.0), (200.0, 26.0), palette::SAND);

    for share in shares(8) {
        let at = Vec2::new(92.0 + 46.0 * share, 42.0 - 84.0 * share + 104.0 * share * share);
        picture.disc(at, 1.0 + share, palette::INK);
    }
    cart(&mut picture, Vec2::new(166.0, 86.0), Vec2::new(-0.62, 0.62), LIVERIES[1]);
    cart(&mut picture, Vec2::new(52.0, 94.0), Vec2::ONE, LIVERIES[0]);

    for (radius, colour) in [(15.0, palette::VERMILION), (10.0, palette::GOLD), (5.0, palette::PAPER)] {
        picture.polygon(
            (LIVERIES[3].emblem)().into_iter().map(|ray| ray * radius + Vec2::new(141.0, 74.0)),
            colour,
        );
    }
    picture
}

fn cart(picture: &mut Picture, foot: Vec2, scale: Vec2, livery: Livery) {
    let place = |corner: Vec2| foot + corner * scale * Vec2::new(1.0, -1.0);
    let mut shape = |corners: &[(f32, f32)], colour: Colour| {
        picture.polygon(corners.iter().map(|&corner| place(corner.into())), colour);
    };

    shape(&[(-25.0, 20.0), (-23.5, 20.0), (-23.5, 68.0), (-25.0, 68.0)], palette::INK);
    shape(&[(-25.0, 66.0), (-46.0, 66.0), (-41.0, 58.0), (-46.0, 50.0), (-25.0, 50.0)], livery.colour);
    shape(&[(4.0, 34.0), (8.0, 27.0), (34.0, 41.0), (30.0, 48.0)], palette::GOLD);
    shape(&[(-13.0, 24.0), (13.0, 24.0), (11.0, 40.0), (-11.0, 40.0)], palette::ROOF_TILE);
    shape(
        &[(-20.0, 43.0), (-13.0, 38.0), (13.0, 38.0), (20.0, 43.0), (9.0, 43.0), (0.0, 51.0), (-9.0, 43.0)],
        livery.colour,
    );
    shape(&[(-28.0, 9.0), (26.0, 9.0), (33.0, 15.0), (22.0, 27.0), (-26.0, 27.0)], livery.colour);

    picture.polygon(
        (livery.emblem)().into_iter().map(|corner| place(corner * 5.0 + Vec2::new(-33.0, 58.0))),
        palette::PAPER,
    );
    for x in [-15.0, 15.0] {
        for (radius, colour) in [(11.0, palette::INK), (8.5, palette::TIMBER), (3.0, palette::GOLD)] {
            picture.disc(place(Vec2::new(x, 10.0)), radius * scale.y, colour);
        }
    }
}
