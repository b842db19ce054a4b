//! Cards and sets of them. The rules look only at ranks; suits are there to be seen.

use std::fmt::{self, Write};
use std::ops::{Add, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// From 0 for a three, up through the ace and the two, to the jokers.
pub type Rank = usize;

pub const RANKS: usize = 15;
pub const ACE: Rank = 11;
pub const TWO: Rank = 12;
pub const SMALL_JOKER: Rank = 13;
pub const BIG_JOKER: Rank = 14;

const SYMBOLS: &str = "3456789TJQKA2BR";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    pub fn rank(self) -> Rank {
        usize::from(self.0 / 4)
    }

    /// Diamonds, clubs, hearts and spades are 0 to 3.
    pub fn suit(self) -> usize {
        usize::from(self.0 % 4)
    }
}

/// A set of cards, one bit for each. As JSON it is their ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(u64);

/// How many there are of each rank, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally(u64);

impl Cards {
    pub const DECK: Self = Self(0x011F_FFFF_FFFF_FFFF);

    /// From the lowest to the highest.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Card> {
        (0..4 * RANKS as u8).map(Card).filter(move |&card| self.contains(card))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub fn tally(self) -> Tally {
        self.iter().map(|card| Tally::of(card.rank(), 1)).fold(Tally::default(), Add::add)
    }

    /// Some of these cards with the wanted ranks, as far as there are any.
    pub fn pick(self, wanted: Tally) -> Self {
        let of_rank = |rank| self.iter().filter(move |card| card.rank() == rank).take(wanted.count(rank));
        wanted.ranks().flat_map(of_rank).collect()
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card.0))
    }
}

impl Add for Cards {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.iter().chain(other.iter()).collect()
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Tally {
    pub fn of(rank: Rank, count: usize) -> Self {
        Self((count as u64) << (4 * rank))
    }

    pub fn count(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank) & 0xF) as usize
    }

    pub fn len(self) -> usize {
        (0..RANKS).map(|rank| self.count(rank)).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_both_jokers(self) -> bool {
        self.count(SMALL_JOKER) > 0 && self.count(BIG_JOKER) > 0
    }

    /// Those of which there are any, from the lowest.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        (0..RANKS).filter(move |&rank| self.count(rank) > 0)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// The second must be part of the first.
impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|card| formatter.write_char(SYMBOLS.as_bytes()[card.rank()].into()))
    }
}

impl FromStr for Cards {
    type Err = String;

    fn from_str(ranks: &str) -> Result<Self, String> {
        ranks.chars().filter(|symbol| !symbol.is_whitespace()).try_fold(Self::default(), |cards, symbol| {
            let rank = SYMBOLS.find(symbol.to_ascii_uppercase());
            let rank =
                rank.ok_or_else(|| format!("{symbol:?} is not one of the ranks, which are {SYMBOLS}"))?;
            let card = (Self::DECK - cards).pick(Tally::of(rank, 1));

            if card.is_empty() { Err(format!("a deck has no more of {symbol:?}")) } else { Ok(cards + card) }
        })
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?.parse().map_err(de::Error::custom);
        }
        u64::deserialize(deserializer).map(|bits| Self(bits & Self::DECK.0))
    }
}
