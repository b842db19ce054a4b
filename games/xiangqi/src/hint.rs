//! The prop that marks a good move. The rules say when it can be used.

use yanwu_craft::{POUCH_BELLY, pouch};
use yanwu_sdk::{Colour, Prop, palette};

use crate::card;

pub const KEY: &str = "hint";
/// Of its pouch and its arrow. No other mark on the board is like it.
pub const COLOUR: Colour = Colour::hex(0x7B3F98);
const PRICE: u32 = 30;

pub fn prop() -> Prop {
    let mut picture = pouch(COLOUR);
    card::piece(&mut picture, POUCH_BELLY, card::CHARIOT, palette::LACQUER);

    Prop::new(KEY, PRICE, picture).for_unrated_games()
}
