//! What everyone at the table knows, and what one viewer knows besides.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cards::Cards;
use crate::combination::Combination;

pub const SEATS: usize = 3;
pub const HIGHEST_BID: u8 = 3;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Action {
    Pass,
    Bid(u8),
    Play(Cards),
}

/// Plays of the same ranks are the same action, whatever their suits.
impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pass, Self::Pass) => true,
            (Self::Bid(first), Self::Bid(second)) => first == second,
            (Self::Play(first), Self::Play(second)) => {
                first.len() == second.len() && first.tally() == second.tally()
            }
            _ => false,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => formatter.write_str("pass"),
            Self::Bid(points) => write!(formatter, "bid{points}"),
            Self::Play(cards) => cards.fmt(formatter),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub turn: usize,
    /// There is none while the players bid.
    pub landlord: Option<usize>,
    /// The highest so far, or 0.
    pub bid: u8,
    /// How often everyone has passed, and the cards were dealt again.
    pub redeals: u8,
    /// The play to beat, and whose it is.
    pub last: Option<(usize, Cards)>,
    /// What each did on their last turn.
    pub latest: [Option<Action>; SEATS],
    /// All that each has played, and in how many turns.
    pub played: [Cards; SEATS],
    pub plays: [u8; SEATS],
    /// The rocket counts as one.
    pub bombs: u8,
    /// Who has used a doubling card.
    pub doubled: [bool; SEATS],
    /// Who played their last card.
    pub out: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    pub counts: [usize; SEATS],
    /// Those that the viewer may see.
    pub hands: [Option<Cards>; SEATS],
    /// The landlord's three cards, once they are turned up.
    pub kitty: Option<Cards>,
    /// For a player with a card counter, the cards that they do not hold and that nobody has played.
    pub outstanding: Option<Cards>,
}

impl View {
    /// Whether its seats exist, and its numbers could come from one deck. A server can send any bytes.
    pub fn is_possible(&self) -> bool {
        let Table { turn, landlord, bid, last, plays, bombs, out, .. } = self.table;
        let seats = [Some(turn), landlord, last.map(|(seat, _)| seat), out];
        let counts = plays.into_iter().chain([bombs]).map(usize::from).chain(self.counts);

        seats.into_iter().flatten().all(|seat| seat < SEATS)
            && counts.max() <= Some(Cards::DECK.len())
            && bid <= HIGHEST_BID
    }
}

impl Table {
    pub fn to_beat(&self) -> Option<Combination> {
        Combination::of(self.last?.1.tally())
    }

    /// Once, between the end of the bidding and their first play or pass.
    pub fn may_double(&self, seat: usize) -> bool {
        self.landlord.is_some() && self.latest[seat].is_none() && !self.doubled[seat]
    }

    /// A shut-out (春天): the peasants never played, or the landlord only led.
    pub fn is_spring(&self) -> bool {
        let (Some(landlord), Some(out)) = (self.landlord, self.out) else { return false };
        let peasants_plays: u8 = self.plays.iter().sum::<u8>() - self.plays[landlord];

        if out == landlord { peasants_plays == 0 } else { self.plays[landlord] <= 1 }
    }

    /// What each peasant wins or loses: the bid, doubled for each bomb and doubling card, and for a shut-out.
    pub fn points(&self) -> i32 {
        const MAX_DOUBLINGS: u8 = 20;
        let others: u8 = self.doubled.into_iter().chain([self.is_spring()]).map(u8::from).sum();

        i32::from(self.bid) << (self.bombs + others).min(MAX_DOUBLINGS)
    }
}

pub fn next(seat: usize) -> usize {
    (seat + 1) % SEATS
}

/// A seat is its own ally.
pub fn are_allies(first: usize, second: usize, landlord: usize) -> bool {
    (first == landlord) == (second == landlord)
}
