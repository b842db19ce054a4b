//! The prop that marks a good move. The rules say when it can be used.

use yanwu_craft::{POUCH_BELLY, pouch};
use yanwu_sdk::glam::Vec2;
use yanwu_sdk::{Colour, Prop, palette};

pub const KEY: &str = "hint";
/// Of its mark on the board.
pub const COLOUR: Colour = palette::AZURE;
const PRICE: u32 = 30;

pub fn prop() -> Prop {
    let mut picture = pouch(palette::AZURITE);
    picture.disc(POUCH_BELLY, 20.0, palette::SAND);

    for (side, colour, shine) in [(-1.0, Colour::WHITE, palette::MIST), (1.0, palette::INK, palette::ROCK)] {
        let at = POUCH_BELLY + Vec2::new(7.0, 4.5) * side;
        picture.disc(at, 10.0, palette::TIMBER);
        picture.disc(at, 9.2, colour);
        picture.disc(at - 3.0, 2.2, shine);
    }
    Prop::new(KEY, PRICE, picture).for_unrated_games()
}
