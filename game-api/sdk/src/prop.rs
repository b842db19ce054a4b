//! What players buy with coins, and use in a game.

use serde::{Deserialize, Serialize};

use crate::Picture;

/// Something that the shop sells for one game. Its name is the message `prop-KEY`, and `prop-KEY-blurb` says
/// what it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prop {
    /// Names it in players' bags for good.
    pub key: String,
    /// In coins, from 1 to 1,000,000.
    pub price: u32,
    /// On a square sheet whose side is [`Prop::SIZE`], with no background.
    pub picture: Picture,
    /// Whether the host refuses it in a rated game.
    pub is_for_unrated: bool,
}

impl Prop {
    /// The width and height of the sheet for its picture.
    pub const SIZE: f32 = 100.0;

    /// A prop that any player may offer at any time.
    pub fn new(key: &str, price: u32, picture: Picture) -> Self {
        Self { key: key.to_owned(), price, picture, is_for_unrated: false }
    }

    /// Sets [`Prop::is_for_unrated`].
    pub fn for_unrated_games(self) -> Self {
        Self { is_for_unrated: true, ..self }
    }
}
