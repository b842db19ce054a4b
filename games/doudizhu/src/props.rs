//! The card counter and the doubling card. The rules say when each can be used.

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Picture, Prop, palette};

use crate::view::faces::{self, CARD_SIZE};

pub const COUNTER: &str = "counter";
pub const DOUBLER: &str = "doubler";

const SPADES: usize = 3;
const HEARTS: usize = 2;
/// The picture's units in each of a card's.
const SCALE: f32 = 20.0;

/// Two cards behind an abacus.
pub fn counter() -> Prop {
    let mut picture = Picture::default();

    for (suit, centre, tilt) in [(SPADES, (37.0, 42.0), -0.26), (HEARTS, (63.0, 41.0), 0.22)] {
        let place = card(&mut picture, centre.into(), tilt, 1.0, faces::IVORY);

        for part in faces::suit_parts(suit) {
            let corners = part.into_iter().map(|at| place(at * 1.05 + Vec2::new(-0.25, 0.75)));
            picture.polygon(corners, faces::suit_colour(suit));
        }
    }

    picture.rectangle((7.0, 47.0), (86.0, 48.0), palette::TIMBER);
    picture.rectangle((12.0, 52.0), (76.0, 38.0), palette::SAND);
    for (x, raised) in [(22.0, 1), (40.7, 3), (59.3, 0), (78.0, 2)] {
        picture.rectangle((x - 0.8, 52.0), (1.6, 38.0), palette::TIMBER);
        picture.oval((x, 56.0), (7.0, 3.4), 0.0, palette::PINE);

        for bead in 0..3_u8 {
            let top = if bead < raised { 67.5 } else { 74.0 };
            picture.oval((x, top + f32::from(bead) * 6.3), (7.0, 3.2), 0.0, palette::LACQUER);
        }
    }
    picture.rectangle((12.0, 61.0), (76.0, 3.0), palette::TIMBER);

    Prop::new(COUNTER, 60, picture)
}

/// A red card with ×2 on it in gold.
pub fn doubler() -> Prop {
    const CROSS: [[(f32, f32); 2]; 2] = [[(-0.7, -0.45), (-0.25, 0.05)], [(-0.7, 0.05), (-0.25, -0.45)]];
    const TWO: [(f32, f32); 8] = [
        (0.05, 0.36),
        (0.13, 0.55),
        (0.36, 0.65),
        (0.58, 0.55),
        (0.66, 0.32),
        (0.55, 0.05),
        (0.07, -0.58),
        (0.7, -0.58),
    ];
    let (mut picture, gold) = (Picture::default(), palette::GOLD.mix(Colour::WHITE, 0.35));

    let _ = card(&mut picture, Vec2::new(41.0, 48.0), -0.2, 1.2, palette::GOLD);
    let place = card(&mut picture, Vec2::new(57.0, 52.0), 0.14, 1.25, palette::VERMILION);

    for (inset, colour) in [(0.24, gold), (0.36, palette::LACQUER)] {
        picture.polygon(faces::rounded(CARD_SIZE - inset).into_iter().map(&place), colour);
    }
    for line in [&CROSS[0][..], &CROSS[1], &TWO] {
        picture.stroke(line.iter().map(|&at| place(at.into())), 5.0, gold);
    }

    Prop::new(DOUBLER, 40, picture)
}

/// Paints a blank card, and returns where its points lie. A card has Y up, and the picture has it down.
fn card(
    picture: &mut Picture,
    centre: Vec2,
    tilt: f32,
    size: f32,
    colour: Colour,
) -> impl Fn(Vec2) -> Vec2 + use<> {
    let place = move |at: Vec2| centre + Vec2::from_angle(tilt).rotate(Vec2::new(at.x, -at.y) * SCALE * size);

    picture.polygon(faces::rounded(CARD_SIZE + 0.12).into_iter().map(place), palette::INK);
    picture.polygon(faces::rounded(CARD_SIZE).into_iter().map(place), colour);
    place
}
