//! The 52 playing cards.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::view::Cell;
use crate::{Colour, Picture, Random, Text, palette};

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each name says all there is")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// In order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Red or black.
    pub fn colour(self) -> Colour {
        if matches!(self, Self::Diamonds | Self::Hearts) { palette::VERMILION } else { palette::INK }
    }

    /// Its sign, on a sheet of [`Cell::SHEET`].
    pub fn picture(self) -> Picture {
        let stalk = [(42.0, 48.0), (52.0, 78.0), (32.0, 78.0)];
        let (outlines, lobes): (&[&[_]], &[_]) = match self {
            Self::Clubs => (&[&stalk], &[(42.0, 26.0), (27.0, 50.0), (57.0, 50.0), (42.0, 42.0)]),
            Self::Diamonds => (&[&[(42.0, 10.0), (68.0, 44.0), (42.0, 78.0), (16.0, 44.0)]], &[]),
            Self::Hearts => {
                (&[&[(16.0, 42.0), (42.0, 34.0), (68.0, 42.0), (42.0, 76.0)]], &[(28.0, 32.0), (56.0, 32.0)])
            }
            Self::Spades => (
                &[&stalk, &[(42.0, 10.0), (68.0, 40.0), (42.0, 52.0), (16.0, 40.0)]],
                &[(28.0, 50.0), (56.0, 50.0)],
            ),
        };
        let mut picture = Picture::default();

        outlines.iter().for_each(|outline| picture.polygon(outline.iter().copied(), self.colour()));
        lobes.iter().for_each(|&centre| picture.disc(centre, 15.5, self.colour()));
        picture
    }
}

/// Cards sort by rank, and then by suit. One is written as `10H` or `AS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Card {
    /// From 2 to 14: the jack is 11, and the ace 14.
    pub rank: u8,
    /// Its suit.
    pub suit: Suit,
}

impl Card {
    /// All 52, shuffled.
    pub fn deck(random: &mut Random) -> Vec<Self> {
        let mut deck: Vec<_> = (2..=14).flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit })).collect();

        random.shuffle(&mut deck);
        deck
    }

    /// Takes a sorted hand of `each` cards for every player off the end of a deck, for as long as that lasts.
    pub fn deal(deck: &mut Vec<Self>, players: usize, each: usize) -> Vec<Vec<Self>> {
        let hand = |_| {
            let mut hand = deck.split_off(deck.len().saturating_sub(each));
            hand.sort();
            hand
        };
        (0..players).map(hand).collect()
    }

    /// Mixes the cards of some piles, and leaves each with as many as it had. Give it those that a viewer
    /// cannot see, in [`Rules::shuffle_secrets`](crate::table::Rules::shuffle_secrets).
    pub fn mix<'a>(piles: impl IntoIterator<Item = &'a mut Vec<Self>>, random: &mut Random) {
        let places: Vec<&mut Self> = piles.into_iter().flatten().collect();
        let mut cards: Vec<Self> = places.iter().map(|card| **card).collect();

        random.shuffle(&mut cards);
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
    }

    /// Its face, for a hand that is shown as a [`Widget::Grid`](crate::view::Widget::Grid).
    pub fn cell(self, id: u32) -> Cell {
        let mut picture = Picture::default();
        picture.rectangle((0.0, 0.0), Cell::SHEET, palette::PLASTER);
        picture.0.extend(self.suit.picture().0);
        picture.rectangle((58.0, 66.0), (42.0, 34.0), self.suit.colour());

        Cell::new(id, picture).with_caption(Text::of(self.rank_name()))
    }

    fn rank_name(self) -> String {
        match self.rank {
            11..=14 => ["J", "Q", "K", "A"][usize::from(self.rank - 11)].to_owned(),
            rank => rank.to_string(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.rank_name(), ["C", "D", "H", "S"][self.suit as usize])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn dealing_and_mixing_keep_every_card_once() {
        let mut random = Random::seeded(1);
        let mut deck = Card::deck(&mut random);
        let mut hands = Card::deal(&mut deck, 3, 20);
        let dealt = hands.clone();
        assert!(hands.iter().all(|hand| hand.is_sorted()) && deck.is_empty());

        Card::mix(&mut hands[1..], &mut random);

        assert_eq!(hands.iter().map(Vec::len).collect::<Vec<_>>(), [20, 20, 12]);
        assert!(hands[0] == dealt[0] && hands[1] != dealt[1]);
        let names: BTreeSet<_> = hands.concat().iter().map(Card::to_string).collect();
        assert!(names.len() == 52 && names.contains("10H") && names.contains("AS"));
    }
}
